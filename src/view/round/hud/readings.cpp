#include "readings.hpp"

#include "round/phrase.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr Ticks hurry_below = 30_seconds;
constexpr Ticks status_warning = 2_seconds;

// Where there is a mist, the time that matters is that until it leaves no clear air.
Ticks time_to_fight(const World& world) {
    const std::optional<MistTimes> mist = mist_times(world);
    if (world.phase != Phase::fight || !mist) return world.phase_left;
    return std::clamp(mist->closes - world.tick, 0, world.phase_left);
}

// Partners pool their fairies.
Score score_now(const World& world, const Hero& hero, const HudCaptions& captions) {
    if (const HudCaption& own = captions[hero.who]; !own.counts_fairies) return {own.score, own.score};
    Score score;
    for (const Hero& member : world.heroes) {
        if (member.is_foe_of(hero)) continue;
        const HudCaption& caption = captions[member.who];
        const int kept = fairies_kept(world, member);
        score.safe += caption.score;
        score.held += caption.score + kept;
        score.friends += friends_won(*world.tuning, caption.brought, kept);
    }
    return score;
}

StatusReading read_status(const Scene& scene, const StatusSlot& slot) {
    if (slot.left == 0) return {};
    return {slot.status,
            {slot.left, scene.world.tuning->status_ticks[slot.status]},
            slot.left < status_warning && scene.blink(10)};
}

EnumSet<Item> gear_of(const Hero& hero) {
    EnumSet<Item> gear;
    for (Item item : every<Item>())
        gear.set(item, hero.has(item));
    return gear;
}

} // namespace

Readings readings_of(const Scene& scene, const Hero& hero, const HudCaptions& captions) {
    const World& world = scene.world;
    const Tuning& tuning = *world.tuning;
    const Body& body = hero.body;
    const bool has_partner =
        std::ranges::any_of(world.heroes, [&](const Hero& other) { return hero.is_partner_of(other); });
    const bool is_failing = body.health > 0 && body.health <= health_per_heart && body.health < body.max_health;
    const bool is_near_goal = is_about_to_win(world, hero, captions);
    return {.is_large = scene.options.large_hud,
            .who = hero.who,
            .team = has_partner ? std::optional{hero.team} : std::nullopt,
            .is_watching = scene.watchers.has(hero.who),
            .shows_all = scene.sides_with(hero),
            .health = body.health,
            .hearts = hearts_of(body),
            .is_fallen = hero.fallen(),
            .last_heart_is_lit = is_failing && scene.blink(16),
            .shaking = scene.actors[hero.who].flash > 0 ? std::optional{scene.clock} : std::nullopt,
            .chain = hero.chain.size(),
            .blade_rank = hero.blade_rank,
            .blade_ranks = tuning.blade_ranks,
            .fairies_per_rank = tuning.fairies_per_rank,
            .gear = gear_of(hero),
            .gems = hero.gems,
            .is_pouch_full = is_pouch_full(world, hero),
            .arrows = hero.arrows,
            .magic = hero.magic,
            .haste = {hero.haste, tuning.haste_ticks},
            .winded = hero.wisp ? std::optional{TimeLeft{hero.wisp->winded, tuning.gust_ticks}} : std::nullopt,
            .statuses = {read_status(scene, hero.statuses[0]), read_status(scene, hero.statuses[1])},
            .clock = world.mode == Mode::practice ? std::nullopt : std::optional{read_round_clock(scene)},
            .caption = captions[hero.who],
            .score = score_now(world, hero, captions),
            .is_about_to_win = is_near_goal,
            .goal_is_lit = is_near_goal && scene.blink(24)};
}

ClockReading read_round_clock(const Scene& scene) {
    const World& world = scene.world;
    const bool hurry = world.phase_left < hurry_below && scene.blink(30);
    const Colour colour = world.phase == Phase::scour ? light::stray
                          : hurry                     ? colours::bad
                          : clear_air(world)          ? light::magic
                                                      : colours::bright;
    return {seconds_of(time_to_fight(world)), colour};
}

bool is_about_to_win(const World& world, const Hero& hero, const HudCaptions& captions) {
    const HudCaption& caption = captions[hero.who];
    if (caption.goal == 0) return false;
    if (caption.counts_fairies) return score_now(world, hero, captions).total() >= caption.goal;
    return caption.score > 0 && caption.score + 1 >= caption.goal;
}

} // namespace two_swords
