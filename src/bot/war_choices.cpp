#include <two_swords/bot/war_choices.hpp>

#include <two_swords/core/hash.hpp>
#include <two_swords/progress/shop.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace two_swords {
namespace {

using WishList = std::array<Ware, 8>;

// A bot follows one of these through a war, saving up for each thing in turn, so that rivals differ.
constexpr std::array<WishList, 4> wish_lists{{
    {Ware::bow, Ware::great_heart, Ware::badge, Ware::keen_sword, Ware::flask, Ware::gauntlet, Ware::bright_shield,
     Ware::bracer},
    {Ware::badge, Ware::bow, Ware::great_heart, Ware::gauntlet, Ware::keen_sword, Ware::flask, Ware::bright_shield,
     Ware::bracer},
    {Ware::gauntlet, Ware::flask, Ware::bow, Ware::great_heart, Ware::keen_sword, Ware::badge, Ware::bright_shield,
     Ware::bracer},
    {Ware::great_heart, Ware::bracer, Ware::bow, Ware::keen_sword, Ware::bright_shield, Ware::flask, Ware::badge,
     Ware::gauntlet},
}};

constexpr int change_hero_percent = 35;
constexpr int fewest_arrows = 5;
constexpr int useful_bombs = 5;

Random whim_of(const War& war, std::string_view topic, Participant who, int round) {
    const int turn = round * war.players.size() + number_of(who);
    return {mix(war.seed ^ hash_text(topic)) + static_cast<std::uint64_t>(turn)};
}

// Any hero before the first round. After that it keeps a winner, and now and then changes after a defeat.
HeroId choose_hero(const War& war, Participant who, const Heroes& heroes) {
    Random whim = whim_of(war, "hero", who, round_number(war));
    const auto lost = [&](const RoundRecord& round) { return round.winner && !team_of(war, round.winner).has(who); };
    const bool restless = war.history.empty() || (lost(war.history.back()) && whim.chance(change_hero_percent));
    return restless ? heroes.at(whim.below(heroes.size())) : war.players[who].hero;
}

// Each action is tried on a copy of the campaign, since what is worth doing depends on what went before.
struct Rehearsal {
    Campaign campaign;
    std::vector<WarAction> done;

    void attempt(const WarAction& action) {
        if (campaign.apply(action)) done.push_back(action);
    }
};

void go_shopping(Rehearsal& rehearsal, Participant who) {
    const War& war = rehearsal.campaign.war();
    const Tuning& tuning = rehearsal.campaign.tuning();
    const auto get = [&](Ware ware) { rehearsal.attempt(BuyWare{who, ware}); };
    if (war.players[who].arrows < fewest_arrows) get(Ware::arrows);
    for (Ware ware : wish_lists.at(whim_of(war, "wishes", who, 0).below(wish_lists.size()))) {
        if (owned(war, who, ware, tuning) > 0) continue;
        if (why_not_buy(war, who, ware, tuning) == ShopRefusal::too_dear) return;
        get(ware);
    }
    get(Ware::great_heart);
    get(Ware::flask);
}

int choose_fairies(const War& war, Participant who, const Tuning& tuning) {
    const Player& player = war.players[who];
    const int most = most_to_bring(player, rules_of(war, tuning));
    const Tuning rules = rules_of(war, tuning);
    if (war.terms.contest == Contest::wins) return rules.blade_ranks > 0 ? most : std::min(most, useful_bombs);
    // Here they are the score, and whatever is brought can be lost: a bot in sight of the goal risks few.
    const bool nearly_there = score(war, who) * 4 >= goal_of(war, who) * 3;
    if (rules.blade_ranks == 0) return nearly_there ? 0 : std::min(most, player.items[Item::badge] > 0 ? 3 : 2);
    return std::min(most, rules.fairies_per_rank * (nearly_there ? 1 : rules.blade_ranks));
}

} // namespace

std::vector<WarAction> plan_preparations(const Campaign& campaign, Participant who) {
    Rehearsal rehearsal{campaign};
    const War& war = rehearsal.campaign.war();
    rehearsal.attempt(PickHero{who, choose_hero(war, who, campaign.tuning().heroes)});
    go_shopping(rehearsal, who);
    rehearsal.attempt(BringFairies{who, choose_fairies(war, who, campaign.tuning())});
    rehearsal.attempt(SetReady{who});
    return std::move(rehearsal.done);
}

Random arena_whim(const War& war) {
    return whim_of(war, "arena", arena_chooser(war), round_number(war));
}

} // namespace two_swords
