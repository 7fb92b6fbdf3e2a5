#include "developer.hpp"

#include "phrase.hpp"

#include <two_swords/view/terrain_view.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr EnumArray<Plane, Colour> plane_colours{{{Plane::lower, 0xff70dcb0}, {Plane::upper, 0xffff7fb0}}};
constexpr Colour stairs_colour = colours::gold;
constexpr int value_line_height = 10;

void draw_world_line(Gfx& gfx, const Scene& scene, const Position& floor, Segment line, Colour colour) {
    const auto point = [&](Vec ground) { return scene.lens.to_canvas({ground, floor.floor}); };
    gfx.line(point(line.from), point(line.to), colour);
}

Segment side_of(const Box& box, Direction way) {
    const Vec last = box.max - Vec{1_px, 1_px};
    const Vec turn = is_horizontal(way) == (way == Direction::left || way == Direction::up) ? Vec{box.min.x, last.y}
                                                                                            : Vec{last.x, box.min.y};
    return {way == Direction::left || way == Direction::up ? box.min : last, turn};
}

void draw_footprint(Gfx& gfx, const Scene& scene, const Place& place, Fixed size) {
    for (Direction way : every<Direction>())
        draw_world_line(gfx, scene, position_of(scene.level(), place), side_of(square(place.at, size), way),
                        place.on_stairs ? stairs_colour : plane_colours[place.plane]);
}

// The sides of a cell that a walker in it cannot cross.
void draw_cell_limits(Gfx& gfx, const Scene& scene, Spot spot) {
    const Level& level = scene.level();
    const Tile& tile = level.tile(spot.cell);
    if (!tile.has_footing(spot.plane) || (tile.is_stairs() && spot.plane == Plane::upper)) return;
    const Place place = level.place_of(spot);
    if (tile.is_stairs() || is_solid(scenery_at(scene.world, spot)) ||
        feature_at(scene.world, spot) == Feature::cracked_wall)
        return draw_footprint(gfx, scene, place, pixels(tile_size));
    for (Direction way : every<Direction>())
        if (!walk_from(level, spot, way))
            draw_world_line(gfx, scene, position_of(level, place), side_of(box_of(spot.cell), way),
                            plane_colours[spot.plane]);
}

void draw_chunk_edges(Gfx& gfx, const Scene& scene) {
    const Rect map = scene.lens.map_area();
    const Rect view = scene.lens.area;
    const Colour colour = with_alpha(white, 150);
    for (int x = map.x / TerrainView::chunk_side * TerrainView::chunk_side; x < map.right();
         x += TerrainView::chunk_side)
        gfx.fill({view.x + x - map.x, view.y, 1, view.h}, colour);
    for (int y = map.y / TerrainView::chunk_side * TerrainView::chunk_side; y < map.bottom();
         y += TerrainView::chunk_side)
        gfx.fill({view.x, view.y + y - map.y, view.w, 1}, colour);
}

void draw_hero_boxes(Gfx& gfx, const Scene& scene, const Hero& hero) {
    const Tuning& tuning = *scene.world.tuning;
    draw_footprint(gfx, scene, hero.body.place, tuning.hero_size);
    for (const Fairy& fairy : hero.chain)
        if (fairy.unfurled) draw_footprint(gfx, scene, fairy.place, tuning.fairy_size);
    if (const auto blade = blade_of(scene.world, hero))
        draw_world_line(gfx, scene, position_of(scene.level(), hero.body.place), *blade, light::harm);
}

void draw_tower_boxes(Gfx& gfx, const Scene& scene) {
    const World& world = scene.world;
    for (const Fixture& fixture : world.tower.fixtures)
        if (fixture.solid) draw_footprint(gfx, scene, scene.level().place_of(fixture.spot), pixels(tile_size));
    for (const Enemy& enemy : world.tower.enemies) {
        draw_footprint(gfx, scene, enemy.body.place, breed_of(world, enemy).size);
        if (const auto blade = blade_of(world, enemy))
            draw_world_line(gfx, scene, position_of(scene.level(), enemy.body.place), *blade, light::harm);
    }
}

