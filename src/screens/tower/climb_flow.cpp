#include "climb_flow.hpp"

#include "card_screen.hpp"
#include "fame_screen.hpp"
#include "online/play/leader.hpp"
#include "partner_screen.hpp"
#include "tower/floor/floor_screen.hpp"

#include <two_swords/match/match.hpp>
#include <two_swords/progress/expedition.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr const char* bonus_task = "Catch all the fairies you can.\nEach one scores, and some will come along.";

// A climb at one moment, and the screens that lead on from there.
struct Climbing {
    Context& context;
    Expedition expedition;
    std::shared_ptr<Adviser> adviser = std::make_shared<Adviser>(); // It remembers what it has said from life to life.

    const Tower& tower() const { return expedition.tower(); }
    const Climb& climb() const { return expedition.climb(); }
    int floors() const { return static_cast<int>(tower().floors.size()); }
    int floor() const { return std::clamp(climb().floor_in_play(), 1, floors()); }
    bool is_bonus() const { return climb().stage == ClimbStage::bonus; }
    Ascent ascent(int from) const { return ascent_of(climb(), floors(), from); }
    bool may_revisit(int floor) const { return floor != this->floor() && !expedition.why_not(Revisit{floor}); }
    // Empty online, where the pair is fixed.
    std::string partner_label() const {
        return context.online ? "" : climb().partner ? climb().partner->name + " leaves" : "A friend joins";
    }
    // Online, the climb is the host's.
    void save() const {
        if (!is_guest(context)) context.storage.save_climb(climb());
    }
    void ask_to_leave() const {
        ask(context, {"Leave the game?", "The host has the climb saved.", [&left = context] { go_to_title(left); }});
    }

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
    // The action is done and saved, and the top screen gives way to the next.
    void go_on_after(const ClimbAction& action, Next next);
    std::vector<MenuRow> go_on_or_rest(std::string label, Next next) const;
    Interlude tally(const World& world) const;
    Interlude bonus_tally(const World& world) const;
    Interlude setback(const World& world) const;
    Interlude last_page(const World& world) const;
};

void Climbing::go_on_after(const ClimbAction& action, Next next) {
    expedition.apply(action);
    save();
    context.screens.replace((this->*next)());
}

// The partner leaves, or else one is asked for.
void change_partner(const std::shared_ptr<Climbing>& climbing, Climbing::Next next) {
    const Climb& climb = climbing->climb();
    if (climb.partner) return climbing->go_on_after(ChangePartner{}, next);
    ask_for_partner(climbing->context,
                    {climb.climber, climb.loadout.hero, rules_of(climbing->tower(), *climbing->context.tuning).heroes,
                     climb.last_partner, [climbing, next](const Companion& partner) {
                         climbing->go_on_after(ChangePartner{partner}, next);
                     }});
}

std::vector<PauseRow> pause_rows(const std::shared_ptr<Climbing>& attempt, const World& world) {
    std::vector<PauseRow> rows;
    if (is_by_save_point(world) && !attempt->context.online)
        rows.push_back({attempt->partner_label(), "tower_icons/pair", [attempt, &world] {
                            attempt->keep(world);
                            change_partner(attempt, &Climbing::play);
                        }});
    if (attempt->climb().revisited > 0 && !is_guest(attempt->context))
        rows.push_back(
            {fmt::format("Back up to floor {}", attempt->climb().floor), "tower_icons/stairs", [attempt, &world] {
                 attempt->keep(world);
                 attempt->go_on_after(Revisit{attempt->climb().floor}, &Climbing::card);
             }});
    return rows;
}

std::unique_ptr<Screen> Climbing::card() const {
    TitleCard card{"Bonus stage", "Fairy Catch", bonus_task, ascent(floor())};
    if (!is_bonus()) {
        const Level& level = *tower().floors[floor() - 1];
        const World world = make_world(expedition.setup());
        card.heading = fmt::format("{} {} of {}", climb().revisited > 0 ? "Back to floor" : "Floor", floor(), floors());
        card.title = level.name.empty() ? tower().name : level.name;
        card.words =
            fmt::format("{} {} {}, and {} on the clock.\n", names_of_climbers(climb()),
                        climb().partner ? "have" : "has", counted_lives(climb().lives), clock_time(world.phase_left));
        card.words += climb().revisited > 0 ? findings_in_words(world) : "Score: " + with_commas(climb().carried.score);
        if (climb().revisited == 0 && climb().second_seed > 0)
            card.words += fmt::format(". Second climb, seed {}", climb().second_seed);
        card.password = password_of(floor());
    }
    if (is_guest(context)) {
        card.waiting_for = climb().climber;
        card.on_leave = [*this] { ask_to_leave(); };
        return make_card_screen(context, std::move(card));
    }
    if (Leader* leader = leader_of(context)) leader->tell_climb(climb(), false);
    card.next = [*this] { return play(); };
    card.magic_label = partner_label();
    if (!context.online)
        card.on_magic = [*this] { change_partner(std::make_shared<Climbing>(*this), &Climbing::card); };
    card.turn_label = "Other floors";
    if (may_revisit(floor() - 1) || may_revisit(floor() + 1))
        card.turn = [*this](int step) -> std::unique_ptr<Screen> {
            Climbing elsewhere = *this;
            return elsewhere.expedition.apply(Revisit{floor() + step}) ? elsewhere.card() : nullptr;
        };
    return make_card_screen(context, std::move(card));
}

