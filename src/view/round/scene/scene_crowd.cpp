// What tells three or four apart: each player's number, the mark that partners share, and the wisps of the fallen.
#include "round/hud.hpp"
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr int above_hero = 28;
constexpr int above_wisp = 20;
constexpr int wisp_hover = 2;
constexpr Ticks wisp_rising_ticks = 24;
constexpr Ticks introduction_ticks = 2_seconds;
constexpr int pass_dots = 4;

// A number must not give away someone who is hidden.
bool is_tagged(const Scene& scene, const Hero& hero) {
    const bool hidden_in_tube = in_tube(scene.level(), hero.body.place) && !scene.sides_with(hero);
    return !hero.fallen() && hero.sinking == 0 && !hidden_in_tube && scene.sees(hero);
}

// Clear of whatever else is over the hero's head.
int tag_height(const Scene& scene, const Hero& hero) {
    const auto haunts = [](const StatusSlot& slot) { return slot.left > 0 && is_spirit(slot.status); };
    const int load = hero.load == Load::none ? 0 : 8;
    const int spirits = std::ranges::any_of(hero.statuses, haunts) ? 10 : 0;
    const int hearts = scene.actors[hero.who].health_shown == 0 ? 0 : hearts_of(hero.body) > 8 ? 14 : 8;
    return above_hero + std::max(load + spirits, hearts);
}

void stage_tag(Stage& stage, const Scene& scene, const Hero& hero, Position tip, Paint paint) {
    const Sprite* tag = scene.art.crowd.tags[hero.who];
    const auto is_partner = [&](const Hero& other) { return other.is_partner_of(hero); };
    stage.add({tag, tip, 0, Tier::sky, paint});
    if (std::ranges::none_of(scene.world.heroes, is_partner)) return;
    const Position beside = tip.moved({pixels((tag->first.w - 1) * paint.scale), {}}).raised(6 * paint.scale);
    stage.add({scene.art.crowd.team_marks[hero.team], beside, 0, Tier::sky, paint});
}

// Whether another hero stands just where this one's number is.
bool tag_covers_another(const Scene& scene, const Hero& hero) {
    return std::ranges::any_of(scene.world.heroes, [&](const Hero& other) {
        const Vec apart = scene.locate(hero).flattened() - scene.locate(other).flattened();
        return is_tagged(scene, other) && abs(apart.x) < 18_px && apart.y > 10_px && apart.y < 44_px;
    });
}

// At first a player's own is twice the size, so that they find their hero.
void stage_hero_tag(Stage& stage, const Scene& scene, const Hero& hero) {
    const bool introducing = scene.watchers.has(hero.who) && scene.world.tick < introduction_ticks;
    const int bob = introducing ? 2 + scene.sway(2, 30) : 0;
    Paint paint = hero.has(Status::vanished) || tag_covers_another(scene, hero) ? scene.faded(120) : Paint{};
    paint.scale = introducing ? 2 : 1;
    stage_tag(stage, scene, hero, scene.locate(hero).raised(tag_height(scene, hero) + bob), paint);
}

// Dots run to the partner who would be handed a fairy, since Bomb then lays no bomb.
void stage_pass_cue(Stage& stage, const Scene& scene, const Hero& hero) {
    const Hero* partner = hero.chain.empty() ? nullptr : partner_in_reach(scene.world, hero);
    if (!partner || !scene.watchers.has(hero.who) || !scene.sees(*partner)) return;
    constexpr int steps_apart = 12;
    const Position from = scene.locate(hero);
    const Vec way = scene.locate(*partner).ground - from.ground;
    for (int dot = 0; dot < pass_dots; ++dot) {
        const Vec gone = scale(way, dot * steps_apart + scene.clock % steps_apart, pass_dots * steps_apart);
        stage.add({scene.art.crowd.dot, from.moved(gone).raised(4), 0, Tier::ground, {colour_of(hero.who)}});
    }
}

// It is faint until it has the breath for a gust.
void stage_wisp(Stage& stage, const Scene& scene, const Hero& hero, const Wisp& wisp) {
    const std::optional<Wisp>& was = scene.earlier_self(hero).wisp;
    const Sprite* sprite = scene.art.crowd.wisps[hero.who];
    const Position at = scene.locate(was.value_or(wisp).place, wisp.place).raised(wisp_hover + scene.sway(2, 70));
    const int solidity = (wisp.winded > 0 ? 150 : 255) * std::min(wisp.age + 1, wisp_rising_ticks) / wisp_rising_ticks;
    const Paint paint = solidity == 255 ? Paint{} : scene.faded(solidity);
    stage.add({.sprite = sprite,
               .at = at,
               .frame = sprite->looped(scene.clock),
               .tier = Tier::sky,
               .paint = paint,
               .outline = scene.outline(colour_of(hero.who))});
    stage_tag(stage, scene, hero, at.raised(above_wisp), paint);
}

} // namespace

void stage_crowd(Stage& stage, const Scene& scene) {
    if (!scene.crowded() || scene.world.phase == Phase::over) return;
    for (const Hero& hero : scene.world.heroes) {
        if (hero.wisp) stage_wisp(stage, scene, hero, *hero.wisp);
        if (!is_tagged(scene, hero)) continue;
        stage_hero_tag(stage, scene, hero);
        stage_pass_cue(stage, scene, hero);
    }
}

} // namespace two_swords
