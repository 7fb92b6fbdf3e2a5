#include "victory_screen.hpp"

#include "title/records_screen.hpp"
#include "victors_stand.hpp"
#include "war_chart.hpp"
#include "war_figures.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>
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
        if (++age_ > 30) menu_.tick(context_.input.menu());
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_victors_stand(ui, war_, "wins the war!");
        draw_story(ui);
        draw_hint_bar(ui, menu_.hints("Title"));
    }

private:
    static constexpr Rect inside = panel_interior(victory_panel);
    static constexpr int lower_half = inside.y + 180;

    std::vector<MenuRow> rows() {
        return {action_row("Rematch", "ui/icon_swords", [this] { rematch(); }),
                action_row("Records", "ui/icon_cup", [this] { show_records(); }),
                action_row("Title", "ui/icon_door", [this] { leave(); })};
    }

    void show_records() { context_.screens.push(make_records_screen_for(context_, war_.players[victor_].name)); }
    void rematch() {
        campaign_->apply(Rematch{});
        go_to_select(context_, campaign_);
    }

    void leave() { leave_war(context_, war_); }

    void draw_story(const Ui& ui) const {
        const int percent = std::clamp((age_ - 15) * 2, 0, 100);
        draw_panel(ui, victory_panel, goal_in_words(war_.terms));
        draw_final_score(ui, war_);
        draw_war_chart(ui, {inside.x, inside.y + 21, inside.w, 152}, war_, percent);

        Rect row{inside.x + 4, lower_half, 186, comparison_height};
        draw_comparison(
            ui, row,
            {"ui/icon_cup", "Rounds won", {{war_.players[Participant::one].wins, war_.players[Participant::two].wins}}},
            percent);
        for (const Comparison& comparison : compare_tallies(war_.history)) {
            row.y += row.h;
            draw_comparison(ui, row, comparison, percent);
        }
        draw_length(ui, {menu_.row_area(0).centre().x, lower_half + 3});
        menu_.draw(ui);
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
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_victory_screen(Context& context, SharedCampaign campaign) {
    return std::make_unique<VictoryScreen>(context, std::move(campaign));
}

} // namespace two_swords