std::unique_ptr<Screen> Climbing::play() const {
    if (Leader* leader = leader_of(context)) leader->tell_climb(climb(), true);
    const auto attempt = std::make_shared<Climbing>(*this);
    attempt->expedition.apply(BeginAttempt{});
    FloorPlan plan{.setup = expedition.setup(),
                   .tower = tower(),
                   .caption = {"Bonus stage",
                               {{climb().climber, climb().partner ? climb().partner->name : ""}},
                               climb().lives,
                               0,
                               bonus_task},
                   .quit_label = "Save and quit",
                   .quit_warning = "You will start again from this bonus stage.",
                   .on_over = [attempt](const Match& match) { return attempt->after(match.world()); }};
    if (is_bonus()) return make_floor_screen(context, std::move(plan));

    plan.caption.heading = heading_of(*plan.setup.level);
    plan.caption.task.clear();
    plan.adviser = adviser;
    plan.save_point_offer = partner_label();
    plan.pause_rows = [attempt](const World& world) { return pause_rows(attempt, world); };
    plan.opens_story = floor() == 1;
    plan.ends_story = floor() == floors();
    plan.quit_warning = "What you have done stays done. You will go on from the last save point, with the time left.";
    plan.on_saved = [attempt](const World& world) { attempt->keep(world); };
    plan.on_left = [attempt](const Match& match) { attempt->keep(match.world()); };
    return make_floor_screen(context, std::move(plan));
}

void Climbing::keep(const World& world) {
    expedition.apply(progress_in(world, expedition.began()));
    save();
}

std::unique_ptr<Screen> Climbing::after(const World& world) {
    const bool was_bonus = is_bonus();
    expedition.apply(attempt_ending(world, expedition.began()));
    save();
    return make_interlude_screen(context, climb().over()   ? last_page(world)
                                          : was_bonus      ? bonus_tally(world)
                                          : world.winner() ? tally(world)
                                                           : setback(world));
}

std::vector<MenuRow> Climbing::go_on_or_rest(std::string label, Next next) const {
    if (is_guest(context))
        return {action_row("Go on", "ui/icon_swords", [*this] { context.screens.replace(card()); }),
                action_row("Leave the game", "ui/icon_door", [*this] { ask_to_leave(); })};
    return {action_row(std::move(label), "ui/icon_swords", [*this, next] { context.screens.replace((this->*next)()); }),
            action_row("Save and quit", "ui/icon_door", [&screens = context.screens] { screens.pop(); })};
}

Interlude Climbing::tally(const World& world) const {
    return {.name = "tally",
            .title = fmt::format("Floor {} cleared", floor_of(world).number),
            .words = fmt::format("{}\n{} to go.", world.level->name, counted(floors() - floor() + 1, "floor")),
            .ascent = ascent(expedition.began().floor_in_play()),
            .lines = tally_floor(world, expedition.began().carried),
            .password = password_of(floor()),
            .choices = go_on_or_rest("Climb on", &Climbing::card)};
}

Interlude Climbing::bonus_tally(const World& world) const {
    const int caught = fairies_led(world);
    return {.name = "tally",
            .title = "Bonus stage",
            .words = caught > 0 ? "The fairies light your way up the stairs." : "The fairies were too quick this time.",
            .ascent = ascent(floor()),
            .pose = caught > 0 ? "victory" : "idle_down",
            .lines = {{"ui/icon_fairy", "Fairies caught", caught},
                      {"ui/icon_boot", "Coming with you",
                       climb().loadout.fairies + (climb().partner ? climb().partner->fairies : 0)},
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
            .hint = with_buttons_named(adviser->ask(world).value_or(""), context.input, context.input.company()),
            .choices = go_on_or_rest("Try again", &Climbing::play)};
}

Interlude Climbing::last_page(const World& world) const {
    Interlude page{.name = "summit",
                   .title = "The summit",
                   .words = fmt::format("{} reached the top.\n{}", names_of_climbers(climb()),
                                        climb().second_seed > 0 ? "Now find a rival, and draw swords!"
                                                                : "A second climb is open, harder and never the same."),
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
    if (is_guest(context))
        page.choices = {action_row("Lobby", "ui/icon_door", [&screens = context.screens] { screens.pop(); })};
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
    return Climbing{context, {tower, climb, rules_in_force(context)}}.card();
}

std::unique_ptr<Screen> go_along_climbing(Context& context, const Tower& tower, const Climb& climb, bool is_playing) {
    learn_skins(context.gfx, rules_of(tower, *rules_in_force(context)));
    const Climbing climbing{context, {tower, climb, rules_in_force(context)}};
    return is_playing ? climbing.play() : climbing.card();
}

} // namespace two_swords
