#include "support/catch.hpp"
#include "support/floor.hpp"
#include "support/progress.hpp"

#include <two_swords/progress/climbs.hpp>
#include <two_swords/progress/password.hpp>

using namespace two_swords;

namespace {

// On each floor: a chest to the left, a save point and then the exit to the right, and a quest.
Tower tower_of(int floors) {
    Tower tower{"spire"};
    for (int number = 1; number <= floors; ++number) {
        const std::string flag = "opened_" + std::to_string(number);
        tower.floors.push_back(std::make_shared<const Level>(floor_level(
            {".1......"},
            {object_at(ObjectKind::chest, {0, 0}, {{"item", number == 1 ? "bow" : "great_heart"}, {"sets", flag}}),
             object_at(ObjectKind::save_point, {3, 0}), object_at(ObjectKind::exit, {6, 0}),
             object_at(ObjectKind::quest, {7, 0}, {{"title", flag}, {"text", "Open | it."}, {"ends", flag}})},
            0, number)));
    }
    return tower;
}

struct Ascent {
    Tower tower = tower_of(2);
    Climb climb;
    World world;

    explicit Ascent(const ClimbTerms& terms) : climb{begin_climb(tower, terms, *shipped_rules())} { start(); }

    void start() { world = make_world(climb_setup(climb, tower, shipped_rules())); }

    void hold(Button button, Ticks ticks) {
        Events events;
        for (; ticks > 0; --ticks)
            step(world, {{Command::of(button)}}, events);
    }

    void finish() {
        REQUIRE(world.phase == Phase::over);
        climb = after_attempting(climb, tower, attempt_ending(world, climb));
        start();
    }

    void die() {
        world.hero(Participant::one).body.health = 0;
        hold(Button::up, 1);
        finish();
    }
};

Climb ended_climb(std::string name, int score, int experience, Ticks time, int floor = 8) {
    return {.climber = std::move(name),
            .tower = "spire",
            .stage = floor == 8 ? ClimbStage::summit : ClimbStage::beaten,
            .floor = floor,
            .time = time,
            .carried = {.experience = experience, .score = score}};
}

std::string names_in_hall(const Climbs& climbs, FameOrder order) {
    std::string names;
    for (const Fame& fame : hall_of_fame(climbs, "spire", order))
        names += fame.climber;
    return names;
}

} // namespace

TEST_CASE("a climb carries items, hearts, score and time from floor to floor, up to the summit") {
    Ascent ascent{{.lives = 2, .bonus_stages = false}};
    for (int floor = 1; floor <= 2; ++floor) {
        REQUIRE(floor_of(ascent.world).number == floor);
        CHECK(ascent.world.hero(Participant::one).body.place.at == centre_of({1, 0}));
        ascent.hold(Button::left, 5);
        ascent.hold(Button::right, 2_seconds);
        ascent.finish();
    }
    const Tuning& tuning = *shipped_rules();
    CHECK(ascent.climb.stage == ClimbStage::summit);
    CHECK(ascent.climb.loadout.items[Item::bow] == 1);
    CHECK(ascent.climb.loadout.extra_hearts == 1);
    CHECK(ascent.climb.carried.score > 2 * (tuning.chest_score + tuning.exit_score + tuning.life_score));
    CHECK(ascent.climb.time > 100);
}

TEST_CASE("a fall costs a life and returns to the save point with what was found, until no life is left") {
    Ascent ascent{{.lives = 2}};
    ascent.hold(Button::left, 5);
    ascent.hold(Button::right, 30);
    ascent.die();
    const Hero& hero = ascent.world.hero(Participant::one);
    CHECK(ascent.climb.lives == 1);
    CHECK(hero.body.place.at == centre_of({3, 0}));
    CHECK(hero.body.health == hero.body.max_health);
    CHECK(hero.has(Item::bow));
    ascent.die();
    CHECK(ascent.climb.stage == ClimbStage::beaten);
}

TEST_CASE("quitting a floor neither heals nor winds back the clock, but a new life does both") {
    Ascent ascent{{.lives = 2}};
    const Ticks whole_clock = ascent.world.phase_left;
    const auto health = [&]() -> int& { return ascent.world.hero(Participant::one).body.health; };
    health() = 3;
    for (int quits = 1; quits <= 2; ++quits) {
        ascent.hold(Button::up, 1_seconds);
        ascent.climb = after_attempting(ascent.climb, ascent.tower, progress_in(ascent.world, ascent.climb));
        ascent.start();
        CHECK(ascent.world.phase_left == whole_clock - quits * 1_seconds);
        CHECK(health() == 3);
    }
    ascent.die();
    CHECK(ascent.world.phase_left == whole_clock);
    CHECK(health() == ascent.world.hero(Participant::one).body.max_health);
}

