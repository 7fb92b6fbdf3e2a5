#include "chart.hpp"

#include <two_swords/core/hash.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr int patches_a_tick = 2;
constexpr int most_cells_of_an_ordinary_map = 80 * 80;
constexpr int cost_of_blasting = 30;
constexpr int cost_of_fetching_switch = 40;
constexpr int cost_of_waiting_for_floor = 60;

// A one-way door is entered only the way that it faces.
std::optional<Spot> step_from(const Level& level, Spot spot, Direction way) {
    const auto next = walk_from(level, spot, way);
    if (!next || !level.machinery) return next;
    const auto bars = [&](const FloorObject& door) {
        return door.spot == *next && door.need == Need::one_way && door.facing != way;
    };
    return std::ranges::any_of(level.machinery->objects, bars) ? std::nullopt : next;
}

unsigned way_bit(Direction way, Plane plane) {
    return 1U << (2 * index_of(way) + index_of(plane));
}

} // namespace

int crossing_cost(const Tile& tile, Plane plane, Scenery standing) {
    const Feature feature = tile.feature[plane];
    if (!tile.has_footing(plane) || feature == Feature::cracked_wall) return impassable;
    if (feature == Feature::spikes || feature == Feature::crumbling) return 20;
    switch (standing) {
    case Scenery::bush: return 3;
    case Scenery::rock: return 14;
    case Scenery::torch:
    case Scenery::lit_torch: return impassable;
    default: return slide_direction(feature) ? 2 : 1;
    }
}

std::span<const Fixture> machinery_in(const World& world) {
    if (!world.level->machinery) return {};
    return {world.tower.fixtures.begin(), world.tower.fixtures.end()};
}

const Fixture* machine_at(const World& world, Spot spot) {
    return world.level->machinery ? fixture_at(world, spot) : nullptr;
}

Chart::Chart(const Level& level)
    : is_large_{level.width * level.height > most_cells_of_an_ordinary_map},
      column_bits_{static_cast<int>(std::bit_width(static_cast<unsigned>(level.width - 1)))},
      entries_(static_cast<std::size_t>(level.height) << (column_bits_ + 1)) {
    for (Direction way : every<Direction>())
        strides_[way] = 2 * (step_y(way) * (1 << column_bits_) + step_x(way));
    if (!level.machinery) return;
    for (const FloorObject& object : level.machinery->objects) {
        entries_[node_of(object.spot)].may_change = true;
        if (object.to) links_.push_back({node_of(object.spot), node_of(level.machinery->objects[*object.to].spot)});
    }
}

bool Chart::take_stock(const World& world, const Means& means) {
    means_ = means;
    Hasher hash;
    if (has_met_cracked_wall_) {
        hash.add("can_blast", means.fairies > 0);
        hash.add("broken", std::ranges::count(world.features, Feature::none, &FeatureChange::now));
    }
    for (const Fixture& fixture : machinery_in(world))
        hash.add("cost", fixture_cost(world, fixture));
    return std::exchange(stock_, hash.result()) != hash.result();
}

void Chart::keep_up(const World& world) {
    const std::vector<Patch>& patches = world.scenery.patches;
    for (int count = 0; count < patches_a_tick && !patches.empty(); ++count) {
        if (++next_patch_ >= patches.size()) next_patch_ = 0;
        if (is_solid(patches[next_patch_].standing)) entries_[node_of(patches[next_patch_].spot)].may_change = true;
    }
}

void Chart::work_out(const Level& level, Node node) {
    const Spot spot = spot_at(node);
    unsigned exits = 0;
    unsigned entrances = 0;
    for (Direction way : every<Direction>()) {
        if (const auto to = step_from(level, spot, way)) exits |= way_bit(way, to->plane);
        const Cell cell = next_to(spot.cell, way);
        const Tile& neighbour = level.tile(cell);
        for (Plane plane : every<Plane>())
            if (neighbour.has_footing(plane) && (plane == Plane::lower || !neighbour.is_stairs()) &&
                step_from(level, {cell, plane}, opposite(way)) == spot)
                entrances |= way_bit(way, plane);
    }
    const Tile& tile = level.tile(spot.cell);
    const Scenery scenery = tile.scenery[spot.plane];
    const Feature feature = tile.feature[spot.plane];
    has_met_cracked_wall_ = has_met_cracked_wall_ || feature == Feature::cracked_wall;
    entries_[node] = {static_cast<std::uint8_t>(exits), static_cast<std::uint8_t>(entrances),
                      static_cast<std::uint8_t>(crossing_cost(tile, spot.plane, scenery)),
                      entries_[node].may_change || is_solid(scenery) || feature == Feature::cracked_wall ||
                          feature == Feature::crumbling,
                      tile.is_lift()};
}

int Chart::present_cost(const World& world, Node node) const {
    const Spot spot = spot_at(node);
    Tile tile = world.level->tile(spot.cell);
    const Feature now = feature_at(world, spot);
    if (now == Feature::cracked_wall) return means_.fairies > 0 ? cost_of_blasting : impassable;
    if (now == Feature::pit) return cost_of_waiting_for_floor;
    tile.feature[spot.plane] = now;
    const Fixture* fixture = machine_at(world, spot);
    return std::max(crossing_cost(tile, spot.plane, scenery_at(world, spot)),
                    fixture ? fixture_cost(world, *fixture) : 0);
}

int Chart::fixture_cost(const World& world, const Fixture& fixture) const {
    const FloorObject& object = object_of(world, fixture);
    if (object.kind == ObjectKind::lever) return fixture.solid ? impassable : 1;
    if (object.need == Need::fairies && means_.fairies < object.fairies) return impassable;
    if (fixture.on || !waits_for_switch(object)) return 1;
    return means_.barred[fixture.object] ? impassable : cost_of_fetching_switch;
}

} // namespace two_swords
