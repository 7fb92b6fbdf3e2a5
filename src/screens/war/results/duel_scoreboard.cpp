#include "scoreboard.hpp"
#include "tally_board.hpp"
#include "war_figures.hpp"

#include <two_swords/progress/controller.hpp>
#include <two_swords/ui/phrases.hpp>

namespace two_swords {
namespace {

class DuelScoreboard final : public Scoreboard {
public:
    explicit DuelScoreboard(const War& war)
        : war_{war}, boards_{make_board(Participant::one), make_board(Participant::two)} {}

    Ticks end_time() const override {
        return counting_ends + std::max(boards_.front().duration(), boards_.back().duration());
    }

    void sound(Audio& audio, Ticks time) const override {
        const Ticks now = time - counting_ends;
        for (Participant who : war_.participants()) {
            const TallyBoard& board = board_of(who);
            if (board.pieces_lit(now) > board.pieces_lit(now - 1))
                audio.play(Cue::ready, seat_of(who));
            else if (board.settled(now) > board.settled(now - 1))
                audio.play(Cue::settle, seat_of(who));
        }
    }

    void draw(const Ui& ui, Ticks time, std::string_view standing) const override {
        for (Participant who : war_.participants())
            draw_side(ui, who, time);
        draw_summary(ui, time, standing);
        for (const TallyBoard& board : boards_)
            board.draw_flights(ui, time - counting_ends);
    }

private:
    static constexpr int column_of(Participant who) { return who == Participant::one ? 130 : canvas.w - 130; }
    static constexpr Point feet_of(Participant who) { return {column_of(who), 326}; }

    TallyBoard make_board(Participant who) const {
        return {war_, who, {column_of(who), 122}, feet_of(who) - Point{0, 12}};
    }
    const RoundRecord& round() const { return war_.history.back(); }
    const TallyBoard& board_of(Participant who) const { return boards_.at(index_of(who)); }

    void draw_side(const Ui& ui, Participant who, Ticks time) const {
        const int x = column_of(who);
        const int settled = board_of(who).settled(time - counting_ends);
        board_of(who).draw(ui, time - counting_ends);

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
        board_of(who).draw_waiting(ui, time - counting_ends, Depth::behind);
        draw_hero(ui, who, time);
        board_of(who).draw_waiting(ui, time - counting_ends, Depth::in_front);
    }

    void draw_hero(const Ui& ui, Participant who, Ticks time) const {
        const HeroLook look = look_in(round(), who);
        const std::optional<Participant> proud = time >= end_time() && victor(war_) ? victor(war_) : round().winner;
        draw_icon(ui, "effects/shadow_medium", feet_of(who) + Point{0, 6}, {.scale = 2});
        draw_icon(ui,
                  look.figure(proud == who ? "victory"
                              : proud      ? "stagger_down"
                                           : "idle_down"),
                  feet_of(who), {.scale = 2});
    }

    void draw_summary(const Ui& ui, Ticks time, std::string_view standing) const {
        const Rect panel{canvas.w / 2 - 88, 34, 176, 298};
        const Rect inside = panel.grown(-panel_margin);
        draw_frame(ui, panel);
        for (Participant who : war_.participants())
            draw_face(ui, who, {who == Participant::one ? inside.x + 4 : inside.right() - 70, inside.y + 12, 66, 66});

        ui.text.draw_in(round().arena, {inside.x, inside.y + 85, inside.w, 12},
                        {Face::bold, colours::bright, Align::centre});
        draw_labelled(ui, "items/hud_clock", clock_time(round().length), {inside.centre().x, inside.y + 100},
                      {Face::plain, colours::soft, Align::centre});
        draw_divider(ui, {inside.x, inside.y + 115}, inside.w);

        Rect row{inside.x + 2, inside.y + 122, inside.w - 4, comparison_height};
        int figure = 0;
        for (const Comparison& comparison : round_figures(round())) {
            draw_comparison(ui, row, comparison, percent_counted(figure++, time));
            row.y += row.h;
        }
        draw_divider(ui, {inside.x, row.y + 4}, inside.w);
        ui.text.draw(standing, {inside.centre().x, row.y + 14}, {Face::bold, colours::gold, Align::centre});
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

    const War& war_;
    std::array<TallyBoard, 2> boards_;
};

} // namespace

std::unique_ptr<Scoreboard> make_duel_scoreboard(const War& war) {
    return std::make_unique<DuelScoreboard>(war);
}

} // namespace two_swords
