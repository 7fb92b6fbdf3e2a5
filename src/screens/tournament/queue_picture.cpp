// The two who have the floor on the left, and the rest in line on the right. Everyone has a crown for each match won.
#include "tournament_pictures.hpp"

#include <two_swords/progress/tournament_draw.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int crown_pitch = 17;

class QueuePicture {
public:
    QueuePicture(const Ui& ui, const Tournament& tournament, int drawn)
        : ui_{ui}, tournament_{tournament}, queue_{queue_of(tournament)}, drawn_{drawn} {}

    void draw(Rect area) const {
        const Rect floor{area.x + 2, area.y + 4, 206, area.h - 8};
        const int card_height = (floor.h - 38) / 2;
        draw_heading(floor, "ui/icon_swords", queue_.champion ? "The last match" : "On the floor");
        draw_card(Participant::one, {floor.x, floor.y + 18, floor.w, card_height});
        ui_.text.draw("v", {floor.centre().x, floor.y + card_height + 22},
                      {Face::heading, colours::gold, Align::centre});
        draw_card(Participant::two, {floor.x, floor.bottom() - card_height, floor.w, card_height});

        const Rect line{floor.right() + 12, floor.y, area.right() - floor.right() - 14, floor.h};
        draw_heading(line, "ui/icon_crown",
                     fmt::format("The first to win {} matches is champion", tournament_.terms.bouts_to_win));
        draw_line({line.x, line.y + 18, line.w, line.h - 18});
    }

private:
    void draw_heading(Rect over, std::string_view icon, std::string_view words) const {
        draw_labelled(ui_, icon, words, {over.centre().x, over.y + 3}, {Face::bold, colours::parchment, Align::centre});
    }

    void draw_crowns(Lot who, Point first) const {
        for (int crown = 0; crown < tournament_.terms.bouts_to_win; ++crown)
            draw_icon(ui_, "ui/icon_crown", first + Point{crown * crown_pitch, 0},
                      crown < queue_.bouts_won[who] ? Paint{} : Paint{.tint = colours::dusk, .silhouette = true});
    }

    void draw_card(Participant side, Rect card) const {
        draw_frame(ui_, card, Frame::small, side);
        const Pairing& pairing = queue_.pairings.back();
        if (pairing[side] >= drawn_) return;
        const Competitor& competitor = tournament_.competitors[pairing[side]];
        const Rect face{card.x + 9, card.centre().y - 33, portrait_size + 2, portrait_size + 2};
        draw_frame(ui_, face, Frame::highlight, side);
        draw_portrait(ui_, face.corner() + Point{1, 1}, {competitor.hero});

        const Rect words{face.right() + 7, face.y + 2, card.right() - face.right() - 14, 16};
        const bool is_short = ui_.text.width(competitor.name, Face::heading) <= words.w;
        ui_.text.draw_in(competitor.name, words, {is_short ? Face::heading : Face::bold, colour_of(side)});
        ui_.text.draw_in(standing(side), words.moved({0, 18}), {.colour = colours::soft});
        const Rect well{words.x, face.bottom() - 20, tournament_.terms.bouts_to_win * crown_pitch + 7, 20};
        draw_frame(ui_, well, Frame::inset);
        draw_crowns(pairing[side], {well.x + 12, well.centre().y});
    }

    std::string_view standing(Participant side) const {
        const Lot who = queue_.pairings.back()[side];
        if (queue_.champion) return queue_.champion == who ? "is champion" : "";
        const int bout = coming_round(tournament_).bout;
        return bout > 0 && tournament_.bouts[bout - 1].winner == side ? "stays on" : "steps up";
    }

    // Down one column, or down two.
    void draw_line(Rect area) const {
        constexpr int rows = 7;
        std::vector<Lot> waiting = queue_.waiting;
        std::erase_if(waiting, [&](Lot who) {
            return tournament_.competitors[who].has_left || std::ranges::count(queue_.pairings.back(), who) > 0;
        });
        const int count = static_cast<int>(waiting.size());
        const int columns = count > rows ? 2 : 1;
        const int pitch = (area.h + 3) / rows;
        const int width = (area.w + 4) / columns - 4;
        for (int place = 0; place < rows * columns; ++place) {
            const Rect row{area.x + place / rows * (width + 4), area.y + place % rows * pitch, width, pitch - 3};
            draw_frame(ui_, row, Frame::inset);
            if (place < count && waiting[place] < drawn_) draw_in_line(waiting[place], place, row, columns == 1);
        }
    }

    void draw_in_line(Lot who, int place, Rect row, bool is_roomy) const {
        const Competitor& competitor = tournament_.competitors[who];
        const Colour colour = place == 0 && !queue_.champion ? colours::gold : colours::bright;
        ui_.text.draw_in(std::to_string(place + 1), {row.x + 2, row.y, 16, row.h},
                         {Face::bold, colours::faint, Align::centre});
        draw_icon(ui_, HeroLook{competitor.hero}.icon(), {row.x + 27, row.centre().y});
        // Where there is little room, one crown and a number stand for the row of them.
        const int first_crown = row.right() - (is_roomy ? 12 + (tournament_.terms.bouts_to_win - 1) * crown_pitch : 24);
        if (is_roomy)
            draw_crowns(who, {first_crown, row.centre().y});
        else if (queue_.bouts_won[who] > 0)
            draw_labelled(ui_, "ui/icon_crown", std::to_string(queue_.bouts_won[who]),
                          {first_crown - 7, row.centre().y - 3}, {Face::bold, colours::gold});
        ui_.text.draw_in(competitor.name, {row.x + 38, row.y, first_crown - row.x - 46, row.h},
                         {is_roomy ? Face::heading : Face::plain, colour});
    }

    const Ui& ui_;
    const Tournament& tournament_;
    Queue queue_;
    int drawn_;
};

} // namespace

void draw_queue(const Ui& ui, Rect area, const Tournament& winner_stays_on, int drawn) {
    QueuePicture{ui, winner_stays_on, drawn}.draw(area);
}

} // namespace two_swords
