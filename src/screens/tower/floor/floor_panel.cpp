#include "floor_panel.hpp"

#include "tower/climb_figures.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/view/room_layout.hpp>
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

void draw_panel_hero(const Ui& ui, Rect area, const World& world, const PanelCaption& caption) {
    const Hero& hero = world.hero(Participant::one);
    const Rect face{area.x, area.y, 66, 66};
    draw_frame(ui, face, Frame::button);
    draw_portrait(ui, face.corner() + Point{1, 1}, {hero.id}, {hero.fallen() ? colours::faint : white});
    Rect well{face.x + 2, face.bottom() - 15, 30, 13};
    for (const StatusSlot& slot : hero.statuses) {
        if (slot.left == 0) continue;
        draw_frame(ui, well, Frame::inset);
        draw_icon(ui, fmt::format("items/status_{}", name_of(slot.status)), {well.x + 7, well.centre().y});
        ui.text.draw(std::to_string(std::min((slot.left - 1) / ticks_per_second + 1, 99)), {well.x + 21, well.y + 3},
                     {Face::bold, is_spirit(slot.status) ? colours::bad : colours::gold, Align::centre});
        well.x += well.w + 2;
    }

    const Rect side{face.right() + 6, area.y, area.w - face.w - 6, area.h};
    ui.text.draw_in(caption.climber, {side.x, side.y, side.w - caption.lives * 13 - 2, 13}, {Face::bold, colours::sun});
    for (int life = 0; life < caption.lives; ++life)
        draw_icon(ui, "tower_icons/life", {side.right() - 6 - life * 13, side.y + 6});
    draw_panel_hearts(ui, {side.x, side.y + 15, side.w, 36}, hero.body);
    draw_panel_rank(ui, {side.x, side.y + 53, side.w, 13}, world);
}

// A large figure is doubled if there is room.
void draw_panel_well(const Ui& ui, Rect area, std::string_view icon, std::string_view value, Colour colour,
                     bool large) {
    const Rect room{area.x + 18, area.y, area.w - 24, area.h};
    const int scale = large && 2 * ui.text.width(value, Face::bold) <= room.w ? 2 : 1;
    draw_frame(ui, area, Frame::inset);
    draw_icon(ui, icon, {area.x + 11, area.centre().y});
    ui.text.draw_in(value, room, {.face = Face::bold, .colour = colour, .align = Align::right, .scale = scale});
}

void draw_panel_counts(const Ui& ui, Rect area, const World& world, const PanelCaption& caption, bool large) {
    const Hero& hero = world.hero(Participant::one);
    Rect well{area.x, area.y, (area.w - 6) / 4, 17};
    const auto count = [&](std::string_view icon, int value, Colour colour) {
        draw_panel_well(ui, well, icon, std::to_string(std::min(value, 999)), value > 0 ? colour : colours::faint,
                        large);
        well.x += well.w + 2;
    };
    count("items/hud_fairy_p1", hero.chain.size(), colours::sun);
    count("items/hud_magic", hero.magic, hero.haste > 0 ? colours::good : colours::bright);
    count("items/hud_arrow", hero.arrows, hero.has(Item::bow) ? colours::bright : colours::faint);
    count("tower_icons/key", world.tower.keys, colours::gold);

    const Rect half{area.x, area.y + 19, 2 * well.w + 2, 17};
    const bool hurry = caption.clock < (caption.task.empty() ? 30_seconds : 5_seconds) && caption.clock / 30 % 2 == 0;
    draw_panel_well(ui, half, "items/hud_clock", time_left(caption.clock), hurry ? colours::bad : colours::bright,
                    large);
    draw_panel_well(ui, half.moved({half.w + 2, 0}), "tower_icons/score", with_commas(world.tower.score), colours::gold,
                    large);
}

void draw_panel_items(const Ui& ui, Rect area, const Hero& hero) {
    constexpr int count = count_of<Item>;
    for (Item item : every<Item>()) {
        const Rect well{area.x + (area.w - 28) * static_cast<int>(item) / (count - 1), area.y, 28, 28};
        draw_frame(ui, well, hero.has(item) ? Frame::button : Frame::inset);
        draw_icon(ui, fmt::format("items/shop_{}", name_of(item)), well.centre(),
                  hero.has(item) ? Paint{} : Paint{.tint = colours::night, .silhouette = true});
        if (hero.items[item] > 1 && item == Item::flask)
            ui.text.draw(std::to_string(hero.items[item]), {well.right() - 2, well.bottom() - 10},
                         {Face::bold, colours::bright, Align::right, TextEdge::outline});
    }
}

void draw_panel_quests(const Ui& ui, Rect area, std::span<const QuestEntry> quests) {
    if (quests.empty()) ui.text.draw_in("Find the way up.", area, {Face::plain, colours::soft, Align::centre});
    Rect row{area.x + 17, area.y, area.w - 17, area.h / 3};
    for (const QuestEntry& quest : quests.first(std::min<std::size_t>(quests.size(), 3))) {
        draw_icon(ui, quest.done ? "tower_icons/quest_done" : "tower_icons/quest", {area.x + 7, row.centre().y});
        ui.text.draw_in(quest.title, row, {.colour = quest.done ? colours::faint : colours::parchment});
        row.y += row.h;
    }
}

} // namespace

void draw_floor_panel(const Ui& ui, const World& world, const PanelCaption& caption, const FloorMap& map,
                      std::span<const QuestEntry> quests, bool large_figures) {
    draw_frame(ui, room_panel_area);
    const Rect inside = room_panel_area.grown(-13);
    const auto band = [&](int y, int height) { return Rect{inside.x, inside.y + y, inside.w, height}; };
    ui.text.draw_in(caption.heading, band(-2, 13), {Face::bold, colours::gold, Align::centre});
    draw_panel_hero(ui, band(14, 66), world, caption);
    draw_panel_counts(ui, band(83, 36), world, caption, large_figures);
    draw_panel_items(ui, band(121, 28), world.hero(Participant::one));
    map.draw(ui, band(151, 116), world);
    if (caption.task.empty())
        draw_panel_quests(ui, band(270, 42), quests);
    else
        ui.text.draw_wrapped(caption.task, band(275, 36), {Face::plain, colours::parchment, Align::centre});
}

} // namespace two_swords
