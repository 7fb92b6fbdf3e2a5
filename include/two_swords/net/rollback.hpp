#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/net/event_memory.hpp>

#include <array>
#include <cstdint>
#include <vector>

// A round whose commands arrive late. It keeps two worlds: the confirmed one, which has run only on commands that are
// known, and the shown one, which runs ahead on the guess that whoever is late still holds the same buttons. When a
// guess proves wrong, the shown world is made again from the confirmed one. It knows no socket, clock or PC.

namespace two_swords {

constexpr Ticks most_guessed = 8;

// One hero's commands, one to a tick from the first.
using CommandLog = std::vector<Command>;
using CommandLogs = PerParticipant<CommandLog>;

// The complete checksum of the confirmed world: at the start, twice a second, and at the end.
struct Checkpoint {
    static constexpr Ticks interval = 30;

    Ticks tick = 0;
    std::uint64_t sum = 0;

    bool operator==(const Checkpoint&) const = default;
};

class Rollback {
public:
    // With commands, it joins a round that is under way, a moment short of where they end.
    explicit Rollback(const Setup& setup, CommandLogs so_far = {});

    const CommandLogs& logs() const { return logs_; }
    // That hero's next command.
    void add(Participant who, Command command);
    // For how many ticks everyone's commands are known.
    Ticks known() const;

    // How many ticks have fallen due here.
    Ticks now() const { return now_; }
    bool may_advance() const { return !confirmed_.over() && now_ - known() < most_guessed; }
    void advance() { ++now_; }

    // Brings both worlds up to date. Returns the events that have not been returned before.
    const Events& update();
    // It stops short of now() while a fall, or anything else that must not be taken back, is only a guess.
    const World& shown() const { return shown_; }
    // Of the last update(): from where each hero is, to where they would have seemed to be with no correction.
    const PerParticipant<Vec>& jumps() const { return jumps_; }
    const Match& confirmed() const { return confirmed_; }
    const std::vector<Checkpoint>& checkpoints() const { return checkpoints_; }
    // The best guess at a tick that is not before the shown one.
    World foresee(Ticks tick) const;

    // From now on every update() goes back as far as it ever could. Play must look and sound no different.
    void roll_back_every_tick() { held_back_ = most_guessed; }

private:
    using Places = PerParticipant<Vec>;

    Commands commands_at(Ticks tick) const;
    void confirm_tick(bool is_watched);
    bool confirm();
    void go_back();
    void guess_on();
    void undo_last_guess();
    Places& places_at(Ticks tick) { return places_[tick % places_.size()]; }

    Match confirmed_;
    World shown_;
    CommandLogs logs_;
    Ticks now_ = 0;
    Ticks held_back_ = 0;
    bool guessed_wrong_ = false;
    EventMemory memory_;
    Events of_tick_;
    Events news_;
    std::array<Places, 4 * most_guessed> places_{}; // Of the heroes, after each of the latest ticks.
    Places jumps_;
    std::vector<Checkpoint> checkpoints_;
};

} // namespace two_swords
