#include "exchange.hpp"

#include <algorithm>

namespace two_swords {
namespace {

// No honest PC's commands get further than this past another's clock, so a dishonest one's take no room.
constexpr Ticks furthest_ahead = 128;
constexpr std::size_t most_unchecked = 64;

} // namespace

void Exchange::take(const Datagram& datagram, Participants theirs, Rollback& rollback) {
    has_ = datagram.has;
    const Ticks lead = std::clamp(rollback.now() - datagram.now, -32, 32);
    lead_sum_ += lead * Datagram::parts_of_a_tick - lead_sum_ / smoothing;
    their_lead_ = datagram.lead;

    for (const Hero& hero : rollback.shown().heroes) {
        const CommandRun& run = datagram.runs[hero.who];
        const auto have = static_cast<Ticks>(rollback.logs()[hero.who].size());
        if (!theirs.has(hero.who) || run.first > have) continue;
        const Ticks end =
            std::min(run.first + static_cast<Ticks>(run.commands.size()), rollback.now() + furthest_ahead);
        for (Ticks tick = have; tick < end; ++tick)
            rollback.add(hero.who, run.commands[tick - run.first]);
    }
}

void Exchange::fill(Datagram& datagram, Participants theirs, const Rollback& rollback) const {
    datagram.now = rollback.now();
    datagram.lead = lead_sum_ / smoothing;
    for (Participant who : all_participants) {
        const CommandLog& log = rollback.logs()[who];
        const auto length = static_cast<Ticks>(log.size());
        datagram.has[who] = length;
        if (theirs.has(who) || !has_ || (*has_)[who] >= length) continue;
        const Ticks first = (*has_)[who];
        const Ticks end = std::min(first + most_commands_repeated, length);
        datagram.runs[who] = {first, {log.begin() + first, log.begin() + end}};
    }
}

// Each sees the other's clock late by the same travelling time, so that cancels out.
int Exchange::ahead_by() const {
    return (lead_sum_ / smoothing - their_lead_) / 2;
}

bool Exchange::take(Checkpoint theirs) {
    if (!has_mismatch_) unchecked_.push_back(theirs);
    return unchecked_.size() <= most_unchecked;
}

void Exchange::compare(const Rollback& rollback) {
    const Match& own = rollback.confirmed();
    for (; !unchecked_.empty() && (own.over() || unchecked_.front().tick <= own.world().tick); unchecked_.pop_front()) {
        const std::vector<Checkpoint>& all = rollback.checkpoints();
        const auto same_tick = std::ranges::lower_bound(all, unchecked_.front().tick, {}, &Checkpoint::tick);
        has_mismatch_ |= same_tick == all.end() || *same_tick != unchecked_.front();
    }
}

// Only once it has shown that it has the round. Of a backlog, the latest says it all.
std::optional<Checkpoint> Exchange::next_to_send(const Rollback& rollback) {
    if (!has_ || checkpoints_sent_ == rollback.checkpoints().size()) return std::nullopt;
    checkpoints_sent_ = rollback.checkpoints().size();
    return rollback.checkpoints().back();
}

} // namespace two_swords
