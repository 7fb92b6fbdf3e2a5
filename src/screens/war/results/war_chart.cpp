#include "war_chart.hpp"

#include "war_figures.hpp"

#include <algorithm>
#include <ranges>

namespace two_swords {
namespace {

struct ChartScale {
    Rect plot;
    int rounds = 1;
    int highest = 1;

    int x(int round) const { return plot.x + plot.w * round / rounds; }
    int y(int value) const { return plot.bottom() - plot.h * value / highest; }
    int round_width() const { return plot.w / rounds; }
};

// The victor's. A team of another size has its line stretched to meet the same goal.
int charted_goal(const War& war) {
    return goal_of(war, victor(war).value_or(Participant::one));
}

// Round 0 is the start of the war.
int charted_score(const War& war, Participant who, int round) {
    return score_after(war, who, round) * charted_goal(war) / goal_of(war, who);
}

ChartScale scale_for_chart(Rect area, const War& war) {
    ChartScale scale{
        {area.x + 28, area.y + 13, area.w - 42, area.h - 47}, static_cast<int>(war.history.size()), charted_goal(war)};
    for (Participant who : captains(war))
        for (int round = 0; round <= scale.rounds; ++round)
            scale.highest = std::max(scale.highest, charted_score(war, who, round));
    return scale;
}

void draw_chart_levels(const Ui& ui, const ChartScale& scale, int goal) {
    const int steps = goal % 3 == 0 ? 3 : goal % 5 == 0 ? 5 : 1;
    const bool roomy = (scale.y(0) - scale.y(goal)) / steps >= 10;
    for (int step = 0; step <= steps; step += roomy ? 1 : steps) {
        const int value = goal * step / steps;
        const bool is_goal = value == goal;
        const int y = scale.y(value);
        ui.text.draw(std::to_string(value), {scale.plot.x - 6, y - 3},
                     {Face::plain, is_goal ? colours::gold : colours::faint, Align::right});
        ui.gfx.fill({scale.plot.x, y, scale.plot.w + 1, 1}, colours::dusk);
        for (int x = scale.plot.x; is_goal && x < scale.plot.right(); x += 6)
            ui.gfx.fill({x, y, 3, 1}, colours::parchment);
    }
}

void draw_chart_rounds(const Ui& ui, const ChartScale& scale, const War& war) {
    int label_every = 1;
    while (scale.x(label_every) - scale.x(0) < 18)
        label_every *= label_every == 1 ? 5 : 2;
    const int y = scale.plot.bottom() + 13;
    for (int round = 1; round <= scale.rounds; ++round) {
        const int x = (scale.x(round - 1) + scale.x(round)) / 2;
        const std::optional<Participant> winner = war.history[round - 1].winner;
        if (winner && scale.round_width() >= 15) {
            draw_icon(ui, team_of(war, winner).size() > 1 ? emblem_of(war.terms.teams[*winner]) : emblem_of(*winner),
                      {x, y});
        } else {
            const int width = std::clamp(scale.round_width() - 1, 1, 7);
            const int height = winner ? 9 : 3;
            ui.gfx.fill({x - width / 2, y - height / 2, width, height}, winner ? colour_of(*winner) : colours::faint);
        }
        if (scale.round_width() >= 70)
            ui.text.draw_in(war.history[round - 1].arena, {scale.x(round - 1) + 2, y + 8, scale.round_width() - 4, 11},
                            {Face::plain, colours::soft, Align::centre});
        else if (round % label_every == 0)
            ui.text.draw(std::to_string(round), {x, y + 10}, {Face::plain, colours::faint, Align::centre});
    }
}

void shade_below(Gfx& gfx, Point from, Point to, int floor, Colour colour) {
    for (int x = from.x; x < to.x; ++x) {
        const int y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
        gfx.fill({x, y, 1, floor - y}, colour);
    }
}

void draw_chart_line(const Ui& ui, const ChartScale& scale, const War& war, Participant who) {
    // The lines are set a little apart, so that all show while the scores are level.
    const auto point = [&](int round) {
        return Point{scale.x(round), scale.y(charted_score(war, who, round)) + 2 * static_cast<int>(who) - 1};
    };
    for (int round = 1; round <= scale.rounds && victor(war) == who; ++round)
        shade_below(ui.gfx, point(round - 1), point(round), scale.plot.bottom(), with_alpha(colour_of(who), 40));
    for (int round = 1; round <= scale.rounds; ++round)
        for (const Point nib : {Point{0, 0}, Point{0, -1}, Point{-1, 0}})
            ui.gfx.line(point(round - 1) + nib, point(round) + nib, colour_of(who));
    for (int round = 0; round < scale.rounds && scale.round_width() >= 10; ++round)
        ui.gfx.draw(ui.gfx.sprite(livery_sprite("honours/bead_", who)), point(round));
}

// At the ends of their lines, each keeping clear of the one above. `sides` is from the first to the last.
void draw_chart_faces(const Ui& ui, const ChartScale& scale, const War& war, const std::vector<Participant>& sides) {
    constexpr int pitch = 15;
    int highest = 0;
    int lowest = scale.plot.bottom() - pitch * (static_cast<int>(sides.size()) - 1);
    for (Participant captain : sides) {
        Point at{scale.x(scale.rounds),
                 std::max(std::min(scale.y(charted_score(war, captain, scale.rounds)), lowest), highest)};
        highest = at.y + pitch;
        lowest += pitch;
        for (Participant who : war.participants()) {
            if (!team_of(war, captain).has(who)) continue;
            draw_icon(ui, look_in(war.history.back(), who).icon(), at);
            at.x -= pitch;
        }
    }
}

} // namespace

void draw_war_chart(const Ui& ui, Rect area, const War& war, int percent) {
    const ChartScale scale = scale_for_chart(area, war);
    draw_frame(ui, area, Frame::inset);
    draw_chart_levels(ui, scale, charted_goal(war));

    const Clip revealed{ui.gfx, {area.x, area.y, std::max(area.w * percent / 100, 1), area.h}};
    draw_chart_rounds(ui, scale, war);
    std::vector<Participant> sides = captains(war);
    std::ranges::stable_sort(sides, [&](Participant a, Participant b) { return is_ahead_of(war, a, b); });
    for (const auto& side : std::views::reverse(sides))
        draw_chart_line(ui, scale, war, side);
    draw_chart_faces(ui, scale, war, sides);
}

} // namespace two_swords
