// The two halves of the draw close in from the sides, and the final stands over the middle.
#include "tournament_pictures.hpp"
#include "tournament_words.hpp"

#include <two_swords/progress/tournament_draw.hpp>
#include <two_swords/view/hero_look.hpp>

#include <algorithm>
#include <array>

namespace two_swords {
namespace {

// The fewer the stages, the more room there is for a tie.
struct BracketScale {
    Point tie;
    Face face = Face::plain;
    int inset = 0; // Of the first stage from the sides.
    int gap = 0;   // Between stages.
    int drop = 0;  // Of the semi-finals from the middle, to clear the final.
};

constexpr std::array<BracketScale, 3> bracket_scales{
    {{{212, 56}, Face::heading, 30, 0, 48}, {{142, 46}, Face::bold, 0, 14, 14}, {{116, 38}, Face::plain, 0, 8, 0}}};

class BracketPicture {
public:
    BracketPicture(const Ui& ui, Rect area, const Tournament& knockout, int drawn)
        : ui_{ui}, area_{area}, knockout_{knockout}, bracket_{bracket_of(knockout)},
          scale_{bracket_scales.at(bracket_.size() - 2)}, drawn_{drawn}, has_icons_{has_room_for_icons()} {}

    void draw() const {
        draw_icon(ui_, "honours/cup", {area_.centre().x, area_.y + 26});
        // The paths that have been taken go over the others.
        for (bool taken : {false, true})
            for (int stage = 0; stage < final_stage(); ++stage)
                for (int index = 0; index < std::ssize(bracket_[stage]); ++index)
                    if (is_shown(bracket_[stage][index].winner) == taken) draw_path(stage, index, taken);
        for (int stage = 0; stage <= final_stage(); ++stage)
            for (int index = 0; index < std::ssize(bracket_[stage]); ++index)
                draw_tie(bracket_[stage][index], place(stage, index));
    }

private:
    static constexpr int icon_room = 18;
    static constexpr int score_room = 12;
    static constexpr int border = 3;

    int final_stage() const { return static_cast<int>(bracket_.size()) - 1; }
    bool is_shown(std::optional<Lot> who) const { return who && *who < drawn_; }
    int name_room() const { return scale_.tie.x - 2 * border - 2 - score_room; }

    bool has_room_for_icons() const {
        return std::ranges::all_of(knockout_.competitors, [&](const Competitor& competitor) {
            return ui_.text.width(competitor.name) <= name_room() - icon_room;
        });
    }

    Rect place(int stage, int index) const {
        const auto [width, height] = scale_.tie;
        if (stage == final_stage()) return {area_.centre().x - width / 2, area_.y + 42, width, height};
        const int to_a_side = static_cast<int>(bracket_[stage].size()) / 2;
        // With four stages, a semi-final tucks in between its quarter-finals.
        const int from_side = std::min(scale_.inset + stage * (width + scale_.gap), area_.w / 2 - 10 - width);
        const int x = index < to_a_side ? area_.x + from_side : area_.right() - from_side - width;
        const int y = area_.y + area_.h * (2 * (index % to_a_side) + 1) / (2 * to_a_side);
        const int drop = to_a_side == 1 ? scale_.drop : 0;
        return {x, y + drop - height / 2, width, height};
    }

    // Across, up or down, and across again, from under one tie to under the next.
    void draw_path(int stage, int index, bool taken) const {
        const Rect from = place(stage, index);
        const Point start = from.centre();
        const Point end = place(stage + 1, index / 2).centre();
        const int inward = start.x < area_.centre().x ? 1 : -1;
        const int bend = stage + 1 == final_stage() ? end.x - 3 * inward : start.x + inward * (from.w + scale_.gap) / 2;
        const std::array<Point, 4> corners{{start, {bend, start.y}, {bend, end.y}, end}};
        for (std::size_t leg = 1; leg < corners.size(); ++leg) {
            const Point a = corners[leg - 1];
            const Point b = corners[leg];
            ui_.gfx.fill(rect_around({a.x - 1, a.y - 1, 2, 2}, {b.x - 1, b.y - 1, 2, 2}),
                         taken ? colours::sun : blend(colours::dusk, with_alpha(colours::faint, 90)));
        }
    }

    void draw_tie(const Tie& tie, Rect area) const {
        const bool is_next = drawn_ >= std::ssize(knockout_.competitors) && tie.bout == coming_round(knockout_).bout;
        draw_frame(ui_, area, is_next ? Frame::highlight : Frame::inset);
        if (!is_next) ui_.gfx.outline(area, &tie == &bracket_.back().front() ? colours::sun : colours::dusk);
        if (tie.bout && !tie.sides[Participant::one] && !tie.sides[Participant::two])
            return ui_.text.draw_in(bout_name(knockout_, *tie.bout), area,
                                    {scale_.face, colours::faint, Align::centre});
        const Rect inside = area.grown(-border);
        ui_.gfx.fill({inside.x + 2, inside.centre().y, inside.w - 4, 1}, is_next ? colours::sepia : colours::dusk);
        draw_side(tie, Participant::one, {inside.x, inside.y, inside.w, inside.h / 2});
        draw_side(tie, Participant::two, {inside.x, inside.centre().y + 1, inside.w, inside.h / 2});
        if (is_next) draw_frame(ui_, area.grown(2), Frame::ring);
    }

    void draw_side(const Tie& tie, Participant side, Rect row) const {
        const Rect words{row.x + 2 + (has_icons_ ? icon_room : 0), row.y, name_room() - (has_icons_ ? icon_room : 0),
                         row.h};
        if (!tie.bout && side == Participant::two) return ui_.text.draw_in("a bye", words, {.colour = colours::faint});
        if (!is_shown(tie.sides[side])) return;

        const Lot who = tie.sides[side].value();
        const Competitor& competitor = knockout_.competitors[who];
        const bool has_won = tie.bout && tie.winner == who;
        const bool is_out = tie.winner ? tie.winner != who : competitor.has_left;
        const Colour colour = is_out ? colours::faint : has_won ? colours::gold : colours::bright;
        if (has_icons_)
            draw_icon(ui_, HeroLook{competitor.hero}.icon(), {row.x + 9, row.centre().y - 1},
                      {.tint = is_out ? colours::faint : white});
        const Face face = ui_.text.width(competitor.name, scale_.face) <= words.w ? scale_.face : Face::plain;
        ui_.text.draw_in(competitor.name, words, {face, colour});

        const Bout* bout = tie.bout && *tie.bout < std::ssize(knockout_.bouts) ? &knockout_.bouts[*tie.bout] : nullptr;
        const Rect score{row.right() - score_room, row.y, score_room, row.h};
        if (is_out && competitor.has_left && (!bout || bout->is_forfeit))
            draw_icon(ui_, "ui/icon_door", score.centre() - Point{1, 1});
        else if (bout && !bout->is_forfeit)
            ui_.text.draw_in(std::to_string(bout->wins[side]), score,
                             {scale_.face == Face::heading ? Face::heading : Face::bold, colour, Align::centre});
    }

    const Ui& ui_;
    Rect area_;
    const Tournament& knockout_;
    Bracket bracket_;
    BracketScale scale_;
    int drawn_;
    bool has_icons_; // The names come first.
};

} // namespace

void draw_bracket(const Ui& ui, Rect area, const Tournament& knockout, int drawn) {
    BracketPicture{ui, area, knockout, drawn}.draw();
}

} // namespace two_swords
