// The shipped floors, as the checker and a second climb see them, and as climbs saved by the first release find them.
#include "checker/foray.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/content/towers.hpp>
#include <two_swords/progress/expedition.hpp>
#include <two_swords/progress/findings.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/progress/second_climb.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

const TowerEntry& the_tower() {
    static const TowerEntry entry = find_tower(shipped_tower, shipped_folders());
    return entry;
}

World world_of(const Climb& climb) {
    return make_world(Expedition{the_tower().tower, climb, shipped_rules()}.setup());
}

// From where the hero stands, with what has been opened left open.
bool can_reach_exit(const World& world) {
    Level level = *world.level;
    Floor floor = *level.floor;
    std::vector<bool> flags;
    flags.reserve(floor.flags.size());
    for (std::size_t flag = 0; flag < floor.flags.size(); ++flag)
        flags.push_back(world.tower.flags[flag]);
    int spare_keys = world.tower.keys;
    const Spot here = spot_of(world.hero(Participant::one).body.place);
    for (std::size_t index = 0; index < floor.objects.size(); ++index) {
        FloorObject& object = floor.objects[index];
        if (!world.tower.done[index]) continue;
        if (object.kind == ObjectKind::door) object.need = Need::nothing;
        if (object.kind == ObjectKind::key && spare_keys-- > 0)
            object = {.kind = ObjectKind::key, .spot = here};
        else if (object.kind == ObjectKind::key)
            object.kind = ObjectKind::quest;
    }
    level.floor = std::make_shared<const Floor>(std::move(floor));
    Foray foray{level, here, flags};
    while (!foray.has_left() && foray.keys_in_hand() > 0 && !foray.locks_in_reach().empty())
        foray.unlock(foray.locks_in_reach().back());
    return foray.has_left();
}

std::multiset<std::string> rewards_in(const Tower& tower) {
    std::multiset<std::string> rewards;
    for (const auto& level : tower.floors)
        for (const FloorObject& object : level->floor->objects)
            if (!object.reward.empty())
                rewards.insert(std::string{name_of(object.reward)} + std::to_string(object.reward.count));
    return rewards;
}

std::vector<std::string> things_in(const Tower& tower, ObjectKind kind) {
    std::vector<std::string> things;
    for (const auto& level : tower.floors)
        for (const FloorObject& object : level->floor->objects)
            if (object.kind == kind)
                things.push_back(fmt::format("{} {} {},{}", name_of(object.enemy), name_of(object.reward),
                                             object.spot.cell.x, object.spot.cell.y));
    return things;
}

} // namespace

TEST_CASE("the checker tries every order of keys on every shipped floor, and finds nothing") {
    for (const LevelSource& source : the_tower().sources) {
        CAPTURE(source.file);
        CHECK(check_level(source, shipped_folders()).problems.empty());
    }
}

TEST_CASE("one climber has a hundred rooms, and each floor has a secret, a choice of lock and a room for two") {
    int rooms = 0;
    for (int floor = 1; floor <= 8; ++floor) {
        CAPTURE(floor);
        const World world = world_of({.floor = floor});
        const Findings alone = findings_in(world);
        rooms += alone.rooms.all;
        CHECK(alone.secrets.all > 0);
        CHECK(std::ranges::count(floor_of(world).objects, Need::key, &FloorObject::need) > 1);
        CHECK(findings_in(world_of({.floor = floor, .partner = Companion{}})).rooms.all == alone.rooms.all + 1);
    }
    CHECK(rooms >= 100);
}

