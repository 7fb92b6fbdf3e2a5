// What the shop sells, a row to a ware. A row gives the ware's id, its name, its small picture, and a sentence of help
// whose blanks are numbers of the rules. Its price is in assets/rules.xml, and its large picture is items/shop_ID.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace two_swords {

// clang-format off

// Those that a hero keeps. Recorded rounds hash them in this order, so a new one goes last.
#define TWO_SWORDS_ITEMS(ROW) \
    ROW(bow, "Bow", "ui/icon_bow", "Tap Attack twice to shoot. Comes with {shop_arrows} arrows.") \
    ROW(badge, "Bomber's Badge", "ui/icon_badge", "Hold Bomb as you lay one, and let go to set it off.") \
    ROW(bracer, "Iron Bracer", "ui/icon_bracer", "Lean on a rock to push it.") \
    ROW(gauntlet, "Stone Gauntlet", "ui/icon_gauntlet", "Push, lift and throw rocks, and throw further.") \
    ROW(bright_shield, "Bright Shield", "ui/icon_shield", "Sends arrows back where they came from.") \
    ROW(keen_sword, "Keen Sword", "ui/icon_swords", "Every sword blow does {keen_sword_damage} more damage.") \
    ROW(flask, "Flask", "items/magic", "One more charge of magic in every round.")

// Those that add to something else.
#define TWO_SWORDS_SUPPLIES(ROW) \
    ROW(arrows, "Arrows", "items/arrows", "{shop_arrows} more arrows for your bow.") \
    ROW(great_heart, "Great Heart", "items/great_heart", "One more heart for the rest of the war. The shop sells one a round.")

// clang-format on

#define TWO_SWORDS_ID(id, name, icon, help) id,
#define TWO_SWORDS_TEXT(id, name, icon, help) #id,

enum class Item : std::uint8_t { TWO_SWORDS_ITEMS(TWO_SWORDS_ID) };
constexpr auto enum_names(Item) {
    return std::to_array<std::string_view>({TWO_SWORDS_ITEMS(TWO_SWORDS_TEXT)});
}

enum class Ware : std::uint8_t { TWO_SWORDS_ITEMS(TWO_SWORDS_ID) TWO_SWORDS_SUPPLIES(TWO_SWORDS_ID) };
constexpr auto enum_names(Ware) {
    return std::to_array<std::string_view>({TWO_SWORDS_ITEMS(TWO_SWORDS_TEXT) TWO_SWORDS_SUPPLIES(TWO_SWORDS_TEXT)});
}

#undef TWO_SWORDS_ID
#undef TWO_SWORDS_TEXT

constexpr Ware ware_of(Item item) {
    return namesake<Ware>(item);
}

constexpr std::optional<Item> item_sold_as(Ware ware) {
    return named<Item>(name_of(ware));
}

struct WareRow {
    std::string_view name;
    std::string_view icon;
    std::string_view help;
};

const WareRow& row_of(Ware ware);

// A second use, which a ware has only where that number of the rules is not 0.
struct Perk {
    std::string_view rule;
    std::string_view help;
};

std::optional<Perk> perk_of(Ware ware);

} // namespace two_swords
