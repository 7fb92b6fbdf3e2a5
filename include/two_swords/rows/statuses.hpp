// What holds a hero for a while, a row to a status, and the loot that lies on the ground. A row gives the status's id,
// the loot that gives it, its Omen, its name, what is cried as it takes hold, and a sentence of help. How long it lasts
// is ID_ticks in assets/rules.xml, and its pictures are items/LOOT and items/status_ID.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace two_swords {

// Whether a status is a boon, or else a spirit: one that magic drives out, and that a wisp can pass on.
struct Omen {
    std::optional<int> wisp; // Which of the wisp's pictures carries a spirit.

    static constexpr Omen boon() { return {}; }
    static constexpr Omen spirit(int wisp_picture) { return {wisp_picture}; }
};

// clang-format off

// Loot is drawn in this order, so recorded rounds need these to keep theirs.
#define TWO_SWORDS_STATUSES(ROW) \
    ROW(triad, triad, boon(), "Triad", "Triad!", "Cancels spirits, and then makes the hero invincible.") \
    ROW(vanished, vanish_hood, boon(), "Vanished", "Vanished!", "Hero and chain cannot be seen by the rival.") \
    ROW(jinxed, jinxed, spirit(0), "Jinxed", "No sword!", "No sword.") \
    ROW(cursed, cursed, spirit(1), "Cursed", "Slowed!", "Half speed.") \
    ROW(poisoned, poisoned, spirit(2), "Poisoned", "Poisoned!", "Health drains away.") \
    ROW(mad, mad, spirit(3), "Mad", "Madness!", "The last fairy keeps turning into a live bomb.")

#define TWO_SWORDS_ID(id, loot, omen, name, cry, help) id,
#define TWO_SWORDS_TEXT(id, loot, omen, name, cry, help) #id,
#define TWO_SWORDS_LOOT(id, loot, omen, name, cry, help) loot,
#define TWO_SWORDS_LOOT_TEXT(id, loot, omen, name, cry, help) #loot,
#define TWO_SWORDS_ROW(id, loot, omen, name, cry, help) {Status::id, {Loot::loot, Omen::omen, name, cry, help}},

enum class Status : std::uint8_t { TWO_SWORDS_STATUSES(TWO_SWORDS_ID) };
constexpr auto enum_names(Status) {
    return std::to_array<std::string_view>({TWO_SWORDS_STATUSES(TWO_SWORDS_TEXT)});
}

// `nothing` is a loot table's empty drop.
enum class Loot : std::uint8_t {
    nothing, gem_1, gem_5, gem_20, heart, great_heart, arrows, magic, TWO_SWORDS_STATUSES(TWO_SWORDS_LOOT) mystery
};
constexpr auto enum_names(Loot) {
    return std::to_array<std::string_view>({"nothing", "gem_1", "gem_5", "gem_20", "heart", "great_heart", "arrows",
                                            "magic", TWO_SWORDS_STATUSES(TWO_SWORDS_LOOT_TEXT) "mystery"});
}

// clang-format on

struct StatusRow {
    Loot loot;
    Omen omen;
    std::string_view name;
    std::string_view cry;
    std::string_view help;
};

inline constexpr EnumArray<Status, StatusRow> status_rows{{TWO_SWORDS_STATUSES(TWO_SWORDS_ROW)}};

#undef TWO_SWORDS_ID
#undef TWO_SWORDS_TEXT
#undef TWO_SWORDS_LOOT
#undef TWO_SWORDS_LOOT_TEXT
#undef TWO_SWORDS_ROW

constexpr const StatusRow& row_of(Status status) {
    return status_rows[status];
}

constexpr std::optional<Status> status_given_by(Loot loot) {
    for (Status status : every<Status>())
        if (row_of(status).loot == loot) return status;
    return std::nullopt;
}

constexpr bool is_spirit(Status status) {
    return row_of(status).omen.wisp.has_value();
}

constexpr bool is_spirit(Loot loot) {
    const std::optional<Status> status = status_given_by(loot);
    return status && is_spirit(*status);
}

constexpr bool is_gem(Loot loot) {
    return loot == Loot::gem_1 || loot == Loot::gem_5 || loot == Loot::gem_20;
}

constexpr bool is_something(Loot loot) {
    return loot != Loot::nothing;
}

} // namespace two_swords
