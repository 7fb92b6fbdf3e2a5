#include <two_swords/screens/round_stage.hpp>

#include <two_swords/audio/audio.hpp>
#include <two_swords/content/mod_file.hpp>
#include <two_swords/input/rumble.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/rules_plaque.hpp>

#include <bit>

namespace two_swords {
namespace {

std::string views_in_words(const Options& options, int watchers) {
    if (!options.always_split) return "One shared view";
    if (watchers > 2) return "A view each";
    return options.split == Split::stacked ? "Two views: stacked" : "Two views: side by side";
}

} // namespace

RoundStage::RoundStage(Context& context, const World& world)
    : context_{context}, view_{context.gfx, context.text, context.options, world} {}

void RoundStage::show(const World& world, const Events& events) {
    view_.observe(world, events);
    if (audible) context_.audio.hear(world, events, audience(world));
    play_rumble(context_.input, controllers, world, events);
}

void RoundStage::hold(const World& world) {
    static const Events none;
    view_.observe(world, none);
}

Audience RoundStage::audience(const World& world) const {
    Audience audience{.listeners = view_.watchers(display), .shared_field = view_.shared_field(display)};
    const int middle = display.area.centre().x;
    for (const Hero& hero : world.heroes) {
        if (!audience.listeners.has(hero.who)) continue;
        const Rect pane = picture_area(world, hero.who);
        audience.on_left.set(hero.who, pane.right() <= middle);
        audience.on_right.set(hero.who, pane.x >= middle);
    }
    return audience;
}

// Two views of a large arena are turned by the game itself, as on any other screen.
bool RoundStage::change_views(const SDL_KeyboardEvent& key) {
    const int watchers = std::popcount(view_.watchers(display).bits);
    const bool could_share = view_.could_share(display);
    if (!could_share && watchers <= 2) return false;
    if (key.repeat != 0) return true;
    if (could_share) show_small_arenas_next_way(context_.options, watchers);
    context_.notices.post(could_share ? views_in_words(context_.options, watchers)
                                      : "This arena is too large for one view",
                          "ui/icon_screen");
    return true;
}

bool RoundStage::handle(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_PAGEDOWN) return change_views(event.key);
    if (event.type != SDL_KEYDOWN || event.key.keysym.scancode != SDL_SCANCODE_F3) return false;
    if (event.key.repeat != 0) return true;
    display.developer = display.developer == DeveloperView::isometric
                            ? DeveloperView::off
                            : static_cast<DeveloperView>(index_of(display.developer) + 1);
    return true;
}

void RoundStage::note_intents(const Match& match) {
    if (display.developer == DeveloperView::off) return;
    for (Participant who : all_participants)
        display.intents[who] = match.bot(who) ? match.bot(who)->intent() : "";
}

void RoundStage::draw(const World& world, float blend) {
    if (display.developer != DeveloperView::off) display.timings = context_.timings;
    view_.draw(world, display, blend);
    constexpr Ticks time_to_read = 4_seconds;
    constexpr int below_hud = 58; // The button cards and the tips have the foot of the screen.
    if (world.tick < time_to_read && !world.tuning->changed_by.empty())
        draw_rules_plaque({context_.gfx, context_.text}, *world.tuning, changes_in_words(*world.level), below_hud);
}

Rect RoundStage::room_for_card(const World& world, const Hero& hero) const {
    constexpr int card_reach = 56; // Up from the foot of its room.
    constexpr int number_overhead = 40;
    Rect room = picture_area(world, hero.who);
    const std::optional<Rect> field = view_.shared_field(display);
    if (!field) return room;
    const int middle_of_field = field->y * tile_size + field->h * tile_size / 2;
    const int feet = below_hud(world).centre().y + hero.body.place.at.y.round() - middle_of_field;
    if (feet > room.bottom() - card_reach) room.h = feet - number_overhead - room.y;
    return room;
}

Rect RoundStage::below_hud(const World& world) const {
    int top = display.area.bottom();
    for (const Hero& hero : world.heroes)
        top = std::min(top, picture_area(world, hero.who).y);
    return {display.area.x, top, display.area.w, display.area.bottom() - top};
}

} // namespace two_swords
