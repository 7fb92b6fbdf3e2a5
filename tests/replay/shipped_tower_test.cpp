// The eight shipped floors, and the latest recorded climb of each. scripts/record-climbs makes those again.
#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/content/towers.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <set>

namespace two_swords {
namespace {

const TowerEntry& shipped_floors() {
    static const TowerEntry entry = find_tower(shipped_tower, shipped_folders());
    return entry;
}

std::filesystem::path climb_file_of(int index) {
    return "tests/replays/tower/latest" / demo_of(shipped_floors().sources.at(index).file.filename());
}

std::set<Cell> rooms_with_objects(const Floor& floor) {
    std::set<Cell> rooms;
    for (const FloorObject& object : floor.objects)
        rooms.insert(object.memo.room);
    return rooms;
}

// Whether the hero has got past it: beaten a boss, or opened a door or a chest.
bool must_be_done(const FloorObject& object) {
    if (object.kind == ObjectKind::enemy) return is_boss(object.enemy);
    return object.kind == ObjectKind::chest || (object.kind == ObjectKind::door && object.need != Need::one_way);
}

template <typename E>
void check_every_one_is_in(EnumSet<E> used) {
    for (E value : every<E>()) {
        CAPTURE(name_of(value));
        CHECK(used.has(value));
    }
}

} // namespace

TEST_CASE("the shipped tower has eight floors of at least five rooms, with bosses on the fourth and the eighth") {
    REQUIRE(shipped_floors().tower.floors.size() == 8);
    for (const auto& level : shipped_floors().tower.floors) {
        const Floor& floor = *level->floor;
        CAPTURE(level->name);
        CHECK(rooms_with_objects(floor).size() >= 5);
        const auto bosses = std::ranges::count_if(floor.objects, [](const FloorObject& object) {
            return object.kind == ObjectKind::enemy && is_boss(object.enemy);
        });
        CHECK(bosses == (floor.number % 4 == 0 ? 1 : 0));
    }
}

TEST_CASE("the shipped tower uses every theme, tile, object, enemy, switch and kind of door") {
    EnumSet<Theme> themes;
    EnumSet<Feature> features;
    EnumSet<ObjectKind> kinds;
    EnumSet<EnemyKind> enemies;
    EnumSet<SwitchPress> switches;
    auto doors = EnumSet<Need>::of(Need::nothing);
    for (const auto& level : shipped_floors().tower.floors) {
        themes.set(level->theme);
        for (const Tile& tile : level->tiles)
            features.set(tile.feature[Plane::lower]);
        for (const FloorObject& object : level->floor->objects) {
            kinds.set(object.kind);
            if (object.kind == ObjectKind::enemy) enemies.set(object.enemy);
            if (object.kind == ObjectKind::lever) switches.set(object.press);
            if (object.kind == ObjectKind::door) doors.set(object.need);
        }
    }
    check_every_one_is_in(themes);
    check_every_one_is_in(features);
    check_every_one_is_in(kinds);
    check_every_one_is_in(enemies);
    check_every_one_is_in(switches);
    check_every_one_is_in(doors);
}

TEST_CASE("each recorded climb starts empty-handed, on the floor as it is shipped") {
    const int index = GENERATE(range(0, 8));
    const std::filesystem::path file = climb_file_of(index);
    INFO(file << " is out of date: run scripts/record-climbs");
    const Recording recorded = load_replay(file, shipped_folders());
    CHECK(recorded.setup.roster[Participant::one].loadout == Loadout{});
    CHECK(recorded.setup.carried == Carried{});

    Recording shipped = recorded;
    shipped.setup.level = shipped_floors().tower.floors.at(index);
    const bool same = replay_to_bytes(shipped, file) == replay_to_bytes(recorded, file);
    CHECK(same);
}

TEST_CASE("each recorded climb enters every room, opens every door and chest, beats any boss and reaches the exit") {
    const std::filesystem::path file = climb_file_of(GENERATE(range(0, 8)));
    CAPTURE(file);
    Playback playback{load_replay(file, shipped_folders())};
    bool reached_exit = false;
    while (!playback.at_end())
        for (const Event& event : playback.advance())
            reached_exit = reached_exit || event.kind == EventKind::exit_reached;

    const World& world = playback.world();
    CHECK_FALSE(playback.first_difference());
    CHECK(reached_exit);
    CHECK(world.winner() == Participant::one);
    const std::vector<FloorObject>& objects = floor_of(world).objects;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        CAPTURE(objects[index].memo.what);
        CHECK(has_visited(world, objects[index].memo.room));
        if (must_be_done(objects[index])) CHECK(world.tower.done[index]);
    }
}

} // namespace two_swords
