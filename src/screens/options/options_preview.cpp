#include "options_preview.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/ui/action_art.hpp>
#include <two_swords/view/outlines.hpp>

#include <cmath>

namespace two_swords {
namespace {

constexpr Colour preview_grass = 0xff4f9444;
constexpr Colour preview_light_grass = 0xff6aa84c;
constexpr Colour preview_dark_grass = 0xff448745;
constexpr Ticks preview_loop = 160;
constexpr Ticks preview_blast = 110;
constexpr auto preview_scenery = std::to_array<std::pair<std::string_view, Point>>({{"glade/bush", {-88, -14}},
                                                                                    {"glade/bush", {-72, -14}},
                                                                                    {"glade/rock", {76, -12}},
                                                                                    {"glade/tall_grass", {60, 8}},
                                                                                    {"glade/tall_grass", {76, 8}},
                                                                                    {"glade/tall_grass", {-76, 6}},
                                                                                    {"glade/bush", {-42, -46}},
                                                                                    {"glade/bush", {-26, -46}},
                                                                                    {"glade/lit_torch", {22, -48}},
                                                                                    {"glade/rock", {-36, 34}},
                                                                                    {"glade/tall_grass", {10, 36}},
                                                                                    {"glade/tall_grass", {26, 36}}});

void draw_preview_grass(Gfx& gfx, Rect area, Point middle) {
    gfx.fill(area, preview_grass);
    Random scatter{1};
    for (int tuft = 0; tuft < 60; ++tuft) {
        const int x = middle.x + scatter.between(-105, 105);
        const int y = middle.y + scatter.between(-75, 75);
        const Colour colour = tuft % 2 == 0 ? preview_light_grass : preview_dark_grass;
        gfx.fill({x, y, 1, 2}, colour);
        gfx.fill({x + 2, y - 1, 1, 3}, colour);
    }
}

// As a round would show it, with or without outlines.
void draw_preview_figure(const Ui& ui, std::string_view name, Point at, Colour outline, const Options& options) {
    Outlines outlines;
    const Sprite& sprite = ui.gfx.sprite(name);
    ui.gfx.draw(options.outlines ? outlines.around(sprite, outline) : sprite, at, sprite.looped(ui.age));
}

void draw_preview_bomb(const Ui& ui, Point at, Ticks moment, const Options& options) {
    const Sprite& blast = ui.gfx.sprite("effects/blast");
    const Ticks since = moment - preview_blast;
    if (since < 0) {
        const bool blink = !options.reduced_flashing && since > -50 && moment / 5 % 2 == 0;
        draw_preview_figure(ui, blink ? "items/bomb_red" : "items/bomb", at, colour_of(Participant::two), options);
    } else if (since < blast.duration()) {
        ui.gfx.draw(blast, at, blast.once(since));
    }
}

void draw_preview_hero(const Ui& ui, Point middle, Participant who, HeroLook hero, Ticks moment,
                       const Options& options) {
    const bool outward = moment < preview_loop / 2;
    const auto place = [&](Ticks when) {
        const Ticks wrapped = (when + preview_loop) % preview_loop;
        return middle + Point{std::min(wrapped, preview_loop - wrapped) * 3 / 4 - 30, 12};
    };
    for (int fairy = 1; fairy <= 2; ++fairy) {
        const Point at = place(moment - 16 * fairy) - Point{0, 8};
        if (options.detail == Detail::high)
            draw_icon(ui, "effects/halo", at, {.tint = colour_of(who), .additive = true});
        draw_preview_figure(ui, who == Participant::one ? "fairies/p1" : "fairies/p2", at, colour_of(who), options);
    }
    if (options.detail != Detail::low) draw_icon(ui, "effects/shadow_large", place(moment));
    draw_preview_figure(ui, hero.figure(outward ? "walk_right" : "walk_left"), place(moment), colour_of(who), options);
}

void draw_preview_hud(const Ui& ui, Rect view, Participant who, const Options& options) {
    const int scale = options.large_hud ? 2 : 1;
    const int height = 13 * scale;
    const Rect hud{view.x, options.hud == HudEdge::top ? view.y : view.bottom() - height, view.w, height};
    ui.gfx.fill(hud, colours::night);
    for (int heart = 0; heart < 4; ++heart)
        ui.gfx.draw(ui.gfx.sprite("items/hud_heart"), {hud.x + (8 + heart * 10) * scale, hud.centre().y},
                    heart < 3 ? 4 : 2, {.scale = scale});
    if (hud.w < 76 * scale) return;
    draw_icon(ui, "items/hud_gem", {hud.right() - 24 * scale, hud.centre().y}, {.scale = scale});
    ui.text.draw(who == Participant::one ? "12" : "30", {hud.right() - 17 * scale, hud.y + 3 * scale},
                 {.scale = scale});
}

void draw_preview_view(const Ui& ui, Rect view, Participant who, HeroLook hero, const Options& options) {
    const Clip clip{ui.gfx, view};
    const Ticks moment = (ui.age + (who == Participant::one ? 0 : 30)) % preview_loop;
    const Ticks since_blast = moment - preview_blast;
    const bool shaking = options.shake && who == Participant::two && since_blast >= 0 && since_blast < 16;
    const bool top = options.hud == HudEdge::top;
    const Point middle = view.centre() + Point{shaking ? since_blast % 4 - 2 : 0, top ? 7 : -3};

    draw_preview_grass(ui.gfx, view, middle);
    for (const auto& [name, offset] : preview_scenery)
        draw_icon(ui, name, middle + Point{who == Participant::one ? offset.x : -offset.x - tile_size, offset.y});
    if (who == Participant::two) draw_preview_bomb(ui, middle + Point{-14, -24}, moment, options);
    draw_preview_hero(ui, middle, who, hero, moment, options);

    draw_preview_hud(ui, view, who, options);
}

void fill_disc(Gfx& gfx, Point centre, int radius, Colour colour) {
    for (int y = -radius; y <= radius; ++y) {
        const int half = static_cast<int>(std::sqrt(radius * (radius + 1) - y * y));
        gfx.fill({centre.x - half, centre.y + y, 2 * half + 1, 1}, colour);
    }
}

} // namespace

void draw_round_preview(const Ui& ui, Rect area, const Options& options, const Cast& cast) {
    const Ui paced{ui.gfx, ui.text, ui.age % (preview_loop * 100) * options.game_speed / 100};
    const bool stacked = options.split == Split::stacked;
    const Rect first{area.x, area.y, stacked ? area.w : area.w / 2 - 1, stacked ? area.h / 2 - 1 : area.h};
    draw_preview_view(paced, first, Participant::one, cast[Participant::one], options);
    draw_preview_view(paced, first.moved({area.w - first.w, area.h - first.h}), Participant::two,
                      cast[Participant::two], options);
}

void draw_shared_preview(const Ui& ui, Rect area, const Options& options, const Cast& cast) {
    draw_preview_view(ui, area, Participant::one, cast[Participant::one], options);
    draw_preview_hero(ui, area.centre() + Point{0, -32}, Participant::two, cast[Participant::two],
                      (ui.age + preview_loop / 2) % preview_loop, options);
}

void draw_dead_zone_preview(const Ui& ui, Rect area, const Options& options, const Input& input) {
    constexpr int radius = 30;
    const Point centre = area.centre() + Point{0, -8};
    const bool any_pad = std::ranges::any_of(every<Seat>(), [&](Seat seat) { return input.pad(seat) != nullptr; });
    draw_icon(ui, "touch/base", centre);
    fill_disc(ui.gfx, centre, radius * options.dead_zone / 100, with_alpha(colours::bad, 150));
    draw_labelled(ui, "ui/icon_pad", any_pad ? "Tilt any stick" : "No pad", centre + Point{0, 46},
                  {.colour = any_pad ? colours::bright : colours::faint, .align = Align::centre});
    for (Participant who : all_participants) {
        const Pad* pad = input.pad(seat_of(who));
        if (!pad) continue;
        const float reach = std::min(pad->tilt().magnitude, 1.0F) * radius;
        const Point dot = centre + Point{static_cast<int>(reach * std::cos(pad->tilt().angle)),
                                         static_cast<int>(reach * std::sin(pad->tilt().angle))};
        fill_disc(ui.gfx, dot, 3, colours::ink);
        fill_disc(ui.gfx, dot, 2, colour_of(who));
    }
}

void draw_touch_preview(const Ui& ui, Rect area, TouchStick mode) {
    const Clip clip{ui.gfx, area};
    const auto finger_at = [](Ticks when) {
        const int slide = std::clamp(std::min(when - 40, 190 - when), 0, 62);
        return touch_stick_home + Point{10 + slide, -16};
    };
    constexpr Ticks lands = 20;
    constexpr Ticks lifts = 190;
    const Ticks moment = ui.age % 220;
    Touch touch;
    if (moment >= lands && moment < lifts) touch.press(0, finger_at(lands), mode);
    for (Ticks when = lands; when <= moment; ++when)
        touch.drag(0, finger_at(when), mode);

    const Point shift = area.centre() + Point{-24, 8} - touch_stick_home;
    draw_preview_grass(ui.gfx, area, area.centre());
    draw_stick(ui.gfx, touch.stick_origin() + shift, touch.stick_knob() + shift, touch.held());
    if (moment >= lands && moment < lifts)
        draw_icon(ui, "touch/icon_finger", finger_at(moment) + shift + Point{3, 12}, {.scale = 2});
}

} // namespace two_swords
