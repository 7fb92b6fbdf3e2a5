#include "escort.hpp"

#include "distances.hpp"

#include <two_swords/world/tower/queries.hpp>

namespace two_swords {
namespace {

constexpr int sword_range = 28;

Command escort_command(const World& world, const Hero& hero, bool fights) {
    const Place& here = hero.body.place;
    const Enemy* enemy = std::ranges::min_element(
        world.tower.enemies, {}, [&](const Enemy& each) { return blocks_apart(each.body.place.at, here.at); });
    if (enemy == world.tower.enemies.end()) return {};
    const Direction way = main_direction(enemy->body.place.at - here.at).value_or(hero.body.facing);
    const Command turn = Command::of(button_for(way));
    const Command guard = turn | Command::of(Button::shield);
    const bool is_open = !ward_of(world, *enemy) && !ways_of(world, *enemy).shell && !is_shielding(world, *enemy) &&
                         enemy->stance != EnemyStance::wind_up && share_plane(here, enemy->body.place);
    const Spot ahead{cell_of(here.at + toward(way, pixels(tile_size))), here.plane};
    // A rock may be part of a puzzle, and is neither to be pushed nor lifted.
    const bool is_by_rock = any_cell(square(here.at, pixels(2 * tile_size)), [&](Cell cell) {
        return scenery_at(world, {cell, here.plane}) == Scenery::rock;
    });
    if (!fights || !is_open || is_by_rock) return guard;
    if (blocks_apart(enemy->body.place.at, here.at) <= sword_range)
        return world.tick % (world.tuning->swing_ticks + 2) == 0 ? turn | Command::of(Button::attack) : Command{};
    const bool is_plain = world.tower.cells.grown(-1).contains({ahead.cell.x, ahead.cell.y}) &&
                          feature_at(world, ahead) == Feature::none && !fixture_at(world, ahead);
    return is_plain && way != way_into_chain(hero) ? turn : guard;
}

} // namespace

Commands commands_for(const World& world, Lead lead, Command command) {
    Commands commands;
    for (const Hero& hero : world.heroes)
        commands[hero.who] = hero.who == lead.who ? command : escort_command(world, hero, lead.is_helped);
    return commands;
}

} // namespace two_swords
