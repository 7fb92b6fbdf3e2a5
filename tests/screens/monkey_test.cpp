#include "online/menus/online_screen.hpp"
#include "online_pcs.hpp"
#include "options/calibration_screen.hpp"
#include "quick/quick_flow.hpp"
#include "replay/take_over_screen.hpp"
#include "support/catch.hpp"
#include "support/game/couch.hpp"
#include "support/game/tiny_tower.hpp"
#include "support/maps.hpp"
#include "support/progress.hpp"
#include "support/rounds.hpp"
#include "title/exhibition_screen.hpp"
#include "tournament/tournament_flow.hpp"
#include "war/results/finish_screen.hpp"
#include "war/results/results_screen.hpp"
#include "war/results/victory_screen.hpp"

#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/authoring/recovery.hpp>
#include <two_swords/editor/editor_screen.hpp>
#include <two_swords/screens/practice_screen.hpp>
#include <two_swords/screens/replays_screen.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/screens/viewer_screen.hpp>
#include <two_swords/screens/war_flow.hpp>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <utility>

using namespace two_swords;

namespace {

// Random events of every kind, with a bias toward those that do something, so that it gets deep into the game.
class Monkey {
public:
    Monkey(Couch& couch, std::uint64_t seed) : couch_{couch}, random_{seed} {
        for (std::optional<VirtualPad>& pad : pads_)
            pad.emplace();
    }

    int sent() const { return sent_; }

    void act() {
        // In some moods it rarely goes back or moves, and so presses on through a war.
        if (sent_ >= mood_ends_) {
            mood_ends_ = sent_ + 200;
            retreating_ = pick(std::array{0, 0, 3, 15});
            wandering_ = pick(std::array{0, 20, 50, 70});
        }
        const int roll = random_.below(1000);
        if (roll < 450) return use_own_key();
        if (roll < 490) return use_any_key();
        if (roll < 820) return use_pad();
        if (roll < 940) return use_mouse();
        if (roll < 970) return use_finger();
        if (roll < 980) return send([&] { push_text(pick(std::array{"a", "Ж", " ", "<&\"", "名前", "\xFF\xC3"})); });
        if (roll < 990) return plug_or_unplug();
        disturb_window();
    }

    // The editor is worked by dragging and by shortcuts, which would otherwise be rare.
    void act_as_author() {
        const int roll = random_.below(10);
        if (roll < 3) return act();
        if (roll < 7) return drag_mouse();
        const char letter = pick(std::string_view{"abcdefghiklmnopqrstvvwxyzz"});
        const Uint16 modifiers = pick(std::array<Uint16, 4>{KMOD_NONE, KMOD_NONE, KMOD_LCTRL, KMOD_LCTRL});
        work([&](bool down) { push_key(static_cast<SDL_Scancode>(SDL_SCANCODE_A + letter - 'a'), down, modifiers); });
    }

    void let_go() {
        push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }

private:
    template <typename Choices>
    typename Choices::value_type pick(const Choices& choices) {
        return choices[random_.below(static_cast<int>(choices.size()))];
    }

    template <typename Push>
    void send(Push push) {
        push();
        ++sent_;
    }

    void send_event(SDL_Event event) {
        send([&] { SDL_PushEvent(&event); });
    }

    // Mostly a tap, and sometimes only half of one.
    template <typename Set>
    void work(Set set) {
        const int roll = random_.below(12);
        if (roll != 0) send([&] { set(true); });
        if (roll != 1) send([&] { set(false); });
    }

    PlayerAction likely_action() {
        using enum PlayerAction;
        if (random_.chance(retreating_)) return pick(std::array{bomb, bomb, pause});
        if (random_.chance(wandering_)) return pick(std::array{up, down, down, left, right});
        return random_.chance(90) ? attack : pick(std::array{magic, shield});
    }

    void use_own_key() {
        const Seat seat = pick(key_sets);
        const auto& keys = couch_.storage().settings().bindings[seat].keys[likely_action()];
        const auto key = keys.empty() ? SDL_SCANCODE_ESCAPE : static_cast<SDL_Scancode>(keys[0].index);
        work([&](bool down) { push_key(key, down); });
    }

