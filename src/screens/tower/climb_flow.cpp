#include "climb_flow.hpp"

#include "card_screen.hpp"
#include "fame_screen.hpp"
#include "tower/floor/floor_screen.hpp"

#include <two_swords/match/match.hpp>
#include <two_swords/progress/expedition.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr const char* bonus_task = "Catch all the fairies you can.\nEach one scores, and some will come along.";

// A climb at one moment, and the screens that lead on from there.
struct Climbing {
    Context& context;
    Expedition expedition;

    const Tower& tower() const { return expedition.tower(); }
    const Climb& climb() const { return expedition.climb(); }
    int floors() const { return static_cast<int>(tower().floors.size()); }
    int floor() const { return std::clamp(climb().floor, 1, floors()); }
    bool is_bonus() const { return climb().stage == ClimbStage::bonus; }
    Ascent ascent(int from) const { return {climb().loadout.hero, floors(), from, floor()}; }

    std::optional<PasswordNote> password_of(int number) const {
        const std::optional<std::string> password = password_for(tower(), number);
        return password ? std::optional{PasswordNote{number, *password}} : std::nullopt;
    }

    std::optional<PasswordNote> latest_password() const {
        for (int number = floor(); number > 0; --number)
            if (auto note = password_of(number)) return note;
        return std::nullopt;
    }

    std::unique_ptr<Screen> card() const;
    std::unique_ptr<Screen> play() const;
    void keep(const World& world);
    std::unique_ptr<Screen> after(const World& world);

    using Next = std::unique_ptr<Screen> (Climbing::*)() const;
    std::vector<MenuRow> go_on_or_rest(std::string label, Next next) const;
    Interlude tally(const World& world) const;
    Interlude bonus_tally(const World& world) const;
    Interlude setback(const World& world) const;
    Interlude last_page(const World& world) const;
};

std::unique_ptr<Screen> Climbing::card() const {
    TitleCard card{"Bonus stage", "Fairy Catch", bonus_task, ascent(floor())};
    if (!is_bonus()) {
        const Level& level = *tower().floors[floor() - 1];
        card.heading = fmt::format("Floor {} of {}", floor(), floors());
        card.title = level.name.empty() ? tower().name : level.name;
        card.words =
            fmt::format("{} has {}, and {} on the clock.\nScore: {}", climb().climber, counted_lives(climb().lives),
                        clock_time(make_world(expedition.setup()).phase_left), with_commas(climb().carried.score));
        card.password = password_of(floor());
    }
    card.next = [*this] { return play(); };
    return make_card_screen(context, std::move(card));
}

std::unique_ptr<Screen> Climbing::play() const {
    const auto attempt = std::make_shared<Climbing>(*this);
    attempt->expedition.apply(BeginAttempt{});
    FloorPlan plan{.setup = expedition.setup(),
                   .tower = tower(),
                   .caption = {"Bonus stage", climb().climber, climb().lives, 0, bonus_task},
                   .quit_label = "Save and quit",
                   .quit_warning = "You will start again from this bonus stage.",
                   .on_over = [attempt](const Match& match) { return attempt->after(match.world()); }};
    if (is_bonus()) return make_floor_screen(context, std::move(plan));

    plan.caption = {heading_of(*plan.setup.level), climb().climber, climb().lives};
    plan.opens_story = floor() == 1;
    plan.ends_story = floor() == floors();
    plan.quit_warning = "What you have done stays done. You will go on from the last save point, with the time left.";
    plan.on_saved = [attempt](const World& world) { attempt->keep(world); };
    plan.on_left = [attempt](const Match& match) { attempt->keep(match.world()); };
    return make_floor_screen(context, std::move(plan));
}

void Climbing::keep(const World& world) {
    expedition.apply(progress_in(world, expedition.began()));
    context.storage.save_climb(climb());
}

