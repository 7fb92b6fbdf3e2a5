#include "results_screen.hpp"

#include "round/team_words.hpp"
#include "scoreboard.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/pointer.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, SharedCampaign campaign, GifButton gif)
        : context_{context}, campaign_{std::move(campaign)}, war_{campaign_->war()},
          board_{war_.players.size() == 2 ? make_duel_scoreboard(war_) : make_crowd_scoreboard(war_)},
          gif_{std::move(gif)} {}

    std::string_view name() const override { return "results"; }
    void enter() override { context_.audio.play(Music::results); }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        pointed_ = pointed_ | MenuInput{.confirm = pointing->gesture == Gesture::click,
                                        .back = pointing->gesture == Gesture::back};
        return true;
    }

    void tick() override {
        ++age_;
        ++time_;
        sound_counting();
        const MenuInput input = context_.input.menu() | std::exchange(pointed_, {});
        if (age_ < deaf_for) return;
        gif_.tick(context_);
        if (!(input.confirm || input.back || input.pause)) return;
        if (time_ < end_time()) {
            time_ = end_time();
            context_.audio.play(Cue::settle);
        } else if (input.back && !victor(war_)) {
            ask_to_leave();
        } else {
            context_.audio.play(Cue::confirm);
            go_to_select(context_, campaign_);
        }
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        board_->draw(ui, time_, standing());
        draw_ribbon(ui, {canvas.w / 2, 15}, headline(ui.text), war_.history.back().winner);
        draw_hint_bar(ui, gif_.among(hints(), context_));
    }

private:
    static constexpr Ticks deaf_for = 15; // To fingers that are still fighting.

    Ticks end_time() const { return board_->end_time(); }

    void sound_counting() {
        if (time_ >= Scoreboard::counting_begins && time_ < Scoreboard::counting_ends && time_ % 4 == 0)
            context_.audio.play(Cue::tally);
        board_->sound(context_.audio, time_);
    }

    void ask_to_leave() {
        context_.audio.play(Cue::back);
        ask_to_leave_war(context_, campaign_->war());
    }

    std::string headline(Text& text) const {
        const Participants winners = team_of(war_, war_.history.back().winner);
        if (winners.empty()) return fmt::format("Round {} is a draw", war_.history.size());
        return fmt::format("{} win{} round {}", named_together(text, names_in(war_), winners, 440, Face::heading),
                           verb_ending(winners), war_.history.size());
    }

    std::string standing() const {
        const auto is_at_goal = [this](Participant who) { return score(war_, who) >= goal_of(war_, who); };
        if (time_ < end_time() || std::ranges::none_of(war_.participants(), is_at_goal)) return goal_in_words(war_);
        return victor(war_) ? "The war is won!" : "All square: play on!";
    }

    std::vector<Hint> hints() const {
        if (time_ < end_time()) return menu_hints(context_.input, "", "Skip", "");
        if (victor(war_)) return menu_hints(context_.input, "", "On to the victory", "");
        return menu_hints(context_.input, "", "Next round", "Leave");
    }

    Context& context_;
    SharedCampaign campaign_;
    War war_; // As the last round left it.
    std::unique_ptr<Scoreboard> board_;
    GifButton gif_;
    Pointer pointer_;
    MenuInput pointed_;
    Ticks age_ = 0;
    Ticks time_ = 0; // Of the counting and the flights, which can be skipped.
};

} // namespace

std::unique_ptr<Screen> make_results_screen(Context& context, SharedCampaign campaign, GifButton gif) {
    return std::make_unique<ResultsScreen>(context, std::move(campaign), std::move(gif));
}

} // namespace two_swords
