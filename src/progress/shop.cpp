#include <two_swords/progress/shop.hpp>

#include <algorithm>

namespace two_swords {
namespace {

// Wares begin with the items, in the same order.
std::optional<Item> item_sold_as(Ware ware) {
    return index_of(ware) < count_of<Item> ? std::optional{static_cast<Item>(ware)} : std::nullopt;
}

// With the starting kit, so that whatever is bought comes on top of that.
Player as_equipped(Player player, const Tuning& rules) {
    add_starting_kit(rules, player.items, player.arrows);
    return player;
}

std::optional<ShopRefusal> why_useless(const War& war, Seat seat, Ware ware, const Tuning& rules) {
    const Player player = as_equipped(war.players[seat], rules);
    const auto unless = [](bool fine, ShopRefusal refusal) { return fine ? std::nullopt : std::optional{refusal}; };
    switch (ware) {
    case Ware::flask: return unless(player.items[Item::flask] < rules.flask_limit, ShopRefusal::flasks_full);
    case Ware::arrows:
        if (player.items[Item::bow] == 0) return ShopRefusal::needs_bow;
        return unless(player.arrows < rules.quiver_limit, ShopRefusal::quiver_full);
    case Ware::great_heart:
        if (starting_hearts(war, seat, rules) >= rules.heart_limit) return ShopRefusal::hearts_full;
        return unless(!player.bought_heart, ShopRefusal::one_heart_a_visit);
    default:
        if (player.items[*item_sold_as(ware)] > 0) return ShopRefusal::owned;
        return unless(ware != Ware::bracer || player.items[Item::gauntlet] == 0, ShopRefusal::outclassed);
    }
}

} // namespace

std::string_view ware_name(Ware ware) {
    constexpr EnumArray<Ware, std::string_view> names{{
        {Ware::bow, "Bow"},
        {Ware::badge, "Bomber's Badge"},
        {Ware::bracer, "Iron Bracer"},
        {Ware::gauntlet, "Stone Gauntlet"},
        {Ware::bright_shield, "Bright Shield"},
        {Ware::keen_sword, "Keen Sword"},
        {Ware::flask, "Flask"},
        {Ware::arrows, "Arrows"},
        {Ware::great_heart, "Great Heart"},
    }};
    return names[ware];
}

std::string ware_description(Ware ware, const Tuning& tuning) {
    const std::string arrows = std::to_string(tuning.shop_arrows);
    switch (ware) {
    case Ware::bow: return "Tap Attack twice to shoot. Comes with " + arrows + " arrows.";
    case Ware::badge: return "Hold Bomb, then let go to set it off.";
    case Ware::bracer: return "Lean on a rock to push it.";
    case Ware::gauntlet: return "Push, lift and throw rocks, and throw further.";
    case Ware::bright_shield: return "Sends arrows back where they came from.";
    case Ware::keen_sword: return "Every sword blow does " + std::to_string(tuning.keen_sword_damage) + " more damage.";
    case Ware::flask: return "One more charge of magic in every round.";
    case Ware::arrows: return arrows + " more arrows for your bow.";
    case Ware::great_heart: return "One more heart for the rest of the war.";
    }
    return {};
}

int price_of(const War& war, Ware ware, const Tuning& tuning) {
    return rules_of(war, tuning).prices[ware];
}

int owned(const War& war, Seat seat, Ware ware, const Tuning& tuning) {
    const Player player = as_equipped(war.players[seat], rules_of(war, tuning));
    if (const auto item = item_sold_as(ware)) return player.items[*item];
    return ware == Ware::arrows ? player.arrows : player.great_hearts;
}

std::string_view explain(ShopRefusal refusal) {
    switch (refusal) {
    case ShopRefusal::owned: return "You have this already";
    case ShopRefusal::outclassed: return "Your Gauntlet does this already";
    case ShopRefusal::needs_bow: return "You need a bow first";
    case ShopRefusal::quiver_full: return "Your quiver is full";
    case ShopRefusal::flasks_full: return "You can carry no more flasks";
    case ShopRefusal::hearts_full: return "You can have no more hearts";
    case ShopRefusal::one_heart_a_visit: return "Only one between rounds";
    case ShopRefusal::too_dear: return "Not enough gems";
    }
    return {};
}

std::optional<ShopRefusal> why_not_buy(const War& war, Seat seat, Ware ware, const Tuning& tuning) {
    const Tuning rules = rules_of(war, tuning);
    if (const auto refusal = why_useless(war, seat, ware, rules)) return refusal;
    if (war.players[seat].gems < rules.prices[ware]) return ShopRefusal::too_dear;
    return std::nullopt;
}

bool buy(War& war, Seat seat, Ware ware, const Tuning& tuning) {
    if (why_not_buy(war, seat, ware, tuning)) return false;
    const Tuning rules = rules_of(war, tuning);
    Player& player = war.players[seat];
    player = as_equipped(player, rules);
    player.gems -= rules.prices[ware];
    if (const auto item = item_sold_as(ware)) ++player.items[*item];
    if (ware == Ware::bow || ware == Ware::arrows)
        player.arrows = std::min(player.arrows + rules.shop_arrows, rules.quiver_limit);
    if (ware == Ware::great_heart) {
        ++player.great_hearts;
        player.bought_heart = true;
    }
    return true;
}

} // namespace two_swords
