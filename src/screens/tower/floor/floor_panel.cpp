#include "floor_panel.hpp"

#include "panel_heroes.hpp"
#include "tower/climb_figures.hpp"

#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/room_layout.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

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
    if (is_pair(world)) {
        const int taken = (caption.lives > 0 ? 2 : 3) * (well.w + 2);
        draw_panel_rank(ui, {well.x, well.y + 2, taken - 2, 13}, world);
        well.x += taken;
        if (caption.lives > 0) count("tower_icons/life", lives_shown(caption, world), colours::bright);
    } else {
        count("items/hud_fairy_p1", hero.chain.size(), colours::sun);
        count("items/hud_magic", hero.magic, hero.haste > 0 ? colours::good : colours::bright);
        count("items/hud_arrow", hero.arrows, hero.has(Item::bow) ? colours::bright : colours::faint);
    }
    count("tower_icons/key", world.tower.keys, colours::gold);

    const Rect clock{area.x, area.y + 19, 78, 17};
    const Rect gems{clock.right() + 2, clock.y, well.w + 6, clock.h};
    const Rect score{gems.right() + 2, clock.y, well.x - gems.right() - 4, clock.h};
    const bool hurry = caption.clock < (caption.task.empty() ? 30_seconds : 5_seconds) && caption.clock / 30 % 2 == 0;
    draw_panel_well(ui, clock, "items/hud_clock", time_left(caption.clock), hurry ? colours::bad : colours::bright,
                    large);
    draw_panel_well(ui, gems, "items/hud_gem", std::to_string(std::min(purse(world), 9999)),
                    purse(world) > 0 ? colours::bright : colours::faint, large);
    draw_panel_well(ui, score, "tower_icons/score", with_commas(world.tower.score), colours::gold, large);
}

void draw_panel_findings(const Ui& ui, Rect area, const Findings& findings) {
    int place = 0;
    const auto draw_share = [&](std::string_view label, Share share) {
        if (share.all > 0)
            ui.text.draw_in(fmt::format("{} {}/{}", label, share.found, share.all), area,
                            {Face::plain, share.found == share.all ? colours::good : colours::soft,
                             std::array{Align::left, Align::centre, Align::right}.at(place)});
        ++place;
    };
    draw_share("Rooms", findings.rooms);
    draw_share("Chests", findings.chests);
    draw_share("Secrets", findings.secrets);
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
    (is_pair(world) ? draw_climbing_pair : draw_lone_climber)(ui, band(14, 66), world, caption);
    draw_panel_counts(ui, band(83, 36), world, caption, large_figures);
    draw_panel_items(ui, band(121, 28), world.hero(Participant::one));
    map.draw(ui, band(151, 108), world);
    if (!caption.task.empty()) {
        ui.text.draw_wrapped(caption.task, band(270, 36), {Face::plain, colours::parchment, Align::centre});
        return;
    }
    draw_panel_findings(ui, band(260, 13), map.findings());
    draw_panel_quests(ui, band(274, 39), quests);
}

} // namespace two_swords
