#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/floor.hpp"
#include "support/progress.hpp"

#include <two_swords/saves/storage.hpp>

using namespace two_swords;

namespace {

Climb climb_of_the_sample() {
    EnumArray<Item, int> items;
    items[Item::bow] = 1;
    items[Item::flask] = 2;
    return {"Zoë",
            "tower",
            7,
            false,
            1,
            ClimbStage::floor,
            2,
            2,
            3,
            20400,
            {HeroId::purple, 3, items, 4, 25, 1},
            {{{2, {0, 1}, "east_door"}}, {"lamp_lit"}, 48, 3150, {2, {1, 0}, "save_point 4,3"}}};
}

std::vector<FloorObject> lasting_things() {
    return {object_at(ObjectKind::key, {1, 1}), object_at(ObjectKind::door, {2, 1}),
            object_at(ObjectKind::chest, {3, 0}, {{"item", "key"}}, "hoard"),
            enemy_object(EnemyKind::warden, {0, 3}, {{"posted", "true"}})};
}

Level lasting_floor(std::vector<FloorObject> objects) {
    Level level = floor_level({"................", "1...............", "................", "......%........."},
                              std::move(objects), 8);
    level.loot = {{{{5, 1}}, Loot::gem_20}};
    return level;
}

// Takes the key and the gem, opens the door and the chest, breaks the wall, beats the boss, and leaves the room.
void do_lasting_things(FloorArena& arena) {
    arena.enemy().body.health = 0;
    arena.world.bombs.add({.place = {centre_of({7, 3})}, .fuse = 1});
    arena.p1().hold(Button::right);
    arena.run_until([&] { return arena.p1().position().x > 52; });
    arena.p1().release(Button::right).walk(Button::up, 4);
    REQUIRE(arena.cross(Button::right));
}

void check_lasting_things(const World& world) {
    const auto state_of = [&](ObjectKind kind) {
        return *std::ranges::find(world.tower.fixtures, kind,
                                  [&](const Fixture& fixture) { return object_of(world, fixture).kind; });
    };
    REQUIRE(world.tower.room == Cell{0, 0});
    CHECK_FALSE(state_of(ObjectKind::key).present);
    CHECK(state_of(ObjectKind::door).on);
    CHECK(state_of(ObjectKind::chest).on);
    CHECK(find_boss(world) == nullptr);
    CHECK(feature_at(world, {{6, 3}}) == Feature::none);
    CHECK_FALSE(placed_loot_present(world, 0));
    CHECK(world.tower.keys == 1);
    CHECK(has_visited(world, {1, 0}));
}

Tower one_floor_tower(Level level) {
    return {.id = "tower", .floors = {std::make_shared<const Level>(std::move(level))}};
}

} // namespace

TEST_CASE("the sample with a pair, a second climb and a return to a floor below loads whole, and is written the same") {
    const TempFolder home;
    home.write("climbs.xml", read_file("tests/formats/samples/climbs-1-pair.xml"));
    Storage storage{home.path()};
    CHECK(storage.take_messages().empty());
    const Climb climb = storage.climbs().slots.at(0);
    CHECK(climb.partner == Companion{"Bo", HeroId::blue, 2, 7, 12});
    CHECK(climb.last_partner == Companion{"Cy", HeroId::red});
    CHECK((climb.second_seed == 4821 && climb.revisited == 2 && climb.lives == 5));
    CHECK(storage.climbs().hall.at(0).table() == FameTable{true, true});

    const TempFolder other;
    Storage{other.path()}.save_climb(climb);
    CHECK((Storage{other.path()}.climbs().slots == std::vector{climb}));
}

TEST_CASE("doors, chests, walls, treasure and bosses stay as they were left") {
    FloorArena arena{lasting_floor(lasting_things())};
    Tower tower = one_floor_tower(lasting_floor(lasting_things()));
    Climb climb = begin_climb(tower, {"Ada"}, arena.rules());
    do_lasting_things(arena);
    const TempFolder home;
    Storage{home.path()}.save_climb(after_attempting(climb, tower, progress_in(arena.world, climb)));
    const auto restarted = [&] {
        Storage storage{home.path()};
        CHECK(storage.take_messages().empty());
        return make_world(climb_setup(storage.climbs().slots.at(0), tower, shipped_rules()));
    };

    SECTION("after leaving the room") {
        REQUIRE(arena.cross(Button::left));
        check_lasting_things(arena.world);
    }
    SECTION("after dying") {
        arena.p1().with_health(0);
        arena.run(1);
        climb = after_attempting(climb, tower, attempt_ending(arena.world, climb));
        check_lasting_things(make_world(climb_setup(climb, tower, shipped_rules())));
    }
    SECTION("after saving and restarting") {
        check_lasting_things(restarted());
    }
    SECTION("after the floor's objects are reordered and added to, and a named one is moved") {
        auto objects = lasting_things();
        objects[2].spot.cell = {5, 0};
        std::ranges::reverse(objects);
        objects.insert(objects.begin(), enemy_object(EnemyKind::slime, {4, 3}));
        tower = one_floor_tower(lasting_floor(objects));
        check_lasting_things(restarted());
    }
    SECTION("and a lock that is edited out gives its key back") {
        auto objects = lasting_things();
        objects.erase(objects.begin() + 1);
        tower = one_floor_tower(lasting_floor(objects));
        CHECK(restarted().tower.keys == 2);
    }
}

TEST_CASE("a save from a floor and a save point that are gone starts at the top floor's spawn") {
    const Tower tower = one_floor_tower(floor_level({"..1."}));
    const World world = make_world(climb_setup(climb_of_the_sample(), tower, shipped_rules()));
    CHECK(world.hero(Participant::one).body.place.at == centre_of({2, 0}));
    CHECK(world.tower.score == 3150);
}

TEST_CASE("the first version of saved climbs is read, and what is saved reads back the same") {
    const TempFolder home;
    home.write("climbs.xml", read_file("tests/formats/samples/climbs-1.xml"));
    Storage storage{home.path()};
    CHECK(storage.take_messages().empty());
    CHECK(storage.climbs() ==
          Climbs{{climb_of_the_sample()}, {{"Bo", "tower", HeroId::red, 21400, 610, 151200, 3, 8, true}}});
    storage.save_climb({.climber = "Cy", .tower = "spire"});
    storage.take_up(climb_of_the_sample());
    storage.save_climb(climb_of_the_sample());
    CHECK(Storage{home.path()}.climbs() == storage.climbs());
}

TEST_CASE("a damaged save is reported and set aside, and the climb is not lost") {
    const TempFolder home;
    Storage{home.path()}.save_climb(climb_of_the_sample());
    const std::string cut_short = read_file(home.path() / "climbs.xml").substr(0, 200);
    home.write("climbs.xml", cut_short);
    Storage storage{home.path()};
    const auto messages = storage.take_messages();
    REQUIRE(messages.size() == 1);
    CHECK(messages[0].find("climbs.xml") != std::string::npos);
    CHECK(storage.climbs().slots == std::vector{climb_of_the_sample()});
    CHECK(read_file(home.path() / "climbs.xml.damaged") == cut_short);
}
