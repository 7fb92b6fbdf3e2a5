#include "victors_stand.hpp"

#include "war_figures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

void draw_confetti(const Ui& ui, Rect area, Participant who) {
    const std::array tints{colour_of(who), colours::bright, colour_of(who), colours::gold, colours::bad, colours::good};
    const Sprite& scrap = ui.gfx.sprite("honours/confetti");
    Random random;
    for (int i = 0; i < 70; ++i) {
        const int x = area.x + random.below(area.w);
        const int speed = random.between(6, 13);
        const int fallen = ui.age * speed / 12 - random.below(area.h);
        const auto sway = static_cast<int>(6 * std::sin(ui.age * 0.04 + i));
        if (fallen >= 0)
            ui.gfx.draw(scrap, {x + sway, area.y + fallen % area.h}, scrap.looped(ui.age + 5 * i),
                        {.tint = tints[i % tints.size()]});
    }
}

// The half of a ring of fairies that is in front of its middle, or the half behind.
void draw_fairy_ring(const Ui& ui, Point middle, Participant who, Depth depth) {
    constexpr int fairies = 10;
    const Sprite& fairy = ui.gfx.sprite(livery_sprite("fairies/", who));
    for (int i = 0; i < fairies; ++i) {
        const double angle = ui.age * 0.02 + i * 2 * std::numbers::pi / fairies;
        const Point offset{static_cast<int>(62 * std::cos(angle)),
                           static_cast<int>(14 * std::sin(angle) + 3 * std::sin(3 * angle))};
        if ((std::sin(angle) > 0) == (depth == Depth::in_front))
            ui.gfx.draw(fairy, middle + offset, fairy.looped(ui.age + 3 * i));
    }
}

} // namespace

void draw_victors_stand(const Ui& ui, const War& war, std::string_view feat) {
    const Participant who = victor(war).value();
    const int x = 154;
    const HeroLook look = look_in(war.history.back(), who);
    const Rect frame{x - 65, 46, 130, 130};
    draw_icon(ui, "honours/rays", frame.centre(), {.tint = colour_of(who), .scale = 2});
    draw_frame(ui, frame, Frame::highlight, who);
    draw_portrait(ui, frame.corner() + Point{1, 1}, look, {.scale = 2});
    draw_frame(ui, frame.grown(2), Frame::ring, who);
    draw_icon(ui, "honours/crown", {x, frame.y - 15 - std::max(40 - 2 * ui.age, 0)}, {.scale = 2});
    draw_ribbon(ui, {x, frame.bottom() + 10}, war.players[who].name, who, 230);
    ui.text.draw(feat, {x, frame.bottom() + 27}, {Face::heading, colours::gold, Align::centre, TextEdge::outline});

    const Point feet{x, 294};
    draw_icon(ui, "honours/dais", feet + Point{0, 4});
    draw_fairy_ring(ui, feet - Point{0, 20}, who, Depth::behind);
    draw_icon(ui, look.figure("victory"), feet, {.scale = 2});
    draw_fairy_ring(ui, feet - Point{0, 20}, who, Depth::in_front);
    draw_confetti(ui, {0, -4, victory_panel.x + 20, hint_bar_area.y + 8}, who);
}

void draw_final_score(const Ui& ui, const War& war) {
    constexpr Rect inside = panel_interior(victory_panel);
    for (Participant who : duellists) {
        const bool left = who == Participant::one;
        draw_labelled(ui, emblem_of(who), ui.text.shortened(war.players[who].name, 112, Face::bold),
                      {left ? inside.x + 2 : inside.right() - 2, inside.y + 7},
                      {Face::bold, colour_of(who), left ? Align::left : Align::right});
    }
    ui.text.draw(fmt::format("{} - {}", score(war, Participant::one), score(war, Participant::two)),
                 {inside.centre().x, inside.y + 5}, {Face::heading, colours::bright, Align::centre});
}

} // namespace two_swords
