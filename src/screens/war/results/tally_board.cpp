#include "tally_board.hpp"

#include <two_swords/progress/formation.hpp>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

constexpr Ticks flight_ticks = 36;
constexpr Ticks all_set_out_within = 130;
constexpr int most_large_cups = 16;

Point nearest_pixel(double x, double y) {
    return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
}

// The more places there are, the closer together.
std::string_view fairy_that_fits(int goal) {
    return goal <= 45 ? "fairies/" : goal <= 75 ? "items/hud_fairy_" : "honours/bead_";
}

// In rows, as near to a square as they go, with a short last row in the middle.
std::vector<Point> places_on_banner(int goal) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(goal)));
    const int rows = (goal + columns - 1) / columns;
    const Point step{std::min(138 / columns, 42), std::min(134 / rows, 44)};
    std::vector<Point> places;
    for (int i = 0; i < goal; ++i) {
        const int row = i / columns;
        const int in_row = std::min(columns, goal - row * columns);
        places.push_back({(2 * (i % columns) + 1 - in_row) * step.x / 2, (2 * row + 1 - rows) * step.y / 2});
    }
    return places;
}

// Eased at both ends, and bowed to one side by `bow` pixels.
Point in_flight(Point from, Point to, double share, int bow) {
    const double eased = share * share * (3 - 2 * share);
    return nearest_pixel(std::lerp(from.x, to.x, eased) + 4 * eased * (1 - eased) * bow,
                         std::lerp(from.y, to.y, eased));
}

} // namespace

TallyBoard::TallyBoard(const War& war, Participant who, Point middle, Point hero)
    : terms_{war.terms}, who_{who}, middle_{middle}, hero_{hero} {
    const RoundRecord& round = war.history.back();
    if (terms_.contest == Contest::fairies) {
        piece_ends_.assign(triad_pieces, terms_.goal);
        for (const Perch& perch : formation(terms_.goal)) {
            places_.push_back(nearest_pixel(perch.at.x, perch.at.y));
            piece_ends_[perch.piece] = static_cast<int>(places_.size());
        }
        friends_ = round.showings[who].friends;
        arriving_ = round.showings[who].banked + friends_;
        fled_ = round.showings[who].fled;
    } else {
        places_ = places_on_banner(terms_.goal);
        arriving_ = round.winner == who ? 1 : 0;
    }
    arriving_ = std::min(arriving_, score(war, who));
    kept_ = score(war, who) - arriving_;
}

Ticks TallyBoard::landing(int arrival) const {
    return flight_ticks + std::min(arrival * 10, arrival * all_set_out_within / arriving_);
}

int TallyBoard::settled(Ticks time) const {
    int landed = 0;
    while (landed < arriving_ && landing(landed) <= time)
        ++landed;
    return kept_ + landed;
}

int TallyBoard::pieces_lit(Ticks time) const {
    return static_cast<int>(std::ranges::upper_bound(piece_ends_, settled(time)) - piece_ends_.begin());
}

// Any beyond the goal fly into the jewel.
Point TallyBoard::place(int index) const {
    return middle_ + (index < terms_.goal ? places_[index] : Point{});
}

Point TallyBoard::waiting_place(int arrival, Ticks age) const {
    if (terms_.contest == Contest::wins) return hero_ + Point{terms_.goal == 1 ? 56 : 40, 0};
    if (arrival < fled_) return {who_ == Participant::one ? -12 : canvas.w + 12, 60};
    constexpr double golden_angle = 2.39996;
    const double angle = arrival * golden_angle + age * 0.03;
    const double reach = 34 + 4 * std::sqrt(arrival);
    return hero_ + nearest_pixel(reach * std::cos(angle), 0.3 * reach * std::sin(angle));
}

void TallyBoard::draw(const Ui& ui, Ticks time) const {
    if (terms_.contest == Contest::fairies)
        draw_triad(ui, time);
    else
        draw_banner(ui, time);
}

void TallyBoard::draw_triad(const Ui& ui, Ticks time) const {
    const int lit = pieces_lit(time);
    if (lit == triad_pieces) draw_icon(ui, "honours/rays", middle_, {.tint = colour_of(who_)});
    draw_icon(ui, livery_sprite("honours/triad_", who_), middle_);
    for (int piece = 0; piece < lit; ++piece)
        draw_icon(ui, fmt::format("honours/lit_{}_{}", name_of(who_), piece), middle_);

    const Sprite& socket = ui.gfx.sprite(terms_.goal <= 75 ? "honours/wide_socket" : "honours/socket");
    const Sprite& fairy = ui.gfx.sprite(livery_sprite(fairy_that_fits(terms_.goal), who_));
    const int filled = std::min(settled(time), terms_.goal);
    for (int i = filled; i < terms_.goal; ++i)
        ui.gfx.draw(socket, place(i));
    for (int i = 0; i < filled && terms_.goal <= 15; ++i)
        draw_icon(ui, "effects/halo", place(i), {.tint = colour_of(who_), .additive = true});
    for (int i = 0; i < filled; ++i)
        ui.gfx.draw(fairy, place(i), fairy.looped(ui.age + 3 * (filled - i)));
}

void TallyBoard::draw_banner(const Ui& ui, Ticks time) const {
    const int filled = settled(time);
    if (filled >= terms_.goal) draw_icon(ui, "honours/rays", middle_, {.tint = colour_of(who_)});
    draw_icon(ui, livery_sprite("honours/banner_", who_), middle_);
    for (int i = 0; i < terms_.goal; ++i)
        draw_cup(ui, place(i), i < filled ? Paint{} : Paint{.tint = with_alpha(colours::ink, 150), .silhouette = true});
}

void TallyBoard::draw_cup(const Ui& ui, Point at, Paint paint) const {
    paint.scale = terms_.goal == 1 ? 2 : 1;
    draw_icon(ui, terms_.goal <= most_large_cups ? "honours/cup" : "ui/icon_cup", at, paint);
}

void TallyBoard::draw_arrival(const Ui& ui, int arrival, Point at) const {
    if (terms_.contest == Contest::wins) return draw_cup(ui, at);
    const bool is_friend = arrival >= arriving_ - friends_;
    const Sprite& fairy = ui.gfx.sprite(is_friend ? "fairies/stray" : livery_sprite("fairies/", who_));
    ui.gfx.draw(fairy, at, fairy.looped(ui.age + 3 * arrival));
}

void TallyBoard::draw_waiting(const Ui& ui, Ticks time, Depth depth) const {
    for (int i = 0; i < arriving_; ++i) {
        const Point at = waiting_place(i, ui.age);
        if (time < landing(i) - flight_ticks && (at.y < hero_.y) == (depth == Depth::behind)) draw_arrival(ui, i, at);
    }
}

void TallyBoard::draw_flights(const Ui& ui, Ticks time) const {
    const Sprite& splash = ui.gfx.sprite(terms_.contest == Contest::wins ? "effects/great_burst" : "effects/burst");
    for (int i = 0; i < arriving_; ++i) {
        const Ticks landed_for = time - landing(i);
        const double share = 1 + static_cast<double>(landed_for) / flight_ticks;
        if (share >= 0 && landed_for < 0)
            draw_arrival(ui, i, in_flight(waiting_place(i, ui.age), place(kept_ + i), share, i % 2 == 0 ? 50 : -50));
        else if (landed_for >= 0 && landed_for < splash.duration())
            ui.gfx.draw(splash, place(kept_ + i), splash.once(landed_for));
    }
}

} // namespace two_swords
