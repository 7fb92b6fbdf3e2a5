#include <two_swords/view/level_picture.hpp>

#include <two_swords/view/stamps.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

Colour mean_colour(const Image& image, Rect area) {
    unsigned red = 0;
    unsigned green = 0;
    unsigned blue = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) {
            const Colour pixel = image.at(x, y);
            red += red_of(pixel);
            green += green_of(pixel);
            blue += blue_of(pixel);
        }
    const unsigned count = area.w * area.h;
    return with_alpha(red / count << 16U | green / count << 8U | blue / count, 255);
}

// The features and objects on one plane, from north to south.
std::multimap<int, std::pair<Cell, Stamp>> stamps_in(const Level& level, Rect area, Plane plane) {
    std::multimap<int, std::pair<Cell, Stamp>> rows;
    const Rect cells = Rect{area.x / tile_size, area.y / tile_size, area.w / tile_size, area.h / tile_size}.grown(4);
    for (int y = cells.y; y < cells.bottom() && level.has_features; ++y)
        for (int x = cells.x; x < cells.right(); ++x)
            for (const Stamp& stamp : feature_stamps(level, {{x, y}, plane}))
                rows.insert({y, {{x, y}, stamp}});
    if (level.objects())
        for (const FloorObject& object : level.objects()->objects) {
            const bool awake = object.kind == ObjectKind::exit || object.kind == ObjectKind::teleporter;
            if (const auto stamp = stamp_of(level, object, awake); stamp && object.spot.plane == plane)
                rows.insert({object.spot.cell.y, {object.spot.cell, *stamp}});
        }
    return rows;
}

} // namespace

Image LevelPainter::paint(const Level& level, Rect area, bool with_spawns, int shrink) {
    if (!terrain_ || theme_ != level.theme || skin_ != level.skin) {
        terrain_.reset(); // Before the next is read, so as not to hold both.
        terrain_ = load_terrain_art(folders_, level.theme, level.skin);
        theme_ = level.theme;
        skin_ = level.skin;
    }
    for (const Skin& skin : skins_of(level))
        sprites_.learn(skin);
    if (own_art_ != level.art) {
        own_scenery_ = own_scenery_of(level);
        own_tiles_ = own_tiles_of(level, folders_);
        own_art_ = level.art;
    }

    // In pieces, so that a large area needs little more memory than its picture.
    constexpr int side = 256;
    Image picture{area.w / shrink, area.h / shrink};
    for (int y = 0; y < area.h; y += side)
        for (int x = 0; x < area.w; x += side) {
            const Rect part = intersection({area.x + x, area.y + y, side, side}, area);
            const Image piece = shrunk_to_fit(paint_piece(level, part, with_spawns), part.w / shrink, part.h / shrink);
            blit(picture, {x / shrink, y / shrink}, piece, piece.bounds());
        }
    return picture;
}

Image LevelPainter::paint_piece(const Level& level, Rect area, bool with_spawns) {
    TerrainLayers layers = paint_still_terrain(level, *terrain_, area, own_tiles_);
    Image picture = std::move(layers.below.front());
    paint_things(picture, level, area, Plane::lower, with_spawns);
    blit(picture, {}, layers.above, layers.above.bounds());
    paint_things(picture, level, area, Plane::upper, with_spawns);
    blit(picture, {}, layers.top, layers.top.bounds());
    return picture;
}

void LevelPainter::paint_things(Image& picture, const Level& level, Rect area, Plane plane, bool with_spawns) {
    const Point shift{area.x, area.y + (plane == Plane::upper ? plateau_rise : 0)};
    const auto put = [&](const std::string& sprite, Cell cell) {
        stamp(picture, sprite, centre_of(cell).rounded() - shift);
    };
    const auto stamps = stamps_in(level, area, plane);
    const auto put_stamps = [&](auto row, auto end, bool flat) {
        for (; row != end; ++row)
            if (const auto& [cell, one] = row->second; one.flat == flat)
                stamp(picture, one.sprite, centre_of(cell).rounded() - shift, one.frame);
    };
    put_stamps(stamps.begin(), stamps.end(), true);
    const Rect near = area.grown(3 * tile_size);
    const auto is_near = [&](Spot spot) {
        return spot.plane == plane && near.contains(centre_of(spot.cell).rounded());
    };
    for (Spot spring : level.springs)
        if (is_near(spring)) put(prop_sprite(level, "spring"), spring.cell);
    for (const PlacedLoot& placed : level.loot)
        if (is_near(placed.spot)) put(fmt::format("items/{}", name_of(placed.loot)), placed.spot.cell);
    for (int y = near.y / tile_size; y <= near.bottom() / tile_size; ++y) {
        put_stamps(stamps.lower_bound(y), stamps.upper_bound(y), false);
        for (int x = near.x / tile_size; x <= near.right() / tile_size; ++x) {
            if (const auto own = own_scenery_.find({{x, y}, plane}); own != own_scenery_.end())
                blit(picture, centre_of({x, y}).rounded() - shift - own->second.origin, *own->second.image,
                     own->second.image->bounds());
            else if (const Scenery scenery = level.tile({x, y}).scenery[plane]; scenery != Scenery::none)
                put(prop_sprite(level, name_of(scenery)), {x, y});
            for (Participant who : level.spawns.participants())
                if (const Spawn& spawn = level.spawns[who];
                    with_spawns && (!level.floor || who == Participant::one) && spawn.spot == Spot{{x, y}, plane}) {
                    put(fmt::format("effects/ring_{}", name_of(who)), {x, y});
                    put(fmt::format("hero_{}/idle_{}", name_of(stand_in_for(who)), name_of(spawn.facing)), {x, y});
                }
        }
    }
}

void LevelPainter::stamp(Image& picture, const std::string& sprite, Point at, int frame) {
    const Sprite& found = sprites_.get(sprite);
    blit(picture, at - found.origin, found.sheet->image(), found.frame(frame));
}

Image shrunk_to_fit(const Image& image, int width, int height) {
    if (image.width <= width && image.height <= height) return image;
    Image small{std::clamp(image.width * height / image.height, 1, width),
                std::clamp(image.height * width / image.width, 1, height)};
    for (int y = 0; y < small.height; ++y)
        for (int x = 0; x < small.width; ++x) {
            const Point from{x * image.width / small.width, y * image.height / small.height};
            const Point to{(x + 1) * image.width / small.width, (y + 1) * image.height / small.height};
            small.at(x, y) = mean_colour(image, {from.x, from.y, to.x - from.x, to.y - from.y});
        }
    return small;
}

} // namespace two_swords
