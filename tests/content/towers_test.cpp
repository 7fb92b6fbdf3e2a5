#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/floor.hpp"
#include "support/maps.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/content/towers.hpp>
#include <two_swords/replay/state_json.hpp>
#include <two_swords/text/text.hpp>

using namespace two_swords;

namespace {

using WrittenProperties = std::vector<std::pair<std::string, std::string>>;

// Two rooms of 4x4. What is added is on line 9.
std::string floor_map_text(const std::string& objects = "", WrittenProperties properties = {}) {
    properties.insert(properties.begin(), {{"mode", "Tower"}, {"room_width", "4"}, {"room_height", "4"}});
    return TestMap{{"1.......", "........", "........", ".......#"}, {}, properties_text(properties) + objects}.text();
}

struct TowerShelves {
    TempFolder home;
    Folders folders{home.path() / "player", home.path() / "game"};

    TowerShelves() {
        for (const std::string name : {"levels/two-swords.tsx", "levels/two-swords.png"})
            home.write("game/" + name, read_file(name));
        home.write("game/levels/glade.tmx", TestMap{}.text());
        home.write("game/levels/tower/2-top.tmx", floor_map_text("", {{"name", "Top"}, {"floor", "9"}}));
        home.write("game/levels/tower/1-foot.tmx", floor_map_text("", {{"name", "Foot"}}));
    }

    std::filesystem::path add_pack(const std::string& second_map) const {
        const Pack pack{
            "The Spire",
            "Ada",
            {LevelSource::in_memory("b.tmx", floor_map_text()), LevelSource::in_memory("a.tmx", second_map)}};
        return home.write("player/levels/spire.pack", pack_to_text(pack, "spire.pack"));
    }
};

} // namespace

TEST_CASE("a floor needs one spawn, and its objects are read however they are spelt") {
    const LevelReading reading = read_map_text(floor_map_text(
        object_text("Door", {5, 1}, {{"Needs", "One Way"}, {"facing", "LEFT"}, {"flag", "Lamp Lit, bell"}}) +
            object_text("save-point", {1, 1}) +
            object_text("chest", {2, 1}, {{"item", "Great Heart"}, {"count", "2.0"}}),
        {{"floor", "3"}}));
    REQUIRE(messages_of(reading.problems.all()).empty());
    const Floor& floor = *reading.level.floor;
    CHECK(floor.objects.at(0).need == Need::one_way);
    CHECK(floor.objects.at(0).facing == Direction::left);
    CHECK(floor.objects.at(0).memo == Memo{3, {1, 0}, "door 1,1"});
    CHECK(floor.flags == std::vector<std::string>{"lamp_lit", "bell"});
    CHECK(floor.objects.at(2).reward.loot == Loot::great_heart);
    CHECK(floor.objects.at(2).reward.count == 2);
}

TEST_CASE("the shipped tileset has each feature, which lies on floor in place of a wall") {
    const auto layer = [](const std::string& cells) {
        return R"(<layer width="11" height="1"><data encoding="csv">)" + cells + "</data></layer>";
    };
    const LevelReading reading =
        read_map_text(map_text(11, 1, layer("1,3,3,3,3,3,3,3,3,3,1") + layer("13,17,18,19,20,21,22,23,24,25,14")));
    REQUIRE(messages_of(reading.problems.all()).empty());
    for (Feature feature : every<Feature>()) {
        const Tile& tile = reading.level.tile({static_cast<int>(feature), 0});
        CHECK(tile.feature[Plane::lower] == feature);
        CHECK(tile.has_footing(Plane::lower));
    }
}

