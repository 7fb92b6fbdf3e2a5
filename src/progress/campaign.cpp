#include <two_swords/progress/campaign.hpp>

#include "war_changes.hpp"

#include <two_swords/progress/records.hpp>
#include <two_swords/progress/shop.hpp>

#include <algorithm>
#include <variant>

namespace two_swords {
namespace {

using Objection = std::optional<WhyNot>;

// An action may come from outside the program, with any number in it.
template <typename E>
bool is_known(E value) {
    return index_of(value) < count_of<E>;
}

Objection unless_between_rounds(const Campaign& campaign, Participant who) {
    if (!campaign.war().players.has(who)) return WarRefusal::unknown;
    if (victor(campaign.war())) return WarRefusal::war_over;
    if (campaign.in_round()) return WarRefusal::round_under_way;
    return std::nullopt;
}

Objection unless_preparing(const Campaign& campaign, Participant who) {
    if (const Objection objection = unless_between_rounds(campaign, who)) return objection;
    if (campaign.is_ready(who)) return WarRefusal::already_ready;
    return std::nullopt;
}

Objection objection_to(const Campaign& campaign, const PickHero& pick) {
    if (!is_known(pick.hero.base()) || campaign.tuning().heroes[pick.hero].id != pick.hero) return WarRefusal::unknown;
    return unless_preparing(campaign, pick.who);
}

Objection objection_to(const Campaign& campaign, const TakeName& naming) {
    if (const Objection objection = unless_preparing(campaign, naming.who)) return objection;
    if (naming.name.empty() || naming.name != tidy_name(naming.name)) return WarRefusal::unfit_name;
    for (Participant who : campaign.war().participants())
        if (who != naming.who && campaign.war().players[who].name == naming.name) return WarRefusal::name_taken;
    return std::nullopt;
}

Objection objection_to(const Campaign& campaign, const BuyWare& purchase) {
    if (!is_known(purchase.ware)) return WarRefusal::unknown;
    if (const Objection objection = unless_preparing(campaign, purchase.who)) return objection;
    if (const auto refusal = why_not_buy(campaign.war(), purchase.who, purchase.ware, campaign.tuning()))
        return *refusal;
    return std::nullopt;
}

Objection objection_to(const Campaign& campaign, const BringFairies& bring) {
    if (const Objection objection = unless_preparing(campaign, bring.who)) return objection;
    const War& war = campaign.war();
    const int most = most_to_bring(war.players[bring.who], rules_of(war, campaign.tuning()));
    if (bring.fairies < 0 || bring.fairies > most) return WarRefusal::cannot_bring;
    return std::nullopt;
}

Objection objection_to(const Campaign& campaign, const SetReady& readiness) {
    return unless_between_rounds(campaign, readiness.who);
}

Objection objection_to(const Campaign& campaign, const ChooseArena& choice) {
    if (const Objection objection = unless_between_rounds(campaign, choice.who)) return objection;
    if (!campaign.all_ready()) return WarRefusal::not_all_ready;
    if (choice.who != arena_chooser(campaign.war())) return WarRefusal::out_of_turn;
    if (needs_spring(campaign.war().terms) && !choice.has_spring) return WarRefusal::needs_spring;
    if (choice.spawns < campaign.war().players.size()) return WarRefusal::too_few_spawns;
    return std::nullopt;
}

Objection objection_to(const Campaign& campaign, const CallDraw& /*draw*/) {
    if (!campaign.in_round()) return WarRefusal::no_round_under_way;
    return std::nullopt;
}

bool is_possible(const HeroResult& hero) {
    const Tally& tally = hero.tally;
    return std::min({hero.chain, hero.fled, hero.gems, hero.arrows, tally.damage_dealt, tally.fairies_stolen,
                     tally.gems_found, tally.longest_chain, tally.own_blast_damage}) >= 0 &&
           hero.chain <= longest_chain && hero.fled <= most_fairies;
}

Objection objection_to(const Campaign& campaign, const EndRound& ending) {
    if (ending.winner && !campaign.war().players.has(*ending.winner)) return WarRefusal::unknown;
    if (!campaign.in_round()) return WarRefusal::no_round_under_way;
    if (ending.length < 0 || ending.heroes.size() != campaign.war().players.size() ||
        !std::ranges::all_of(ending.heroes, is_possible))
        return WarRefusal::impossible_result;
    return std::nullopt;
}

Objection objection_to(const Campaign& campaign, const Rematch& /*again*/) {
    if (!victor(campaign.war())) return WarRefusal::war_not_over;
    return std::nullopt;
}

} // namespace

bool Campaign::all_ready() const {
    return std::ranges::all_of(war_.participants(), [this](Participant who) { return is_ready(who); });
}

std::optional<WhyNot> Campaign::why_not(const WarAction& action) const {
    return std::visit([this](const auto& each) { return objection_to(*this, each); }, action);
}

bool Campaign::apply(const WarAction& action) {
    if (why_not(action)) return false;
    std::visit([this](const auto& each) { this->perform(each); }, action);
    return true;
}

void Campaign::perform(const PickHero& pick) {
    war_.players[pick.who].hero = pick.hero;
}

void Campaign::perform(const TakeName& naming) {
    war_.players[naming.who].name = naming.name;
}

void Campaign::perform(const BuyWare& purchase) {
    buy(war_, purchase.who, purchase.ware, *tuning_);
}

void Campaign::perform(const BringFairies& bring) {
    war_.players[bring.who].bring = bring.fairies;
}

void Campaign::perform(const SetReady& readiness) {
    ready_.set(readiness.who, readiness.ready);
}

void Campaign::perform(const ChooseArena& choice) {
    arena_ = choice.arena;
    ready_ = {};
}

void Campaign::perform(const CallDraw& /*draw*/) {
    ++war_.called_draws;
    arena_.reset();
}

void Campaign::perform(const EndRound& ending) {
    bank_round(war_, *arena_, ending, *tuning_);
    arena_.reset();
}

void Campaign::perform(const Rematch& /*again*/) {
    war_ = rematch(war_, *tuning_);
}

} // namespace two_swords
