#include "support/catch.hpp"
#include "support/game/couch.hpp"
#include "support/game/program.hpp"
#include "support/game/tiny_tower.hpp"

#include <two_swords/match/recording.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/screens/lone_floor.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/view/room_layout.hpp>

namespace two_swords {
namespace {

constexpr int title_row_tower = 4;
// Rows of the Tower's menu, counted from New climb.
constexpr int tower_row_password = 1;
constexpr int tower_row_climber = 3;
constexpr int tower_row_partner = 5;
constexpr int tower_row_lives = 6;
constexpr int tower_row_bonus = 7;

// One person at a game whose only tower is the tiny one.
struct Climber {
    Couch couch{{"1.F.2"}};
    std::filesystem::path pack = install_tiny_tower(couch.data());
    Person person = Person::on_keys(couch, Seat::one);

    Context& context() { return couch.game().context(); }
    const Climbs& climbs() { return couch.storage().climbs(); }
    const Climb& saved() { return climbs().slots.at(0); }

    // Draws it too, so that a missing sprite is found out.
    void see(std::string_view screen, Ticks limit = 3_seconds) {
        couch.wait_for(screen, limit);
        couch.run(25);
        couch.game().draw(1);
        REQUIRE(couch.screen() == screen);
    }

    void open_menu() {
        person.choose(title_row_tower);
        see("tower");
    }

    void press(PlayerAction action, std::string_view then_see) {
        person.press(action);
        see(then_see);
    }

    void walk(PlayerAction way, Ticks ticks) {
        person.hold(way, true);
        couch.run(ticks);
        person.hold(way, false);
        couch.run(2);
    }

    void walk_until(PlayerAction way, std::string_view screen) {
        person.hold(way, true);
        couch.wait_for(screen, 10_seconds);
        person.hold(way, false);
        see(screen);
    }

    // From the menu, with the cursor on that row.
    void begin(int row = 0) {
        person.choose(-row);
        see("floor_card");
        press(PlayerAction::attack, "scene");
        press(PlayerAction::bomb, "floor");
    }

    void reach_second_floor() {
        person.choose(tower_row_bonus);
        begin(tower_row_bonus);
        walk_until(PlayerAction::right, "tally");
        press(PlayerAction::attack, "floor_card");
        press(PlayerAction::attack, "floor");
    }

    // Returns how many presses it took.
    int read_to_the_end() {
        int presses = 0;
        for (const std::string screen = couch.screen(); couch.screen() == screen && presses < 20; ++presses) {
            couch.run(1_seconds);
            couch.game().draw(1);
            person.press(PlayerAction::attack);
        }
        return presses;
    }