TEST_CASE("a climb that the first release saved in the middle of any floor goes on from there, with all that it had") {
    const TempFolder folder;
    folder.write("climbs.xml", read_file("tests/formats/samples/climbs-1-each-floor.xml"));
    Storage storage{folder.path()};
    CHECK(storage.take_messages().empty());
    REQUIRE(storage.climbs().slots.size() == 8);
    for (int floor = 1; const Climb& climb : storage.climbs().slots) {
        CAPTURE(floor);
        const World world = world_of(climb);
        const Hero& hero = world.hero(Participant::one);
        CHECK(floor_of(world).number == floor);
        REQUIRE(world.tower.save_point);
        CHECK(floor_of(world).objects[*world.tower.save_point].memo == climb.carried.save_point);
        CHECK(is_by_save_point(world));
        CHECK((hero.items == climb.loadout.items && hero.arrows == climb.loadout.arrows &&
               purse(world) == climb.loadout.gems && hero.chain.size() == climb.loadout.fairies));
        CHECK((hero.body.health == climb.health_left && world.phase_left == climb.clock_left));
        CHECK((world.tower.score == climb.carried.score && world.tower.experience == climb.carried.experience));
        CHECK(world.tower.keys == (floor == 2 ? 1 : 0));

        // Each thing that it had done on this floor is still there, and still done, but for signs that have become
        // hints.
        const std::vector<Memo> known = carried_from(world, {}).memos;
        for (const Memo& memo : climb.carried.memos) {
            CAPTURE(memo.what);
            CHECK((memo.floor != floor || memo.what.starts_with("npc ") || std::ranges::count(known, memo) == 1));
        }
        CHECK(can_reach_exit(world));
        ++floor;
    }
}

TEST_CASE("the passwords of the first release work, and give no less than they did") {
    CHECK(read_password(the_tower().tower, "TCTFMD").floor == 3);
    CHECK(read_password(the_tower().tower, "JTHJLD").floor == 6);
    const Loadout loadout = begin_climb(the_tower().tower, {}, *shipped_rules(), 6).loadout;
    for (Item item : {Item::bow, Item::badge, Item::bright_shield, Item::flask})
        CHECK(loadout.items[item] > 0);
    CHECK(loadout.extra_hearts >= 2);
}

TEST_CASE("a seed always gives the same second climb, and another seed moves both enemies and treasure") {
    const Tower& first = the_tower().tower;
    for (ObjectKind kind : {ObjectKind::enemy, ObjectKind::chest}) {
        CHECK(things_in(rearranged(first, 0), kind) == things_in(first, kind));
        CHECK(things_in(rearranged(first, 5), kind) == things_in(rearranged(first, 5), kind));
        CHECK(things_in(rearranged(first, 5), kind) != things_in(rearranged(first, 6), kind));
    }
}

TEST_CASE(
    "a second climb has more enemies and all the same treasure, and leaves every tool, key and puzzle where it was") {
    const Tower& first = the_tower().tower;
    for (int seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        const Tower second = rearranged(first, seed);
        CHECK(rewards_in(second) == rewards_in(first));
        CHECK(things_in(second, ObjectKind::enemy).size() > things_in(first, ObjectKind::enemy).size() + 10);
        for (std::size_t floor = 0; floor < first.floors.size(); ++floor) {
            const std::vector<FloorObject>& before = first.floors[floor]->floor->objects;
            for (std::size_t index = 0; index < before.size(); ++index) {
                const FloorObject& was = before[index];
                const FloorObject& is = second.floors[floor]->floor->objects[index];
                const bool opens_a_way =
                    was.reward.key || was.sets || (was.reward.item && was.reward.item != Item::keen_sword);
                const bool is_a_piece =
                    was.kind != ObjectKind::enemy || was.posted || was.wards[0] || row_of(was.enemy).shell;
                if (opens_a_way) REQUIRE(name_of(is.reward) == name_of(was.reward));
                if (is_a_piece) REQUIRE((is.spot == was.spot && is.enemy == was.enemy));
                REQUIRE(is.memo.room == was.memo.room);
            }
        }
    }
}

TEST_CASE("on a second climb enemies hit harder and bosses last longer") {
    const World first = world_of({});
    const World second = world_of({.second_seed = 1});
    CHECK(second.tuning->enemies[EnemyKind::guard].damage > first.tuning->enemies[EnemyKind::guard].damage);
    CHECK(second.tuning->enemies[EnemyKind::mason].health > first.tuning->enemies[EnemyKind::mason].health);
}

} // namespace two_swords
