#include "round_runner.hpp"

#include "online/play/online_play.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>

namespace two_swords {

RoundRunner::RoundRunner(Context& context, const Setup& setup, const Controllers& controllers, const Match* taken_over)
    : context_{context} {
    if (!context.online) {
        own_ = taken_over ? *taken_over : Match{setup, controllers};
        return;
    }
    shared_ = context.online->begin_round(setup);
    for (Participant who : context.online->table().participants())
        bots_[who] = context.online->table()[who].contender.bot;
}

Recording RoundRunner::recording() const {
    Recording recording = settled().recording();
    if (shared_) recording.bots = bots_;
    return recording;
}

std::optional<PauseReason> RoundRunner::pause() const {
    const std::optional<PauseReason> reason = context_.input.pause();
    return shared_ && reason && reason->cause == PauseCause::focus_lost ? std::nullopt : reason;
}

bool RoundRunner::is_held() {
    if (!shared_) return false;
    OnlinePlay& online = *context_.online;
    online.attend();
    return online.was_holding() || online.session().awaited() || online.session().round() != shared_;
}

const Events& RoundRunner::advance(RoundStage& stage) {
    const Commands pressed = context_.input.commands(controllers());
    if (shared_) {
        const std::optional<int> chosen = context_.storage.settings().online.input_delay;
        shared_->advance(pressed, chosen.value_or(context_.online->session().fitting_delay()));
        return show_update(stage);
    }
    const Events& events = own_->advance(pressed);
    stage.show(world(), events);
    stage.note_intents(*own_);
    return events;
}

const Events& RoundRunner::stand_by(RoundStage& stage) {
    if (shared_) {
        shared_->catch_up();
        return show_update(stage);
    }
    static const Events none;
    stage.hold(world());
    return none;
}

const Events& RoundRunner::show_update(RoundStage& stage) {
    const Events& events = shared_->rollback().update();
    stage.ease(shared_->rollback().jumps());
    stage.show(world(), events);
    return events;
}

} // namespace two_swords
