#include "chart.hpp"

namespace two_swords {
namespace {

constexpr int patches_a_tick = 2;
constexpr int most_cells_of_an_ordinary_map = 80 * 80;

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

Chart::Chart(const Level& level)
    : is_large_{level.width * level.height > most_cells_of_an_ordinary_map},
      column_bits_{static_cast<int>(std::bit_width(static_cast<unsigned>(level.width - 1)))},
      entries_(static_cast<std::size_t>(level.height) << (column_bits_ + 1)) {
    for (Direction way : every<Direction>())
        strides_[way] = 2 * (step_y(way) * (1 << column_bits_) + step_x(way));
}

void Chart::keep_up(const World& world) {
    const std::vector<Patch>& patches = world.scenery.patches;
    for (int count = 0; count < patches_a_tick && !patches.empty(); ++count) {
        if (++next_patch_ >= patches.size()) next_patch_ = 0;
        entries_[node_of(patches[next_patch_].spot)].may_change |= is_solid(patches[next_patch_].standing);
    }
}

void Chart::work_out(const Level& level, Node node) {
    const Spot spot = spot_at(node);
    unsigned exits = 0;
    unsigned entrances = 0;
    for (Direction way : every<Direction>()) {
        if (const auto to = walk_from(level, spot, way)) exits |= way_bit(way, to->plane);
        const Cell cell = next_to(spot.cell, way);
        const Tile& neighbour = level.tile(cell);
        for (Plane plane : every<Plane>())
            if (neighbour.has_footing(plane) && (plane == Plane::lower || !neighbour.is_stairs()) &&
                walk_from(level, {cell, plane}, opposite(way)) == spot)
                entrances |= way_bit(way, plane);
    }
    const Tile& tile = level.tile(spot.cell);
    const Scenery scenery = tile.scenery[spot.plane];
    entries_[node] = {static_cast<std::uint8_t>(exits), static_cast<std::uint8_t>(entrances),
                      static_cast<std::uint8_t>(crossing_cost(tile, spot.plane, scenery)),
                      entries_[node].may_change || is_solid(scenery)};
}

int Chart::present_cost(const World& world, Node node) const {
    const Spot spot = spot_at(node);
    return crossing_cost(world.level->tile(spot.cell), spot.plane, scenery_at(world, spot));
}

} // namespace two_swords
