// Where a prize is fair. Steps are counted out from each hero, within a window of the map, so that the search needs no
// memory of its own and costs no more on a vast map than on a large one.
#include "rules.hpp"

#include <array>
#include <limits>

namespace two_swords {
namespace {

constexpr int window_side = 96;
constexpr int window_spots = window_side * window_side * 2;
constexpr int first_horizon = 14; // In steps. It doubles until the heroes' searches meet.
constexpr int last_horizon = 112;
constexpr std::uint8_t unreached = 255;

// What makes one site worse than another, in steps.
constexpr int too_near = 5;
constexpr int cost_of_head_start = 3;
constexpr int cost_of_closed_side = 2;
constexpr int play_of_luck = 6;
// Luck comes in fractions of a step, or ties would go to the north, and so to one spawn.
constexpr int shades_of_luck = 1024;

using Steps = std::array<std::uint8_t, window_spots>;

struct Window {
    Rect cells;

    bool has(Spot spot) const { return cells.contains({spot.cell.x, spot.cell.y}); }
    int index(Spot spot) const {
        return ((spot.cell.y - cells.y) * window_side + spot.cell.x - cells.x) * 2 + static_cast<int>(spot.plane);
    }
    Spot spot(int index) const {
        return {{cells.x + index / 2 % window_side, cells.y + index / 2 / window_side}, static_cast<Plane>(index % 2)};
    }
};

Window window_on_heroes(const World& world) {
    Rect around;
    for (const Hero& hero : world.heroes)
        if (const Cell cell = cell_of(hero.body.place.at); !hero.fallen())
            around = rect_around(around, {cell.x, cell.y, 1, 1});
    const auto start = [](int centre, int size) {
        return std::clamp(centre - window_side / 2, 0, std::max(size - window_side, 0));
    };
    return {{start(around.centre().x, world.level->width), start(around.centre().y, world.level->height), window_side,
             window_side}};
}

// A bush is no obstacle to someone with a sword.
bool lets_through(const World& world, Spot spot) {
    const Scenery scenery = scenery_at(world, spot);
    return (!is_solid(scenery) || scenery == Scenery::bush) && !is_closed(world, spot);
}

Steps count_steps(const World& world, const Window& window, Spot from, int horizon) {
    Steps steps;
    steps.fill(unreached);
    if (!window.has(from)) return steps;
    Pool<std::uint16_t, window_spots> queue;
    const auto reach = [&](Spot spot, int count) {
        steps.at(window.index(spot)) = static_cast<std::uint8_t>(count);
        queue.add(static_cast<std::uint16_t>(window.index(spot)));
    };
    reach(from, 0);
    for (int next = 0; next < queue.size() && steps.at(queue[next]) < horizon; ++next)
        for (Direction way : every<Direction>()) {
            const auto spot = walk_from(*world.level, window.spot(queue[next]), way);
            if (spot && window.has(*spot) && steps.at(window.index(*spot)) == unreached && lets_through(world, *spot))
                reach(*spot, steps.at(queue[next]) + 1);
        }
    return steps;
}

// Bare and level, under the sky, and clear of the mist for a while yet.
bool can_hold_prize(const World& world, Spot spot) {
    const Tile& tile = world.level->tile(spot.cell);
    const bool covered = spot.plane == Plane::lower && (tile.terrain[Plane::upper] != Terrain::air || tile.is_tube());
    return !covered && !tile.is_stairs() && !tile.is_lift() && tile.feature[spot.plane] == Feature::none &&
           scenery_at(world, spot) == Scenery::none && !fixture_at(world, spot) &&
           !is_in_mist(world, centre_of(spot.cell), 2 * world.tuning->prize_warning_ticks);
}

// A hero with a chain needs room to turn.
int closed_sides(const World& world, Spot spot) {
    return static_cast<int>(std::ranges::count_if(every<Direction>(), [&](Direction way) {
        const auto beside = walk_from(*world.level, spot, way);
        return !beside || is_solid(scenery_at(world, *beside));
    }));
}

std::optional<Site> best_site(const World& world, const Window& window, int horizon, std::uint64_t luck) {
    Steps nearest;
    nearest.fill(unreached);
    Steps furthest{};
    for (const Hero& hero : world.heroes) {
        if (hero.fallen()) continue;
        const Steps steps = count_steps(world, window, spot_of(hero.body.place), horizon);
        for (std::size_t index = 0; index < steps.size(); ++index) {
            nearest[index] = std::min(nearest[index], steps[index]);
            furthest[index] = std::max(furthest[index], steps[index]);
        }
    }
    std::optional<Site> best;
    int least_cost = std::numeric_limits<int>::max();
    for (int index = 0; index < window_spots; ++index) {
        const int steps = furthest.at(index);
        if (steps == unreached || nearest.at(index) < too_near) continue;
        const int head_start = steps - nearest.at(index);
        if ((steps + cost_of_head_start * head_start) * shades_of_luck >= least_cost) continue;
        const Spot spot = window.spot(index);
        if (!can_hold_prize(world, spot)) continue;
        const int flaws = steps + cost_of_head_start * head_start + cost_of_closed_side * closed_sides(world, spot);
        const int cost = flaws * shades_of_luck +
                         Random{luck + static_cast<std::uint64_t>(index)}.below(play_of_luck * shades_of_luck);
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = {spot, steps};
    }
    return best;
}

} // namespace

std::optional<Site> find_meeting_place(const World& world, std::uint64_t luck) {
    const Window window = window_on_heroes(world);
    for (int horizon = first_horizon; horizon <= last_horizon; horizon *= 2)
        if (const auto site = best_site(world, window, horizon, luck)) return site;
    return std::nullopt;
}

} // namespace two_swords