    void use_any_key() {
        const int anywhere = random_.below(SDL_NUM_SCANCODES);
        const auto key = pick(std::array{static_cast<SDL_Scancode>(anywhere), static_cast<SDL_Scancode>(anywhere % 100),
                                         SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB, SDL_SCANCODE_Y,
                                         SDL_SCANCODE_F2, SDL_SCANCODE_F3, SDL_SCANCODE_F4, SDL_SCANCODE_F12,
                                         SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_BACKSPACE});
        const Uint16 modifiers = random_.chance(10) ? KMOD_LALT : KMOD_NONE;
        work([&](bool down) { push_key(key, down, modifiers); });
    }

    void use_pad() {
        std::optional<VirtualPad>& pad = pads_[random_.below(static_cast<int>(pads_.size()))];
        if (!pad) return;
        const int roll = random_.below(20);
        const int axis = random_.below(6);
        const int tilt = random_.chance(60) ? 0 : random_.between(SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX);
        if (roll < 3) return send([&] { pad->axis(axis, tilt); });
        if (roll < 4) return send([&] { pad->hat(static_cast<Uint8>(tilt & 0xF)); });
        const int button = roll < 6 ? random_.below(15) : Person::pad_buttons[likely_action()];
        work([&](bool down) { pad->button(button, down); });
    }

    void plug_or_unplug() {
        std::optional<VirtualPad>& pad = pads_[random_.below(static_cast<int>(pads_.size()))];
        const auto kind = random_.chance(70) ? VirtualPad::Kind::gamepad : VirtualPad::Kind::unmapped_joystick;
        // All four are in for much of the time.
        if (!pad || random_.chance(25)) send([&] { pad ? pad.reset() : void(pad.emplace(kind)); });
    }

    Point somewhere(Point size) {
        const int x = random_.between(-20, size.x + 20);
        return {x, random_.between(-20, size.y + 20)};
    }

    void use_mouse() {
        Point size;
        SDL_GetWindowSize(&couch_.window(), &size.x, &size.y);
        const Point at = somewhere(size);
        const int roll = random_.below(10);
        if (roll < 4) return send_event({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        if (roll < 5) return send_event({.wheel = {.type = SDL_MOUSEWHEEL, .y = random_.between(-3, 3)}});
        const Uint8 button = random_.chance(retreating_) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
            send_event({.button = {.type = type, .button = button, .x = at.x, .y = at.y}});
    }

    void drag_mouse() {
        const Uint8 button = pick(std::array<Uint8, 5>{SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,
                                                       SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE});
        work([&](bool down) {
            const Point at = somewhere({canvas.w, canvas.h});
            SDL_Event event{
                .button = {
                    .type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button, .x = at.x, .y = at.y}};
            SDL_PushEvent(&event);
        });
    }

    void use_finger() {
        const auto type = pick(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP, SDL_FINGERUP});
        const int finger = random_.below(3);
        send([&] { push_finger(type, finger, somewhere({canvas.w, canvas.h})); });
    }

    void disturb_window() {
        const int roll = random_.below(10);
        if (roll < 3) return send([] { push_window_event(SDL_WINDOWEVENT_FOCUS_LOST); });
        if (roll < 6) return send([] { push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED); });
        if (roll < 7)
            return send_event({.type = pick(std::array<Uint32, 2>{SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET})});
        const Point size =
            pick(std::array<Point, 6>{{{1, 1}, {320, 700}, {639, 359}, {640, 360}, {700, 400}, {1280, 720}}});
        send([&] { SDL_SetWindowSize(&couch_.window(), size.x, size.y); });
    }

