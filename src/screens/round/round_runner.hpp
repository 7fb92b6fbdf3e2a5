#pragma once

#include <two_swords/input/input.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/net/shared_round.hpp>
#include <two_swords/screens/round_stage.hpp>

#include <memory>
#include <optional>

// What makes a screen's round go forward: a Match at this PC alone, or a round that is shared with others.

namespace two_swords {

struct Context;

class RoundRunner {
public:
    // Online, the session says who controls whom.
    RoundRunner(Context& context, const Setup& setup, const Controllers& controllers, const Match* taken_over);

    // As it is shown. Online, that is partly a guess.
    const World& world() const { return shared_ ? shared_->rollback().shown() : own_->world(); }
    // As far as it is certain.
    const Match& settled() const { return shared_ ? shared_->rollback().confirmed() : *own_; }
    Recording recording() const;
    bool over() const { return settled().over(); }
    const Controllers& controllers() const { return shared_ ? shared_->controllers() : own_->controllers(); }
    // Null online, where no PC can run ahead by itself.
    Match* own_match() { return own_ ? &*own_ : nullptr; }
    // Whether the others were already playing it when this PC came.
    bool is_rejoined() const { return shared_ && shared_->rollback().known() > 0; }
    bool is_shared() const { return shared_ != nullptr; }

    // A window that loses the focus does not stop people who are elsewhere.
    std::optional<PauseReason> pause() const;
    // Call in every tick that the screen would play. Returns whether it must wait for another PC, or has itself just
    // been waited for. Either way, everyone needs counting in again.
    bool is_held();

    // One of these once a tick. Each shows what has happened, and returns it.
    const Events& advance(RoundStage& stage);
    const Events& stand_by(RoundStage& stage);

private:
    const Events& show_update(RoundStage& stage);

    Context& context_;
    std::optional<Match> own_;
    std::shared_ptr<SharedRound> shared_;
    BotSkills bots_; // Of a shared round, at whichever PC.
};

} // namespace two_swords
