#include "swatch_art.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/view/level_picture.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords::editor {
namespace {

template <typename E>
E chosen_in(const DraftObject& object, std::string_view property, E otherwise = {}) {
    return parse_name<E>(object.property(property)).value_or(otherwise);
}

// A door looks at the walls around it, so one that is on no floor needs a floor to stand on.
const Level& floor_or_any(const Level& level) {
    static const Level any = [] {
        Level bare = Level::blank(1, 1);
        bare.floor = std::make_shared<const Floor>();
        return bare;
    }();
    return level.objects() ? level : any;
}

Stamp tower_stamp(const DraftObject& object, ObjectKind kind, const Level& level) {
    Floor alone;
    FloorObject& only = alone.objects.emplace_back();
    only.kind = kind;
    if (level.contains(object.spot.cell)) only.spot = object.spot;
    for (const char* name : {"kind", "spirit", "facing", "needs", "flag", "press", "look"})
        if (const std::string value = object.property(name); !value.empty()) only.properties[name] = canonical(value);
    if (level.mod) note_new_kind(only, *level.mod);
    if (!level.floor && object.property("flag").empty()) only.properties.try_emplace("needs", "switches");
    finish(alone);
    const bool is_lit = kind != ObjectKind::chest && kind != ObjectKind::lever;
    return stamp_of(floor_or_any(level), only, is_lit)
        .value_or(Stamp{kind == ObjectKind::scene  ? "editor/menu"
                        : kind == ObjectKind::hint ? "tower_icons/hint"
                                                   : "tower_icons/quest"});
}

// One cell of a little level that has it in the setting where it would be found.
Image sample_of(TileType type, const Level& like, LevelPainter& painter) {
    Level level = Level::blank(5, 5);
    level.theme = like.theme;
    level.skin = like.skin;
    const auto* terrain = std::get_if<Terrain>(&type);
    const bool is_raised =
        type == TileType{Terrain::bridge} || type == TileType{Terrain::tube} || type == TileType{Terrain::wall};
    for_each_cell(level.area(), [&](Cell cell) {
        Tile& tile = level.edit(cell);
        if (type == TileType{Terrain::stairs} && cell.y < 2) tile.terrain[Plane::upper] = Terrain::floor;
        if (type == TileType{Terrain::bridge}) tile.terrain[Plane::lower] = Terrain::water;
        const bool is_wide = type == TileType{Terrain::water} || type == TileType{Terrain::path};
        if (terrain && (cell == Cell{2, 2} || is_wide || (cell.y == 2 && is_raised && *terrain != Terrain::wall)))
            tile.terrain[*terrain == Terrain::bridge ? Plane::upper : Plane::lower] = *terrain;
    });
    if (const auto* scenery = std::get_if<Scenery>(&type)) level.edit({2, 2}).scenery[Plane::lower] = *scenery;
    if (const auto* feature = std::get_if<Feature>(&type)) level.edit({2, 2}).feature[Plane::lower] = *feature;
    finish(level);
    const bool stands = is_raised || type == TileType{Feature::cracked_wall} || type == TileType{Terrain::stairs};
    const int rise = type == TileType{Terrain::bridge}       ? plateau_rise
                     : stands                                ? plateau_rise / 2
                     : std::holds_alternative<Scenery>(type) ? 2
                                                             : 0;
    return painter.paint(level, {2 * tile_size, 2 * tile_size - rise, tile_size, tile_size});
}

} // namespace

Participant participant_in_spawn(const DraftObject& spawn) {
    return parse_name<Participant>("p" + spawn.property("player")).value_or(Participant::one);
}

Stamp stamp_for(const DraftObject& object, const Level& level) {
    if (const auto kind = named<ObjectKind>(object.type)) return tower_stamp(object, *kind, level);
    if (object.type == "fairy_spring") return {prop_sprite(level, "spring"), 0, true};
    if (object.type == "spawn")
        return {fmt::format("hero_{}/idle_{}", name_of(stand_in_for(participant_in_spawn(object))),
                            name_of(chosen_in(object, "facing", Direction::down)))};
    const auto loot = chosen_in<Loot>(object, "item");
    return {loot == Loot::nothing ? "editor/help" : fmt::format("items/{}", name_of(loot))};
}

void draw_zoomed(Gfx& gfx, const Sprite& sprite, Point at, int cell_size, int frame, const Paint& paint) {
    const auto zoomed = [cell_size](int length) { return length * cell_size / tile_size; };
    gfx.draw_part(sprite, frame, {0, 0, sprite.first.w, sprite.first.h},
                  {at.x - zoomed(sprite.origin.x), at.y - zoomed(sprite.origin.y), zoomed(sprite.first.w),
                   zoomed(sprite.first.h)},
                  paint);
}

void TileSquares::draw(const Draft& draft, TileType type, Rect to, const Paint& paint) {
    const auto found = draft.installed_key->shipped.find(type);
    if (found == draft.installed_key->shipped.end()) return;
    const int id = static_cast<int>(found->second) - 1;
    const int columns = std::max(tileset_.width / tile_size, 1);
    gfx_.draw({tileset_, {id % columns * tile_size, id / columns * tile_size, tile_size, tile_size}}, to, paint);
}

void TileSquares::draw(TileNumber own, Rect to, const Paint& paint) {
    if (std::exchange(tilesets_revision_, preview_.tilesets_revision()) != preview_.tilesets_revision()) {
        const TileMap& map = preview_.check().reading.map.tiles;
        tilesets_ = {.grid = map.grid, .tilesets = map.tilesets};
        painter_.emplace(tilesets_);
        own_.clear();
    }
    const auto [entry, is_new] = own_.try_emplace(own.bits);
    if (is_new) entry->second = painter_.value().cut_out({own}).image;
    const Image& image = entry->second;
    const int side = std::max({image.width, image.height, tile_size});
    const Point size{std::max(image.width * to.w / side, 1), std::max(image.height * to.h / side, 1)};
    gfx_.draw({image}, {to.x + (to.w - size.x) / 2, to.y + (to.h - size.y) / 2, size.x, size.y}, paint);
}

const Image& TileSquares::in_theme(TileType type) {
    const Level& level = preview_.level();
    if (std::exchange(theme_, {level.theme, level.skin}) != std::pair{level.theme, level.skin} || themed_.empty()) {
        LevelPainter painter{gfx_.folders()};
        for (const PaletteEntry& entry : palette_for({}).entries)
            if (const auto* tile = std::get_if<TileType>(&entry.swatch))
                themed_[*tile] = sample_of(*tile, level, painter);
    }
    return themed_.at(type);
}

void TileSquares::draw(const Swatch& swatch, Rect area) {
    const Point middle = area.centre();
    const Level& level = preview_.level();
    if (const auto* tile = std::get_if<TileType>(&swatch)) return gfx_.draw_centred(in_theme(*tile), area);
    if (const auto* own = std::get_if<TileNumber>(&swatch))
        return draw(*own, Rect{middle.x, middle.y, 0, 0}.grown(tile_size / 2));
    const auto& object = std::get<DraftObject>(swatch);
    const Sprite& sprite =
        gfx_.sprite(object.type == "spawn" ? HeroLook{stand_in_for(participant_in_spawn(object))}.icon()
                                           : stamp_for(object, level).sprite);
    const Clip clip{gfx_, area};
    gfx_.draw(sprite, middle + sprite.origin - Point{sprite.first.w / 2, sprite.first.h / 2});
}

} // namespace two_swords::editor
