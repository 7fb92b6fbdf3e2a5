// The eight shipped floors, and the latest recorded climbs of each, alone and by a pair. scripts/record-climbs makes
// those again.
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

std::filesystem::path climb_file_of(int index, bool together) {
    return (together ? "tests/replays/tower/latest/pair" : "tests/replays/tower/latest") /
           demo_of(shipped_floors().sources.at(index).file.filename());
}

// Whether the hero has got past it: beaten a boss, or opened a door or a chest.
bool must_be_done(const FloorObject& object) {
    if (object.kind == ObjectKind::enemy) return is_boss(object.enemy);
    return object.kind == ObjectKind::chest ||
           (object.kind == ObjectKind::door && object.need != Need::one_way && !object.shuts);
}

template <typename E>
void check_every_one_is_in(EnumSet<E> used) {
    for (E value : every<E>()) {
        CAPTURE(name_of(value));
        CHECK(used.has(value));
    }
}

} // namespace

TEST_CASE("every second floor has a boss, with another ward in each phase and a staged scene before and after") {
    REQUIRE(shipped_floors().tower.floors.size() == 8);
    for (const auto& level : shipped_floors().tower.floors) {
        const std::vector<FloorObject>& objects = level->floor->objects;
        CAPTURE(level->name);
        const auto boss =
            std::ranges::find_if(objects, [](const FloorObject& object) { return is_boss(object.enemy); });
        REQUIRE((boss != objects.end()) == (level->floor->number % 2 == 0));
        if (boss == objects.end()) continue;
        CHECK(std::set<std::optional<Ward>>{std::nullopt, boss->wards[0], boss->wards[1], boss->wards[2]}.size() == 4);
        CHECK(std::ranges::count_if(objects, [&](const FloorObject& scene) {
                  return scene.memo.room == boss->memo.room &&
                         std::ranges::any_of(scene.sayings[Saying::text],
                                             [](const SpokenPage& page) { return !page.directions.empty(); });
              }) == 2);
    }
}

TEST_CASE("the shipped tower uses every theme, tile, object, enemy, ward, switch and kind of door") {
    EnumSet<Theme> themes;
    EnumSet<Feature> features;
    EnumSet<ObjectKind> kinds;
    EnumSet<EnemyKind> enemies;
    EnumSet<SwitchPress> switches;
    Wards wards;
    auto doors = EnumSet<Need>::of(Need::nothing);
    for (const auto& level : shipped_floors().tower.floors) {
        themes.set(level->theme);
        for (const Tile& tile : level->tiles)
            features.set(tile.feature[Plane::lower]);
        for (const FloorObject& object : level->floor->objects) {
            kinds.set(object.kind);
            if (object.kind == ObjectKind::enemy) enemies.set(object.enemy);
            for (const std::optional<Ward> ward : object.wards)
                if (ward) wards.set(*ward);
            if (object.kind == ObjectKind::lever) switches.set(object.press);
            if (object.kind == ObjectKind::door) doors.set(object.need);
        }
    }
    check_every_one_is_in(themes);
    check_every_one_is_in(features);
    check_every_one_is_in(kinds);
    check_every_one_is_in(enemies);
    check_every_one_is_in(switches);
    check_every_one_is_in(wards);
    check_every_one_is_in(doors);
}

TEST_CASE("each recorded climb starts afresh, on the floor as it is shipped") {
    const int index = GENERATE(range(0, 8));
    const bool together = GENERATE(false, true);
    const std::filesystem::path file = climb_file_of(index, together);
    INFO(file << " is out of date: run scripts/record-climbs");
    const Recording recorded = load_replay(file, shipped_folders());
    CHECK(is_pair(recorded.setup.roster) == together);
    CHECK((together || recorded.setup.roster[Participant::one].loadout == Loadout{}));
    CHECK(recorded.setup.carried == Carried{});

    Recording shipped = recorded;
    shipped.setup.level = shipped_floors().tower.floors.at(index);
    const bool same = replay_to_bytes(shipped, file) == replay_to_bytes(recorded, file);
    CHECK(same);
}

TEST_CASE("each recorded climb reaches the exit, and leaves nothing undone but what takes a partner or a return") {
    const bool together = GENERATE(false, true);
    const std::filesystem::path file = climb_file_of(GENERATE(range(0, 8)), together);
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
        if (!together && (objects[index].secret || floor_of(world).takes_two(objects[index].memo.room))) continue;
        CHECK(has_visited(world, objects[index].memo.room));
        if (must_be_done(objects[index])) CHECK(world.tower.done[index]);
    }
}

} // namespace two_swords