    void enter_password(std::string_view password) {
        tap_letters(password);
        tap_key(SDL_SCANCODE_RETURN);
        couch.run(2);
    }
};

void reach_second_card(Climber& climber) {
    climber.open_menu();
    climber.person.choose(tower_row_bonus);
    climber.begin(tower_row_bonus);
    climber.walk_until(PlayerAction::right, "tally");
    climber.press(PlayerAction::attack, "floor_card");
}

} // namespace

TEST_CASE("a pack of floors is climbed from the title to the hall of fame") {
    Climber climber;
    climber.couch.change_rule("bonus_ticks", 60);
    climber.couch.restart();
    climber.open_menu();
    climber.begin();
    for (int floor = 2; floor <= 3; ++floor) {
        climber.walk_until(PlayerAction::right, "tally");
        climber.press(PlayerAction::attack, "floor_card");
        climber.press(PlayerAction::attack, "bonus");
        climber.see("tally");
        climber.press(PlayerAction::attack, "floor_card");
        CHECK(climber.saved().floor == floor);
        climber.press(PlayerAction::attack, "floor");
    }
    climber.walk_until(PlayerAction::right, "scene");
    CHECK(climber.read_to_the_end() == 2);
    climber.see("summit");
    climber.press(PlayerAction::attack, "fame");
    climber.press(PlayerAction::bomb, "tower");

    climber.couch.restart();
    CHECK(climber.climbs().slots.empty());
    REQUIRE(climber.climbs().hall.size() == 1);
    const Fame& fame = climber.climbs().hall[0];
    CHECK((fame.summit && fame.floor == 3 && fame.tower == "tiny" && fame.score > 0));
}

TEST_CASE("two climb together from the menu to the pairs' table, and that opens the second climb") {
    Climber climber;
    Person second = Person::on_keys(climber.couch, Seat::two);
    climber.open_menu();
    climber.person.choose(tower_row_partner);
    climber.see("partner");
    climber.press(PlayerAction::attack, "tower");
    climber.person.choose(tower_row_bonus - tower_row_partner);
    climber.begin(tower_row_bonus);
    for (Person* leader : {&climber.person, &second}) {
        leader->hold(PlayerAction::right, true);
        climber.see("tally", 10_seconds);
        leader->hold(PlayerAction::right, false);
        climber.press(PlayerAction::attack, "floor_card");
        climber.press(PlayerAction::attack, "floor");
    }
    climber.walk_until(PlayerAction::right, "scene");
    climber.read_to_the_end();
    climber.see("summit");
    climber.press(PlayerAction::attack, "fame");
    CHECK(climber.climbs().hall.at(0).table() == FameTable{.pairs = true});

    climber.press(PlayerAction::bomb, "tower");
    climber.person.choose(1);
    climber.see("seed");
    for (SDL_Scancode key : {SDL_SCANCODE_4, SDL_SCANCODE_KP_0, SDL_SCANCODE_RETURN})
        tap_key(key);
    climber.see("floor_card");
    CHECK(climber.saved().second_seed == 40);
}

TEST_CASE("a friend joins between floors, is still there after a restart, and leaves at a save point") {
    Climber climber;
    reach_second_card(climber);
    climber.press(PlayerAction::magic, "partner");
    climber.press(PlayerAction::attack, "floor_card");
    climber.couch.restart();
    REQUIRE(climber.saved().partner);

    climber.open_menu();
    climber.press(PlayerAction::attack, "floor_card");
    climber.press(PlayerAction::attack, "floor");
    CHECK(climber.context().input.company() == duel_seats);
    climber.walk(PlayerAction::right, 42);
    tap_key(SDL_SCANCODE_ESCAPE);
    climber.see("pause");
    climber.person.choose(2);
    climber.see("floor");
    CHECK(climber.context().input.solo() == Seat::one);
    CHECK((!climber.saved().partner && climber.saved().last_partner));
    CHECK(climber.saved().carried.save_point.what == "save_point 4,0");
}

TEST_CASE("a floor's card leads back down to a floor that was cleared, and its exit up again") {
    Climber climber;
    reach_second_card(climber);
    climber.press(PlayerAction::left, "floor_card");
    climber.press(PlayerAction::attack, "floor");
    climber.couch.restart();
    CHECK(climber.saved().floor_in_play() == 1);
    climber.open_menu();
    climber.press(PlayerAction::attack, "floor_card");
    climber.press(PlayerAction::attack, "floor");
    climber.walk_until(PlayerAction::right, "tally");
    CHECK(climber.saved().floor_in_play() == 2);
}

TEST_CASE("a save point keeps the climb, and Continue goes on from it after a restart") {
    Climber climber;
    climber.open_menu();
    climber.reach_second_floor();
    climber.person.hold(PlayerAction::right, true);
    for (Ticks waited = 0; waited < 3_seconds && climber.saved().carried.save_point.what.empty(); ++waited)
        climber.couch.tick();
    climber.person.hold(PlayerAction::right, false);
    // It is on disk before the game is closed.
    CHECK(Storage{climber.couch.data().path()}.climbs().slots.at(0).carried.save_point.what == "save_point 4,0");

    climber.couch.restart();
    climber.open_menu();
    climber.press(PlayerAction::attack, "floor_card");
    climber.press(PlayerAction::attack, "floor");
    // Too short a walk to get there from the spawn.
    climber.walk(PlayerAction::right, 45);
    climber.see("tally");
    CHECK(climber.saved().floor == 3);
    CHECK(climber.saved().lives == most_lives);
}

TEST_CASE("closing the game in the middle of a floor keeps what was done") {
    Climber climber;
    climber.open_menu();
    climber.reach_second_floor();
    const std::size_t memos = climber.saved().carried.memos.size();
    climber.walk(PlayerAction::right, 20);
    climber.couch.restart();
    CHECK(climber.saved().carried.save_point.what.empty());
    CHECK(climber.saved().carried.memos.size() > memos + 1);
    CHECK(climber.saved().clock_left > 0);
    CHECK(climber.saved().health_left > 0);
}

TEST_CASE("a fall costs a life, and the last one ends the climb") {
    Climber climber;
    climber.couch.change_rule("start_hearts", 1);
    climber.couch.change_rule("spike_damage", 8);
    climber.couch.restart();
    climber.open_menu();
    climber.person.press(PlayerAction::down, tower_row_lives);
    climber.person.press(PlayerAction::left);
    climber.person.press(PlayerAction::up, tower_row_lives);
    climber.reach_second_floor();

    climber.walk_until(PlayerAction::down, "life_lost");
    CHECK(climber.saved().lives == 1);
    climber.press(PlayerAction::attack, "floor");
    climber.walk_until(PlayerAction::down, "game_over");
    CHECK(climber.climbs().slots.empty());
    CHECK_FALSE(climber.climbs().hall.at(0).summit);
    climber.press(PlayerAction::attack, "fame");
}

TEST_CASE("a wrong password is explained and loses nothing, and a right one asks before it replaces a climb") {
    Climber climber;
    climber.open_menu();
    climber.reach_second_floor();
    climber.couch.restart();
    const Climbs before = climber.climbs();
    climber.open_menu();
    climber.person.choose(1 + tower_row_password);
    climber.see("password");

    const std::string password = password_for(find_tower("tiny", climber.context().folders).tower, 3).value();
    tap_letters(password.substr(0, 5) + (password.back() == 'A' ? 'B' : 'A'));
    const auto shows_red = [&] {
        climber.see("password");
        const Image picture = climber.context().gfx.picture();
        for (int y = 100; y < 140; ++y)
            for (int x = 170; x < 470; ++x)
                if (picture.at(x, y) == colours::bad) return true;
        return false;
    };
    CHECK_FALSE(shows_red());
    climber.enter_password("");
    CHECK(shows_red());
    CHECK(climber.climbs() == before);

    tap_key(SDL_SCANCODE_BACKSPACE);
    climber.enter_password(password.substr(5));
    climber.see("question");
    CHECK(climber.climbs() == before);
    tap_key(SDL_SCANCODE_Y);
    climber.see("floor_card");
    CHECK(climber.saved().first_floor == 3);
}

TEST_CASE("a scene is read a box at a time or skipped, and does not play again") {
    Climber climber;
    climber.open_menu();
    climber.press(PlayerAction::attack, "floor_card");
    climber.press(PlayerAction::attack, "scene");
    SECTION("read") {
        CHECK(climber.read_to_the_end() == 3);
    }
    SECTION("skipped") {
        climber.person.press(PlayerAction::bomb);
    }
    climber.see("floor");
    climber.couch.restart();
    CHECK(climber.saved().time < 1_seconds); // The clock waited.
    climber.open_menu();
    climber.press(PlayerAction::attack, "floor_card");
    climber.press(PlayerAction::attack, "floor");
}

TEST_CASE("the picture goes on moving while the climber reads") {
    Climber climber;
    const auto moves_within = [&](Rect area) {
        climber.couch.run(5_seconds); // Until everything has been spelled out, and any notice has gone.
        const auto look = [&] {
            climber.couch.game().draw(1);
            Image part{area.w, area.h};
            blit(part, {}, climber.context().gfx.picture(), area);
            return part;
        };
        const Image before = look();
        climber.couch.run(20);
        return look() != before;
    };
    climber.open_menu();
    climber.press(PlayerAction::attack, "floor_card");
    climber.press(PlayerAction::attack, "scene");
    CHECK(moves_within({0, 150, 300, 40})); // A cloud.
    climber.press(PlayerAction::bomb, "floor");
    climber.person.press(PlayerAction::left);
    climber.press(PlayerAction::attack, "dialogue");
    CHECK(moves_within({room_picture_area.x, room_picture_area.y, room_picture_area.w, 200}));
}

TEST_CASE("a pad alone names a climber, talks, reads the quests and quits") {
    Climber climber;
    VirtualPad pad{VirtualPad::Kind::gamepad};
    climber.open_menu();
    Person person = Person::on_pad(climber.couch, pad);
    person.press(PlayerAction::shield);
    person.choose(tower_row_climber);
    climber.see("climber");
    person.press(PlayerAction::attack);
    person.press(PlayerAction::right);
    person.press(PlayerAction::attack);
    person.press(PlayerAction::pause);
    person.choose(-tower_row_climber);
    person.press(PlayerAction::attack);
    climber.see("scene");
    person.press(PlayerAction::pause);
    person.press(PlayerAction::left);
    person.press(PlayerAction::attack);
    climber.see("dialogue");
    person.press(PlayerAction::bomb);
    person.press(PlayerAction::pause);
    person.choose(2);
    climber.see("quests");
    person.press(PlayerAction::bomb);
    climber.see("pause");
    person.choose(-3);
    climber.see("question");
    person.press(PlayerAction::left);
    person.press(PlayerAction::attack);
    climber.see("tower");
    CHECK(climber.saved().climber == "Ab");
}

TEST_CASE("a floor played by itself is recorded, saves nothing, and pops back") {
    Climber climber;
    std::vector<Recording> recordings;
    const Tower tower = find_tower("tiny", climber.context().folders).tower;
    climber.couch.game().open(make_lone_floor_screen(
        climber.context(), {.setup = {tower.floors[1], climber.context().tuning},
                            .on_recorded = [&](const Recording& recording) { recordings.push_back(recording); }}));
    climber.walk_until(PlayerAction::right, "tally");
    climber.press(PlayerAction::attack, "floor");
    climber.walk_until(PlayerAction::right, "tally");
    climber.press(PlayerAction::bomb, "title");
    REQUIRE(recordings.size() == 1);
    CHECK(recordings[0].ending.winner == Participant::one);
    CHECK(climber.climbs() == Climbs{});
}

TEST_CASE("a paused floor is counted in again only if there is an enemy in the room") {
    Climber climber;
    const bool has_enemy = GENERATE(false, true);
    install_tiny_tower(climber.couch.data(),
                       {{{has_enemy ? "1.#e#E" : "1.#.#E"}, {{'e', {"enemy", {{"kind", "slime"}}}}}}});
    const Tower tower = find_tower("tiny", climber.context().folders).tower;
    climber.couch.game().open(
        make_lone_floor_screen(climber.context(), {.setup = {tower.floors[0], climber.context().tuning}}));
    climber.see("floor");
    climber.press(PlayerAction::pause, "pause");
    climber.press(PlayerAction::pause, "floor");
    CHECK(climber.context().screens.top().is_playing() != has_enemy);
    climber.couch.run(2_seconds);
    CHECK(climber.context().screens.top().is_playing());
}

TEST_CASE("a tower with a broken floor is listed but cannot be begun") {
    Climber climber;
    install_tiny_tower(climber.couch.data(), {{{"..E."}}});
    climber.open_menu();
    climber.press(PlayerAction::attack, "tower");
    CHECK(climber.climbs() == Climbs{});
}

TEST_CASE("the tower command names a pack that is not there") {
    const Outcome outcome = Program{}.run({"tower", "nowhere.pack"});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.err, "nowhere.pack"));
}

} // namespace two_swords
