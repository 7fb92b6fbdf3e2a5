#include "online/play/online_play.hpp"
#include "quick_flow.hpp"
#include "round/deciding_blow.hpp"
#include "round/pause_screen.hpp"
#include "round/team_words.hpp"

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
constexpr int cup_pitch = 30;

class QuickInterludeScreen final : public Screen {
public:
    QuickInterludeScreen(Context& context, SharedSeries series, Recording recording)
        : context_{context}, series_{std::move(series)},
          blow_{context, std::move(recording), interlude_picture, interlude_cut} {
        series_->causes.resize(match().history.size());
        series_->causes.back() = blow_.causes().size() == 1    ? blow_.causes().front()
                                 : match().players.size() == 2 ? "Both heroes fall"
                                 : winner()                    ? "Their last rivals fall together"
                                                               : "The last heroes fall together";
    }

    std::string_view name() const override { return "quick_interlude"; }
    bool is_watched() const override { return true; }

    void tick() override {
        ++age_;
        series_->arenas.tick();
        // Or the next round would begin with nobody there.
        const std::optional<PauseReason> reason = context_.input.pause();
        const bool is_distracted = context_.online && reason && reason->cause == PauseCause::focus_lost;
        if (reason && !is_distracted && !victor(match())) return pause(*reason);
        if (context_.online) context_.online->attend();

        if (!blow_.is_done()) blow_.tick();
        if (blow_.has_landed() && scored_for_++ == 0 && winner()) context_.audio.play(Cue::settle, seat_of(*winner()));
        is_skipped_ |=
            (reason && reason->cause == PauseCause::pressed) || (age_ >= deaf_for && context_.input.menu().confirm);
        if (age_ >= deaf_for) series_->gif.tick(context_);
        if (blow_.is_done() || is_skipped_) go_on();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        blow_.draw(ui, blow_.is_done() ? 1 : blend);
        draw_ribbon(ui, {canvas.w / 2, interlude_picture.y - 8}, headline(ui.text), winner());
        if (match().players.size() == 2)
            draw_duel_score(ui);
        else
            draw_crowd_score(ui);
        draw_hint_bar(ui, age_ < deaf_for ? std::vector<Hint>{}
                                          : series_->gif.among(menu_hints(context_.input, "", "Skip", ""), context_));
    }

private:
    static constexpr Ticks deaf_for = 60; // To fingers that are still fighting.

    const War& match() const { return series_->match(); }
    std::optional<Participant> winner() const { return match().history.back().winner; }

    Participants winners() const { return team_of(match(), winner()); }

    // The round is added as its blow lands.
    int shown_score(Participant who) const {
        return score(match(), who) - (winners().has(who) && !blow_.has_landed() ? 1 : 0);
    }

    std::string headline(Text& text) const {
        if (!winner()) return fmt::format("Round {} is a draw", match().history.size());
        return fmt::format(
            "{} take{} round {}",
            named_together(text, names_in(match()), winners(), std::min(180 * winners().size(), 460), Face::heading),
            verb_ending(winners()), match().history.size());
    }

    void pause(PauseReason reason) {
        context_.screens.push(make_pause_screen(
            context_, {.reason = reason,
                       .cast = cast_of(match()),
                       .rules = std::make_shared<const Tuning>(rules_of(match(), series_->campaign.tuning())),
                       .quit_warning = series_->occasion.quit_warning}));
    }

    void go_on() {
        if (victor(match()))
            go_to_quick_ending(context_, series_);
        else if (series_->arenas.is_ready())
            go_to_quick_round(context_, series_);
    }

    // A name at each end of the plaque, and cups that fill toward the score in its middle.
    void draw_duel_score(const Ui& ui) const {
        const Point middle = score_plaque.centre();
        draw_frame(ui, score_plaque, Frame::small);
        for (Participant who : match().participants()) {
            const int side = who == Participant::one ? -1 : 1;
            draw_name(ui, who, middle + Point{side * (score_plaque.w / 2 - 10), -4}, 80,
                      side < 0 ? Align::left : Align::right);
            draw_cups(ui, who, middle + Point{side * (64 + (match().terms.goal - 1) * cup_pitch), 0}, -side);
        }
        ui.text.draw(fmt::format("{} - {}", shown_score(Participant::one), shown_score(Participant::two)),
                     middle - Point{0, 10},
                     {.face = Face::heading, .align = Align::centre, .edge = TextEdge::outline, .scale = 2});
    }

    // A plaque to each team, as wide as its players' names need.
    void draw_crowd_score(const Ui& ui) const {
        constexpr int pitch = 156;
        int x = (canvas.w - pitch * match().players.size()) / 2;
        for (Participant captain : captains(match())) {
            const Participants team = team_of(match(), captain);
            const Rect plaque{x + 2, score_plaque.y - 4, pitch * team.size() - 4, score_plaque.h + 6};
            draw_frame(ui, plaque, Frame::small, captain);
            draw_cups(ui, captain, {plaque.centre().x - (match().terms.goal - 1) * cup_pitch / 2, plaque.y + 37}, 1);
            for (Participant who : match().participants()) {
                if (!team.has(who)) continue;
                draw_name(ui, who, {x + pitch / 2, plaque.y + 10}, pitch - 38, Align::centre);
                x += pitch;
            }
        }
    }

    void draw_name(const Ui& ui, Participant who, Point at, int width, Align align) const {
        draw_labelled(ui, cast_of(match())[who].icon(), ui.text.shortened(match().players[who].name, width, Face::bold),
                      at, {Face::bold, colour_of(who), align});
    }

    void draw_cups(const Ui& ui, Participant who, Point first, int way) const {
        for (int cup = 0; cup < match().terms.goal; ++cup) {
            const Point at = first + Point{way * cup * cup_pitch, 0};
            const bool is_won = cup < shown_score(who);
            draw_icon(ui, "honours/cup", at, is_won ? Paint{} : Paint{.tint = colours::dusk, .silhouette = true});
            const Sprite& burst = ui.gfx.sprite("effects/great_burst");
            if (is_won && winners().has(who) && cup + 1 == score(match(), who) && scored_for_ < burst.duration())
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
