#include "economy.hpp"

#include "rounds.hpp"

#include <fmt/format.h>

#include <numeric>

namespace two_swords {
namespace {

const Terms usual_war{Contest::fairies, 45};

// Sums over the rounds of many wars.
struct WarCounts {
    std::vector<int> lengths;
    int rounds = 0;
    int purchases = 0;
    int bombs = 0;
    int throws = 0;
    int arrows = 0;
    int cuts = 0;
    int upper_seconds = 0;
    int gems_found = 0;
    int winners_net = 0;
    int losers_net = 0;
    int decided = 0;
    int sword_hits = 0;
    int safe_sword_hits = 0;
    EnumArray<Harm, int> dealt;

    void add(const RoundRecord& record, const RoundOutcome& outcome) {
        ++rounds;
        bombs += outcome.bombs;
        throws += outcome.throws;
        arrows += outcome.arrows;
        cuts += outcome.cuts;
        upper_seconds += outcome.upper_ticks / ticks_per_second;
        sword_hits += outcome.sword_hits;
        safe_sword_hits += outcome.safe_sword_hits;
        decided += record.winner ? 1 : 0;
        for (const Hero& hero : outcome.end.heroes) {
            const Showing& showing = record.showings[hero.who];
            gems_found += hero.tally.gems_found;
            const int netted = showing.banked + showing.friends - showing.brought;
            if (record.winner) (record.winner == hero.who ? winners_net : losers_net) += netted;
            for (Harm harm : every<Harm>())
                dealt[harm] += hero.dealt[harm];
        }
    }

