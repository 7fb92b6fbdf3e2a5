// A climb with a partner, going back to a floor below, and the hall's tables.
#include "support/catch.hpp"
#include "support/floor.hpp"
#include "support/progress.hpp"

#include <two_swords/progress/climbs.hpp>
#include <two_swords/progress/findings.hpp>
#include <two_swords/world/grants.hpp>

namespace two_swords {
namespace {

const Companion bo{"Bo", HeroId::blue};

// On each floor: a spare life to the left, a save point and the exit to the right, and beyond it a room for two.
Tower three_floors() {
    Tower tower{"spire"};
    using enum ObjectKind;
    for (int number = 1; number <= 3; ++number)
        tower.floors.push_back(std::make_shared<const Level>(floor_level(
            {".1.............."},
            {object_at(chest, {0, 0}, {{"item", "life"}, {"secret", "true"}}), object_at(save_point, {3, 0}),
             object_at(exit, {6, 0}), object_at(door, {8, 0}, {{"needs", "pair"}}),
             object_at(chest, {12, 0}, {{"item", "great_heart"}})},
            8, number)));
    return tower;
}

struct Outing {
    Expedition expedition;
    World world;

    explicit Outing(const ClimbTerms& terms, int first_floor = 1)
        : expedition{three_floors(), begin_climb(three_floors(), terms, *shipped_rules(), first_floor),
                     shipped_rules()} {
        start();
    }

    const Climb& climb() const { return expedition.climb(); }

    void start() {
        REQUIRE(expedition.apply(BeginAttempt{}));
        world = make_world(expedition.setup());
    }

    void hold(Button button, Ticks ticks) {
        for (Events events; ticks > 0; --ticks)
            step(world, {{Command::of(button)}}, events);
    }

    void keep() { REQUIRE(expedition.apply(progress_in(world, expedition.began()))); }

    void then(const ClimbAction& action) {
        REQUIRE(expedition.apply(action));
        if (!climb().over()) start();
    }

    void finish() { then(attempt_ending(world, expedition.began())); }

