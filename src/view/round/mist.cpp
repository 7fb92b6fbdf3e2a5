#include "mist.hpp"

#include "hud.hpp"
#include "phrase.hpp"

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr Ticks mist_warning = 3_seconds;
constexpr Ticks mist_cry_ticks = 2_seconds;
constexpr int billow_pitch = 18;
constexpr int bank_offset = 10; // From the edge to the middle of a billow, so that the clear air stays clear.

Ticks until_mist(const World& world) {
    return mist_times(world).value_or(MistTimes{}).rises - world.tick;
}

// The greatest multiple of `step` past `origin` that is not beyond `limit`.
int last_step_before(int limit, int origin, int step) {
    return limit - ((limit - origin) % step + step) % step;
}

void draw_veil_over(Gfx& gfx, const Scene& scene, Rect area, const Paint& paint) {
    area = intersection(area, scene.lens.area);
    if (area.empty()) return;
    const Clip clip{gfx, area};
    const Sprite& tile = *scene.art.contest.tokens[Token::mist];
    const Point origin = scene.lens.to_canvas({}) + Point{scene.clock / 5, scene.sway(5, 420)};
    for (int y = last_step_before(area.y, origin.y, tile.first.h); y < area.bottom(); y += tile.first.h)
        for (int x = last_step_before(area.x, origin.x, tile.first.w); x < area.right(); x += tile.first.w)
            gfx.draw(tile, Point{x, y} + tile.origin, 0, paint);
}

// The billows keep their places on the ground as a side shortens, and heave in waves that run along it.
void draw_bank(Gfx& gfx, const Scene& scene, Rect clear, const Paint& paint) {
    const Sprite& billow = *scene.art.contest.tokens[Token::billow];
    const Rect bank = clear.grown(bank_offset);
    const Rect seen = intersection(bank, scene.lens.area.grown(billow.first.w));
    const Point origin = scene.lens.to_canvas({});
    const auto draw = [&](Point at, Direction outward) {
        const int place = std::abs(is_horizontal(outward) ? at.y - origin.y : at.x - origin.x);
        const int heave = scene.sway(2, 150, place * 2) + scene.sway(2, 233, place * 9);
        gfx.draw(billow, at + Point{step_x(outward) * heave, step_y(outward) * heave},
                 billow.looped(scene.clock + place * 3), paint);
    };
    const auto first = [](int from, int zero) { return last_step_before(from, zero, billow_pitch) + billow_pitch; };
    for (int y = first(seen.y, origin.y); y < seen.bottom(); y += billow_pitch) {
        draw({bank.x, y}, Direction::left);
        draw({bank.right(), y}, Direction::right);
    }
    for (int x = first(seen.x, origin.x); x < seen.right(); x += billow_pitch) {
        draw({x, bank.y}, Direction::up);
        draw({x, bank.bottom()}, Direction::down);
    }
    for (int x : {bank.x, bank.right()})
        for (int y : {bank.y, bank.bottom()})
            gfx.draw(billow, {x, y}, billow.looped(scene.clock), paint);
}

// Again, through the veil. One whom it has caught is outlined, and pointed to the way out.
void draw_hero_in_mist(Gfx& gfx, const Scene& scene, const Hero& hero, const Box& clear) {
    const Actor& actor = scene.actors[hero.who];
    const Place& place = hero.body.place;
    const Tile& tile = scene.level().tile(cell_of(place.at));
    const bool covered = place.plane == Plane::lower && (tile.is_tube() || tile.terrain[Plane::upper] != Terrain::air);
    const bool inside = is_in_mist(scene.world, place.at);
    const Point at = scene.lens.to_canvas(scene.locate(hero));
    if (!covered && actor.flash == 0 && hero.sinking == 0 && !hero.has(Status::vanished)) {
        if (inside) draw_outline(gfx, *actor.sprite, at, actor.frame, colour_of(hero.who));
        gfx.draw(*actor.sprite, at, actor.frame,
                 {actor.choking > 0 ? light::magic : with_alpha(white, inside ? 255 : 150)});
    }

    if (!inside || !scene.watchers.has(hero.who) || scene.world.phase != Phase::fight) return;
    const Vec nearest{std::clamp(place.at.x, clear.min.x, clear.max.x),
                      std::clamp(place.at.y, clear.min.y, clear.max.y)};
    if (const auto way = main_direction(nearest - place.at)) {
        const int apart = 22 + scene.sway(2, 30);
        gfx.draw(*scene.art.pointers[*way], at + Point{step_x(*way) * apart, step_y(*way) * (apart + 8) - 12});
    }
}

} // namespace

void draw_mist(Gfx& gfx, const Scene& scene) {
    // It gathers during the warning, where it will rise.
    const Ticks until = std::clamp(until_mist(scene.world), 0, mist_warning);
    const std::optional<Box> air = clear_air(scene.world, until);
    if (!air) return;
    const Paint paint{with_alpha(white, 255 - 255 * until / mist_warning)};
    const Point corner = scene.lens.to_canvas({air->min});
    const Point size = scene.lens.to_canvas({air->max}) - corner;
    const Rect clear{corner.x, corner.y, size.x, size.y};

    const Rect hole = clear.grown(bank_offset);
    const Rect all = rect_around(scene.lens.area, hole);
    draw_veil_over(gfx, scene, {all.x, all.y, all.w, hole.y - all.y}, paint);
    draw_veil_over(gfx, scene, {all.x, hole.bottom(), all.w, all.bottom() - hole.bottom()}, paint);
    draw_veil_over(gfx, scene, {all.x, hole.y, hole.x - all.x, hole.h}, paint);
    draw_veil_over(gfx, scene, {hole.right(), hole.y, all.right() - hole.right(), hole.h}, paint);
    draw_bank(gfx, scene, clear, paint);

    // A head is in the bank well before the feet are.
    const Box well_clear = air->grown(-24_px);
    for (const Hero& hero : scene.world.heroes)
        if (scene.sees(hero) && !overlap(well_clear, square(hero.body.place.at, {})))
            draw_hero_in_mist(gfx, scene, hero, *air);
}

void draw_mist_warning(const Ui& ui, const Scene& scene) {
    const World& world = scene.world;
    const Ticks until = until_mist(world);
    if (world.phase != Phase::fight || !clear_air(world, mist_warning) || until <= -mist_cry_ticks) return;
    const Phrase words = until > 0 ? Phrase{"Mist in {}", seconds_of(until)} : Phrase{"The mist closes in!"};
    draw_cry(ui, scene, words, light::mist);
}

} // namespace two_swords
