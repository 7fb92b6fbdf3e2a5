#include "victory_screen.hpp"

#include "title/records_screen.hpp"
#include "war_chart.hpp"
#include "war_figures.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace two_swords {
namespace {

void draw_confetti(const Ui& ui, Rect area, Participant who) {
    const std::array tints{colour_of(who), colours::bright, colour_of(who), colours::gold, colours::bad, colours::good};
    const Sprite& scrap = ui.gfx.sprite("honours/confetti");
    Random random;
    for (int i = 0; i < 70; ++i) {
        const int x = area.x + random.below(area.w);
        const int speed = random.between(6, 13);
        const int fallen = ui.age * speed / 12 - random.below(area.h);
        const auto sway = static_cast<int>(6 * std::sin(ui.age * 0.04 + i));
        if (fallen >= 0)
            ui.gfx.draw(scrap, {x + sway, area.y + fallen % area.h}, scrap.looped(ui.age + 5 * i),
                        {.tint = tints[i % tints.size()]});
    }
}

// The half of a ring of fairies that is in front of its middle, or the half behind.
void draw_fairy_ring(const Ui& ui, Point middle, Participant who, Depth depth) {
    constexpr int fairies = 10;
    const Sprite& fairy = ui.gfx.sprite(livery_sprite("fairies/", who));
    for (int i = 0; i < fairies; ++i) {
        const double angle = ui.age * 0.02 + i * 2 * std::numbers::pi / fairies;
        const Point offset{static_cast<int>(62 * std::cos(angle)),
                           static_cast<int>(14 * std::sin(angle) + 3 * std::sin(3 * angle))};
        if ((std::sin(angle) > 0) == (depth == Depth::in_front))
            ui.gfx.draw(fairy, middle + offset, fairy.looped(ui.age + 3 * i));
    }
}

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
        draw_victor(ui);
        draw_confetti(ui, {0, -4, panel.x + 20, hint_bar_area.y + 8}, victor_);
        draw_story(ui);
        draw_hint_bar(ui, menu_.hints("Title"));
    }

private:
    static constexpr Rect panel{276, 16, 358, 316};
    static constexpr Rect inside = panel_interior(panel);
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

    void draw_victor(const Ui& ui) const {
        const int x = 154;
        const HeroLook look = look_in(war_.history.back(), victor_);
        const Rect frame{x - 65, 46, 130, 130};
        draw_icon(ui, "honours/rays", frame.centre(), {.tint = colour_of(victor_), .scale = 2});
        draw_frame(ui, frame, Frame::highlight, victor_);
        draw_portrait(ui, frame.corner() + Point{1, 1}, look, {.scale = 2});
        draw_frame(ui, frame.grown(2), Frame::ring, victor_);
        draw_icon(ui, "honours/crown", {x, frame.y - 15 - std::max(40 - 2 * age_, 0)}, {.scale = 2});
        draw_ribbon(ui, {x, frame.bottom() + 10}, war_.players[victor_].name, victor_, 230);
        ui.text.draw("wins the war!", {x, frame.bottom() + 27},
                     {Face::heading, colours::gold, Align::centre, TextEdge::outline});

        const Point feet{x, 294};
        draw_icon(ui, "honours/dais", feet + Point{0, 4});
        draw_fairy_ring(ui, feet - Point{0, 20}, victor_, Depth::behind);
        draw_icon(ui, look.figure("victory"), feet, {.scale = 2});
        draw_fairy_ring(ui, feet - Point{0, 20}, victor_, Depth::in_front);
    }

    void draw_story(const Ui& ui) const {
        const int percent = std::clamp((age_ - 15) * 2, 0, 100);
        draw_panel(ui, panel, goal_in_words(war_.terms));
        for (Participant who : duellists) {
            const bool left = who == Participant::one;
            draw_labelled(ui, emblem_of(who), ui.text.shortened(war_.players[who].name, 112, Face::bold),
                          {left ? inside.x + 2 : inside.right() - 2, inside.y + 7},
                          {Face::bold, colour_of(who), left ? Align::left : Align::right});
        }
        ui.text.draw(fmt::format("{} - {}", score(war_, Participant::one), score(war_, Participant::two)),
                     {inside.centre().x, inside.y + 5}, {Face::heading, colours::bright, Align::centre});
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