std::unique_ptr<Screen> Climbing::after(const World& world) {
    const bool was_bonus = is_bonus();
    expedition.apply(attempt_ending(world, expedition.began()));
    context.storage.save_climb(climb());
    return make_interlude_screen(context, climb().over()   ? last_page(world)
                                          : was_bonus      ? bonus_tally(world)
                                          : world.winner() ? tally(world)
                                                           : setback(world));
}

std::vector<MenuRow> Climbing::go_on_or_rest(std::string label, Next next) const {
    return {action_row(std::move(label), "ui/icon_swords", [*this, next] { context.screens.replace((this->*next)()); }),
            action_row("Save and quit", "ui/icon_door", [&screens = context.screens] { screens.pop(); })};
}

Interlude Climbing::tally(const World& world) const {
    return {.name = "tally",
            .title = fmt::format("Floor {} cleared", floor_of(world).number),
            .words = fmt::format("{}\n{} to go.", world.level->name, counted(floors() - floor() + 1, "floor")),
            .ascent = ascent(expedition.began().floor),
            .lines = tally_floor(world, expedition.began().carried),
            .password = password_of(floor()),
            .choices = go_on_or_rest("Climb on", &Climbing::card)};
}

Interlude Climbing::bonus_tally(const World& world) const {
    const int caught = world.hero(Participant::one).chain.size();
    return {.name = "tally",
            .title = "Bonus stage",
            .words = caught > 0 ? "The fairies light your way up the stairs." : "The fairies were too quick this time.",
            .ascent = ascent(floor()),
            .pose = caught > 0 ? "victory" : "idle_down",
            .lines = {{"ui/icon_fairy", "Fairies caught", caught},
                      {"ui/icon_boot", "Coming with you", climb().loadout.fairies},
                      {"tower_icons/score",
                       "Score, up by " + with_commas(climb().carried.score - expedition.began().carried.score),
                       climb().carried.score}},
            .choices = go_on_or_rest("Climb on", &Climbing::card)};
}

Interlude Climbing::setback(const World& world) const {
    return {.name = "life_lost",
            .title = climb().lives == 1 ? "One life left" : fmt::format("{} lives left", climb().lives),
            .words = fmt::format("{}\nOpened doors stay open.\nYou go back to {}.", how_it_was_lost(world),
                                 world.tower.save_point ? "the save point" : "the floor's start"),
            .music = Music::tower,
            .ascent = ascent(floor()),
            .pose = "fall_down",
            .lives = climb().lives,
            .choices = go_on_or_rest("Try again", &Climbing::play)};
}

Interlude Climbing::last_page(const World& world) const {
    Interlude page{.name = "summit",
                   .title = "The summit",
                   .words = fmt::format("{} has reached the top.\nNow find a rival, and draw swords!", climb().climber),
                   .hour = Hour::dawn,
                   .music = Music::title,
                   .ascent = ascent(climb().first_floor),
                   .lines = {{"ui/icon_tower", "Floor reached", floor()},
                             time_line("Time", climb().time),
                             {"tower_icons/experience", "Experience", climb().carried.experience},
                             {"tower_icons/score", "Score", climb().carried.score}},
                   .choices = {action_row("Hall of fame", "ui/icon_cup", [*this] {
                       context.screens.replace(make_fame_screen_for(context, tower(), fame_of(climb())));
                   })}};
    if (climb().stage == ClimbStage::summit) return page;
    page.name = "game_over";
    page.title = "Game over";
    page.words = how_it_was_lost(world) + " That was your last life, but the Tower will wait for you.";
    page.hour = Hour::night;
    page.music = Music::results;
    page.pose = "fall_down";
    page.password = latest_password();
    return page;
}

} // namespace

std::unique_ptr<Screen> go_on_climbing(Context& context, const Tower& tower, const Climb& climb) {
    context.storage.save_climb(climb);
    return Climbing{context, {tower, climb, context.tuning}}.card();
}

} // namespace two_swords
