#include <two_swords/rows/wards.hpp>

namespace two_swords {

const WardRow& row_of(Ward ward) {
    static constexpr EnumArray<Ward, WardRow> rows{{
        {Ward::parry,
         {"That ward wears a glinting shield. Yours glints only just after you raise it.",
          "Wait for the sword to go up. Only then hold {shield}, and strike while it reels.", EnemyMove::slash}},
        {Ward::chain,
         {"That ward wears a fairy. What would stop a charge?",
          "Gather fairies. When it lowers its head, step aside, so that it runs into your chain.", EnemyMove::charge}},
        {Ward::blade,
         {"That ward wears a long sword. Yours grows with every three fairies.",
          "Gather six fairies, and strike while you still have them."}},
        {Ward::bomb,
         {"That ward wears a bomb, and a flung fairy is too small a one.",
          "Press {bomb}, and lead it over the bomb as the fuse ends. Or lift the bomb, and throw it."}},
        {Ward::fling,
         {"That ward wears a flying fairy.", "Face it, hold {shield} and press {bomb} to fling a fairy at it."}},
        {Ward::returned,
         {"That ward wears a bomb that is on its way back.",
          "Run up to a bomb that it has thrown, lift it with {attack}, and throw it home.", EnemyMove::lob}},
        {Ward::arrow, {"That ward wears an arrow.", "Stand well back, in line with it, and tap {attack} twice."}},
        {Ward::flame,
         {"That ward wears a burning arrow.", "Get a lit torch between you and it, and shoot through the flame."}},
        {Ward::rock,
         {"That ward wears a rock.", "Face a rock and lift it with {attack}. Line up, and throw.",
          EnemyMove::rockfall}},
        {Ward::dash,
         {"That ward wears a running sword. Nothing slow will do.",
          "Press {magic}, and then hold {attack} as you run at it."}},
        {Ward::switches,
         {"That ward wears a switch. Look around the room.",
          "Have every switch in the room on at once. A long chain can hold down several plates."}},
        {Ward::torches,
         {"That ward wears a torch. It does not like the light.",
          "Light every cold torch in the room, with arrows shot through a lit one."}},
    }};
    return rows[ward];
}

} // namespace two_swords
