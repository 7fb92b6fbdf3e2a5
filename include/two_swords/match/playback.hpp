// A recording being played again. It keeps a snapshot every few seconds of what it has been through, so that seeking
// either way costs only the ticks since the nearest one.
#pragma once

#include <two_swords/match/recording.hpp>

#include <memory>
#include <vector>

namespace two_swords {

// Something worth seeking to.
struct Highlight {
    Ticks tick = 0;                  // How many had run when it had happened.
    EventKind kind = EventKind::hit; // Or chain_cut, or fall.
    Participant victim = Participant::one;

    bool operator==(const Highlight&) const = default;
};

class Playback {
public:
    explicit Playback(Recording recording);

    const Recording& recording() const { return recording_; }
    const World& world() const { return world_; }
    Ticks position() const { return world_.tick; }
    Ticks length() const { return recording_.length(); }
    bool at_end() const { return is_last(world_); }

    // Runs one tick, unless it is at the end.
    const Events& advance();

    // Goes to the state after that many ticks, or to the nearer end.
    void seek(Ticks tick);

    // Looks up to that many ticks further ahead for highlights, without moving. Returns whether all has been seen.
    bool survey(Ticks ticks);

    // These two cover what has been played, sought through or surveyed.
    const std::vector<Highlight>& highlights() const { return highlights_; }
    // The first tick at which the world's hash was not the recorded one.
    std::optional<Ticks> first_difference() const { return first_difference_; }

private:
    bool is_last(const World& world) const { return world.tick >= length() || world.phase == Phase::over; }
    void run_tick(World& world);
    void compare(const World& world);

    Recording recording_;
    World world_;
    World furthest_; // The survey's own world.
    Ticks seen_ = 0; // How far either world has got.
    Ticks snapshot_interval_;
    std::vector<World> snapshots_; // At each interval up to there.
    std::vector<Highlight> highlights_;
    std::optional<Ticks> first_difference_;
    Events events_;
};

} // namespace two_swords
