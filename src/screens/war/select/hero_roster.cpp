#include "hero_roster.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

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

HeroLook look_in(const SelectHalf& half, HeroId hero) {
    return look_of(half.who, hero, half.rival().hero);
}

void draw_portraits(const Ui& ui, const SelectHalf& half, SelectStep step) {
    const PagedGrid grid = portrait_grid(half);
    const int cursor = static_cast<int>(half.player().hero);
    if (!grid.arrow_area().empty()) draw_arrow(ui, grid.arrow_area().centre(), Direction::down);
    for (HeroId hero : every<HeroId>()) {
        if (!grid.is_shown(static_cast<int>(hero), cursor)) continue;
        const Rect area = grid.area(static_cast<int>(hero));
        const bool chosen = hero == half.player().hero;
        draw_frame(ui, area, chosen ? Frame::highlight : Frame::inset, half.who);
        draw_portrait(ui, area.corner() + Point{1, 1}, look_in(half, hero));
        if (!chosen && step != SelectStep::hero) ui.gfx.fill(area.grown(-1), with_alpha(colours::ink, 150));
    }
    const int throb = step == SelectStep::hero ? ui.age / 20 % 2 : 0;
    draw_frame(ui, grid.area(cursor).grown(2 + throb), Frame::ring, half.who);
}

void draw_figure(const Ui& ui, const SelectHalf& half, SelectStep step) {
    const Rect stand{half.body().right() - 76, half.body().y + 1, 76, 72};
    const char* pose = step == SelectStep::hero ? "walk_down" : step == SelectStep::menu ? "idle_down" : "victory";
    const Point feet{stand.centre().x, stand.bottom() - 13};
    draw_frame(ui, stand, Frame::button);
    draw_icon(ui, "effects/shadow_medium", feet + Point{0, 6}, {.scale = 2});
    draw_icon(ui, look_in(half, half.player().hero).figure(pose), feet, {.scale = 2});

    int y = stand.bottom() + 5;
    for (const Strength& strength : strengths_of(half.gift())) {
        ui.text.draw(strength.name, {stand.x + 1, y}, {.colour = colours::parchment});
        draw_bar(ui, {stand.x + 31, y, 45, 8}, strength.rating, full_strength, strength.colour);
        y += line_height(Face::plain);
    }
}

} // namespace

std::string hero_title(HeroId hero, const Gift& gift) {
    return fmt::format("{} the {}", capitalised(name_of(hero)), gift.epithet);
}

PagedGrid portrait_grid(const SelectHalf& half) {
    return {{{half.body().x, half.body().y + 1, 66, 66}, 2, 3, count_of<HeroId>}, 2};
}

void draw_roster(const Ui& ui, const SelectHalf& half, SelectStep step) {
    draw_portraits(ui, half, step);
    draw_figure(ui, half, step);
}

void draw_caption(const Ui& ui, const SelectHalf& half, std::string_view title, std::string_view words) {
    const Rect body = half.body();
    ui.text.draw_in(title, {body.x, body.y + 141, body.w, 14}, {Face::heading, colour_of(half.who), Align::centre});
    ui.text.draw_wrapped(words, {body.x, body.y + 159, body.w, 20}, {.align = Align::centre});
}

} // namespace two_swords