    double share_of(Harm harm) const { return 100.0 * dealt[harm] / std::accumulate(dealt.begin(), dealt.end(), 0); }
};

WarCounts play_wars(const Trial& trial, const WarPlan& plan) {
    WarCounts counts;
    const auto watch = [&](const War& war, const RoundOutcome& outcome, int purchases) {
        counts.add(war.history.back(), outcome);
        counts.purchases += purchases;
    };
    while (counts.rounds < trial.rounds.value_or(usual_rounds))
        counts.lengths.push_back(
            static_cast<int>(play_war(trial, plan, trial.seed + counts.lengths.size(), watch).history.size()));
    return counts;
}

void report_nets(Trial& trial, Skill skill, const WarCounts& counts) {
    const auto each_round = [&](int total) { return total / static_cast<double>(counts.decided); };
    report(trial,
           fmt::format("{}: loser's fairies over winner's ({:.1f}, {:.1f}), %", name_of(skill),
                       each_round(counts.losers_net), each_round(counts.winners_net)),
           100.0 * counts.losers_net / counts.winners_net, at_least(33.4), counts.rounds);
}

// Against a rival who stands idle, for as long as the round lasts. These rounds are long, and alike.
void report_farming(Trial& trial, const WarCounts& ordinary) {
    const int rounds = std::max(trial.rounds.value_or(usual_rounds) / 10, 1);
    int gems = 0;
    for (int round = 0; round < rounds; ++round)
        gems += play_round(setup_of(trial, round), farmer(), idler()).end.hero(Participant::one).tally.gems_found;
    const double farmed = gems / static_cast<double>(rounds);
    const double usual = ordinary.gems_found / (2.0 * ordinary.rounds);
    report(trial, fmt::format("gems farmed over gems found ({:.1f}, {:.1f})", farmed, usual), farmed / usual,
           at_most(2), rounds);
}

Side hard_with(const std::vector<Ware>& wares, const Tuning& tuning) {
    return {bot_of(Skill::hard), [wares, arrows = tuning.shop_arrows](Loadout& loadout) {
                for (Ware ware : wares) {
                    if (const auto item = item_sold_as(ware)) ++loadout.items[*item];
                    loadout.arrows += ware == Ware::bow ? arrows : 0;
                    loadout.extra_hearts += ware == Ware::great_heart ? 1 : 0;
                }
            }};
}

// Every set of tools, one of each, whose price is within a tenth of the budget.
std::vector<std::vector<Ware>> baskets_for(int budget, const Tuning& tuning) {
    std::vector<std::vector<Ware>> baskets;
    for (unsigned choice = 1; choice < 1U << count_of<Item>; ++choice) {
        std::vector<Ware> basket;
        int price = 0;
        for (Item item : every<Item>())
            if (EnumSet<Item>{choice}.has(item)) price += tuning.prices[basket.emplace_back(ware_of(item))];
        if (std::abs(price - budget) * 10 <= budget) baskets.push_back(basket);
    }
    return baskets;
}

} // namespace

void judge_wars(Trial& trial) {
    const WarCounts counts = play_wars(trial, {usual_war});
    report(trial, "median Fairies game to 45, rounds", median(counts.lengths), from_to(3, 8), counts.rounds);
    const auto each_war = [&](const std::string& what, int total) {
        report(trial, what + ", a war", total / static_cast<double>(counts.lengths.size()), at_least(1), counts.rounds);
    };
    each_war("wares bought", counts.purchases);
    each_war("bombs made", counts.bombs);
    each_war("bombs and rocks thrown", counts.throws);
    each_war("arrows shot", counts.arrows);
    each_war("chains cut", counts.cuts);
    each_war("hero-seconds on the upper plane", counts.upper_seconds);
    report_nets(trial, Skill::normal, counts);
    report_farming(trial, counts);
}

void judge_chain(Trial& trial) {
    const auto bringing = [](int fairies) {
        return Side{bot_of(Skill::hard), [fairies](Loadout& loadout) { loadout.fairies = fairies; }};
    };
    report_duel(trial, "10 fairies beat none", bringing(10), bringing(0), from_to(67, 80));

    // A war is one sample however many rounds it has, so this takes three times the usual number.
    int rounds = 0;
    int wars = 0;
    double points = 0;
    for (; rounds < 3 * trial.rounds.value_or(usual_rounds); ++wars) {
        const Participant miser = seat_in_turn(wars);
        WarPlan plan{usual_war, Skill::hard};
        plan.bring[miser] = 0;
        plan.bring[seat_in_turn(wars + 1)] = longest_chain;
        const auto winner = victor(play_war(trial, plan, trial.seed + wars, [&](const auto&...) { ++rounds; }));
        points += !winner ? 0.5 : winner == miser ? 1 : 0;
    }
    report(trial, fmt::format("bringing none beats bringing all ({} wars), %", wars), 100 * points / wars,
           from_to(40, 60), rounds);
}

void judge_weapons(Trial& trial) {
    report_duel(trial, "never bombing beats bombing", {bombless()}, {bot_of(Skill::hard)}, at_most(42));
    const WarCounts counts = play_wars(trial, {usual_war, Skill::hard});
    report(trial, "damage by dash, %", counts.share_of(Harm::dash), at_most(25), counts.rounds);
    report(trial, "damage by bombs, %", counts.share_of(Harm::blast), at_least(15), counts.rounds);
    report(trial, "sword hits made while safe, %", 100.0 * counts.safe_sword_hits / counts.sword_hits, under(10),
           counts.rounds);
    report_nets(trial, Skill::hard, counts);
}

void judge_wares(Trial& trial) {
    for (Ware ware : every<Ware>())
        if (ware != Ware::arrows)
            report_duel(trial, fmt::format("{} beats no ware", name_of(ware)), hard_with({ware}, *trial.tuning),
                        {bot_of(Skill::hard)}, at_least(54));
}

void judge_prices(Trial& trial) {
    const Tuning& tuning = *trial.tuning;
    int budget = 0;
    for (int hearts = 1; hearts <= 3; ++hearts) {
        budget += tuning.prices[Ware::great_heart] + (hearts - 1) * tuning.heart_price_step;
        const auto baskets = baskets_for(budget, tuning);
        if (baskets.empty()) continue;
        Random random{trial.seed};
        const Side tools{
            bot_of(Skill::hard), [&](Loadout& loadout) {
                hard_with(baskets.at(random.below(static_cast<int>(baskets.size()))), tuning).equip(loadout);
            }};
        report_duel(trial, fmt::format("{} gems of tools beat {} of hearts", budget, hearts), tools,
                    hard_with(std::vector<Ware>(hearts, Ware::great_heart), tuning), from_to(45, 55));
    }
}

} // namespace two_swords