TEST_CASE("a mistake in a floor is reported with its file, line and cause") {
    const auto [objects, message] = GENERATE(table<std::string, std::string>({
        {object_text("enemy", {1, 1}), "error: the enemy has no kind"},
        {object_text("enemy", {1, 1}, {{"kind", "dragon"}}), "error: kind cannot be 'dragon'"},
        {object_text("enemy", {7, 3}, {{"kind", "slime"}}), "error: the enemy is inside a wall"},
        {object_text("chest", {1, 1}, {{"item", "bow"}, {"needs", "key"}}), "error: needs cannot be 'key'"},
        {object_text("chest", {1, 1}, {{"item", "bow"}, {"count", "0"}}), "error: count cannot be '0'"},
        {object_text("door", {1, 1}, {{"needs", "flag"}}), "error: the door needs a flag but names none"},
        {object_text("door", {1, 1}, {{"neds", "key"}}), "warning: unknown property 'neds'"},
        {object_text("npc", {1, 1}, {{"text", "Hm."}, {"leaves", "maybe"}}), "error: leaves cannot be 'maybe'"},
        {object_text("teleporter", {1, 1}, {{"to", "nowhere"}}), "error: there is no teleporter named 'nowhere'"},
    }));
    CHECK_THAT(messages_of(read_map_text(floor_map_text(objects)).problems.all()),
               Catch::Matchers::StartsWith("test.tmx:9: " + message));
}

TEST_CASE("a floor must be whole rooms, with no more enemies in one than can run") {
    const std::string ragged = TestMap{.extra = properties_text({{"mode", "tower"}})}.text();
    CHECK(messages_of(read_map_text(ragged).problems.all()).find("not a whole number of 10x8 rooms") !=
          std::string::npos);
    std::string horde;
    for (int count = 0; count < 17; ++count)
        horde += object_text("enemy", {2, 2}, {{"kind", "slime"}});
    CHECK(messages_of(read_map_text(floor_map_text(horde)).problems.all()).find("limit of 16 enemies") !=
          std::string::npos);
}

TEST_CASE("loose floors and packs of floors are towers, numbered by their order, and are not arenas") {
    const TowerShelves shelves;
    const auto pack = shelves.add_pack(floor_map_text());
    shelves.home.write("player/levels/tower/1-foot.tmx", floor_map_text("", {{"name", "My Foot"}}));
    shelves.home.write("player/levels/draft.tmx", floor_map_text());
    const auto towers = list_towers(shelves.folders);
    REQUIRE(towers.size() == 2);
    CHECK(towers[0].tower.floors.at(0)->name == "My Foot");
    CHECK(towers[0].tower.floors.at(1)->floor->number == 2);
    CHECK(towers[1].tower.floors.at(0)->name == "b");
    CHECK(list_arenas(shelves.folders).size() == 1);

    CHECK(find_tower("", shelves.folders).tower.id == shipped_tower);
    for (const std::string& argument : {std::string{"spire"}, std::string{"the spire"}, pack.string()})
        CHECK(find_tower(argument, shelves.folders).tower.author == "Ada");
    CHECK_THROWS_WITH(find_tower("keep", shelves.folders), "keep: error: there is no such file or tower");
}

TEST_CASE("a tower with a bad floor is listed with its error, and hides no other") {
    const TowerShelves shelves;
    shelves.add_pack(floor_map_text(object_text("enemy", {1, 1})));
    const auto towers = list_towers(shelves.folders);
    REQUIRE(towers.size() == 2);
    CHECK(towers[0].playable());
    CHECK(towers[1].error.find("a.tmx:9: error: the enemy has no kind") != std::string::npos);
    CHECK_THROWS_WITH(find_tower("spire", shelves.folders), towers[1].error);
}

TEST_CASE("a floor's state has one hero and its number, and a winner once the exit is reached") {
    FloorArena arena{floor_level({"1..."}, {object_at(ObjectKind::exit, {2, 0})}, 0, 5)};
    CHECK(state_json(arena.world).find(R"("floor":5)") != std::string::npos);
    arena.p1().walk(Button::right, 32);
    CHECK(state_json(arena.world).find(R"("phase":"over","winner":1)") != std::string::npos);
    CHECK(arena.world.heroes.size() == 1);
}
