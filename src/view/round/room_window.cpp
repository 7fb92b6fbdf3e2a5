#include "room_window.hpp"

#include "round/scene/cutaway.hpp"

#include <two_swords/view/room_layout.hpp>
#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr int room_margin = tile_size;
constexpr int gloom_width = 10;

// The room and its margin, in the map's pixels.
Rect lit_part(Rect cells) {
    return Rect{cells.x * tile_size, cells.y * tile_size, cells.w * tile_size, cells.h * tile_size}.grown(room_margin);
}

int zoom_for(Rect cells) {
    const Rect lit = lit_part(cells);
    return std::max(1, std::min(room_picture_area.w / lit.w, room_picture_area.h / lit.h));
}

std::string_view title_of_boss(const World& world, const Enemy& boss) {
    if (boss.object && !floor_of(world).objects[*boss.object].title.empty())
        return floor_of(world).objects[*boss.object].title;
    return row_of(boss.kind).boss.value().title;
}

int eased(int part) {
    return part * part * (3 * Blend::whole - 2 * part) / (Blend::whole * Blend::whole);
}

} // namespace

RoomWindow::Backdrop::Backdrop(Gfx& gfx, Level whole) : level{std::move(whole)}, terrain{gfx, level} {
    // The wall beyond the map's south edge would otherwise rise over the rim.
    level.height += terrain_reach;
    level.tiles.resize(static_cast<std::size_t>(level.width) * level.height);
}

void RoomWindow::Backdrop::show(const World& world) {
    if (room == world.tower.room) return;
    room = world.tower.room;
    const Rect cells = world.tower.cells;
    const Rect near = intersection(cells.grown(terrain_reach), {0, 0, level.width, level.height});
    for (int y = near.y; y < near.bottom(); ++y)
        for (int x = near.x; x < near.right(); ++x)
            level.edit({x, y}) = seeming_tile(*world.level, cells, {x, y});
    terrain.level_changed();
}

RoomWindow::RoomWindow(Gfx& gfx, const World& world)
    : zoom_{zoom_for(world.tower.cells)}, current_{std::make_unique<Backdrop>(gfx, *world.level)},
      previous_{std::make_unique<Backdrop>(gfx, *world.level)} {}

void RoomWindow::restart(const World& world) {
    crossing_seen_ = false;
    crossing_was_ = world.tower.crossing.left;
}

void RoomWindow::observe(const World& before, const World& world) {
    crossing_was_ = before.tower.crossing.left;
    if (before.tower.room != world.tower.room) {
        left_behind_ = before;
        std::swap(current_, previous_);
        crossing_seen_ = true;
        crossing_was_ = world.tower.crossing.left;
    } else if (crossing_was_ == 0) {
        crossing_seen_ = false;
    }
    if (crossing_seen_ && !world.tower.crossing.teleported) left_behind_.heroes = world.heroes;
}

RoomShot RoomWindow::shot_of(const World& world, Backdrop& backdrop, const Camera& camera, Blend blend,
                             bool shake) const {
    backdrop.show(world);
    const Rect picture{0, 0, (room_picture_area.w + zoom_ - 1) / zoom_, (room_picture_area.h + zoom_ - 1) / zoom_};
    return {&world, &backdrop.level, &backdrop.terrain,
            camera.lens(lit_part(world.tower.cells), picture, blend, shake)};
}

Pool<RoomShot, 2> RoomWindow::shots(const World& world, const Camera& camera, Blend blend, bool shake) {
    Pool<RoomShot, 2> shots;
    const Crossing& crossing = world.tower.crossing;
    RoomShot now = shot_of(world, *current_, camera, blend, shake);
    if (!crossing_seen_ || crossing.left == 0) return shots.add(now), shots;

    const int left = crossing_was_ * Blend::whole + (crossing.left - crossing_was_) * blend.part;
    const int done = Blend::whole - left / std::max(crossing.length, 1);
    RoomShot old = shot_of(left_behind_, *previous_, camera, blend, false);
    if (crossing.teleported) {
        old.travel = Vec{};
        RoomShot& shown = done < Blend::whole / 2 ? old : now;
        shown.darkness = std::clamp(Blend::whole - std::abs(2 * done - Blend::whole), 0, 255);
        return shots.add(shown), shots;
    }

    // The two pictures each have a margin, so the hero has further to walk between them than in the world.
    const Point way{world.tower.room.x - crossing.from_room.x, world.tower.room.y - crossing.from_room.y};
    const Point apart{way.x * now.lens.area.w, way.y * now.lens.area.h};
    const Vec gap = Vec{pixels(apart.x), pixels(apart.y)} - (now.lens.focus - old.lens.focus);
    const Vec along_gap{way.x == 0 ? Fixed{} : gap.x, way.y == 0 ? Fixed{} : gap.y};
    old.shift = {-apart.x * eased(done) / Blend::whole, -apart.y * eased(done) / Blend::whole};
    now.shift = old.shift + apart;
    old.travel = scale(along_gap, done, Blend::whole);
    now.travel = *old.travel - along_gap;
    shots.add(old);
    shots.add(now);
    return shots;
}

