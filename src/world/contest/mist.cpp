// The mist, which closes in on the middle of the arena until there is nowhere left to stall.
#include "rules.hpp"

namespace two_swords {
namespace {

// The clock's and the first fall's. Where both come, whichever has got further counts.
Pool<MistTimes, 2> coming_mists(const World& world) {
    const Tuning& tuning = *world.tuning;
    Pool<MistTimes, 2> mists;
    if (world.mode == Mode::tower) return mists;
    if (tuning.mist_ticks > 0) mists.add({tuning.mist_ticks, tuning.mist_ticks + tuning.mist_closing_ticks});
    if (world.first_fall && tuning.fall_mist_closing_ticks > 0) {
        const Ticks rises = *world.first_fall + 1 + tuning.fall_mist_ticks;
        mists.add({rises, rises + tuning.fall_mist_closing_ticks});
    }
    return mists;
}

} // namespace

std::optional<MistTimes> mist_times(const World& world) {
    std::optional<MistTimes> soonest;
    for (const MistTimes& mist : coming_mists(world))
        soonest =
            soonest ? MistTimes{std::min(soonest->rises, mist.rises), std::min(soonest->closes, mist.closes)} : mist;
    return soonest;
}

// Between the spawns, so that nobody starts nearer to it. Three heroes count the empty one too, to keep it central.
Vec eye_of_mist(const World& world) {
    const Lineup<Spawn>& spawns = world.level->spawns;
    const int count = is_crowd(world) ? spawns.size() : world.heroes.size();
    Vec sum;
    for (Participant who : spawns.participants().first(count))
        sum = sum + centre_of(spawns[who].spot.cell);
    return scale(sum, 1, count);
}

std::optional<Box> clear_air(const World& world, Ticks later) {
    const Ticks then = world.tick + later;
    std::optional<Box> clear;
    for (const MistTimes& mist : coming_mists(world)) {
        if (then < mist.rises) continue;
        const Vec eye = eye_of_mist(world);
        const Vec at_first{std::max(eye.x, pixels(world.level->width * tile_size) - eye.x),
                           std::max(eye.y, pixels(world.level->height * tile_size) - eye.y)};
        const Vec reach = scale(at_first, std::max(mist.closes - then, 0), mist.closes - mist.rises);
        if (!clear || eye.x + reach.x < clear->max.x) clear = Box{eye - reach, eye + reach};
    }
    return clear;
}

bool is_in_mist(const World& world, Vec at, Ticks later) {
    const std::optional<Box> clear = clear_air(world, later);
    return clear && !overlap(*clear, {at, at});
}

// Neither safety nor a Triad keeps it out, and it spares whoever has already won.
void spread_mist(World& world, Events& events) {
    const Tuning& tuning = *world.tuning;
    const std::optional<MistTimes> mist = mist_times(world);
    if (world.phase != Phase::fight || !mist || world.tick < mist->rises) return;
    if (world.tick == mist->rises) events.add({EventKind::mist_rises, {eye_of_mist(world)}});
    if (world.tick % tuning.mist_period != 0) return;
    for (Hero& hero : world.heroes)
        if (!hero.fallen() && is_in_mist(world, hero.body.place.at))
            lose_health(world, hero, {Owner{}, Harm::mist, tuning.mist_damage}, false, events);
}

} // namespace two_swords
