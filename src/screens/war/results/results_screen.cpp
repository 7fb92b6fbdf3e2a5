#include "results_screen.hpp"

#include "tally_board.hpp"
#include "war_figures.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/pointer.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, SharedCampaign campaign)
        : context_{context}, campaign_{std::move(campaign)}, war_{campaign_->war()},
          boards_{{make_board(Participant::one), make_board(Participant::two)}} {}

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
        if (age_ < deaf_for || !(input.confirm || input.back || input.pause)) return;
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
        for (Participant who : duellists)
            draw_side(ui, who);
        draw_summary(ui);
        draw_ribbon(ui, {canvas.w / 2, 15}, headline(), round().winner);
        for (const TallyBoard& board : boards_)
            board.draw_flights(ui, time_ - counting_ends);
        draw_hint_bar(ui, hints());
    }

private:
    static constexpr Ticks deaf_for = 15; // To fingers that are still fighting.
    static constexpr Ticks ticks_a_figure = 16;
    static constexpr int figures = 5;
    static constexpr Ticks counting_begins = 15;
    static constexpr Ticks counting_ends = counting_begins + figures * ticks_a_figure;

    static constexpr int column_of(Participant who) { return who == Participant::one ? 130 : canvas.w - 130; }
    static constexpr Point feet_of(Participant who) { return {column_of(who), 326}; }

    TallyBoard make_board(Participant who) const {
        return {war_, who, {column_of(who), 122}, feet_of(who) - Point{0, 12}};
    }
    const RoundRecord& round() const { return war_.history.back(); }
    Ticks end_time() const { return counting_ends + std::max(boards_.front().duration(), boards_.back().duration()); }

    std::optional<Participant> revealed_victor() const { return time_ < end_time() ? std::nullopt : victor(war_); }

    void sound_counting() {
        if (time_ >= counting_begins && time_ < counting_ends && time_ % 4 == 0) context_.audio.play(Cue::tally);
        const Ticks now = time_ - counting_ends;
        for (Participant who : duellists) {
            const TallyBoard& board = boards_.at(index_of(who));
            if (board.pieces_lit(now) > board.pieces_lit(now - 1))
                context_.audio.play(Cue::ready, seat_of(who));
            else if (board.settled(now) > board.settled(now - 1))
                context_.audio.play(Cue::settle, seat_of(who));
        }
    }

    void ask_to_leave() {
        context_.audio.play(Cue::back);
        ask(context_, {"Leave for the title?", "Continue will bring you back to this war.",
                       [this] { leave_war(context_, war_); }});
    }

    std::string headline() const {
        if (!round().winner) return fmt::format("Round {} is a draw", war_.history.size());
        return fmt::format("{} wins round {}", war_.players[*round().winner].name, war_.history.size());
    }

    std::string standing() const {
        if (revealed_victor()) return "The war is won!";
        const bool tied_at_goal = time_ >= end_time() && score(war_, Participant::one) >= war_.terms.goal;
        return tied_at_goal ? "All square: play on!" : goal_in_words(war_.terms);
    }

    std::vector<Hint> hints() const {
        if (time_ < end_time()) return menu_hints(context_.input, "", "Skip", "");
        if (victor(war_)) return menu_hints(context_.input, "", "On to the victory", "");
        return menu_hints(context_.input, "", "Next round", "Leave");
    }

    void draw_side(const Ui& ui, Participant who) const {
        const int x = column_of(who);
        const int settled = boards_.at(index_of(who)).settled(time_ - counting_ends);
        boards_.at(index_of(who)).draw(ui, time_ - counting_ends);

        const Rect plaque{x - 76, 218, 152, 36};
        draw_frame(ui, plaque, Frame::small, who);
        ui.text.draw_in(war_.players[who].name, {plaque.x + 4, plaque.y + 4, plaque.w - 8, 12},
                        {Face::bold, colour_of(who), Align::centre});
        draw_labelled(ui, war_.terms.contest == Contest::fairies ? livery_sprite("fairies/", who) : "ui/icon_cup",
                      fmt::format("{} / {}", settled, war_.terms.goal), {x, plaque.y + 19},
                      {Face::heading, settled >= war_.terms.goal ? colours::gold : colours::bright, Align::centre});
        Point line{x, plaque.bottom() + 3};
        for (const std::string& words : banking_in_words(war_, who)) {
            ui.text.draw(words, line, {Face::plain, colours::bright, Align::centre, TextEdge::outline});
            line.y += 10;
        }
        boards_.at(index_of(who)).draw_waiting(ui, time_ - counting_ends, Depth::behind);
        draw_hero(ui, who);
        boards_.at(index_of(who)).draw_waiting(ui, time_ - counting_ends, Depth::in_front);
    }

    void draw_hero(const Ui& ui, Participant who) const {
        const HeroLook look = look_in(round(), who);
        const std::optional<Participant> proud = revealed_victor() ? revealed_victor() : round().winner;
        draw_icon(ui, "effects/shadow_medium", feet_of(who) + Point{0, 6}, {.scale = 2});
        draw_icon(ui,
                  look.figure(proud == who ? "victory"
                              : proud      ? "stagger_down"
                                           : "idle_down"),
                  feet_of(who), {.scale = 2});
    }

    void draw_summary(const Ui& ui) const {
        const Rect panel{canvas.w / 2 - 88, 34, 176, 298};
        const Rect inside = panel.grown(-panel_margin);
        draw_frame(ui, panel);
        for (Participant who : duellists)
            draw_face(ui, who, {who == Participant::one ? inside.x + 4 : inside.right() - 70, inside.y + 12, 66, 66});

        ui.text.draw_in(round().arena, {inside.x, inside.y + 85, inside.w, 12},
                        {Face::bold, colours::bright, Align::centre});
        draw_labelled(ui, "items/hud_clock", clock_time(round().length), {inside.centre().x, inside.y + 100},
                      {Face::plain, colours::soft, Align::centre});
        draw_divider(ui, {inside.x, inside.y + 115}, inside.w);

        Rect row{inside.x + 2, inside.y + 122, inside.w - 4, comparison_height};
        Ticks counted_for = time_ - counting_begins;
        for (const Comparison& comparison : comparisons()) {
            draw_comparison(ui, row, comparison, std::clamp(counted_for, 0, ticks_a_figure) * 100 / ticks_a_figure);
            row.y += row.h;
            counted_for -= ticks_a_figure;
        }
        draw_divider(ui, {inside.x, row.y + 4}, inside.w);
        ui.text.draw(standing(), {inside.centre().x, row.y + 14}, {Face::bold, colours::gold, Align::centre});
    }

    void draw_face(const Ui& ui, Participant who, Rect area) const {
        const bool won = round().winner == who;
        draw_frame(ui, area, won ? Frame::highlight : Frame::inset, who);
        draw_portrait(ui, area.corner() + Point{1, 1}, look_in(round(), who),
                      {.tint = round().winner && !won ? colours::faint : white});
        if (!won) return;
        draw_frame(ui, area.grown(2), Frame::ring, who);
        draw_icon(ui, "honours/crown", {area.centre().x, area.y - 8});
    }

    std::array<Comparison, figures> comparisons() const {
        const auto [damage, stolen, gems] = compare_tallies({&round(), 1});
        const Showing& first = round().showings[Participant::one];
        const Showing& second = round().showings[Participant::two];
        return {damage,
                stolen,
                {"fairies/p1", "Fairies banked", {{first.banked, second.banked}}},
                gems,
                {"ui/icon_purse", "Bonus gems", {{first.bonus_gems, second.bonus_gems}}}};
    }

    Context& context_;
    SharedCampaign campaign_;
    War war_; // As the last round left it.
    std::array<TallyBoard, 2> boards_;
    Pointer pointer_;
    MenuInput pointed_;
    Ticks age_ = 0;
    Ticks time_ = 0; // Of the counting and the flights, which can be skipped.
};

} // namespace

std::unique_ptr<Screen> make_results_screen(Context& context, SharedCampaign campaign) {
    return std::make_unique<ResultsScreen>(context, std::move(campaign));
}

} // namespace two_swords
