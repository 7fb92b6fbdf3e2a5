#include <two_swords/replay/state_json.hpp>

#include "map_json.hpp"

#include <two_swords/world/queries.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace two_swords {
namespace {

using Json = nlohmann::ordered_json;

// Adds the place's keys to an object.
Json& put_place(Json& object, const Place& place, std::optional<Fixed> z = std::nullopt) {
    object["x"] = place.at.x.round();
    object["y"] = place.at.y.round();
    if (z) object["z"] = z->round();
    object["plane"] = index_of(place.plane);
    return object;
}

Json& append_place(Json& list, const Place& place, std::optional<Fixed> z = std::nullopt) {
    return put_place(list.emplace_back(), place, z);
}

// Null for the Tower's enemies, and for nobody.
Json seat_json(Owner owner) {
    const auto who = owner.participant();
    return who ? Json(number_of(*who)) : Json{};
}

Json seats_json(Participants some) {
    Json seats = Json::array();
    for (Participant who : all_participants)
        if (some.has(who)) seats.push_back(number_of(who));
    return seats;
}

// Those that are not 0, by name.
template <typename E>
Json counts_json(const EnumArray<E, int>& counts) {
    Json json = Json::object();
    for (E key : every<E>())
        if (counts[key] != 0) json[std::string{name_of(key)}] = counts[key];
    return json;
}

Json hero_json(const World& world, const Hero& hero) {
    Json json;
    json["hero"] = name_of(hero.id);
    put_place(json, hero.body.place);
    json["facing"] = name_of(hero.body.facing);
    json["health"] = hero.body.health;
    json["max_health"] = hero.body.max_health;
    json["chain"] = Json::array();
    for (const Fairy& fairy : hero.chain)
        append_place(json["chain"], fairy.place);
    json["gems"] = hero.gems;
    json["arrows"] = hero.arrows;
    json["magic"] = hero.magic;
    json["statuses"] = Json::object();
    for (const StatusSlot& slot : hero.statuses)
        if (slot.left > 0) json["statuses"][std::string{name_of(slot.status)}] = slot.left;
    json["carrying"] = hero.load == Load::none ? Json{} : Json(name_of(hero.load));
    json["action"] = name_of(hero.action);
    json["safety"] = hero.body.safety;
    json["haste"] = hero.haste;
    json["blade_rank"] = hero.blade_rank;
    json["reach"] = blade_reach(*world.tuning, hero.blade_rank).round();
    json["beam"] = has_beam(world, hero);
    json["fresh_shield"] = is_shield_fresh(*world.tuning, hero);
    json["fled"] = hero.fled;
    json["items"] = counts_json(hero.items);
    json["dealt"] = counts_json(hero.dealt);
    json["team"] = index_of(hero.team) + 1;
    return json;
}

void put_bomb(Json& json, const Bomb& bomb) {
    Json& entry = append_place(json["bombs"], bomb.place, bomb.flight.z);
    entry["fuse"] = bomb.fuse;
    entry["owner"] = seat_json(bomb.owner);
    entry["flung"] = bomb.flung;
}

void put_shot(Json& json, const Shot& shot) {
    Json& entry = append_place(json[shot.is_beam ? "beams" : "arrows"], shot.place);
    if (!shot.is_beam) entry["burning"] = shot.burning;
    entry["direction"] = name_of(shot.direction);
    entry["owner"] = seat_json(shot.owner);
}

Json prize_json(const Prize& prize) {
    Json json;
    put_place(json, prize.place);
    json["fairies"] = prize.fairies;
    json["item"] = is_something(prize.loot) ? Json(name_of(prize.loot)) : Json{};
    json["gear"] = prize.gear ? Json(name_of(*prize.gear)) : Json{};
    json["lands_in"] = prize.lands_in;
    json["left"] = prize.left;
    return json;
}

Json box_json(const Box& box) {
    return {{"left", box.min.x.round()},
            {"top", box.min.y.round()},
            {"right", box.max.x.round()},
            {"bottom", box.max.y.round()}};
}

void put_tower(Json& json, const World& world) {
    const TowerState& tower = world.tower;
    json["floor"] = floor_of(world).number;
    json["room"] = {{"x", tower.room.x}, {"y", tower.room.y}};
    json["keys"] = tower.keys;
    json["experience"] = tower.experience;
    json["score"] = tower.score;
    json["enemies"] = Json::array();
    for (const Enemy& enemy : tower.enemies) {
        Json& entry = append_place(json["enemies"], enemy.body.place);
        entry["kind"] = name_of(enemy.kind);
        entry["facing"] = name_of(enemy.body.facing);
        entry["health"] = enemy.body.health;
        entry["stance"] = name_of(enemy.stance);
    }
}

Json machinery_json(const World& world) {
    Json list = Json::array();
    for (const Fixture& fixture : world.tower.fixtures) {
        const FloorObject& object = object_of(world, fixture);
        Json& entry = append_place(list, world.level->place_of(fixture.spot));
        entry["kind"] = name_of(object.kind);
        entry["on"] = fixture.on;
        if (object.to) entry["to"] = *object.to;
    }
    return list;
}

} // namespace

std::string state_json(const World& world, bool with_map) {
    Json json;
    json["tick"] = world.tick;
    json["hash"] = fmt::format("{:016x}", state_hash(world));
    json["phase"] = name_of(world.phase);
    json["winner"] = nullptr;
    if (world.phase == Phase::over) json["winner"] = world.winner() ? number_of(*world.winner()) : 0;
    json["winners"] = world.phase == Phase::over ? seats_json(world.winners) : Json{};
    for (const char* list : {"players", "strays", "bombs", "arrows", "beams", "rocks", "pickups"})
        json[list] = Json::array();

    for (const Hero& hero : world.heroes)
        json["players"].push_back(hero_json(world, hero));
    for (const Stray& stray : world.strays)
        append_place(json["strays"], stray.place);
    for (const Bomb& bomb : world.bombs)
        put_bomb(json, bomb);
    for (const Shot& shot : world.shots)
        put_shot(json, shot);
    for (const FlyingRock& rock : world.rocks)
        append_place(json["rocks"], rock.place, rock.flight.z)["direction"] = name_of(rock.flight.direction);
    for_each_pickup(world, [&](const Pickup& pickup) {
        append_place(json["pickups"], pickup.place)["item"] = name_of(pickup.loot);
    });
    json["prize"] = world.prize ? prize_json(*world.prize) : Json{};
    const std::optional<Box> air = clear_air(world);
    json["clear_air"] = air ? box_json(*air) : Json{};

    const auto counts = count_scenery(world);
    for (Scenery scenery : every<Scenery>())
        if (scenery != Scenery::none) json["scenery"][std::string{name_of(scenery)}] = counts[scenery];
    if (world.mode == Mode::tower) put_tower(json, world);
    if (world.level->machinery) json["machinery"] = machinery_json(world);
    if (with_map) json["map"] = map_json(world);
    return json.dump();
}

} // namespace two_swords
