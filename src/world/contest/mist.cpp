// The mist, which closes in on the middle of the arena until there is nowhere left to stall.
#include "rules.hpp"

namespace two_swords {
namespace {

// Between the spawns, so that nobody starts nearer to it.
Vec eye_of_mist(const World& world) {
    Vec sum;
    for (const Hero& hero : world.heroes)
        sum = sum + centre_of(world.level->spawns[hero.who].spot.cell);
    return scale(sum, 1, world.heroes.size());
}

} // namespace

std::optional<Box> clear_air(const World& world, Ticks later) {
    const Tuning& tuning = *world.tuning;
    const Ticks age = world.tick + later - tuning.mist_ticks;
    if (tuning.mist_ticks == 0 || age < 0 || world.mode == Mode::tower) return std::nullopt;
    const Vec eye = eye_of_mist(world);
    const Vec at_first{std::max(eye.x, pixels(world.level->width * tile_size) - eye.x),
                       std::max(eye.y, pixels(world.level->height * tile_size) - eye.y)};
    const Vec reach = scale(at_first, std::max(tuning.mist_closing_ticks - age, 0), tuning.mist_closing_ticks);
    return Box{eye - reach, eye + reach};
}

bool is_in_mist(const World& world, Vec at, Ticks later) {
    const std::optional<Box> clear = clear_air(world, later);
    return clear && !overlap(*clear, {at, at});
}

// Neither safety nor a Triad keeps it out, and it spares whoever has already won.
void spread_mist(World& world, Events& events) {
    const Tuning& tuning = *world.tuning;
    if (world.phase != Phase::fight || !clear_air(world)) return;
    if (world.tick == tuning.mist_ticks) events.add({EventKind::mist_rises, {eye_of_mist(world)}});
    if (world.tick % tuning.mist_period != 0) return;
    for (Hero& hero : world.heroes)
        if (!hero.fallen() && is_in_mist(world, hero.body.place.at))
            lose_health(world, hero, {Owner{}, Harm::mist, tuning.mist_damage}, false, events);
}

} // namespace two_swords
