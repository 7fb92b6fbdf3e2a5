#include "scoreboard.hpp"
#include "war_figures.hpp"

#include <two_swords/ui/phrases.hpp>

namespace two_swords {
namespace {

// A row to each player, with partners together.
class CrowdScoreboard final : public Scoreboard {
public:
    explicit CrowdScoreboard(const War& war) : war_{war}, figures_{round_figures(war.history.back())} {}

    Ticks end_time() const override { return counting_ends + growing_ticks; }

    void sound(Audio& audio, Ticks time) const override {
        const auto has_grown = [&](Participant who) { return score_at(who, time) > score_at(who, time - 1); };
        if (std::ranges::any_of(war_.participants(), has_grown)) audio.play(Cue::settle);
    }

    void draw(const Ui& ui, Ticks time, std::string_view standing) const override {
        const int top = 32 + (most_participants - war_.players.size()) * row_pitch / 2;
        draw_heading(ui, {table_x, top, table_width, 22}, standing);
        Rect row{table_x, top + 24, table_width, row_pitch - 2};
        for (Participant captain : captains(war_))
            for (Participant who : war_.participants()) {
                if (!team_of(war_, captain).has(who)) continue;
                draw_frame(ui, row, Frame::small, who);
                draw_face(ui, who, {row.x + 2, row.y + 1, 66, 66});
                draw_score(ui, who, {row.x + 76, row.y + 8, 310, row.h - 16}, time);
                draw_figures(ui, who, row, time);
                row.y += row_pitch;
            }
    }

private:
    static constexpr Ticks growing_ticks = 70;
    static constexpr int table_x = 8;
    static constexpr int table_width = canvas.w - 2 * table_x;
    static constexpr int row_pitch = 70;
    static constexpr int most_cups = 10;

    static constexpr int column_of(int figure) { return table_x + table_width - 28 - (figures - 1 - figure) * 44; }

    const RoundRecord& round() const { return war_.history.back(); }
    bool has_won(Participant who) const { return team_of(war_, round().winner).has(who); }

    int score_at(Participant who, Ticks time) const {
        const int before = score_after(war_, who, round_number(war_) - 2);
        const Ticks grown = std::clamp(time - counting_ends, 0, growing_ticks / 2);
        return before + (score(war_, who) - before) * grown / (growing_ticks / 2);
    }

    void draw_heading(const Ui& ui, Rect area, std::string_view standing) const {
        constexpr std::array<const char*, figures> words{"Damage", "Stolen", "Banked", "Gems", "Bonus"};
        draw_frame(ui, area, Frame::small);
        const int y = area.y + 7;
        ui.text.draw(
            fmt::format("{}, {}", ui.text.shortened(round().arena, 150, Face::bold), clock_time(round().length)),
            {area.x + 10, y}, {Face::bold});
        ui.text.draw(standing, {area.x + 386, y}, {Face::bold, colours::gold, Align::right});
        for (int figure = 0; figure < figures; ++figure)
            ui.text.draw(words.at(figure), {column_of(figure), y}, {Face::plain, colours::parchment, Align::centre});
    }

    void draw_face(const Ui& ui, Participant who, Rect area) const {
        draw_frame(ui, area, has_won(who) ? Frame::highlight : Frame::inset, who);
        draw_portrait(ui, area.corner() + Point{1, 1}, look_in(round(), who),
                      {.tint = round().winner && !has_won(who) ? colours::faint : white});
        if (team_of(war_, who).size() > 1)
            draw_icon(ui, emblem_of(war_.terms.teams[who]), {area.x + 7, area.bottom() - 8});
    }

    void draw_score(const Ui& ui, Participant who, Rect area, Ticks time) const {
        const int shown = score_at(who, time);
        const int goal = goal_of(war_, who);
        const int taken =
            draw_labelled(ui, emblem_of(who), ui.text.shortened(war_.players[who].name, 170, Face::heading),
                          area.corner(), {Face::heading, colour_of(who)});
        if (has_won(who)) draw_icon(ui, "honours/crown", {area.x + taken + 18, area.y + 4});
        ui.text.draw(fmt::format("{} / {}", shown, goal), {area.right(), area.y},
                     {Face::heading, shown >= goal ? colours::gold : colours::bright, Align::right});

        if (war_.terms.contest == Contest::wins && goal <= most_cups) {
            for (int cup = 0; cup < goal; ++cup)
                draw_icon(ui, "honours/cup", {area.x + 15 + 31 * cup, area.y + 35},
                          cup < shown ? Paint{} : Paint{.tint = colours::ink, .silhouette = true});
            return;
        }
        const Rect bar{area.x, area.y + 22, area.w, 11};
        draw_bar(ui, bar, shown, goal, colour_of(who));
        draw_icon(ui, war_.terms.contest == Contest::wins ? "ui/icon_cup" : livery_sprite("fairies/", who),
                  {bar.x + std::clamp(bar.w * shown / goal, 6, bar.w - 6), bar.centre().y});
        if (war_.terms.contest == Contest::fairies)
            ui.text.draw_in(banking_in_words(war_, who).front(), {area.x, area.y + 39, area.w, 12},
                            {.colour = colours::soft});
    }

    void draw_figures(const Ui& ui, Participant who, Rect row, Ticks time) const {
        for (int figure = 0; figure < figures; ++figure) {
            const Comparison& comparison = figures_.at(figure);
            const int percent = percent_counted(figure, time);
            const bool leads = percent == 100 && comparison.is_led_by(who);
            const Rect well{column_of(figure) - 20, row.y + 10, 40, row.h - 20};
            draw_frame(ui, well, leads ? Frame::highlight : Frame::inset, who);
            draw_icon(ui, comparison.icon, {well.centre().x, well.y + 14});
            ui.text.draw_in(std::to_string(comparison.values[who] * percent / 100), {well.x, well.y + 28, well.w, 14},
                            {Face::heading, colours::bright, Align::centre});
        }
    }

    const War& war_;
    std::array<Comparison, figures> figures_;
};

} // namespace

std::unique_ptr<Scoreboard> make_crowd_scoreboard(const War& war) {
    return std::make_unique<CrowdScoreboard>(war);
}

} // namespace two_swords