void draw_room_gloom(Gfx& gfx, const RoomShot& shot) {
    const Rect area = shot.lens.area;
    Rect lit = lit_part(shot.world->tower.cells).moved(area.corner() - shot.lens.map_area().corner());
    // An author's own tiles cannot be carried on outward, so beyond the room they would be its neighbours'.
    const bool own_tiles = shot.world->level->art != nullptr;
    if (own_tiles) lit = lit.grown(-room_margin);
    for (int ring = 0; ring < gloom_width && !own_tiles; ++ring)
        gfx.outline(lit.grown(-ring), with_alpha(colours::ink, 230 - 230 * ring / gloom_width));
    for (Rect outside : {Rect{area.x, area.y, area.w, lit.y - area.y}, Rect{area.x, lit.bottom(), area.w, area.h},
                         Rect{area.x, lit.y, lit.x - area.x, lit.h}, Rect{lit.right(), lit.y, area.w, lit.h}})
        gfx.fill(outside, colours::ink);
    if (shot.darkness > 0) gfx.fill(area, with_alpha(colours::night, shot.darkness));
}

void draw_room_labels(const Ui& ui, const Scene& scene) {
    const World& world = scene.world;
    for (const Fixture& stall : world.tower.fixtures) {
        const FloorObject& ware = object_of(world, stall);
        // It would cover the head of a buyer, who is told the price anyway.
        const auto is_buying = [&](const Hero& hero) { return is_ahead(world, hero, stall, hero.body.facing); };
        if (ware.kind != ObjectKind::ware || stall.on || std::ranges::any_of(world.heroes, is_buying)) continue;
        const Point foot = scene.lens.to_canvas(position_of(centre_of(stall.spot.cell), stall.spot.plane));
        const Rect tag{foot.x - 20, foot.y + 4, 40, 14};
        draw_frame(ui, tag, Frame::inset);
        draw_labelled(ui, "items/hud_gem", std::to_string(ware.price), {foot.x, tag.y + 4},
                      {Face::bold, purse(world) < ware.price ? colours::soft : colours::gold, Align::centre});
    }
    if (world.tower.waiting == 0) return;
    for (const Hero& hero : world.heroes) {
        const Point above = scene.lens.to_canvas(scene.locate(hero).raised(32));
        draw_bar(ui, {above.x - 16, above.y, 32, 7}, world.tower.waiting, world.tuning->pair_wait_ticks, colours::gold);
    }
}

void draw_boss_bar(const Ui& ui, const World& world, Rect picture, int trailing) {
    const Enemy* boss = find_boss(world);
    if (!boss || boss->body.health == 0 || world.tower.crossing.left > 0) return;
    const std::string_view title = title_of_boss(world, *boss);
    const Rect plate{picture.x + 24, picture.bottom() - 11, picture.w - 48, 18};
    const Rect name{plate.x + 7, plate.y, std::min(ui.text.width(title, Face::bold) + 2, plate.w / 3), plate.h};
    const Rect track{name.right() + 5, plate.y + 6, plate.right() - name.right() - 12, 6};
    const auto part = [&](int health) {
        return Rect{track.x, track.y, track.w * health / std::max(boss->body.max_health, 1), track.h};
    };
    draw_frame(ui, plate, Frame::small);
    ui.text.draw_in(title, name, {Face::bold, colours::gold});
    ui.gfx.fill(track.grown(1), colours::ink);
    ui.gfx.fill(part(trailing), colours::bright);
    const Rect health = part(boss->body.health);
    ui.gfx.fill(health, light::harm);
    ui.gfx.fill({health.x, health.y, health.w, 2}, colours::bad);
    for (int third : {1, 2})
        ui.gfx.fill({track.x + track.w * third / 3, track.y, 1, track.h}, colours::ink);
    if (!boss->object) return;
    // The phases run from the right, as the health does.
    Enemy as_in_phase = *boss;
    for (as_in_phase.phase = boss->phase; as_in_phase.phase < boss_phases; ++as_in_phase.phase)
        if (const auto ward = ward_worn(world, as_in_phase))
            draw_icon(ui, fmt::format("tower_icons/ward_{}", name_of(*ward)),
                      {track.right() - track.w * (2 * as_in_phase.phase + 1) / (2 * boss_phases), track.centre().y},
                      {.tint = as_in_phase.phase == boss->phase ? white : colours::soft});
}

} // namespace two_swords