// The initial of each button that is held.
Phrase buttons_of(Command held) {
    constexpr EnumArray<Button, char> initials{{{Button::up, 'U'},
                                                {Button::down, 'D'},
                                                {Button::left, 'L'},
                                                {Button::right, 'R'},
                                                {Button::attack, 'A'},
                                                {Button::bomb, 'B'},
                                                {Button::magic, 'M'},
                                                {Button::shield, 'S'}}};
    std::array<char, count_of<Button>> letters{};
    for (Button button : every<Button>())
        letters[index_of(button)] = held.has(button) ? initials[button] : '.';
    return Phrase{"{}", std::string_view{letters.data(), letters.size()}};
}

} // namespace

void draw_collision_boxes(Gfx& gfx, const Scene& scene) {
    const World& world = scene.world;
    if (!scene.lens.isometric) {
        if (!world.level->floor) draw_chunk_edges(gfx, scene);
        for_each_cell(scene.lens.surroundings(), [&](Cell cell) {
            for (Plane plane : every<Plane>())
                if (in_play(world, cell)) draw_cell_limits(gfx, scene, {cell, plane});
        });
    }
    const auto draw_all = [&](const auto& things, Fixed size) {
        for (const auto& thing : things)
            draw_footprint(gfx, scene, thing.place, size);
    };
    draw_all(world.strays, world.tuning->fairy_size);
    draw_all(world.bombs, world.tuning->bomb_size);
    draw_all(world.rocks, world.tuning->bomb_size);
    draw_all(world.shots, world.tuning->arrow_size);
    for_each_pickup(world,
                    [&](const Pickup& pickup) { draw_footprint(gfx, scene, pickup.place, world.tuning->pickup_size); });
    for (const Hero& hero : world.heroes)
        if (scene.sees(hero)) draw_hero_boxes(gfx, scene, hero);
    draw_tower_boxes(gfx, scene);
}

void draw_live_values(const Ui& ui, const Scene& scene, const RoundDisplay& display, const Hero& hero, Rect area) {
    const World& world = scene.world;
    const Place& place = hero.body.place;
    const auto decimal = [](Fixed length) { return static_cast<double>(length.raw) / Fixed::one; };

    Point at = area.corner() + Point{4, 4};
    const auto line = [&](std::string_view words, Colour colour = colours::bright) {
        if (words.empty()) return;
        ui.gfx.fill({at.x - 2, at.y - 1, ui.text.width(words) + 4, value_line_height}, with_alpha(colours::ink, 190));
        ui.text.draw(words, at, {.colour = colour, .edge = TextEdge::none});
        at.y += value_line_height;
    };
    line(Phrase{"tick {}  {}  keys {}", world.tick, name_of(world.phase),
                std::string_view{buttons_of(hero.buttons.held)}});
    line(Phrase{"{:.2f}, {:.2f}  cell {}, {}  {}", decimal(place.at.x), decimal(place.at.y), cell_of(place.at).x,
                cell_of(place.at).y, place.on_stairs ? "stairs" : name_of(place.plane)},
         place.on_stairs ? stairs_colour : plane_colours[place.plane]);
    line(Phrase{"{} {}/{}  {}  pace {:.2f}  safe {}", name_of(hero.action), hero.action_age, hero.action_length,
                name_of(hero.body.facing), decimal(hero.pace), hero.body.safety});
    line(Phrase{"strays {}  bombs {}  shots {}  drops {}", world.strays.size(), world.bombs.size(), world.shots.size(),
                world.drops.size()});
    for (const Enemy& enemy : world.tower.enemies)
        line(Phrase{"{} {}  {} {} {}/{}", name_of(enemy.kind), enemy.body.health, name_of(enemy.move),
                    name_of(enemy.stance), enemy.stance_age, enemy.stance_length},
             colours::bad);
    line(display.timings, colours::soft);
    line(display.intents[hero.who], colour_of(hero.who));
}

} // namespace two_swords
