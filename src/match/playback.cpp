#include <two_swords/match/playback.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

// A long recording has its snapshots further apart, rather than more of them.
constexpr int most_snapshots = 128;
constexpr Ticks least_snapshot_interval = 5_seconds;

bool is_highlight(const Event& event) {
    if (event.kind == EventKind::hit) return event.harm != Harm::poison;
    return event.kind == EventKind::chain_cut || event.kind == EventKind::fall;
}

} // namespace

Playback::Playback(Recording recording)
    : recording_{std::move(recording)}, world_{make_world(recording_.setup)}, furthest_{world_},
      snapshot_interval_{std::max(length() / most_snapshots + 1, least_snapshot_interval)} {
    snapshots_.reserve(length() / snapshot_interval_ + 1);
    snapshots_.push_back(world_);
    compare(world_);
}

const Events& Playback::advance() {
    events_.clear();
    if (!at_end()) run_tick(world_);
    return events_;
}

void Playback::seek(Ticks tick) {
    tick = std::clamp(tick, 0, length());
    const World& nearest = snapshots_[std::min(tick, seen_) / snapshot_interval_];
    if (tick < world_.tick || nearest.tick > world_.tick) world_ = nearest;
    while (world_.tick < tick && !at_end())
        run_tick(world_);
}

bool Playback::survey(Ticks ticks) {
    if (furthest_.tick < snapshots_.back().tick) furthest_ = snapshots_.back();
    for (; ticks > 0 && !is_last(furthest_); --ticks)
        run_tick(furthest_);
    return is_last(furthest_);
}

void Playback::run_tick(World& world) {
    step(world, recording_.commands[world.tick], events_);
    if (world.tick <= seen_) return;

    seen_ = world.tick;
    if (seen_ % snapshot_interval_ == 0) snapshots_.push_back(world);
    for (const Event& event : events_)
        if (const auto victim = event.who; victim && is_highlight(event))
            highlights_.push_back({seen_, event.kind, *victim});
    compare(world);
}

void Playback::compare(const World& world) {
    if (first_difference_) return;
    const bool on_the_second = world.tick > 0 && world.tick % hash_interval == 0;
    if ((on_the_second && state_hash(world) != recording_.hashes.at(world.tick / hash_interval - 1)) ||
        (is_last(world) && (world.tick != length() || Recording::Ending::of(world) != recording_.ending)))
        first_difference_ = world.tick;
}

} // namespace two_swords
