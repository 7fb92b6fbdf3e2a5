#include <two_swords/progress/expedition.hpp>

#include <two_swords/progress/second_climb.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>

namespace two_swords {
namespace {

bool is_possible(const FloorReport& report) {
    const Carried& carried = report.carried;
    const int least =
        std::min({report.time, report.arrows, report.gems, report.chain, report.lives_won, report.partners_arrows,
                  report.partners_chain, carried.score, carried.experience, std::ranges::min(report.items)});
    return least >= 0 && report.floor >= 1 && report.hearts >= 1;
}

bool is_possible(const ClimbAction& action) {
    if (const auto* progress = std::get_if<KeepProgress>(&action))
        return is_possible(progress->report) &&
               std::min({progress->health, progress->clock, progress->partners_health}) >= 0;
    if (const auto* ending = std::get_if<EndFloor>(&action)) return is_possible(ending->report);
    const auto [least, most] =
        std::minmax(std::get<EndBonusStage>(action).caught, std::get<EndBonusStage>(action).partner_caught);
    return least >= 0 && most <= longest_chain;
}

std::optional<ClimbRefusal> why_not_revisit(const Climb& climb, int floor) {
    if (climb.stage != ClimbStage::floor) return ClimbRefusal::wrong_stage;
    // A password has already given what the floors below it hold.
    if (floor < climb.first_floor || floor > climb.floor) return ClimbRefusal::not_a_floor_passed;
    const Memo& saved = climb.carried.save_point;
    const bool is_begun = climb.clock_left > 0 || (saved.floor == climb.floor && !saved.what.empty());
    return climb.revisited == 0 && is_begun ? std::optional{ClimbRefusal::floor_begun} : std::nullopt;
}

void start_afresh(Climb& climb) {
    climb.health_left = climb.clock_left = 0;
    if (climb.partner) climb.partner->health_left = 0;
}

void go_to_floor(Climb& climb, int floor) {
    climb.revisited = floor < climb.floor ? floor : 0;
    climb.carried.save_point = {};
    start_afresh(climb);
}

// Each report counts from the attempt's beginning, so it replaces any earlier one.
Climb with_report(Climb began, const FloorReport& report, const Tuning& tuning) {
    if (began.revisited == 0) began.floor = report.floor;
    began.lives = std::min(began.lives + report.lives_won, most_lives_held);
    began.carried = report.carried;
    began.time += report.time;
    Loadout& loadout = began.loadout;
    loadout.extra_hearts = std::max(loadout.extra_hearts,
                                    report.hearts - tuning.start_hearts - rank_of(tuning, report.carried.experience));
    loadout.items = report.items;
    loadout.arrows = report.arrows;
    loadout.gems = report.gems;
    loadout.fairies = std::min(report.chain, tuning.bring_limit);
    if (!began.partner) return began;
    began.partner->arrows = report.partners_arrows;
    began.partner->fairies = std::min(report.partners_chain, tuning.bring_limit);
    began.last_partner = {began.partner->name, began.partner->hero};
    return began;
}

void leave_floor(Climb& climb, const Tower& tower, const Tuning& tuning) {
    if (climb.revisited > 0) return go_to_floor(climb, climb.floor);
    if (climb.floor >= std::ssize(tower.floors)) {
        climb.stage = ClimbStage::summit;
        climb.carried.score += climb.lives * tuning.life_score;
        return;
    }
    ++climb.floor;
    climb.stage = climb.bonus_stages ? ClimbStage::bonus : ClimbStage::floor;
}

void lose_life(Climb& climb, const Tuning& tuning) {
    const auto get_up = [&](auto& climber) {
        climber.fairies = 0;
        // Nobody should get up again with a bow and nothing to shoot.
        if (climb.loadout.items[Item::bow] > 0) climber.arrows = std::max(climber.arrows, tuning.arrow_bundle);
    };
    get_up(climb.loadout);
    if (climb.partner) get_up(*climb.partner);
    if (--climb.lives <= 0) climb.stage = ClimbStage::beaten;
}

} // namespace

Expedition::Expedition(Tower tower, const Climb& climb, std::shared_ptr<const Tuning> tuning)
    : tower_{rearranged(std::move(tower), climb.second_seed)}, tuning_{std::move(tuning)}, climb_{climb},
      began_{climb} {}

std::optional<ClimbRefusal> Expedition::why_not(const ClimbAction& action) const {
    if (climb_.over()) return ClimbRefusal::climb_over;
    if (std::holds_alternative<BeginAttempt>(action) || std::holds_alternative<ChangePartner>(action))
        return std::nullopt;
    if (const auto* revisit = std::get_if<Revisit>(&action)) return why_not_revisit(climb_, revisit->floor);
    if (!attempting_) return ClimbRefusal::no_attempt_under_way;
    if (std::holds_alternative<EndBonusStage>(action) != (climb_.stage == ClimbStage::bonus))
        return ClimbRefusal::wrong_stage;
    if (!is_possible(action)) return ClimbRefusal::impossible_result;
    return std::nullopt;
}

bool Expedition::apply(const ClimbAction& action) {
    if (why_not(action)) return false;
    std::visit([this](const auto& each) { this->perform(each); }, action);
    return true;
}

void Expedition::perform(const BeginAttempt& /*beginning*/) {
    began_ = climb_;
    attempting_ = true;
}

void Expedition::perform(const KeepProgress& progress) {
    climb_ = with_report(began_, progress.report, *tuning_);
    climb_.health_left = progress.health;
    climb_.clock_left = progress.clock;
    if (climb_.partner) climb_.partner->health_left = progress.partners_health;
}

void Expedition::perform(const EndFloor& ending) {
    attempting_ = false;
    climb_ = with_report(began_, ending.report, *tuning_);
    ++climb_.attempts;
    start_afresh(climb_);
    if (ending.cleared)
        leave_floor(climb_, tower_, *tuning_);
    else
        lose_life(climb_, *tuning_);
}

void Expedition::perform(const EndBonusStage& ending) {
    attempting_ = false;
    ++climb_.attempts;
    climb_.carried.score += (ending.caught + ending.partner_caught) * tuning_->bonus_fairy_score;
    climb_.loadout.fairies = std::min(climb_.loadout.fairies + ending.caught, tuning_->bring_limit);
    if (climb_.partner) {
        climb_.partner->fairies = std::min(climb_.partner->fairies + ending.partner_caught, tuning_->bring_limit);
        climb_.last_partner = {climb_.partner->name, climb_.partner->hero};
    }
    climb_.stage = ClimbStage::floor;
}

void Expedition::perform(const ChangePartner& change) {
    attempting_ = false;
    climb_.partner.reset();
    if (change.partner)
        climb_.partner = {.name = change.partner->name,
                          .hero = change.partner->hero,
                          .arrows = climb_.loadout.arrows,
                          .health_left = climb_.health_left};
}

void Expedition::perform(const Revisit& revisit) {
    attempting_ = false;
    go_to_floor(climb_, revisit.floor);
}

} // namespace two_swords