    Couch& couch_;
    Random random_;
    std::array<std::optional<VirtualPad>, 4> pads_;
    int sent_ = 0;
    int mood_ends_ = 0;
    int retreating_ = 0; // Percentages.
    int wandering_ = 0;
};

std::uint64_t monkey_seed() {
    const char* other_seed = std::getenv("TWO_SWORDS_MONKEY_SEED");
    return other_seed ? std::strtoull(other_seed, nullptr, 10) : 1;
}

// With only the keys that nobody can rebind: Escape, F2 in a pause or the editor's menu, and Enter or N when asked.
SDL_Scancode key_out_of(const std::string& screen) {
    if (screen == "pause" || screen == "editor_menu") return SDL_SCANCODE_F2;
    return screen == "question" ? SDL_SCANCODE_RETURN : screen == "unsaved" ? SDL_SCANCODE_N : SDL_SCANCODE_ESCAPE;
}

bool finds_the_title(Couch& couch) {
    for (int presses = 0; presses < 40; ++presses) {
        const std::string screen = couch.screen();
        if (screen == "title") return true;
        if (screen == "question") {
            tap_key(SDL_SCANCODE_LEFT);
            couch.run(2);
        }
        tap_key(key_out_of(screen));
        for (int ticks = 0; ticks < 12 && couch.screen() == screen; ++ticks)
            couch.tick();
    }
    return false;
}

void hurry_the_rules(Couch& couch) {
    const std::map<std::string, int> hurried{{"countdown_ticks", 6}, {"time_limit", 90}, {"scour_ticks", 10},
                                             {"start_hearts", 1},    {"fuse_ticks", 20}, {"spring_ticks", 5},
                                             {"start_reserve", 12},  {"round_gems", 60}};
    for (const auto& [name, value] : hurried)
        couch.change_rule(name, value);
    couch.restart();
}

// From the title to a screen that the monkey might never find by itself.
using Shortcut = std::function<void()>;

// Each of `screens` must be visited, and left for the title. `from_title` may put the monkey somewhere else instead.
void let_monkey_loose(Couch& couch, int events, std::initializer_list<const char*> screens,
                      const std::vector<Shortcut>& shortcuts, const std::function<void()>& from_title = {}) {
    const std::uint64_t seed = monkey_seed();
    Monkey monkey{couch, seed};
    Random pace{~seed};
    std::map<std::string, int> visits;
    std::map<std::string, int> escapes;

    const auto escape = [&] {
        const std::string from = couch.screen();
        INFO("from " << from << ", after " << monkey.sent() << " events with seed " << seed);
        ++escapes[from];
        monkey.let_go();
        REQUIRE(finds_the_title(couch));
    };
    for (const Shortcut& shortcut : shortcuts) {
        shortcut();
        escape();
    }
    constexpr int events_between_shortcuts = 1500;
    int shortcuts_taken = 0;

    // Any change to a menu sends the monkey another way, so it gets more time to find a rare screen.
    const auto has_more_to_do = [&] {
        const bool has_left_all = std::ranges::all_of(screens, [&](const char* screen) { return escapes[screen] > 0; });
        return monkey.sent() < (has_left_all ? events : 3 * events);
    };
    for (std::string screen; has_more_to_do();) {
        monkey.act();
        // Several events may share a tick.
        for (int ticks = pace.below(3); ticks > 0; --ticks)
            couch.tick();
        couch.game().poll();
        if (!couch.game().running()) couch.restart();
        if (!shortcuts.empty() && monkey.sent() > shortcuts_taken * events_between_shortcuts) {
            escape();
            shortcuts[shortcuts_taken++ % shortcuts.size()]();
        }
        if (from_title && couch.screen() == "title") from_title();

        if (std::exchange(screen, couch.screen()) != couch.screen()) ++visits[screen];
        if (pace.below(10 + visits[screen]) == 0 && pace.chance(50)) couch.game().draw(0.5F);
        if (pace.below(escapes[screen] == 0 ? 4 : escapes[screen] < 3 ? 20 : 3000) == 0) escape();
    }

    for (const char* screen : screens) {
        INFO(screen);
        CHECK(visits[screen] > 0);
        CHECK(escapes[screen] > 0);
    }
    // Whatever it did, the game can read what it saved.
    for (const std::string& complaint : Storage{couch.data().path()}.take_messages())
        FAIL_CHECK(complaint);
}

// `round` has been played to its end, and `paused` is a playback of it. Both must outlive the shortcuts.
std::vector<Shortcut> shortcuts_after(Couch& couch, const Match& round, const Playback& paused) {
    const Campaign won =
        after_a_round(make_war({Contest::wins, 1}, *round.world().tuning, 1), round_ending(round.world()));
    const Terms pairs{.contest = Contest::wins, .goal = 1, .teams = ways_to_team_up(4).at(1)};
    const War war_of_four = make_war(pairs, *round.world().tuning, 1, 4);
    const Campaign teams_won = after_a_round(war_of_four, ending_with(Participant::three, {1, 2, 3, 4}));
    const auto to = [&](const auto& make_screen) -> Shortcut {
        return [&couch, make_screen] { couch.game().open(make_screen(couch.game().context())); };
    };
    const auto series = [won](Context& context) {
        return std::make_shared<QuickSeries>(QuickSeries{won, ArenaRotation{context}});
    };
    const Shortcut to_practice =
        to([&round](Context& context) { return make_practice_screen(context, {round.world().level}); });
    return {
        to(make_exhibition_screen),
        to(make_replays_screen),
        to([](Context& context) { return make_editor_screen(context); }),
        to([](Context& context) { return make_calibration_screen(context, Seat::two, {}, [](const PadLayout&) {}); }),
        to([&round](Context& context) { return make_finish_screen(context, round.recording()); }),
        to([&round](Context& context) { return make_viewer_screen(context, round.recording()); }),
        to([&paused](Context& context) { return make_take_over_screen(context, paused); }),
        to([won](Context& context) { return make_results_screen(context, std::make_shared<Campaign>(won)); }),
        to([won](Context& context) { return make_victory_screen(context, std::make_shared<Campaign>(won)); }),
        to([teams_won](Context& context) {
            return make_results_screen(context, std::make_shared<Campaign>(teams_won));
        }),
        [&couch, war_of_four] {
            go_to_war(couch.game().context(), war_of_four);
            couch.tick();
        },
        to(make_quick_lobby_screen),
        to(make_tower_screen),
        to([series, &round](Context& context) {
            return make_quick_interlude_screen(context, series(context), round.recording());
        }),
        to([series](Context& context) { return make_quick_ending_screen(context, series(context)); }),
        to_practice,
        [&couch, to_practice] {
            to_practice();
            tap_key(SDL_SCANCODE_F1);
            couch.tick();
        }};
}

void add_tournament_shortcuts(Couch& couch, std::vector<Shortcut>& shortcuts) {
    const auto to_board = [&couch](TournamentStyle style) {
        couch.storage().save_tournament(
            draw_tournament({{"Ada"}, {"Bo"}, {"Easy", Skill::easy}, {"Hard", Skill::hard}}, {style, 1, 2}, 1));
        couch.game().open(make_tournament_board_screen(couch.game().context()));
    };
    shortcuts.emplace_back([to_board] { to_board(TournamentStyle::knockout); });
    shortcuts.emplace_back([to_board] { to_board(TournamentStyle::winner_stays_on); });
    shortcuts.emplace_back([&couch, to_board] {
        to_board(TournamentStyle::winner_stays_on);
        couch.game().context().screens.push(make_leavers_screen(couch.game().context()));
        couch.tick();
    });
    shortcuts.emplace_back([&couch, to_board] {
        to_board(TournamentStyle::knockout);
        for (Lot who : {0, 1, 2})
            couch.storage().change_tournament(Withdraw{who});
        couch.tick();
    });
    shortcuts.emplace_back([&couch] { couch.game().open(make_tournament_entry_screen(couch.game().context())); });
}

// Almost any step ends a floor, and so does a moment's delay.
void install_hurried_tower(const Couch& couch) {
    SketchedFloor floor = tiny_floors().front();
    floor.rows = {"#E##", "E1E#", "sn#q"};
    floor.legend['E'] = {"exit", {{"sets", "lit"}, {"text", "Up you go."}}};
    install_tiny_tower(couch.data(), {floor, floor, floor});
}

} // namespace

