#include <two_swords/progress/shop.hpp>

#include "war_changes.hpp"

#include <algorithm>

namespace two_swords {
namespace {

// With the starting kit, so that whatever is bought comes on top of that.
Player as_equipped(Player player, const Tuning& rules) {
    add_starting_kit(rules, player.items, player.arrows);
    return player;
}

int price_for(const Player& player, Ware ware, const Tuning& rules) {
    return rules.prices[ware] + (ware == Ware::great_heart ? player.great_hearts * rules.heart_price_step : 0);
}

std::optional<ShopRefusal> why_useless(const War& war, Participant who, Ware ware, const Tuning& rules) {
    const Player player = as_equipped(war.players[who], rules);
    const auto unless = [](bool fine, ShopRefusal refusal) { return fine ? std::nullopt : std::optional{refusal}; };
    switch (ware) {
    case Ware::flask: return unless(player.items[Item::flask] < rules.flask_limit, ShopRefusal::flasks_full);
    case Ware::arrows:
        if (player.items[Item::bow] == 0) return ShopRefusal::needs_bow;
        return unless(player.arrows < rules.quiver_limit, ShopRefusal::quiver_full);
    case Ware::great_heart:
        if (starting_hearts(war, who, rules) >= rules.heart_limit) return ShopRefusal::hearts_full;
        return unless(!player.bought_heart, ShopRefusal::one_heart_a_visit);
    default:
        if (player.items[*item_sold_as(ware)] > 0) return ShopRefusal::owned;
        return unless(ware != Ware::bracer || player.items[Item::gauntlet] == 0 || rules.bracer_guard > 0,
                      ShopRefusal::outclassed);
    }
}

} // namespace

int price_of(const War& war, Participant who, Ware ware, const Tuning& tuning) {
    return price_for(war.players[who], ware, rules_of(war, tuning));
}

int owned(const War& war, Participant who, Ware ware, const Tuning& tuning) {
    const Player player = as_equipped(war.players[who], rules_of(war, tuning));
    if (const auto item = item_sold_as(ware)) return player.items[*item];
    return ware == Ware::arrows ? player.arrows : player.great_hearts;
}

std::optional<ShopRefusal> why_not_buy(const War& war, Participant who, Ware ware, const Tuning& tuning) {
    const Tuning rules = rules_of(war, tuning);
    if (const auto refusal = why_useless(war, who, ware, rules)) return refusal;
    if (war.players[who].gems < price_for(war.players[who], ware, rules)) return ShopRefusal::too_dear;
    return std::nullopt;
}

bool buy(War& war, Participant who, Ware ware, const Tuning& tuning) {
    if (why_not_buy(war, who, ware, tuning)) return false;
    const Tuning rules = rules_of(war, tuning);
    Player& player = war.players[who];
    player = as_equipped(player, rules);
    player.gems -= price_for(player, ware, rules);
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
