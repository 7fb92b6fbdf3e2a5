#include "panel_heroes.hpp"

#include "tower/climb_figures.hpp"

#include <two_swords/view/hero_look.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// In one row or two, which squeeze together if edited rules allow more hearts than fit.
void draw_panel_hearts(const Ui& ui, Rect area, const Body& body) {
    constexpr int side = 18;
    const int hearts = (body.max_health + health_per_heart - 1) / health_per_heart;
    const int to_a_row = std::max(area.w / side, (hearts + 1) / 2);
    const int pitch = (area.w - side) / (to_a_row - 1);
    const Point first{area.x + side / 2, hearts > to_a_row ? area.y + side / 2 : area.centre().y};
    const bool throbs = body.health <= health_per_heart && body.health < body.max_health && ui.age / 16 % 2 == 0;
    for (int heart = hearts - 1; heart >= 0; --heart)
        ui.gfx.draw(ui.gfx.sprite("items/hud_heart"),
                    first + Point{heart % to_a_row * pitch, heart / to_a_row * side - (throbs && heart == 0 ? 2 : 0)},
                    std::clamp(body.health - heart * health_per_heart, 0, health_per_heart), {.scale = 2});
}

void draw_statuses(const Ui& ui, Point corner, const Hero& hero) {
    Rect well{corner.x, corner.y, 30, 13};
    for (const StatusSlot& slot : hero.statuses) {
        if (slot.left == 0) continue;
        draw_frame(ui, well, Frame::inset);
        draw_icon(ui, fmt::format("items/status_{}", name_of(slot.status)), {well.x + 7, well.centre().y});
        ui.text.draw(std::to_string(std::min((slot.left - 1) / ticks_per_second + 1, 99)), {well.x + 21, well.y + 3},
                     {Face::bold, is_spirit(slot.status) ? colours::bad : colours::gold, Align::centre});
        well.x += well.w + 2;
    }
}

void draw_partner_strip(const Ui& ui, Rect area, const World& world, const Hero& hero, const std::string& name) {
    draw_frame(ui, area, Frame::small, hero.who);
    draw_icon(ui, look_of(hero.who, heroes_of(world)).icon(), {area.x + 14, area.centre().y},
              {hero.fallen() ? colours::faint : white});
    const Rect line{area.x + 27, area.y + 3, area.w - 32, 13};
    constexpr int count_width = 32;
    ui.text.draw_in(name, {line.x, line.y, line.w - 3 * count_width, line.h}, {Face::bold, colour_of(hero.who)});
    if (hero.statuses[0].left > 0 || hero.statuses[1].left > 0) draw_statuses(ui, line.corner(), hero);
    Point at{line.right() - 3 * count_width + 4, line.y + 3};
    const auto count = [&](const std::string& icon, int value) {
        draw_labelled(ui, icon, std::to_string(std::min(value, 99)), at,
                      {Face::bold, value > 0 ? colours::bright : colours::faint});
        at.x += count_width;
    };
    count(fmt::format("items/hud_fairy_{}", name_of(hero.who)), hero.chain.size());
    count("items/hud_magic", hero.magic);
    count("items/hud_arrow", hero.arrows);

    const int hearts = (hero.body.max_health + health_per_heart - 1) / health_per_heart;
    for (int heart = 0; heart < hearts; ++heart)
        ui.gfx.draw(ui.gfx.sprite("items/hud_heart"),
                    {line.x + 4 + heart * std::min(10, line.w / hearts), area.bottom() - 10},
                    std::clamp(hero.body.health - heart * health_per_heart, 0, health_per_heart));
}

} // namespace

void draw_panel_rank(const Ui& ui, Rect area, const World& world) {
    const int experience = world.tower.experience;
    const int rank = rank_of(*world.tuning, experience);
    const int reached = experience_for(*world.tuning, rank);
    const int span = std::max(experience_for(*world.tuning, rank + 1) - reached, 1);
    const int taken = draw_labelled(ui, "tower_icons/experience", fmt::format("Rank {}", rank + 1),
                                    area.corner() + Point{0, 3}, {Face::bold, colours::moon});
    const Rect bar{area.x + taken + 5, area.y, area.w - taken - 5, area.h};
    draw_bar(ui, bar, std::min(experience - reached, span), span, 0xff2f5fa8);
    ui.text.draw_in(with_commas(experience), bar, {Face::plain, colours::bright, Align::centre, TextEdge::outline});
}

void draw_lone_climber(const Ui& ui, Rect area, const World& world, const PanelCaption& caption) {
    const Hero& hero = world.hero(Participant::one);
    const Rect face{area.x, area.y, 66, 66};
    draw_frame(ui, face, Frame::button);
    draw_portrait(ui, face.corner() + Point{1, 1}, {hero.id}, {hero.fallen() ? colours::faint : white});
    draw_statuses(ui, {face.x + 2, face.bottom() - 15}, hero);

    const Rect side{face.right() + 6, area.y, area.w - face.w - 6, area.h};
    ui.text.draw_in(caption.names[hero.who], {side.x, side.y, side.w - 41, 13}, {Face::bold, colours::sun});
    const int lives = lives_shown(caption, world);
    const int pitch = lives > most_lives ? 26 / (lives - 1) : 13;
    for (int life = 0; life < lives; ++life)
        draw_icon(ui, "tower_icons/life", {side.right() - 6 - life * pitch, side.y + 6});
    draw_panel_hearts(ui, {side.x, side.y + 15, side.w, 36}, hero.body);
    draw_panel_rank(ui, {side.x, side.y + 53, side.w, 13}, world);
}

void draw_climbing_pair(const Ui& ui, Rect area, const World& world, const PanelCaption& caption) {
    for (const Hero& hero : world.heroes)
        draw_partner_strip(ui, {area.x, area.y + static_cast<int>(hero.who) * 34, area.w, 32}, world, hero,
                           caption.names[hero.who]);
}

} // namespace two_swords