TEST_CASE("random drags and shortcuts break nothing in the editor, and whatever it keeps can be opened again") {
    const std::uint64_t seed = monkey_seed();
    Couch couch{{"1F2"}, seed};
    Monkey monkey{couch, seed};
    std::map<std::string, int> visits;
    for (int step = 1; monkey.sent() < 4000; ++step) {
        if (!couch.game().running()) couch.restart();
        if (couch.screen() == "title") couch.game().open(make_editor_screen(couch.game().context()));
        monkey.act_as_author();
        couch.tick();
        ++visits[couch.screen()];
        if (step % 50 == 0 && couch.game().running()) couch.game().draw(1);
        if (step % 8 != 0 || couch.screen() == "editor") continue;
        // Escape alone would only pause and resume a trial of the map.
        tap_key(couch.screen() == "pause" ? SDL_SCANCODE_F2 : SDL_SCANCODE_ESCAPE);
    }
    for (const char* screen :
         {"editor", "editor_menu", "map_properties", "resize", "new_level", "files", "pack", "prompt", "unsaved"}) {
        INFO(screen);
        CHECK(visits[screen] > 0);
    }
    const Folders& folders = couch.game().context().folders;
    std::vector<std::string> complaints;
    for (const Recovery& kept : find_recoveries(folders, complaints))
        CHECK_NOTHROW(read_draft(LevelSource::in_memory(kept.file, kept.text), folders));
    CHECK(complaints.empty());
}

