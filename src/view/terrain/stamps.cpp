#include <two_swords/view/stamps.hpp>

#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// Whether the door is in a wall that runs across the picture, from west to east.
bool lies_across(const Level& level, const FloorObject& door) {
    const Floor& floor = *level.objects();
    const Cell cell = door.spot.cell;
    const Rect room = floor.cells_of(floor.room_of(cell));
    if (cell.y == room.y || cell.y == room.bottom() - 1) return true;
    if (cell.x == room.x || cell.x == room.right() - 1) return false;
    if (door.need == Need::one_way) return !is_horizontal(door.facing);
    const auto open = [&](Direction way) { return walk_from(level, door.spot, way) ? 1 : 0; };
    return open(Direction::up) + open(Direction::down) >= open(Direction::left) + open(Direction::right);
}

std::string door_name(const Level& level, const FloorObject& door) {
    std::string kind{name_of(door.need == Need::nothing ? Need::flag : door.need)};
    if (door.need == Need::one_way) kind += fmt::format("_{}", name_of(door.facing));
    return fmt::format("door_{}_{}", kind, lies_across(level, door) ? "across" : "along");
}

SkinMark skin_of(const Level& level, const FloorObject& enemy) {
    if (!level.mod) return 0;
    const auto kind = std::ranges::find(level.mod->enemies, enemy.new_enemy, &NewEnemy::id);
    return kind == level.mod->enemies.end() ? 0 : kind->skin.mark();
}

Stamp object_stamp(std::string_view name, bool flat = false, int frame = 0) {
    return {fmt::format("tower_objects/{}", name), frame, flat};
}

} // namespace

std::string prop_sprite(const Level& level, std::string_view prop) {
    return fmt::format("{}/{}", skinned_sheet(name_of(level.theme), level.skin.mark()), prop);
}

std::string feature_sprite(const Level& level, std::string_view piece) {
    return fmt::format("{}/{}", skinned_sheet(fmt::format("{}_features", name_of(level.theme)), level.skin.mark()),
                       piece);
}

int count_variants(EnemyKind kind) {
    if (kind != EnemyKind::wisp) return is_boss(kind) ? boss_phases : 1;
    int count = 1;
    for (Status status : every<Status>())
        count = std::max(count, variant_of(kind, status, 0) + 1);
    return count;
}

int variant_of(EnemyKind kind, Status spirit, int phase) {
    if (kind == EnemyKind::wisp) return row_of(spirit).omen.wisp.value_or(0);
    return std::clamp(phase, 0, count_variants(kind) - 1);
}

std::string enemy_sprite(EnemyKind kind, int variant, std::string_view pose, SkinMark skin) {
    const std::string sheet = fmt::format("tower_{}", is_boss(kind) ? name_of(kind) : "enemies");
    return fmt::format("{}/{}{}_{}", skinned_sheet(sheet, skin), name_of(kind), variant, pose);
}

std::vector<Skin> skins_of(const Level& level) {
    std::vector<Skin> skins{level.skin};
    if (level.mod) std::ranges::transform(level.mod->enemies, std::back_inserter(skins), &NewEnemy::skin);
    return skins;
}

std::optional<Stamp> stamp_of(const Level& level, const FloorObject& object, bool on) {
    switch (object.kind) {
    case ObjectKind::enemy:
        return Stamp{enemy_sprite(object.enemy, variant_of(object.enemy, object.spirit, 0),
                                  fmt::format("walk_{}", name_of(object.facing)), skin_of(level, object))};
    case ObjectKind::door: return object_stamp(door_name(level, object));
    case ObjectKind::key: return object_stamp("key");
    case ObjectKind::lever:
        return object_stamp(fmt::format("switch_{}", name_of(object.press)), object.press != SwitchPress::strike,
                            on ? 1 : 0);
    case ObjectKind::chest: return object_stamp("chest", false, on ? 1 : 0);
    case ObjectKind::npc: return object_stamp(fmt::format("npc_{}", name_of(object.look)));
    case ObjectKind::teleporter:
    case ObjectKind::save_point:
    case ObjectKind::exit: return object_stamp(fmt::format("{}{}", name_of(object.kind), on ? "_on" : ""), true);
    case ObjectKind::ware: return object_stamp("stall");
    case ObjectKind::scene:
    case ObjectKind::hint:
    case ObjectKind::quest: break;
    }
    return std::nullopt;
}

std::vector<Stamp> feature_stamps(const Level& level, Spot spot) {
    const auto feature_of = [&](Spot where) { return level.tile(where.cell).feature[where.plane]; };
    const Feature feature = feature_of(spot);
    if (feature == Feature::none || (feature == Feature::lift && spot.plane == Plane::upper)) return {};
    const int joins = joined_frame(spot, [&](Spot beside) { return feature_of(beside) == feature; });
    std::vector<Stamp> stamps{{feature_sprite(level, name_of(feature)), feature == Feature::pit ? joins : 0,
                               feature != Feature::cracked_wall}};
    if (has_kerb(feature)) stamps.push_back({feature_sprite(level, "kerb"), joins, true});
    return stamps;
}

} // namespace two_swords
