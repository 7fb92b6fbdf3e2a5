#include "victory_screen.hpp"

#include "award_list.hpp"
#include "online/play/online_play.hpp"
#include "title/records_screen.hpp"
#include "victors_stand.hpp"
#include "war_chart.hpp"
#include "war_figures.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

class VictoryScreen final : public Screen {
public:
    VictoryScreen(Context& context, SharedCampaign campaign)
        : context_{context}, campaign_{std::move(campaign)}, war_{campaign_->war()}, victor_{*victor(war_)},
          honours_{honours_of(war_)}, shows_awards_{!honours_.empty()},
          menu_{context,
                {.area = {inside.right() - 124, lower_half + 26, 124, 3 * 22},
                 .rows = [this] { return rows(); },
                 .back = [this] { leave(); },
                 .row_step = 22}} {}

    std::string_view name() const override { return "victory"; }

    void enter() override {
        if (age_ == 0) context_.audio.play(Sting::war_won);
        context_.audio.play(Music::results);
    }

    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        // A press that was meant to hurry the results along should not start a rematch.
        if (++age_ <= 30) return;
        const MenuInput input = context_.input.menu();
        menu_.tick(input);
        if (!input.magic || honours_.empty()) return;
        shows_awards_ = !shows_awards_;
        context_.audio.play(Cue::move);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_victors_stand(ui, war_, "the war");
        draw_story(ui);
        std::vector<Hint> hints = menu_.hints(name_of_home(context_));
        if (!honours_.empty())
            hints.insert(hints.end() - 1,
                         hint(context_.input, PlayerAction::magic, shows_awards_ ? "Figures" : "Awards"));
        draw_hint_bar(ui, hints);
    }

private:
    static constexpr Rect inside = panel_interior(victory_panel);
    static constexpr int lower_half = inside.y + 180;

    std::vector<MenuRow> rows() {
        return {action_row("Rematch", "ui/icon_swords", [this] { rematch(); }),
                action_row("Records", "ui/icon_cup", [this] { show_records(); }),
                action_row(name_of_home(context_), "ui/icon_door", [this] { leave(); })};
    }

    void show_records() { context_.screens.push(make_records_screen_for(context_, war_.players[victor_].name)); }
    void rematch() {
        if (context_.online) return context_.online->request(Rematch{});
        campaign_->apply(Rematch{});
        go_to_select(context_, campaign_);
    }

    void leave() { leave_war(context_, war_); }

    void draw_story(const Ui& ui) const {
        const int percent = std::clamp((age_ - 15) * 2, 0, 100);
        draw_panel(ui, victory_panel, goal_in_words(war_));
        draw_final_score(ui, war_);
        const int score_height = war_.players.size() == 2 ? 21 : 28;
        draw_war_chart(ui, {inside.x, inside.y + score_height, inside.w, 173 - score_height}, war_, percent);
        if (shows_awards_)
            draw_awards(ui, {inside.x, lower_half - 2, 196, 105}, war_, honours_);
        else
            draw_figures(ui, percent);
        draw_length(ui, {menu_.row_area(0).centre().x, lower_half + 3});
        menu_.draw(ui);
    }

    void draw_figures(const Ui& ui, int percent) const {
        Rect row{inside.x + 4, lower_half, 186, comparison_height};
        const auto wins = [this](Participant who) { return war_.players[who].wins; };
        draw_comparison(ui, row, {"ui/icon_cup", "Rounds won", figure_of_each(war_.players.size(), wins)}, percent);
        for (const Comparison& comparison : compare_tallies(war_.history)) {
            row.y += row.h;
            draw_comparison(ui, row, comparison, percent);
        }
    }

    void draw_length(const Ui& ui, Point at) const {
        Ticks fought = 0;
        for (const RoundRecord& round : war_.history)
            fought = std::min(fought + round.length, 999 * 3600_seconds);
        draw_labelled(ui, "items/hud_clock",
                      fmt::format("{} in {}", counted(round_number(war_) - 1, "round"), clock_time(fought)), at,
                      {Face::plain, colours::soft, Align::centre});
        draw_divider(ui, at + Point{-62, 14}, 124);
    }

    Context& context_;
    SharedCampaign campaign_;
    War war_; // As the last round left it.
    Participant victor_;
    std::vector<Honour> honours_;
    bool shows_awards_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_victory_screen(Context& context, SharedCampaign campaign) {
    return std::make_unique<VictoryScreen>(context, std::move(campaign));
}

} // namespace two_swords
