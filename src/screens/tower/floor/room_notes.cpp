#include "room_notes.hpp"

#include "dialogue_screen.hpp"

#include <two_swords/input/input.hpp>
#include <two_swords/progress/controller.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/room_layout.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

std::string what_it_is(const Reward& reward, const Tuning& tuning) {
    if (reward.item) return fmt::format("{}. {}", row_of(ware_of(*reward.item)).name, item_help(*reward.item, tuning));
    if (reward.life) return reward.count == 1 ? "One more life." : fmt::format("{} more lives.", reward.count);
    if (reward.fairy) return fmt::format("Fairies for your chain: {}.", reward.count);
    switch (reward.loot) {
    case Loot::great_heart: return "A Great Heart, for the rest of the climb.";
    case Loot::heart:
        return fmt::format("Mends {}.", counted(reward.count * tuning.heart_health / health_per_heart, "heart"));
    case Loot::arrows: return counted(reward.count * tuning.arrow_bundle, "arrow") + '.';
    case Loot::magic: return counted(reward.count, "charge") + " of magic.";
    default: return "Something for the road.";
    }
}

std::string terms_of_sale(const World& world, const Hero& hero, const Fixture& stall) {
    const int price = object_of(world, stall).price;
    const std::optional<SaleRefusal> refusal = why_not_buy(world, hero, stall);
    if (refusal == SaleRefusal::no_use) return "You have no need of it.";
    if (refusal) return fmt::format("It costs {}, and you have {}.", counted(price, "gem"), purse(world));
    return fmt::format("{{attack}} buys it for {}.", counted(price, "gem"));
}

std::optional<RoomNote> note_on_ware(const World& world, const Input& input) {
    for (const Hero& hero : world.heroes)
        for (const Fixture& stall : world.tower.fixtures) {
            const FloorObject& ware = object_of(world, stall);
            if (ware.kind != ObjectKind::ware || stall.on || !is_ahead(world, hero, stall, hero.body.facing)) continue;
            return RoomNote{
                "ui/icon_purse",
                with_buttons_named(what_it_is(ware.reward, *world.tuning) + '\n' + terms_of_sale(world, hero, stall),
                                   input, Seats::of(input.solo().value_or(seat_of(hero.who))))};
        }
    return std::nullopt;
}

// The door is in the next room, and so has no fixture here to refuse them.
bool faces_door_for_two(const World& world, const Hero& hero) {
    const Cell ahead = next_to(cell_of(hero.body.place.at), hero.body.facing);
    return std::ranges::any_of(floor_of(world).objects, [&](const FloorObject& door) {
        return door.kind == ObjectKind::door && door.need == Need::pair && door.spot.cell == ahead;
    });
}

std::string_view advice_on_company(const World& world) {
    if (!is_pair(world))
        return faces_door_for_two(world, world.hero(Participant::one))
                   ? "This room takes two. A friend can join you at any save point, or between floors."
                   : "";
    if (world.tower.waiting > 0) return "Keep pushing, and your partner will be fetched.";
    const auto has_just_fallen = [](const Hero& hero) { return hero.fallen() && hero.action_age < 4_seconds; };
    return std::ranges::any_of(world.heroes, has_just_fallen) ? "Stand by your partner to help them up." : "";
}

} // namespace

std::string item_help(Item item, const Tuning& tuning) {
    if (item != Item::flask) return ware_help(ware_of(item), tuning);
    return std::string{"One more charge of magic."} + (tuning.flask_health > 0 ? " Speed now mends you a little." : "");
}

std::optional<RoomNote> note_on(const World& world, const Input& input) {
    const std::string_view advice = advice_on_company(world);
    return advice.empty() ? note_on_ware(world, input) : RoomNote{"tower_icons/pair", std::string{advice}};
}

void draw_note(const Ui& ui, Rect area, const RoomNote& note) {
    draw_frame(ui, area, Frame::parchment);
    draw_icon(ui, note.icon, {area.x + 15, area.centre().y});
    const int width = area.w - 36;
    const int height = std::min(static_cast<int>(ui.text.wrap(note.words, width).size()), 3) * line_height(Face::plain);
    ui.text.draw_wrapped(note.words, {area.x + 28, area.centre().y + 2 - height / 2, width, height},
                         {.colour = colours::sepia, .edge = TextEdge::none});
}

void draw_room_note(const Ui& ui, const RoomNote& note) {
    const Rect room = room_picture_area;
    // Over the south wall, and clear of a boss's bar.
    draw_note(ui, {room.x + 10, room.bottom() - note_height - 13, room.w - 20, note_height}, note);
}

} // namespace two_swords
