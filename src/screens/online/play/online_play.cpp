#include "online_play.hpp"

#include "leader.hpp"
#include "online/menus/lobby_screen.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/lone_floor.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr std::size_t most_early_deeds = 1000;

} // namespace

OnlinePlay::OnlinePlay(Context& context, std::unique_ptr<Session> session, OnRecorded on_recorded)
    : context_{context}, session_{std::move(session)}, rules_{context.tuning}, on_recorded_{std::move(on_recorded)} {}

void OnlinePlay::receive() {
    session_->receive();
    while (std::optional<Letter> letter = !has_left_ && can_read() ? session_->take_letter() : std::nullopt)
        sort_letter(std::move(*letter));
    if (has_left_) return;
    if (!campaign_ || !campaign_->in_round())
        for (const auto& [from, deed] : std::exchange(early_deeds_, {}))
            apply(from, deed);
    if (mismatches_.has_stopped_round()) on_mismatch();
    tick();

    const std::optional<Pc> awaited = session_->awaited();
    waited_ = awaited && awaited == awaited_ ? waited_ + 1 : 0;
    awaited_ = awaited;
    received_for_ = session_->state_of(session_->me()).value().progress < 100 ? received_for_ + 1 : 0;
}

void OnlinePlay::sort_letter(Letter letter) {
    if (const auto* report = std::get_if<Mismatch>(&letter.message)) return mismatches_.take(letter.from, *report);
    const auto* deed = std::get_if<WarDeed>(&letter.message);
    if (!deed) return read(std::move(letter));
    const bool must_wait = campaign_ && (campaign_->in_round() || !early_deeds_.empty());
    if (!must_wait || std::holds_alternative<CallDraw>(deed->action))
        apply(letter.from, *deed);
    else if (early_deeds_.size() < most_early_deeds)
        early_deeds_.emplace_back(letter.from, *deed);
}

void OnlinePlay::send() {
    // A quick match goes on to its next round by itself, so it can be paused between them too.
    const SharedRound* round = session_->round().get();
    const bool would_go_on = round && (!round->rollback().confirmed().over() || (series_ && is_under_way()));
    was_holding_ = !std::exchange(is_attended_, false) && would_go_on;
    session_->set_holding(was_holding_);
    session_->send();
}

void OnlinePlay::leave() {
    if (!std::exchange(has_left_, true)) session_->leave();
}

bool OnlinePlay::is_under_way() const {
    if (campaign_) return !victor(campaign_->war());
    const SharedRound* round = session_->round().get();
    return round ? !round->rollback().confirmed().over() : situation_.climb.has_value();
}

std::shared_ptr<SharedRound> OnlinePlay::begin_round(const Setup& setup) {
    session_->begin_round(situation_.round, setup, std::exchange(situation_.so_far, {}));
    attend();
    return session_->round();
}

SharedEntry OnlinePlay::pointed_arena() {
    const std::shared_ptr<const ArenaList> list = arenas();
    const auto found =
        std::ranges::find_if(list->arenas, [this](const SharedEntry& arena) { return is_picked_by(pointed_, *arena); });
    return found == list->arenas.end() ? nullptr : *found;
}

void OnlinePlay::take_up(War war) {
    if (!is_quick()) {
        series_.reset();
        campaign_ = campaign_of(context_, std::move(war));
        return;
    }
    Campaign match{std::move(war), rules_};
    if (!series_) series_ = std::make_shared<QuickSeries>(QuickSeries{match, ArenaRotation{context_}});
    series_->campaign = std::move(match);
    campaign_ = {series_, &series_->campaign};
}

void OnlinePlay::put_down() {
    session_->end_round();
    campaign_.reset();
    series_.reset();
}

void OnlinePlay::note_draw() {
    context_.notices.post("A draw has been called, so that round does not count", "ui/icon_flag");
}

void OnlinePlay::show_war() {
    session_->end_round();
    pointed_ = {};
    if (situation_.round > 0 && series_) return fight_quick_round(context_, series_, cargo_->level());
    if (situation_.round > 0) return void(go_to_round(context_, campaign_, cargo_->level()));
    if (!series_) return go_to_select(context_, campaign_);
    if (victor(campaign_->war())) return go_to_quick_ending(context_, series_);
    context_.screens.replace_all(make_lobby_screen(context_));
}

void OnlinePlay::show_lone_round(Setup setup) {
    if (recorded_round_ == 0) recorded_round_ = situation_.round;
    const OnRecorded on_recorded = situation_.round == recorded_round_ ? on_recorded_ : nullptr;
    setup.level = cargo_->level();
    if (setup.level->floor) {
        context_.screens.replace_all(make_lobby_screen(context_));
        return context_.screens.push(make_lone_floor_screen(context_, {.setup = setup, .on_recorded = on_recorded}));
    }
    RoundPlan plan{.setup = std::move(setup), .on_recorded = on_recorded};
    for (Participant who : table().participants())
        plan.captions[who].name = table()[who].contender.name;
    context_.screens.replace_all(make_round_screen(context_, std::move(plan)));
}

void receive_online(Context& context) {
    context.online->has_left() ? context.online.reset() : context.online->receive();
}

void send_online(Context& context) {
    if (context.online && !context.online->has_left()) context.online->send();
}

// It is let go only at the next tick, so that the screens which are leaving still know that they were online.
void leave_online(Context& context) {
    if (context.online) context.online->leave();
}

int online_pace_percent(const Context& context) {
    return context.online->session().pace_percent();
}

Leader* leader_of(const Context& context) {
    return context.online ? context.online->leader() : nullptr;
}

bool is_guest(const Context& context) {
    return context.online && !context.online->leader();
}

bool has_stand_in(const Context& context, Participant who) {
    return context.online && context.online->table().has(who) && context.online->table()[who].has_stand_in;
}

const std::shared_ptr<const Tuning>& rules_in_force(const Context& context) {
    return context.online ? context.online->rules() : context.tuning;
}

Controllers controllers_here(const Context& context, const War& war) {
    return context.online ? context.online->session().controllers() : controllers_of(war);
}

bool act(Context& context, Campaign& campaign, const WarAction& action) {
    if (!campaign.apply(action)) return false;
    if (!context.online) return true;
    context.online->share(action);
    std::string& own_name = context.storage.settings().online.name;
    if (const auto* naming = std::get_if<TakeName>(&action); naming && own_name.empty()) own_name = naming->name;
    return true;
}

void go_home(Context& context) {
    if (!context.online) return go_to_title(context);
    context.screens.replace_all(make_lobby_screen(context));
}

std::string name_of_home(const Context& context) {
    return context.online ? "Lobby" : "Title";
}

bool is_picked_by(const ArenaPick& pick, const CatalogueEntry& arena) {
    return pick.stem == as_label(arena.stem) && pick.pack == as_label(arena.pack);
}

ArenaPick pick_of(const SharedEntry& arena, bool is_final) {
    return {arena ? as_label(arena->stem) : "", arena ? as_label(arena->pack) : "", is_final};
}

} // namespace two_swords
