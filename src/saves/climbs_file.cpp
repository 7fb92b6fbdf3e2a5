// The saved form of the Tower's slots and its hall of fame.
#include "progress_files.hpp"

#include <two_swords/content/saved_mods.hpp>
#include <two_swords/progress/second_climb.hpp>
#include <two_swords/world/level.hpp>

namespace two_swords {
namespace {

constexpr int largest_climb_figure = 999'999'999;
constexpr int highest_saved_floor = 9999;

void describe_figure(SavedNode node, const char* name, int& figure) {
    node.number(name, figure, 0, largest_climb_figure);
}

// As floors have the names of their flags and objects.
void describe_lower_case(SavedNode node, const char* name, std::string& text) {
    node.text(name, text);
    text = lower_case(text);
}

void describe_memo(SavedNode node, Memo& memo) {
    node.number("floor", memo.floor, 1, highest_saved_floor);
    node.number("room_x", memo.room.x, 0, max_map_side);
    node.number("room_y", memo.room.y, 0, max_map_side);
    describe_lower_case(node, "what", memo.what);
}

void describe_climbers_loadout(SavedNode node, Loadout& loadout) {
    describe_hero_id(node, "id", loadout.hero);
    node.number("fairies", loadout.fairies, 0, longest_chain);
    node.number("arrows", loadout.arrows, 0, 999);
    node.number("great_hearts", loadout.extra_hearts, 0, 20);
    describe_figure(node, "gems", loadout.gems);
    describe_items(node.child("items"), loadout.items);
}

// `role` tells it from any other partner of the same climb.
void describe_partner(SavedNode climb, const char* role, std::optional<Companion>& partner) {
    const std::optional<SavedNode> node = climb.child_if(partner.has_value(), "partner", "role", role);
    if (!node) return;
    if (!partner) partner.emplace();
    node->label("name", partner->name);
    describe_hero_id(*node, "hero", partner->hero);
    node->number("fairies", partner->fairies, 0, longest_chain);
    node->number("arrows", partner->arrows, 0, 999);
    describe_figure(*node, "health_left", partner->health_left);
}

void describe_fame(SavedNode node, Fame& fame) {
    node.label("climber", fame.climber);
    node.text("tower", fame.tower);
    describe_hero_id(node, "hero", fame.hero);
    describe_figure(node, "score", fame.score);
    describe_figure(node, "experience", fame.experience);
    describe_figure(node, "ticks", fame.time);
    node.number("first_floor", fame.first_floor, 1, highest_saved_floor);
    node.number("floor", fame.floor, 1, highest_saved_floor);
    node.flag("summit", fame.summit);
    node.number("second_seed", fame.second_seed, 0, highest_second_seed);
    describe_partner(node, "last", fame.partner);
}

} // namespace

void describe_climb(SavedNode node, Climb& climb) {
    node.label("climber", climb.climber);
    node.text("tower", climb.tower);
    node.number("seed", climb.seed);
    node.flag("bonus_stages", climb.bonus_stages);
    node.number("first_floor", climb.first_floor, 1, highest_saved_floor);
    node.choice("stage", climb.stage);
    node.number("floor", climb.floor, 1, highest_saved_floor);
    node.number("revisited", climb.revisited, 0, highest_saved_floor);
    node.number("second_seed", climb.second_seed, 0, highest_second_seed);
    node.number("lives", climb.lives, 1, most_lives_held);
    describe_figure(node, "attempts", climb.attempts);
    describe_figure(node, "ticks", climb.time);
    describe_figure(node, "health_left", climb.health_left);
    describe_figure(node, "clock_left", climb.clock_left);
    describe_figure(node, "experience", climb.carried.experience);
    describe_figure(node, "score", climb.carried.score);
    describe_climbers_loadout(node.child("hero"), climb.loadout);
    describe_partner(node, "present", climb.partner);
    describe_partner(node, "last", climb.last_partner);
    describe_memo(node.child("save_point"), climb.carried.save_point);
    node.list("flag", climb.carried.flags,
              [](SavedNode flag, std::string& name) { describe_lower_case(flag, "name", name); });
    node.list("done", climb.carried.memos, describe_memo);
    // A climb that is over has no slot, so one that says it is can only have been edited.
    if (node.reading() && climb.over()) climb.stage = ClimbStage::floor;
    if (node.reading() && (climb.revisited >= climb.floor || climb.stage != ClimbStage::floor)) climb.revisited = 0;
}

void describe(SavedNode root, Climbs& climbs) {
    root.list("climb", climbs.slots, describe_climb);
    root.list("fame", climbs.hall, describe_fame);
}

} // namespace two_swords
