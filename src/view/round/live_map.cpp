#include "live_map.hpp"

#include "hud.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr int plan_margin = 5;
constexpr int largest_plan_cell = 8;

struct PlanInks {
    Colour floor, path, plateau, wall;
};

constexpr EnumArray<Theme, PlanInks> plan_inks{{{Theme::glade, {0xff448745, 0xff85523c, 0xff6aa84c, 0xff1b3540}},
                                                {Theme::ruins, {0xff7a6a66, 0xff9c8b7a, 0xffbcab90, 0xff3a3052}},
                                                {Theme::cavern, {0xff4a4668, 0xff666688, 0xff8a8ca6, 0xff251d38}}}};
constexpr Colour plan_water = 0xff2f66b8;
constexpr Colour plan_timber = 0xffcb9f63;

Colour ink_for_tile(const Tile& tile, const PlanInks& inks) {
    const Plane top = tile.terrain[Plane::upper] == Terrain::air ? Plane::lower : Plane::upper;
    if (tile.is_barrier(top)) return inks.wall;
    if (tile.feature[top] == Feature::pit) return colours::ink;
    switch (tile.terrain[top]) {
    case Terrain::water: return plan_water;
    case Terrain::stairs: return colours::soft;
    case Terrain::bridge:
    case Terrain::tube: return plan_timber;
    default: break;
    }
    const Colour ground = top == Plane::upper                  ? inks.plateau
                          : tile.terrain[top] == Terrain::path ? inks.path
                                                               : inks.floor;
    return tile.scenery[top] == Scenery::none ? ground : blend(ground, with_alpha(inks.wall, 80));
}

// A whole number of pixels to a cell, unless there are more cells than pixels.
Point plan_size(const Level& level, Point room) {
    const int cell = std::min({room.x / level.width, room.y / level.height, largest_plan_cell});
    if (cell > 0) return {level.width * cell, level.height * cell};
    return {std::clamp(level.width * room.y / level.height, 1, room.x),
            std::clamp(level.height * room.x / level.width, 1, room.y)};
}

// A dark line under each plateau stands for its cliff.
Image paint_plan(const Level& level, Point room) {
    const Point size = plan_size(level, room);
    Image plan{size.x, size.y};
    PlanInks inks = plan_inks[level.theme];
    for (Colour* ink : {&inks.floor, &inks.path, &inks.plateau, &inks.wall})
        *ink = recoloured(*ink, level.skin);
    const auto tile_at = [&](int x, int y) -> const Tile& {
        return level.tile({x * level.width / size.x, y * level.height / size.y});
    };
    for_each_cell(plan.bounds(), [&](Cell at) {
        const Tile& tile = tile_at(at.x, at.y);
        const Tile& south = tile_at(at.x, at.y + 1);
        const Colour colour = ink_for_tile(tile, inks);
        const bool cliff = tile.is_plateau() && south.terrain[Plane::upper] == Terrain::air && !south.is_stairs();
        plan.at(at.x, at.y) = cliff ? blend(colour, with_alpha(colours::ink, 170)) : colour;
    });
    return plan;
}

// Where the plan lies on the canvas.
struct PlanPlace {
    const Level& level;
    Rect area;

    Point of(Vec at) const {
        return area.corner() + Point{at.x.round() * area.w / (level.width * tile_size),
                                     at.y.round() * area.h / (level.height * tile_size)};
    }
};

void draw_plan_dot(Gfx& gfx, Point at, Colour colour) {
    gfx.fill({at.x - 2, at.y - 2, 4, 4}, colours::ink);
    gfx.fill({at.x - 1, at.y - 1, 2, 2}, colour);
}

void draw_plan_mist(Gfx& gfx, const World& world, const PlanPlace& place) {
    const std::optional<Box> air = clear_air(world);
    if (!air) return;
    const Clip clip{gfx, place.area};
    const Point corner = place.of(air->min);
    const Point size = place.of(air->max) - corner;
    const Rect clear{corner.x, corner.y, size.x, size.y};
    const Rect all = rect_around(place.area, clear);
    for (Rect misty :
         {Rect{all.x, all.y, all.w, clear.y - all.y}, Rect{all.x, clear.bottom(), all.w, all.bottom() - clear.bottom()},
          Rect{all.x, clear.y, clear.x - all.x, clear.h},
          Rect{clear.right(), clear.y, all.right() - clear.right(), clear.h}})
        gfx.fill(misty, with_alpha(light::magic, 130));
    gfx.outline(clear.grown(1), light::mist);
}

// Strays and bombs are left off: one that came or went would show where a vanished hero is.
void draw_plan_heroes(const Ui& ui, const Scene& scene, const PlanPlace& place) {
    for (const Hero& hero : scene.world.heroes)
        if (scene.sees(hero))
            for (const Fairy& fairy : hero.chain)
                draw_plan_dot(ui.gfx, place.of(fairy.place.at), colour_of(hero.who));
    for (const bool fallen : {true, false})
        for (const Hero& hero : scene.world.heroes)
            if (hero.fallen() == fallen && scene.sees(hero))
                draw_icon(ui, emblem_of(hero.who), place.of(hero.whereabouts().at),
                          {with_alpha(white, fallen ? 120 : 255)});
}

} // namespace

void LiveMap::draw(const Ui& ui, const Scene& scene, Rect area) {
    const World& world = scene.world;
    const Point room{std::max(area.w - 2 * plan_margin, 1), std::max(area.h - 2 * plan_margin, 1)};
    if (level_ != world.level || room_ != room) {
        level_ = world.level;
        room_ = room;
        plan_ = paint_plan(*level_, room);
    }
    const PlanPlace place{*level_, plan_.bounds().moved(area.centre() - plan_.bounds().centre())};
    const Clip clip{ui.gfx, area};
    ui.gfx.fill(area, colours::ink);
    draw_frame(ui, area, Frame::small);
    ui.gfx.outline(place.area.grown(1), colours::ink);
    ui.gfx.draw({plan_, plan_.bounds(), Coverage::opaque}, place.area);
    for (Spot spring : level_->springs)
        draw_plan_dot(ui.gfx, place.of(centre_of(spring.cell)), light::spring);
    draw_plan_mist(ui.gfx, world, place);
    if (world.prize) ui.gfx.draw(picture_of(scene.art, *world.prize), place.of(world.prize->place.at));
    draw_plan_heroes(ui, scene, place);
}

} // namespace two_swords
