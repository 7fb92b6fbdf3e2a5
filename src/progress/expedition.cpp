#include <two_swords/progress/expedition.hpp>

#include <two_swords/world/tower/queries.hpp>

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>

namespace two_swords {
namespace {

bool is_possible(const FloorReport& report) {
    const Carried& carried = report.carried;
    const int least = std::min({report.time, report.arrows, report.gems, report.chain, carried.score,
                                carried.experience, std::ranges::min(report.items)});
    return least >= 0 && report.floor >= 1 && report.hearts >= 1;
}

bool is_possible(const ClimbAction& action) {
    if (const auto* progress = std::get_if<KeepProgress>(&action))
        return is_possible(progress->report) && progress->health >= 0 && progress->clock >= 0;
    if (const auto* ending = std::get_if<EndFloor>(&action)) return is_possible(ending->report);
    const int caught = std::get<EndBonusStage>(action).caught;
    return caught >= 0 && caught <= longest_chain;
}

// Each report counts from the attempt's beginning, so it replaces any earlier one.
Climb with_report(Climb began, const FloorReport& report, const Tuning& tuning) {
    began.floor = report.floor;
    began.carried = report.carried;
    began.time += report.time;
    Loadout& loadout = began.loadout;
    loadout.extra_hearts = std::max(loadout.extra_hearts,
                                    report.hearts - tuning.start_hearts - rank_of(tuning, report.carried.experience));
    loadout.items = report.items;
    loadout.arrows = report.arrows;
    loadout.gems = report.gems;
    loadout.fairies = std::min(report.chain, tuning.bring_limit);
    return began;
}

void leave_floor(Climb& climb, const Tower& tower, const Tuning& tuning) {
    if (climb.floor >= std::ssize(tower.floors)) {
        climb.stage = ClimbStage::summit;
        climb.carried.score += climb.lives * tuning.life_score;
        return;
    }
    ++climb.floor;
    climb.stage = climb.bonus_stages ? ClimbStage::bonus : ClimbStage::floor;
}

void lose_life(Climb& climb, const Tuning& tuning) {
    Loadout& loadout = climb.loadout;
    loadout.fairies = 0;
    // Nobody should get up again with a bow and nothing to shoot.
    if (loadout.items[Item::bow] > 0) loadout.arrows = std::max(loadout.arrows, tuning.arrow_bundle);
    if (--climb.lives <= 0) climb.stage = ClimbStage::beaten;
}

} // namespace

Expedition::Expedition(Tower tower, const Climb& climb, std::shared_ptr<const Tuning> tuning)
    : tower_{std::move(tower)}, tuning_{std::move(tuning)}, climb_{climb}, began_{climb} {}

std::optional<ClimbRefusal> Expedition::why_not(const ClimbAction& action) const {
    if (climb_.over()) return ClimbRefusal::climb_over;
    if (std::holds_alternative<BeginAttempt>(action)) return std::nullopt;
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
}

void Expedition::perform(const EndFloor& ending) {
    attempting_ = false;
    climb_ = with_report(began_, ending.report, *tuning_);
    ++climb_.attempts;
    climb_.health_left = climb_.clock_left = 0;
    if (ending.cleared)
        leave_floor(climb_, tower_, *tuning_);
    else
        lose_life(climb_, *tuning_);
}

void Expedition::perform(const EndBonusStage& ending) {
    attempting_ = false;
    ++climb_.attempts;
    climb_.carried.score += ending.caught * tuning_->bonus_fairy_score;
    climb_.loadout.fairies = std::min(climb_.loadout.fairies + ending.caught, tuning_->bring_limit);
    climb_.stage = ClimbStage::floor;
}

} // namespace two_swords
