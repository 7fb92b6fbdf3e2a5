// From a floor's objects as they were written to what they mean.
#include <two_swords/world/tower/floor.hpp>

#include <algorithm>
#include <charconv>

namespace two_swords {
namespace {

std::string_view written(const FloorObject& object, std::string_view property) {
    const auto found = object.properties.find(property);
    return found == object.properties.end() ? std::string_view{} : found->second;
}

int written_number(const FloorObject& object, std::string_view property, int otherwise) {
    const std::string_view text = written(object, property);
    const auto table = properties_of(object.kind);
    const auto row = std::ranges::find(table, property, &ObjectProperty::name);
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return row != table.end() && number >= row->least && number <= row->most ? number : otherwise;
}

std::optional<int> flag_index(Floor& floor, std::string_view name) {
    const auto index = static_cast<int>(std::ranges::find(floor.flags, name) - floor.flags.begin());
    if (name.empty() || index == most_floor_flags) return std::nullopt;
    if (index == std::ssize(floor.flags)) floor.flags.emplace_back(name);
    return index;
}

void interpret_needs(Floor& floor, FloorObject& object) {
    for (std::string_view name : pieces_of(written(object, "flag"), ","))
        if (const auto flag = flag_index(floor, name)) object.flags.push_back(*flag);
    const Need usual = !object.flags.empty() ? Need::flag : object.kind == ObjectKind::door ? Need::key : Need::nothing;
    object.need = named<Need>(written(object, "needs")).value_or(usual);
    object.group = written(object, "group");
    object.fairies = written_number(object, "fairies", 1);
    object.sets = flag_index(floor, written(object, "sets"));
    object.asks = flag_index(floor, written(object, "asks"));
    object.ends = flag_index(floor, written(object, "ends"));
}

void interpret_nature(FloorObject& object) {
    object.facing = named<Direction>(written(object, "facing")).value_or(object.facing);
    object.enemy = named<EnemyKind>(written(object, "kind")).value_or(object.enemy);
    object.new_enemy = written(object, "new_kind");
    object.spirit = named<Status>(written(object, "spirit")).value_or(object.spirit);
    object.press = named<SwitchPress>(written(object, "press")).value_or(object.press);
    object.look = named<NpcLook>(written(object, "look")).value_or(object.look);
    object.timer = written_number(object, "seconds", 0) * ticks_per_second;
    object.posted = written(object, "posted") == "true";
    object.leaves = written(object, "leaves") == "true";
    object.shuts = written(object, "shuts") == "true" || object.need == Need::pair;
    object.secret = written(object, "secret") == "true";
    object.price = written_number(object, "price", 0);
    std::optional<Ward> ward;
    for (int phase = 0; phase < boss_phases; ++phase) {
        if (const auto own = named<Ward>(written(object, ward_properties.at(phase)))) ward = own;
        object.wards.at(phase) = ward;
    }

    const std::string_view item = written(object, "item");
    object.reward = {named<Item>(item), named<Loot>(item).value_or(Loot::nothing), item == "key", item == "fairy",
                     item == "life",    written_number(object, "count", 1)};
    object.title = written(object, "title");
    std::string_view text;
    for (Saying saying : every<Saying>()) {
        if (const auto own = written(object, name_of(saying)); !own.empty()) text = own;
        object.sayings[saying] = pages_of(text, object.kind == ObjectKind::scene);
    }
}

// The names that a floor's objects have.
struct NameRegister {
    std::map<std::pair<Cell, std::string>, int> uses_in_rooms;
    std::map<std::string, int, std::less<>> teleporters; // The first of each name.

    explicit NameRegister(const Floor& floor) {
        for (int index = 0; index < std::ssize(floor.objects); ++index) {
            const FloorObject& object = floor.objects[index];
            if (object.name.empty()) continue;
            ++uses_in_rooms[{floor.room_of(object.spot.cell), object.name}];
            if (object.kind == ObjectKind::teleporter) teleporters.try_emplace(object.name, index);
        }
    }
};

Memo memo_of(const Floor& floor, const NameRegister& names, const FloorObject& object) {
    Memo memo = floor.memo_at(name_of(object.kind), object.spot);
    // A name that two in a room share is only a label.
    if (!object.name.empty() && names.uses_in_rooms.at({memo.room, object.name}) == 1) memo.what = object.name;
    return memo;
}

std::optional<int> find_teleporter(const NameRegister& names, std::string_view name) {
    const auto found = names.teleporters.find(name);
    return found == names.teleporters.end() ? std::nullopt : std::optional{found->second};
}

} // namespace

Memo Floor::memo_at(std::string_view type, Spot spot) const {
    return {number, room_of(spot.cell),
            std::string{type} + " " + std::to_string(spot.cell.x % room_width) + "," +
                std::to_string(spot.cell.y % room_height) + (spot.plane == Plane::upper ? " upper" : "")};
}

bool Floor::takes_two(Cell room) const {
    return std::ranges::any_of(objects, [&](const FloorObject& door) {
        return door.kind == ObjectKind::door && door.need == Need::pair && door.memo.room == room;
    });
}

void finish(Floor& floor) {
    floor.flags.clear();
    if (floor.objects.size() > most_floor_objects) floor.objects.resize(most_floor_objects);
    const NameRegister names{floor};
    for (FloorObject& object : floor.objects) {
        object = {object.kind, std::move(object.name), object.spot, std::move(object.properties)};
        object.memo = memo_of(floor, names, object);
        object.to = find_teleporter(names, written(object, "to"));
        interpret_needs(floor, object);
        interpret_nature(object);
    }
}

Floor machinery_of(const Level& arena, std::vector<FloorObject> objects) {
    Floor floor{.room_width = arena.width, .room_height = arena.height, .objects = std::move(objects)};
    floor.objects.resize(std::min<std::size_t>(floor.objects.size(), Fixtures::capacity));
    finish(floor);
    return floor;
}

bool suits_arena(ObjectKind kind) {
    return kind == ObjectKind::lever || kind == ObjectKind::door || kind == ObjectKind::teleporter;
}

bool suits_arena(Need need) {
    return need != Need::key && need != Need::torches && need != Need::cleared && need != Need::pair;
}

Cell count_rooms(const Level& level) {
    const Cell last = level.floor->room_of({level.width - 1, level.height - 1});
    return {last.x + 1, last.y + 1};
}

std::string_view name_of(const Reward& reward) {
    if (reward.item) return name_of(*reward.item);
    if (reward.life) return "life";
    return reward.key ? "key" : reward.fairy ? "fairy" : name_of(reward.loot);
}

} // namespace two_swords
