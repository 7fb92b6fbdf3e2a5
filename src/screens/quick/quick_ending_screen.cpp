#include "online/play/online_play.hpp"
#include "quick_flow.hpp"
#include "war/results/victors_stand.hpp"
#include "war/results/war_figures.hpp"

#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

class QuickEndingScreen final : public Screen {
public:
    QuickEndingScreen(Context& context, SharedSeries series)
        : context_{context}, series_{std::move(series)}, match_{series_->match()}, causes_{series_->causes},
          menu_{context,
                {.area = {inside.right() - 150, lower_part + 8, 150, 3 * 22},
                 .rows = [this] { return rows(); },
                 .back = [this] { go_home(context_); },
                 .row_step = 22}} {
        causes_.resize(match_.history.size());
    }

    std::string_view name() const override { return "quick_ending"; }

    void enter() override {
        if (age_ == 0) context_.audio.play(Sting::war_won);
        context_.audio.play(Music::results);
    }

    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        series_->arenas.tick();
        if (wants_rematch_ && series_->arenas.is_ready()) return rematch();
        // A press that was meant to skip the replay should not start a rematch.
        if (++age_ <= 30) return;
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause;
        series_->gif.tick(context_);
        menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_victors_stand(ui, match_, "the match");
        draw_panel(ui, victory_panel, "Quick match");
        draw_final_score(ui, match_);
        draw_rounds(ui);
        draw_divider(ui, {inside.x, lower_part}, inside.w);
        draw_series(ui, {inside.x + 84, lower_part + 14});
        menu_.draw(ui);
        draw_hint_bar(ui, series_->gif.among(menu_.hints(name_of_home(context_)), context_));
    }

private:
    static constexpr Rect inside = panel_interior(victory_panel);
    static constexpr int lower_part = inside.y + 208;
    static constexpr int rounds_shown = 5;

    std::vector<MenuRow> rows() {
        if (context_.online)
            return {action_row("Rematch", "ui/icon_swords", [this] { context_.online->request(Rematch{}); }),
                    action_row("Lobby", "ui/icon_door", [this] { go_home(context_); })};
        return {action_row("Rematch", "ui/icon_swords", [this] { wants_rematch_ = true; }),
                action_row("Change heroes", "ui/icon_person", [this] { go_to_lobby(); }),
                action_row("Title", "ui/icon_door", [this] { go_to_title(context_); })};
    }

    void rematch() {
        series_->campaign.apply(Rematch{});
        go_to_quick_round(context_, series_);
    }

    void go_to_lobby() {
        go_to_title(context_);
        context_.screens.push(make_quick_lobby_screen_for(context_, contenders_of(match_)));
    }

    std::string icon_of(std::optional<Participant> winner) const {
        if (!winner) return "ui/icon_flag";
        if (sole(team_of(match_, winner))) return cast_of(match_)[*winner].icon();
        return std::string{emblem_of(match_.terms.teams[*winner])};
    }

    // The last few, if draws have made it a long match.
    void draw_rounds(const Ui& ui) const {
        const int count = static_cast<int>(match_.history.size());
        Rect row{inside.x, inside.y + 29, inside.w, 33};
        const int first = std::max(count - rounds_shown, 0);
        for (int index = first; index < first + rounds_shown; ++index, row.y += row.h + 2) {
            draw_frame(ui, row, Frame::inset);
            if (index >= count) continue;
            const RoundRecord& round = match_.history[index];
            draw_icon(ui, icon_of(round.winner), {row.x + 16, row.centre().y});
            ui.text.draw_in(causes_[index], {row.x + 32, row.y + 4, row.w - 38, 12},
                            {Face::bold, round.winner ? colour_of(*round.winner) : colours::bright});
            ui.text.draw_in(fmt::format("Round {}: {}", index + 1, round.arena), {row.x + 32, row.y + 17, 240, 12},
                            {.colour = colours::soft});
            draw_labelled(ui, "items/hud_clock", clock_time(round.length), {row.right() - 6, row.y + 19},
                          {Face::plain, colours::soft, Align::right});
        }
    }

    void draw_series(const Ui& ui, Point top) const {
        draw_labelled(ui, "ui/icon_crown", "Matches won", top, {Face::bold, colours::parchment, Align::centre});
        const std::vector<Participant> sides = captains(match_);
        const int pitch = sides.size() == 2 ? 64 : 42;
        Point at = top + Point{-pitch * (static_cast<int>(sides.size()) - 1) / 2, 22};
        for (Participant who : sides) {
            ui.text.draw(std::to_string(series_->matches_won[who]), at,
                         {.face = Face::heading, .colour = colour_of(who), .align = Align::centre, .scale = 2});
            if (match_.players.size() > 2) draw_emblems(ui, team_of(match_, who), at + Point{0, 32});
            at.x += pitch;
        }
        if (sides.size() == 2)
            ui.text.draw("-", top + Point{0, 22}, {.face = Face::heading, .align = Align::centre, .scale = 2});
    }

    Context& context_;
    SharedSeries series_;
    War match_; // As the last round left it.
    std::vector<std::string> causes_;
    Menu menu_;
    bool wants_rematch_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_quick_ending_screen(Context& context, SharedSeries series) {
    return std::make_unique<QuickEndingScreen>(context, std::move(series));
}

} // namespace two_swords