TEST_CASE("100,000 random events visit every screen, break nothing, and leave no screen without a way out") {
    Couch couch{{"#######", "#,F.Fb#", "#F1F2F#", "#rF.FT#", "#######"}, monkey_seed(), crowd_spawns({3, 1}, {3, 3})};
    hurry_the_rules(couch);
    const Context& context = couch.game().context();
    Setup setup{std::make_shared<const Level>(load_level({context.folders.find("levels/only.tmx")}, context.folders)),
                shipped_rules()};
    setup.roster[Participant::two].loadout = {.health = 1, .statuses = {Status::poisoned}};
    Match round{setup, {}};
    while (!round.over())
        round.advance({});
    const Playback paused{round.recording()};
    std::vector<Shortcut> shortcuts = shortcuts_after(couch, round, paused);
    add_tournament_shortcuts(couch, shortcuts);
    let_monkey_loose(couch, 100'000,
                     {"title",
                      "online",
                      "exhibition",
                      "editor",
                      "setup",
                      "select",
                      "arena",
                      "round",
                      "pause",
                      "question",
                      "finish",
                      "results",
                      "victory",
                      "records",
                      "how_to_play",
                      "options",
                      "controls",
                      "calibration",
                      "replays",
                      "viewer",
                      "take_over",
                      "practice",
                      "practice_kit",
                      "tower",
                      "quick_lobby",
                      "quick_interlude",
                      "quick_ending",
                      "tournament_entry",
                      "tournament_name",
                      "tournament_board",
                      "tournament_next_up",
                      "tournament_leavers",
                      "tournament_champion"},
                     shortcuts);
}

// The ends of a climb lie too deep for a monkey that starts at the title.
TEST_CASE("random events break nothing in the Tower, and leave none of its screens without a way out") {
    Couch couch{{"1.F.2"}, monkey_seed()};
    install_hurried_tower(couch);
    couch.change_rule("time_limit", 15);
    couch.change_rule("bonus_ticks", 5);
    couch.restart();
    let_monkey_loose(couch, 15'000,
                     {"tower", "password", "fame", "floor_card", "floor", "scene", "dialogue", "tally", "bonus",
                      "life_lost", "game_over", "summit"},
                     {}, [&] {
                         if (couch.storage().climbs().slots.empty())
                             couch.storage().save_climb({.climber = "Player 1", .tower = "tiny", .floor = 3});
                         couch.game().open(make_tower_screen(couch.game().context()));
                     });
}

TEST_CASE_METHOD(OnlinePcs, "random events at two PCs that are online break nothing, and never part their worlds") {
    const std::uint64_t seed = monkey_seed();
    install_hurried_tower(host.couch);
    hurry_the_rules(host.couch);
    Monkey monkey{host.couch, seed};
    Random pace{~seed};
    std::map<std::string, int> visits;
    // The monkey's pads are still held, and may spoil any of this. Then it is tried again.
    const auto rejoin = [&] {
        SDL_SetClipboardText(invitation_in_words(host.online().leader()->ways_in().invitation()).c_str());
        guest.couch.game().open(make_online_screen(guest.context()));
        press(guest, {"Down", "Return"});
        wait_until([&] { return guest.screen() != "online"; }, 1_seconds);
    };
    const auto regather = [&](Pastime pastime) {
        for (OnlinePc& pc : pcs)
            pc.couch.restart();
        host.couch.game().open(make_online_screen(host.context()));
        press(host, {"Return"});
        if (!leader_of(host.context())) return;
        rejoin();
        if (host.screen() == "lobby") start(pastime);
    };
    constexpr int events_a_game = 1500;
    for (int games = 0, begun_at = 0; monkey.sent() < 12 * events_a_game;) {
        const bool has_quit = !host.couch.game().running() || !guest.couch.game().running();
        if (has_quit || !leader_of(host.context()) || monkey.sent() > begun_at + events_a_game) {
            begun_at = monkey.sent();
            regather(std::array{Pastime::war, Pastime::tower, Pastime::quick_match}.at(games++ % 3));
        } else if (!guest.context().online && guest.screen() == "title") {
            rejoin();
        }

        OnlinePc& pc = pace.chance(50) ? host : guest;
        monkey.act();
        pc.couch.game().poll();
        wait(pace.below(4));
        if (!pc.couch.game().running()) continue;
        if (pc.context().online && pace.below(++visits[pc.screen()]) < 3) pc.couch.game().draw(0.5F);
        INFO("after " << monkey.sent() << " events with seed " << seed);
        REQUIRE_FALSE(has_notice(pc, "no longer agree"));
    }
    for (const char* screen : {"lobby", "select", "arena", "round", "pause", "results", "floor"}) {
        INFO(screen);
        CHECK(visits[screen] > 0);
    }
}
