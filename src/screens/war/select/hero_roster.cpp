#include "hero_roster.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int full_strength = 5;

struct Strength {
    const char* name;
    Colour colour;
    int rating; // An ordinary hero has 2.
};

// Worked out from the rules, so that the bars stay true when those are edited.
std::array<Strength, 5> strengths_of(const Gift& gift) {
    return {
        {{"Sword", colours::bad, 2 + 2 * gift.beam + (gift.fury > 0 ? 3 : 0)},
         {"Speed", colours::moon, 2 + (gift.speed_percent - 100) / 8},
         {"Magic", 0xffc27ce0, 2 + gift.extra_charges + (gift.charge_return_ticks > 0 ? 1 : 0)},
         {"Might", colours::sun, 2 + gift.pushes_rocks + (gift.knock_dealt_percent - gift.knock_taken_percent) / 40},
         {"Luck", colours::good, 2 + (100 - gift.bad_luck_percent) / 16}}};
}

void draw_portraits(const Ui& ui, const Booth& booth, SelectStep step) {
    const PagedGrid grid = portrait_grid(booth);
    const Heroes& heroes = booth.tuning().heroes;
    const int cursor = heroes.place_of(booth.player().hero);
    if (!grid.arrow_area().empty()) draw_arrow(ui, grid.arrow_area().centre(), Direction::down);
    for (int place = 0; place < heroes.size(); ++place) {
        if (!grid.is_shown(place, cursor)) continue;
        const HeroId hero = heroes.at(place);
        const Rect area = grid.area(place);
        const bool chosen = place == cursor;
        draw_frame(ui, area, chosen ? Frame::highlight : Frame::inset, booth.who);
        if (booth.is_small())
            draw_icon(ui, booth.look_as(hero).icon(), area.centre(), {.scale = 2});
        else
            draw_portrait(ui, area.corner() + Point{1, 1}, booth.look_as(hero));
        if (!chosen && step != SelectStep::hero) ui.gfx.fill(area.grown(-1), with_alpha(colours::ink, 150));
    }
    const int throb = step == SelectStep::hero ? ui.age / 20 % 2 : 0;
    draw_frame(ui, grid.area(cursor).grown(2 + throb), Frame::ring, booth.who);
}

void draw_strengths(const Ui& ui, const Booth& booth, Point at) {
    for (const Strength& strength : strengths_of(booth.gift())) {
        ui.text.draw(strength.name, at + Point{1, 0}, {.colour = colours::parchment});
        draw_bar(ui, {at.x + 31, at.y, 45, 8}, strength.rating, full_strength, strength.colour);
        at.y += line_height(Face::plain);
    }
}

// With their team's mark in its corner.
void draw_chosen_face(const Ui& ui, const Booth& booth) {
    const Rect face{booth.body().x, booth.body().y + 5, 66, 66};
    draw_frame(ui, face, Frame::highlight, booth.who);
    draw_portrait(ui, face.corner() + Point{1, 1}, booth.look_as(booth.player().hero));
    if (team_of(booth.war(), booth.who).size() > 1)
        draw_icon(ui, emblem_of(booth.war().terms.teams[booth.who]), {face.x + 7, face.bottom() - 8});
}

void draw_figure(const Ui& ui, const Booth& booth, SelectStep step) {
    const Rect stand{booth.body().right() - 76, booth.body().y + 1, 76, 72};
    const char* pose = step == SelectStep::hero ? "walk_down" : step == SelectStep::menu ? "idle_down" : "victory";
    const Point feet{stand.centre().x, stand.bottom() - 13};
    draw_frame(ui, stand, Frame::button);
    draw_icon(ui, "effects/shadow_medium", feet + Point{0, 6}, {.scale = 2});
    draw_icon(ui, booth.look_as(booth.player().hero).figure(pose), feet, {.scale = 2});
    draw_strengths(ui, booth, {stand.x, stand.bottom() + 5});
}

} // namespace

std::string hero_name(const HeroId& hero) {
    std::string words = capitalised(name_of(hero));
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string hero_title(const Gift& gift) {
    return fmt::format("{} the {}", hero_name(gift.id), gift.epithet);
}

PagedGrid portrait_grid(const Booth& booth) {
    const int heroes = booth.tuning().heroes.size();
    if (booth.is_small()) return {{{booth.body().x + 76, booth.body().y + 4, 38, 34}, 2, 3, heroes}, 2};
    return {{{booth.body().x, booth.body().y + 1, 66, 66}, 2, 3, heroes}, 2};
}

void draw_roster(const Ui& ui, const Booth& booth, SelectStep step) {
    if (!booth.is_small()) {
        draw_portraits(ui, booth, step);
        return draw_figure(ui, booth, step);
    }
    draw_chosen_face(ui, booth);
    if (step != SelectStep::hero) return;
    draw_portraits(ui, booth, step);
    draw_strengths(ui, booth, {booth.body().right() - 78, booth.body().y + 10});
}

void draw_caption(const Ui& ui, const Booth& booth, std::string_view title, std::string_view words) {
    const Rect body = booth.body();
    const int y = body.y + (booth.is_small() ? 76 : 141);
    ui.text.draw_in(title, {body.x, y, body.w, 14}, {Face::heading, colour_of(booth.who), Align::centre});
    ui.text.draw_wrapped(words, {body.x, y + (booth.is_small() ? 16 : 18), body.w, 20}, {.align = Align::centre});
}

} // namespace two_swords