    void clear_floor() {
        hold(Button::right, 90);
        REQUIRE(world.winner());
        finish();
    }
};

} // namespace

TEST_CASE("a partner who joins at a save point starts there with the climb's items and hearts, and the clock runs on") {
    Outing outing{{.bonus_stages = false}};
    grant(outing.world, Participant::one, Item::bow);
    grant(outing.world, Participant::one, Loot::great_heart);
    outing.hold(Button::right, 22);
    REQUIRE(is_by_save_point(outing.world));
    const World before = outing.world;
    outing.keep();
    outing.then(ChangePartner{bo});

    REQUIRE(is_pair(outing.world));
    const Hero& second = outing.world.hero(Participant::two);
    CHECK((second.id == HeroId::blue && second.has(Item::bow) && second.arrows > 0));
    CHECK(second.body.max_health == before.hero(Participant::one).body.max_health);
    CHECK(is_by_save_point(outing.world));
    CHECK(outing.world.phase_left == before.phase_left);
}

TEST_CASE("a partner who leaves takes nothing away, and the climb stays a pair's") {
    Outing outing{{.bonus_stages = false, .partner = bo}};
    grant(outing.world, Participant::two, Loot::gem_20);
    outing.clear_floor();
    outing.then(ChangePartner{});
    CHECK((!is_pair(outing.world) && purse(outing.world) == 20));
    outing.clear_floor();
    outing.clear_floor();
    CHECK(fame_of(outing.climb()).partner == bo);
}

TEST_CASE("one who joins and leaves again without playing does not make it a pair's climb") {
    Outing outing{{}};
    outing.then(ChangePartner{bo});
    outing.then(ChangePartner{});
    CHECK_FALSE(fame_of(outing.climb()).partner);
}

TEST_CASE("a pair shares its lives, and loses one when both have fallen") {
    Outing outing{{.partner = bo}};
    for (Hero& hero : outing.world.heroes)
        hero.body.health = 0;
    outing.hold(Button::up, 1);
    outing.finish();
    CHECK(outing.climb().lives == most_lives - 1);
    CHECK(outing.world.hero(Participant::two).body.health == outing.world.hero(Participant::two).body.max_health);
}

TEST_CASE("quitting does not heal a partner who is down") {
    Outing outing{{.partner = bo}};
    outing.world.hero(Participant::two).body.health = 0;
    outing.keep();
    outing.start();
    CHECK(outing.world.hero(Participant::two).body.health == 1);
}

TEST_CASE("both play the bonus stage, both catches score, and each keeps their own") {
    Outing outing{{.partner = bo}};
    outing.clear_floor();
    REQUIRE((outing.climb().stage == ClimbStage::bonus && is_pair(outing.world)));
    const int score = outing.climb().carried.score;
    set_chain_length(outing.world, Participant::one, 2);
    set_chain_length(outing.world, Participant::two, 3);
    outing.finish();
    CHECK(outing.climb().carried.score == score + 5 * shipped_rules()->bonus_fairy_score);
    CHECK(outing.world.hero(Participant::two).chain.size() == 3);
}

TEST_CASE("a spare life is counted once, however often the climb is saved") {
    Outing outing{{.bonus_stages = false}};
    outing.hold(Button::left, 10);
    outing.keep();
    outing.keep();
    outing.start();
    outing.hold(Button::left, 10);
    outing.clear_floor();
    CHECK(outing.climb().lives == most_lives + 1);
}

TEST_CASE("a floor below can be gone back to for what was missed, and its exit leads back up and scores nothing") {
    Outing outing{{.bonus_stages = false}};
    outing.clear_floor();
    outing.clear_floor();
    outing.then(Revisit{1});
    CHECK(floor_of(outing.world).number == 1);
    CHECK(findings_in(outing.world).secrets == Share{0, 1});
    outing.hold(Button::left, 10);
    CHECK(findings_in(outing.world).secrets == Share{1, 1});
    const int score = outing.world.tower.score;
    outing.clear_floor();
    CHECK((outing.climb().floor == 3 && floor_of(outing.world).number == 3));
    CHECK(outing.climb().carried.score == score);
}

TEST_CASE("nobody goes back from the middle of a floor, on ahead, or below where a password began") {
    Outing outing{{.bonus_stages = false}, 2};
    CHECK(outing.expedition.why_not(Revisit{1}) == ClimbRefusal::not_a_floor_passed);
    CHECK(outing.expedition.why_not(Revisit{3}) == ClimbRefusal::not_a_floor_passed);
    outing.clear_floor();
    CHECK_FALSE(outing.expedition.why_not(Revisit{2}));
    outing.hold(Button::up, 1);
    outing.keep();
    CHECK(outing.expedition.why_not(Revisit{2}) == ClimbRefusal::floor_begun);
}

TEST_CASE("a room for two is not held against one who climbs alone, nor given away by a password") {
    CHECK(findings_in(Outing{{}}.world).rooms.all == 1);
    CHECK(findings_in(Outing{{.partner = bo}}.world).rooms.all == 2);
    CHECK(Outing{{}, 3}.climb().loadout.extra_hearts == 0);
}

TEST_CASE("pairs and second climbs have tables of their own, and do not crowd each other out") {
    Climbs climbs;
    record_climb(climbs, {.tower = "spire", .stage = ClimbStage::beaten, .last_partner = bo});
    record_climb(climbs, {.tower = "spire", .stage = ClimbStage::beaten, .second_seed = 7});
    for (int score = 1; score < 40; ++score)
        record_climb(climbs, {.tower = "spire",
                              .stage = ClimbStage::beaten,
                              .floor = 2,
                              .carried = {.experience = score, .score = score}});
    CHECK(hall_of_fame(climbs, "spire", FameOrder::score).size() == hall_places);
    CHECK(hall_of_fame(climbs, "spire", FameOrder::score, {.pairs = true}).size() == 1);
    CHECK(hall_of_fame(climbs, "spire", FameOrder::score, {.second = true}).at(0).second_seed == 7);
    CHECK(hall_of_fame(climbs, "spire", FameOrder::score, {true, true}).empty());
}

TEST_CASE("the summit opens the second climb for good, however many better climbs come after") {
    Climbs climbs;
    CHECK_FALSE(has_reached_summit(climbs, "spire"));
    record_climb(climbs, {.tower = "spire", .first_floor = 6, .stage = ClimbStage::summit, .floor = 6});
    for (int score = 1; score < 40; ++score)
        record_climb(climbs, {.tower = "spire",
                              .stage = ClimbStage::beaten,
                              .floor = 5,
                              .carried = {.experience = score, .score = score}});
    CHECK(has_reached_summit(climbs, "spire"));
    CHECK_FALSE(has_reached_summit(climbs, "another"));
}

} // namespace two_swords
