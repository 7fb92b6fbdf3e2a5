#include <two_swords/rows/wares.hpp>

namespace two_swords {

const WareRow& row_of(Ware ware) {
#define ROW(id, name, icon, help) {Ware::id, {name, icon, help}},
    static constexpr EnumArray<Ware, WareRow> rows{{TWO_SWORDS_ITEMS(ROW) TWO_SWORDS_SUPPLIES(ROW)}};
#undef ROW
    return rows[ware];
}

std::optional<Perk> perk_of(Ware ware) {
    switch (ware) {
    case Ware::badge: return Perk{"badge_fling_ticks", "You fling faster."};
    case Ware::bracer: return Perk{"bracer_guard", "Blasts do {bracer_guard} less damage to you."};
    case Ware::gauntlet: return Perk{"gauntlet_damage", "Flings do {gauntlet_damage} more damage."};
    case Ware::bright_shield: return Perk{"bright_shield_sure", "Stops blasts and, just raised, a dash."};
    case Ware::flask: return Perk{"flask_health", "Each charge spent on speed mends {flask_health} damage."};
    default: return std::nullopt;
    }
}

} // namespace two_swords
