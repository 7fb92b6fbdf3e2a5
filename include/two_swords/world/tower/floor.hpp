// What a level has besides its tiles when it is a floor of the Tower: rooms, objects, flags and words. Like the level,
// it does not change during play.
#pragma once

#include <two_swords/rows/wards.hpp>
#include <two_swords/world/level.hpp>
#include <two_swords/world/tower/carried.hpp>
#include <two_swords/world/tower/object_table.hpp>
#include <two_swords/world/tower/speech.hpp>
#include <two_swords/world/tower/state.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

// What it takes for a door to open, a chest or key to appear, a teleporter or exit to wake, a scene to play, or an npc
// to give thanks. `key` and `one_way` are for doors only.
enum class Need : std::uint8_t { nothing, flag, switches, torches, cleared, fairies, key, one_way, pair };
constexpr auto enum_names(Need) {
    return name_list("nothing", "flag", "switches", "torches", "cleared", "fairies", "key", "one_way", "pair");
}

// What works a switch.
enum class SwitchPress : std::uint8_t { step, chain, rock, strike };
constexpr auto enum_names(SwitchPress) {
    return name_list("step", "chain", "rock", "strike");
}

enum class NpcLook : std::uint8_t { sign, keeper, smith, child, fairy, ghost, pedlar };
constexpr auto enum_names(NpcLook) {
    return name_list("sign", "keeper", "smith", "child", "fairy", "ghost", "pedlar");
}

// Which of an object's texts is said. Only an npc has more than the first.
enum class Saying : std::uint8_t { text, thanks, after };
constexpr auto enum_names(Saying) {
    return name_list("text", "thanks", "after");
}

// What a chest, an npc or a stall gives: `count` of one of these.
struct Reward {
    std::optional<Item> item;
    Loot loot = Loot::nothing;
    bool key = false;
    bool fairy = false;
    bool life = false;
    int count = 1;

    bool empty() const { return !item && loot == Loot::nothing && !key && !fairy && !life; }
    // It is not used up on the floor, and so a stall has only the one.
    bool lasts() const { return item || life || loot == Loot::great_heart; }
};

// The properties that give an enemy its ward in each phase.
constexpr std::array<std::string_view, boss_phases> ward_properties{"ward", "ward_2", "ward_3"};

struct FloorObject {
    // As the author wrote it. This is all that needs storing: finish() works out the rest.
    ObjectKind kind = ObjectKind::enemy;
    std::string name;
    Spot spot;
    std::map<std::string, std::string, std::less<>> properties;

    Memo memo; // Its room, and how it is remembered.
    Direction facing = Direction::down;
    Need need = Need::nothing;
    std::vector<int> flags;  // All of these must be set, whatever the need. For a quest, what begins it.
    std::string group;       // Of switches.
    int fairies = 1;         // For Need::fairies.
    std::optional<int> sets; // The flag that it sets when it is done.
    std::optional<int> asks; // The flag that an npc sets by asking.
    std::optional<int> ends; // The flag that ends a quest or a hint.
    std::optional<int> to;   // The object that a teleporter leads to.
    EnemyKind enemy = EnemyKind::slime;
    std::string new_enemy; // The id of a kind that the rules have made from that one, if it is such.
    Status spirit = Status::jinxed;
    std::array<std::optional<Ward>, boss_phases> wards; // By phase.
    SwitchPress press = SwitchPress::step;
    Ticks timer = 0; // How long a switch stays on; 0 until the room is left.
    NpcLook look = NpcLook::sign;
    bool posted = false;
    bool leaves = false;
    bool shuts = false; // A door that is open only while its need is met.
    bool secret = false;
    Reward reward;
    int price = 0;
    std::string title;
    EnumArray<Saying, std::vector<SpokenPage>> sayings;
};

struct Floor {
    static constexpr int least_room_side = 4;
    static constexpr int most_room_side = 32;
    static constexpr int highest_number = 999;

    int number = 1;
    int room_width = 10;
    int room_height = 8;
    std::vector<FloorObject> objects; // At most most_floor_objects.
    std::vector<std::string> flags;   // Every flag that the objects name. Set by finish().

    // For a cell inside the map.
    Cell room_of(Cell cell) const { return {cell.x / room_width, cell.y / room_height}; }
    Rect cells_of(Cell room) const { return {room.x * room_width, room.y * room_height, room_width, room_height}; }

    // Whether it has a door that opens only to a pair.
    bool takes_two(Cell room) const;

    // How something without a name, of that type and at that spot, is remembered.
    Memo memo_at(std::string_view type, Spot spot) const;
};

// Call once the objects are filled in, and again after changing them or the floor's number. A value that it cannot
// understand counts as left out.
void finish(Floor& floor);

// An arena's objects, of which it may have as many as a room, made ready for play.
Floor machinery_of(const Level& arena, std::vector<FloorObject> objects);

// Whether an arena can have it.
bool suits_arena(ObjectKind kind);
bool suits_arena(Need need);

// Whether it is the enemy whom a stage direction means.
inline bool answers_to(const FloorObject& object, std::string_view who) {
    return object.kind == ObjectKind::enemy && (object.name == who || name_of(object.enemy) == who);
}

// How many rooms across and down the level of a floor is.
Cell count_rooms(const Level& level);

// What a reward is called in files: an item's id, "key", "fairy" or "life".
std::string_view name_of(const Reward& reward);

} // namespace two_swords
