#include <two_swords/replay/state_json.hpp>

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

Json hero_json(const Hero& hero) {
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
    return json;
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

} // namespace

std::string state_json(const World& world) {
    Json json;
    json["tick"] = world.tick;
    json["hash"] = fmt::format("{:016x}", state_hash(world));
    json["phase"] = name_of(world.phase);
    json["winner"] = nullptr;
    if (world.phase == Phase::over) json["winner"] = world.winner() ? number_of(*world.winner()) : 0;
    for (const char* list : {"players", "strays", "bombs", "arrows", "pickups"})
        json[list] = Json::array();

    for (const Hero& hero : world.heroes)
        json["players"].push_back(hero_json(hero));
    for (const Stray& stray : world.strays)
        append_place(json["strays"], stray.place);
    for (const Bomb& bomb : world.bombs)
        append_place(json["bombs"], bomb.place, bomb.flight.z)["fuse"] = bomb.fuse;
    for (const Shot& shot : world.shots)
        if (!shot.is_beam) append_place(json["arrows"], shot.place)["burning"] = shot.burning;
    for_each_pickup(world, [&](const Pickup& pickup) {
        append_place(json["pickups"], pickup.place)["item"] = name_of(pickup.loot);
    });

    const auto counts = count_scenery(world);
    for (Scenery scenery : every<Scenery>())
        if (scenery != Scenery::none) json["scenery"][std::string{name_of(scenery)}] = counts[scenery];
    if (world.mode == Mode::tower) put_tower(json, world);
    return json.dump();
}

} // namespace two_swords
