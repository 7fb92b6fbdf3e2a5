#include <two_swords/match/dummy.hpp>

#include <two_swords/world/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks dummy_swing_period = 50;
constexpr Ticks dummy_lap_side = 64; // Long enough to go round a short chain without meeting its tail.
constexpr int dummy_sight = 4;       // In cells.

constexpr Direction clockwise(Direction way) {
    return EnumArray<Direction, Direction>{{
        {Direction::up, Direction::right},
        {Direction::down, Direction::left},
        {Direction::left, Direction::up},
        {Direction::right, Direction::down},
    }}[way];
}

bool is_in_dummys_way(const World& world, Spot spot) {
    const auto is_there = [&](const Place& place) {
        return cell_of(place.at) == spot.cell && place.touches(spot.plane);
    };
    return is_solid(scenery_at(world, spot)) || is_there(world.hero(Participant::one).body.place) ||
           std::ranges::any_of(world.heroes, [&](const Hero& hero) {
               return std::ranges::any_of(hero.chain,
                                          [&](const Fairy& fairy) { return fairy.unfurled && is_there(fairy.place); });
           });
}

int clear_cells(const World& world, Direction way) {
    const Place& place = world.hero(Participant::two).body.place;
    std::optional<Spot> spot = Spot{cell_of(place.at), place.plane};
    int count = 0;
    while (count < dummy_sight && (spot = walk_from(*world.level, *spot, way)) && !is_in_dummys_way(world, *spot))
        ++count;
    return count;
}

// In laps, as far as the ground allows. At a dead end it pushes back against its own chain until that breaks.
Direction stroll(const World& world) {
    const Direction ahead = world.hero(Participant::two).body.facing;
    const Direction right = clockwise(ahead);
    const int to_right = clear_cells(world, right);
    if (world.tick % dummy_lap_side == 0 && to_right == dummy_sight) return right;
    if (clear_cells(world, ahead) > 0) return ahead;
    const int to_left = clear_cells(world, opposite(right));
    if (to_left > 0 || to_right > 0) return to_left > to_right ? opposite(right) : right;
    return world.hero(Participant::two).bumping > 0 ? ahead : opposite(ahead);
}

} // namespace

Command dummy_command(const World& world, DummyOrder order) {
    if (order == DummyOrder::shield) return Command::of(Button::shield);
    if (order == DummyOrder::swing && world.tick % dummy_swing_period == 0) return Command::of(Button::attack);
    if (order == DummyOrder::walk) return Command::of(button_for(stroll(world)));
    return {};
}

} // namespace two_swords
