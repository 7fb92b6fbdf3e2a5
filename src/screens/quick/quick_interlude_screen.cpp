#include "quick_flow.hpp"
#include "round/deciding_blow.hpp"
#include "round/pause_screen.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/ui/hints.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

// With a quick round's scour and countdown, this is what keeps a fall within 6 s of the next fight.
constexpr DecidingBlow::Cut interlude_cut{.lead_in = 32, .follow_through = 20};
constexpr Rect interlude_picture{0, 24, canvas.w, 220};
constexpr Rect score_plaque{70, 282, canvas.w - 140, 50};

class QuickInterludeScreen final : public Screen {
public:
    QuickInterludeScreen(Context& context, SharedSeries series, Recording recording)
        : context_{context}, series_{std::move(series)},
          blow_{context, std::move(recording), interlude_picture, interlude_cut} {
        series_->causes.resize(match().history.size());
        series_->causes.back() = blow_.causes().size() == 1 ? blow_.causes().front() : "Both heroes fall";
    }

    std::string_view name() const override { return "quick_interlude"; }
    bool is_watched() const override { return true; }

    void tick() override {
        ++age_;
        series_->arenas.tick();
        // Or the next round would begin with nobody there.
        const std::optional<PauseReason> reason = context_.input.pause();
        if (reason && !victor(match())) return pause(*reason);

        if (!blow_.is_done()) blow_.tick();
        if (blow_.has_landed() && scored_for_++ == 0 && winner()) context_.audio.play(Cue::settle, seat_of(*winner()));
        is_skipped_ |=
            (reason && reason->cause == PauseCause::pressed) || (age_ >= deaf_for && context_.input.menu().confirm);
        if (blow_.is_done() || is_skipped_) go_on();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        blow_.draw(ui, blow_.is_done() ? 1 : blend);
        draw_ribbon(ui, {canvas.w / 2, interlude_picture.y - 8}, headline(ui.text), winner());
        draw_frame(ui, score_plaque, Frame::small);
        for (Participant who : duellists)
            draw_standing(ui, who);
        ui.text.draw(fmt::format("{} - {}", shown_score(Participant::one), shown_score(Participant::two)),
                     score_plaque.centre() - Point{0, 10},
                     {.face = Face::heading, .align = Align::centre, .edge = TextEdge::outline, .scale = 2});
        draw_hint_bar(ui, menu_hints(context_.input, "", age_ >= deaf_for ? "Skip" : "", ""));
    }

private:
    static constexpr Ticks deaf_for = 60; // To fingers that are still fighting.

    const War& match() const { return series_->match(); }
    std::optional<Participant> winner() const { return match().history.back().winner; }

    // The round is added as its blow lands.
    int shown_score(Participant who) const {
        return score(match(), who) - (winner() == who && !blow_.has_landed() ? 1 : 0);
    }

    std::string headline(Text& text) const {
        if (!winner()) return fmt::format("Round {} is a draw", match().history.size());
        return fmt::format("{} takes round {}", text.shortened(match().players[*winner()].name, 170, Face::heading),
                           match().history.size());
    }

    void pause(PauseReason reason) {
        context_.screens.push(
            make_pause_screen(context_, {.reason = reason,
                                         .cast = cast_of(match()),
                                         .rules = std::make_shared<const Tuning>(rules_of(match(), *context_.tuning)),
                                         .quit_warning = series_->occasion.quit_warning}));
    }

    void go_on() {
        if (victor(match()))
            go_to_quick_ending(context_, series_);
        else if (series_->arenas.is_ready())
            go_to_quick_round(context_, series_);
    }

    // A name at the plaque's end, and cups that fill toward the score in its middle.
    void draw_standing(const Ui& ui, Participant who) const {
        constexpr int cup_pitch = 30;
        const int side = who == Participant::one ? -1 : 1;
        const Point middle = score_plaque.centre();
        draw_labelled(ui, cast_of(match())[who].icon(), ui.text.shortened(match().players[who].name, 80, Face::bold),
                      middle + Point{side * (score_plaque.w / 2 - 10), -4},
                      {Face::bold, colour_of(who), side < 0 ? Align::left : Align::right});
        for (int cup = 0; cup < match().terms.goal; ++cup) {
            const Point at = middle + Point{side * (64 + (match().terms.goal - 1 - cup) * cup_pitch), 0};
            const bool is_won = cup < shown_score(who);
            draw_icon(ui, "honours/cup", at, is_won ? Paint{} : Paint{.tint = colours::dusk, .silhouette = true});
            const Sprite& burst = ui.gfx.sprite("effects/great_burst");
            if (is_won && winner() == who && cup + 1 == score(match(), who) && scored_for_ < burst.duration())
                ui.gfx.draw(burst, at, burst.once(scored_for_));
        }
    }

    Context& context_;
    SharedSeries series_;
    DecidingBlow blow_;
    bool is_skipped_ = false;
    Ticks age_ = 0;
    Ticks scored_for_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_quick_interlude_screen(Context& context, SharedSeries series, Recording recording) {
    return std::make_unique<QuickInterludeScreen>(context, std::move(series), std::move(recording));
}

} // namespace two_swords