TEST_CASE("between floors, fairies caught in the bonus stage score and come along, and no life is at stake") {
    Ascent ascent{{}};
    ascent.hold(Button::right, 2_seconds);
    ascent.finish();
    REQUIRE(ascent.climb.stage == ClimbStage::bonus);
    const Climb before = ascent.climb;
    for (int lap = 0; lap < 10; ++lap)
        for (Button way : {Button::up, Button::right, Button::down, Button::left})
            ascent.hold(way, is_horizontal(static_cast<Direction>(way)) ? 54 : 32);
    const int caught = ascent.world.hero(Participant::one).chain.size();
    REQUIRE(caught > 0);
    ascent.finish();
    CHECK(ascent.climb.carried.score == before.carried.score + caught * shipped_rules()->bonus_fairy_score);
    CHECK(ascent.climb.lives == before.lives);
    CHECK(floor_of(ascent.world).number == 2);
    CHECK(ascent.world.hero(Participant::one).chain.size() == std::min(caught, shipped_rules()->bring_limit));
}

TEST_CASE("the quest log lists what has begun, and ticks off what has ended") {
    Ascent ascent{{.bonus_stages = false}};
    const auto log = [&] { return quest_log(ascent.tower, carried_from(ascent.world, ascent.climb.carried)); };
    REQUIRE(log().size() == 1);
    CHECK(log()[0].words == "Open it.");
    CHECK_FALSE(log()[0].done);
    ascent.hold(Button::left, 5);
    ascent.hold(Button::right, 2_seconds);
    ascent.finish();
    REQUIRE(log().size() == 2);
    CHECK(log()[0].title == "opened_2");
    CHECK(log()[1].done);
}

TEST_CASE("every third floor has a password, which starts a climb with what the floors below give") {
    const Tower tower = tower_of(8);
    for (int floor = 1; floor <= 9; ++floor)
        CHECK(password_for(tower, floor).has_value() == (floor == 3 || floor == 6));
    CHECK(read_password(tower, *password_for(tower, 6)).floor == 6);
    std::string sloppy = " " + *password_for(tower, 3);
    sloppy[1] = static_cast<char>(sloppy[1] - 'A' + 'a');
    CHECK(read_password(tower, sloppy.insert(4, "-")).floor == 3);

    const Climb climb = begin_climb(tower, {}, *shipped_rules(), 3);
    CHECK(climb.loadout.items[Item::bow] == 1);
    CHECK(climb.loadout.extra_hearts == 1);
    CHECK(climb.carried.flags == std::vector<std::string>{"opened_1", "opened_2"});
    CHECK(climb.carried.score == 0);
}

TEST_CASE("any one wrong letter, or two swapped, is called a slip") {
    const Tower tower = tower_of(3);
    const std::string password = *password_for(tower, 3);
    const auto check = [&](const std::string& typed) {
        if (typed != password) REQUIRE(read_password(tower, typed).fault == PasswordFault::slip);
    };
    for (std::size_t place = 0; place < password.size(); ++place) {
        for (char letter : password_letters)
            check(std::string{password}.replace(place, 1, 1, letter));
        for (std::size_t second = 0; second < place; ++second) {
            std::string swapped = password;
            std::swap(swapped[place], swapped[second]);
            check(swapped);
        }
    }
}

TEST_CASE("a password that is short, has other signs, or is another tower's is told apart") {
    Tower tower = tower_of(3);
    const std::string password = *password_for(tower, 3);
    CHECK(read_password(tower, password.substr(1)).fault == PasswordFault::wrong_length);
    CHECK(read_password(tower, "ABC0EF").fault == PasswordFault::other_signs);
    tower.id = "another";
    CHECK(read_password(tower, password).fault == PasswordFault::not_this_towers);
}

TEST_CASE("each profile has a slot, which a climb leaves for the hall of fame when it ends") {
    Climbs climbs;
    const Climb first{.climber = "Ada", .tower = "spire"};
    const Climb later{.climber = "Ada", .tower = "spire", .floor = 2};
    record_climb(climbs, first);
    record_climb(climbs, {.climber = "Bo", .tower = "spire"}, first);
    CHECK(climbs_of(climbs, "Ada", "spire") == std::vector{first});
    record_climb(climbs, later, first);
    CHECK(climbs_of(climbs, "Ada", "spire") == std::vector{later});
    record_climb(climbs, ended_climb("Ada", 1, 1, 1), later);
    CHECK(climbs_of(climbs, "Ada", "spire").empty());
    CHECK(climbs_of(climbs, "Bo", "spire").size() == 1);
    CHECK(names_in_hall(climbs, FameOrder::score) == "Ada");
}

TEST_CASE("the hall of fame sorts three ways, and keeps whoever is among the best by any") {
    Climbs climbs;
    record_climb(climbs, ended_climb("A", 900, 10, 500));
    record_climb(climbs, ended_climb("B", 500, 90, 400));
    record_climb(climbs, ended_climb("C", 700, 50, 100, 3));
    CHECK(names_in_hall(climbs, FameOrder::score) == "ACB");
    CHECK(names_in_hall(climbs, FameOrder::experience) == "BCA");
    CHECK(names_in_hall(climbs, FameOrder::time) == "BAC");
    for (int count = 0; count < 30; ++count)
        record_climb(climbs, ended_climb("x", 1000 + count, 100, 9000 - count));
    CHECK(names_in_hall(climbs, FameOrder::time) == "BAxxxxxxxx");
    CHECK(climbs.hall.size() == hall_places + 2);
}
