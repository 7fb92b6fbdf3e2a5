#include <two_swords/screens/lone_floor.hpp>

#include "floor_screen.hpp"
#include "online/play/online_play.hpp"
#include "tower/interlude_screen.hpp"

#include <two_swords/match/match.hpp>
#include <two_swords/ui/context.hpp>

#include <ctime>

namespace two_swords {
namespace {

void hand_over_attempt(const LoneFloorPlan& plan, const Match& match) {
    if (!plan.on_recorded) return;
    Recording recording = match.recording();
    recording.date = std::time(nullptr);
    plan.on_recorded(recording);
}

Interlude after_lone_floor(Context& context, LoneFloorPlan again, const World& world) {
    again.on_recorded = nullptr;
    const auto play_again = [&context, again] {
        if (context.online) return context.online->request(Rematch{});
        context.screens.replace(make_lone_floor_screen(context, again));
    };
    const bool cleared = world.winner().has_value();
    return {.name = cleared ? "tally" : "life_lost",
            .title = cleared ? "Floor cleared" : "Not this time",
            .words = cleared ? heading_of(*world.level) : how_it_was_lost(world),
            .ascent = ascent_of(world),
            .pose = cleared ? "victory" : "fall_down",
            .lines = tally_floor(world, again.setup.carried),
            .choices = {action_row("Play again", "ui/icon_swords", play_again),
                        action_row(again.quit_label, "ui/icon_door", [&context] { context.screens.pop(); })}};
}

} // namespace

std::unique_ptr<Screen> make_lone_floor_screen(Context& context, LoneFloorPlan plan) {
    plan.setup.mode = Mode::tower;
    if (!is_pair(plan.setup.roster)) plan.setup.roster.resize(1);
    return make_floor_screen(
        context, {.setup = plan.setup,
                  .tower = {.floors = {plan.setup.level}},
                  .caption = {heading_of(*plan.setup.level),
                              {{default_name(Participant::one, {}), default_name(Participant::two, {})}}},
                  .quit_label = plan.quit_label,
                  .quit_warning = "A floor played by itself is not saved.",
                  .taken_over = plan.taken_over,
                  .on_over =
                      [&context, plan](const Match& match) {
                          hand_over_attempt(plan, match);
                          return make_interlude_screen(context, after_lone_floor(context, plan, match.world()));
                      },
                  .on_left = [plan](const Match& match) { hand_over_attempt(plan, match); }});
}

} // namespace two_swords
