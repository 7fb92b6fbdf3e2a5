// The Tower's enemies, a row to a kind. Their numbers are in assets/rules.xml.
#pragma once

#include <two_swords/core/enums.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace two_swords {

enum class EnemyKind : std::uint8_t {
    slime,
    guard,
    archer,
    boar,
    snipper,
    beetle,
    bomber,
    wisp,
    warden,
    shade,
    tusker,
    mason
};
constexpr auto enum_names(EnemyKind) {
    return name_list("slime", "guard", "archer", "boar", "snipper", "beetle", "bomber", "wisp", "warden", "shade",
                     "tusker", "mason");
}

enum class EnemyMove : std::uint8_t {
    hop,
    slash,
    shoot,
    charge,
    snip,
    lob,
    haunt,
    volley,
    blink,
    summon,
    stomp,
    rockfall
};
constexpr auto enum_names(EnemyMove) {
    return name_list("hop", "slash", "shoot", "charge", "snip", "lob", "haunt", "volley", "blink", "summon", "stomp",
                     "rockfall");
}

// Moves that are made in turn, round and round. There is always one, so a row cannot leave them out.
class Repertoire {
public:
    static constexpr int longest = 8;

    template <typename... Others>
    constexpr Repertoire(EnemyMove first, Others... others) : moves_{first, others...}, count_{1 + sizeof...(others)} {}

    // Nothing if there are none, or too many.
    static std::optional<Repertoire> of(std::span<const EnemyMove> moves);

    constexpr EnemyMove after(int moves_made) const { return moves_[moves_made % count_]; }
    constexpr std::span<const EnemyMove> all() const { return std::span{moves_}.first(count_); }
    bool operator==(const Repertoire&) const = default;

private:
    std::array<EnemyMove, longest> moves_;
    int count_;
};

// A boss is calm, and then as it is hurt goes through these two phases.
struct BossRow {
    std::string_view title;
    Repertoire angered;
    Repertoire cornered;
    EnemyKind minion = EnemyKind::wisp; // What it summons.

    bool operator==(const BossRow&) const = default;
};
constexpr int boss_phases = 3;

struct EnemyRow {
    Repertoire moves;
    bool shield = false;
    bool shell = false;
    bool floats = false;  // Over all but walls.
    bool hovers = false;  // It is drawn off the ground.
    bool aimless = false; // It often strays from its course.
    std::optional<BossRow> boss;

    bool operator==(const EnemyRow&) const = default;
};

// What a rules file may switch on or off in a new kind.
constexpr std::array<std::pair<const char*, bool EnemyRow::*>, 4> enemy_traits{{{"shield", &EnemyRow::shield},
                                                                                {"shell", &EnemyRow::shell},
                                                                                {"floats", &EnemyRow::floats},
                                                                                {"aimless", &EnemyRow::aimless}}};

const EnemyRow& row_of(EnemyKind kind);

inline bool is_boss(EnemyKind kind) {
    return row_of(kind).boss.has_value();
}

} // namespace two_swords
