#pragma once

#include <two_swords/net/datagram.hpp>
#include <two_swords/net/rollback.hpp>

#include <deque>
#include <optional>

// What one round needs kept about one other PC: which commands it has, how its clock stands, and whether its world is
// the same.

namespace two_swords {

class Exchange {
public:
    // `theirs` are the only heroes that it may give commands for.
    void take(const Datagram& datagram, Participants theirs, Rollback& rollback);
    void fill(Datagram& datagram, Participants theirs, const Rollback& rollback) const;

    // In parts of a tick. Below zero if this PC is behind.
    int ahead_by() const;

    // Returns false if more are waiting than an honest PC could send.
    bool take(Checkpoint theirs);
    void compare(const Rollback& rollback);
    bool has_mismatch() const { return has_mismatch_; }
    // The next of this PC's own that it should be sent.
    std::optional<Checkpoint> next_to_send(const Rollback& rollback);

private:
    static constexpr int smoothing = 16;

    std::optional<PerParticipant<Ticks>> has_;
    int lead_sum_ = 0; // About `smoothing` times the recent mean.
    int their_lead_ = 0;
    std::deque<Checkpoint> unchecked_;
    std::size_t checkpoints_sent_ = 0;
    bool has_mismatch_ = false;
};

} // namespace two_swords
