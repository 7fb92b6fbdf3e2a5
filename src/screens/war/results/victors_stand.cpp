#include "victors_stand.hpp"

#include "round/team_words.hpp"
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

constexpr int stand_x = 154;

void draw_crowned(const Ui& ui, Participant who, HeroLook look, Point top, int scale) {
    const int side = scale * portrait_size + 2;
    const Rect frame{top.x - side / 2, top.y, side, side};
    draw_frame(ui, frame, Frame::highlight, who);
    draw_portrait(ui, frame.corner() + Point{1, 1}, look, {.scale = scale});
    draw_frame(ui, frame.grown(2), Frame::ring, who);
    draw_icon(ui, "honours/crown", {top.x, top.y - 15 * scale / 2 - std::max(40 - 2 * ui.age, 0)}, {.scale = scale});
}

void draw_duel_score(const Ui& ui, const War& war, Rect inside) {
    for (Participant who : war.participants()) {
        const bool left = who == Participant::one;
        draw_labelled(ui, emblem_of(who), ui.text.shortened(war.players[who].name, 112, Face::bold),
                      {left ? inside.x + 2 : inside.right() - 2, inside.y + 7},
                      {Face::bold, colour_of(who), left ? Align::left : Align::right});
    }
    ui.text.draw(fmt::format("{} - {}", score(war, Participant::one), score(war, Participant::two)),
                 {inside.centre().x, inside.y + 5}, {Face::heading, colours::bright, Align::centre});
}

// In two columns, with partners together.
void draw_crowd_score(const Ui& ui, const War& war, Rect inside) {
    int place = 0;
    for (Participant captain : captains(war))
        for (Participant who : war.participants()) {
            if (!team_of(war, captain).has(who)) continue;
            const Point at{inside.x + 2 + place / 2 * (inside.w / 2 + 6), inside.y + 2 + place % 2 * 14};
            const int right = at.x + inside.w / 2 - 10;
            draw_labelled(ui, emblem_of(who), ui.text.shortened(war.players[who].name, 112, Face::bold), at,
                          {Face::bold, colour_of(who)});
            const std::string figure = std::to_string(score(war, who));
            if (team_of(war, who).size() > 1)
                draw_labelled(ui, emblem_of(war.terms.teams[who]), figure, {right, at.y},
                              {Face::bold, colours::bright, Align::right});
            else
                ui.text.draw(figure, {right, at.y}, {Face::bold, colours::bright, Align::right});
            ++place;
        }
}

} // namespace

void draw_victors_stand(const Ui& ui, const War& war, std::string_view prize) {
    const Participant captain = victor(war).value();
    const Participants team = team_of(war, captain);
    const bool is_alone = team.size() == 1;
    const Point feet{stand_x, 294};
    draw_icon(ui, "honours/rays", {stand_x, is_alone ? 111 : 90}, {.tint = colour_of(captain), .scale = 2});
    ui.text.draw(fmt::format("win{} {}!", verb_ending(team), prize), {stand_x, 203},
                 {Face::heading, colours::gold, Align::centre, TextEdge::outline});
    draw_icon(ui, "honours/dais", feet + Point{0, 4});
    draw_fairy_ring(ui, feet - Point{0, 20}, captain, Depth::behind);
    int later = team.size();
    for (Participant who : war.participants()) {
        if (!team.has(who)) continue;
        const int aside = team.size() - 1 - 2 * --later;
        const HeroLook look = look_in(war.history.back(), who);
        draw_crowned(ui, who, look, {stand_x + aside * 38, is_alone ? 46 : 134 - 26 * team.size()}, is_alone ? 2 : 1);
        draw_ribbon(ui, {stand_x, 186 - 25 * later}, war.players[who].name, who, 230);
        draw_icon(ui, look.figure("victory"), feet + Point{aside * 22, 0}, {.scale = 2});
    }
    draw_fairy_ring(ui, feet - Point{0, 20}, captain, Depth::in_front);
    draw_confetti(ui, {0, -4, victory_panel.x + 20, hint_bar_area.y + 8}, captain);
}

void draw_final_score(const Ui& ui, const War& war) {
    (war.players.size() == 2 ? draw_duel_score : draw_crowd_score)(ui, war, panel_interior(victory_panel));
}

} // namespace two_swords
