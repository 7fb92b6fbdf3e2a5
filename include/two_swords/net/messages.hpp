#pragma once

#include <two_swords/net/rollback.hpp>
#include <two_swords/progress/climb.hpp>
#include <two_swords/progress/quick_match.hpp>
#include <two_swords/progress/war_actions.hpp>
#include <two_swords/world/mod.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// All that PCs say to each other which must arrive. Each message is a small XML document, read within the same bounds
// as a saved file. docs/online.md gives the limits.

namespace two_swords {

// A PC's place in a session. Guests talk only to the host, which passes on what the others need.
enum class Pc : std::uint8_t { host, first_guest, second_guest, third_guest };
constexpr auto enum_names(Pc) {
    return name_list("host", "first_guest", "second_guest", "third_guest");
}
template <typename T>
using PerPc = Numbered<Pc, T>;

// One hero's place in a session.
struct Chair {
    Contender contender;
    Pc pc = Pc::host;
    bool has_stand_in = false; // The host's bot plays, until their PC is back.

    Pc played_at() const { return has_stand_in ? Pc::host : pc; }
    bool is_hosts_bot() const { return pc == Pc::host && contender.bot; }
    bool operator==(const Chair&) const = default;
};

enum class Pastime : std::uint8_t { quick_match, war, saved_war, tower, one_round };
constexpr auto enum_names(Pastime) {
    return name_list("quick_match", "war", "saved_war", "tower", "one_round");
}

// Who is playing, in the order of the roster, and what.
struct Table {
    std::vector<Chair> chairs;
    Pastime pastime = Pastime::quick_match;
    bool is_open = true; // Newcomers may sit down. Otherwise only those who have dropped out may come back.

    const Chair& operator[](Participant who) const { return chairs.at(index_of(who)); }
    std::span<const Participant> participants() const { return std::span{all_participants}.first(chairs.size()); }
    bool has(Participant who) const { return index_of(who) < chairs.size(); }
    Participants played_at(Pc pc) const;
    // Of its first person, or else its bot.
    std::string name_at(Pc pc) const;
    bool operator==(const Table&) const = default;
};

// Somebody who asks for a chair. Their hero goes by name, since it may be one that only the host's rules have.
struct Applicant {
    std::string name;
    std::string hero;
    std::optional<Skill> bot;

    bool operator==(const Applicant&) const = default;
};

// A guest's first words. They and a Denial keep their form in every version, so that any two can refuse each other.
struct Hello {
    std::string edition;
    std::string code;         // Empty to ask the host.
    std::uint64_t ticket = 0; // From an earlier Welcome, if the line was lost.
    std::vector<Applicant> applicants;
};

struct Welcome {
    Pc pc = Pc::first_guest;
    std::uint64_t key = 0;    // Every datagram between the two begins with it.
    std::string code;         // So that one who was let in without it can come back unasked.
    std::uint64_t ticket = 0; // It stays the same from line to line, since a Welcome may be lost with one.
};

enum class DenialCause : std::uint8_t { other_edition, wrong_code, declined, full, under_way, unknown_hero };
constexpr auto enum_names(DenialCause) {
    return name_list("other_edition", "wrong_code", "declined", "full", "under_way", "unknown_hero");
}

struct Denial {
    DenialCause cause = DenialCause::other_edition;
    std::string edition;
};

struct Farewell {
    bool is_dismissal = false; // The host plays on, without this guest.
};

// What the host's rules.xml changes, if anything.
struct HostsRules {
    std::optional<ModSource> changes;
};

// The arena or the tower that is to be played, as a pack.
struct Parcel {
    static constexpr std::size_t largest = std::size_t{32} << 20U;

    std::string name;
    bool is_tower = false;
    bool is_shipped = false;
    std::string bytes;
};

// The host's arenas, for a guest whose turn it is to choose.
struct ArenaMenu {
    static constexpr std::size_t longest = 500;
    struct Item {
        std::string stem;
        std::string pack;
        std::string name;
        std::string author;
        std::string description;
        int width = 1;
        int height = 1;
        int heroes = 2;
        bool has_spring = false;
    };

    std::vector<Item> items;
};

// Where the chooser's cursor is.
struct ArenaPick {
    std::string stem; // Empty for any.
    std::string pack;
    bool is_final = false;
};

// All that a PC needs to be where the host is, given its rules and the latest parcel.
struct Situation {
    int serial = 0;
    int round = 0;          // The number of the one being played, or 0.
    std::optional<War> war; // Or a quick match.
    Participants ready;
    std::optional<Climb> climb;
    std::string setup;  // Of a round by itself: a replay with no ticks.
    CommandLogs so_far; // For a PC that is coming back.
};

// One of a person's own actions, which their PC has already applied. In the lobby, a PickHero.
struct WarDeed {
    int situation = 0; // The serial of the latest that its sender had seen.
    WarAction action;
};

struct RoundCheck {
    int round = 0;
    Checkpoint checkpoint;
};

// Two PCs' worlds have differed.
struct Mismatch {
    static constexpr std::size_t largest_replay = std::size_t{512} << 10U;

    int round = 0;
    std::string replay; // The sender's own, if it is small enough.
};

using Message = std::variant<Hello, Welcome, Denial, Farewell, Table, HostsRules, Parcel, ArenaMenu, ArenaPick,
                             Situation, WarDeed, RoundCheck, Mismatch>;

// Whether a WarDeed can hold it. The rest follow from a round, which every PC works out for itself.
bool is_a_deed(const WarAction& action);
// Whose it is. Anyone may call a draw or a rematch.
std::optional<Participant> doer_of(const WarAction& action);

std::string message_to_text(Message message);
// Throws NetError if anything in it is wrong.
Message parse_message(std::string_view text);

} // namespace two_swords
