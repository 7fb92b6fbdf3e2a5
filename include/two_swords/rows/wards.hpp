// The wards that an enemy of the Tower may wear, a row to each. A ward turns every blow, until the one thing that it is
// named for breaks it.
#pragma once

#include <two_swords/rows/enemies.hpp>

namespace two_swords {

enum class Ward : std::uint8_t {
    parry,
    chain,
    blade,
    bomb,
    fling,
    returned,
    arrow,
    flame,
    rock,
    dash,
    switches,
    torches
};
constexpr auto enum_names(Ward) {
    return name_list("parry", "chain", "blade", "bomb", "fling", "returned", "arrow", "flame", "rock", "dash",
                     "switches", "torches");
}
using Wards = EnumSet<Ward>;

struct WardRow {
    std::string_view nudge;           // The first hint,
    std::string_view hint;            // and the one that gives it away. Its blanks are the player's buttons.
    std::optional<EnemyMove> opening; // What its wearer must do, for there to be a way to break it.
};

const WardRow& row_of(Ward ward);

} // namespace two_swords
