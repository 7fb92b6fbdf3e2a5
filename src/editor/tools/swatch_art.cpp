#include "swatch_art.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/view/level_picture.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

namespace two_swords::editor {
namespace {

template <typename E>
E chosen_in(const DraftObject& object, std::string_view property, E otherwise = {}) {
    return parse_name<E>(object.property(property)).value_or(otherwise);
}

// A door looks at the walls around it, so one that is on no floor needs a floor to stand on.
const Level& floor_or_any(const Level& level) {
    static const Level any = [] {
        Level bare = Level::blank(1, 1);
        bare.floor = std::make_shared<const Floor>();
        return bare;
    }();
    return level.floor ? level : any;
}

Stamp tower_stamp(const DraftObject& object, ObjectKind kind, const Level& level) {
    Floor alone;
    FloorObject& only = alone.objects.emplace_back();
    only.kind = kind;
    if (level.contains(object.spot.cell)) only.spot = object.spot;
    for (const char* name : {"kind", "spirit", "facing", "needs", "flag", "press", "look"})
        if (const std::string value = object.property(name); !value.empty()) only.properties[name] = canonical(value);
    finish(alone);
    const bool is_lit = kind != ObjectKind::chest && kind != ObjectKind::lever;
    return stamp_of(floor_or_any(level), only, is_lit)
        .value_or(Stamp{kind == ObjectKind::scene ? "editor/menu" : "tower_icons/quest"});
}

} // namespace

Participant participant_in_spawn(const DraftObject& spawn) {
    return parse_name<Participant>("p" + spawn.property("player")).value_or(Participant::one);
}

Stamp stamp_for(const DraftObject& object, const Level& level) {
    if (const auto kind = named<ObjectKind>(object.type)) return tower_stamp(object, *kind, level);
    if (object.type == "fairy_spring") return {fmt::format("{}/spring", name_of(level.theme)), 0, true};
    if (object.type == "spawn")
        return {fmt::format("hero_{}/idle_{}", name_of(stand_in_for(participant_in_spawn(object))),
                            name_of(chosen_in(object, "facing", Direction::down)))};
    const auto loot = chosen_in<Loot>(object, "item");
    return {loot == Loot::nothing ? "editor/help" : fmt::format("items/{}", name_of(loot))};
}

void draw_zoomed(Gfx& gfx, const Sprite& sprite, Point at, int cell_size, int frame, const Paint& paint) {
    const auto zoomed = [cell_size](int length) { return length * cell_size / tile_size; };
    gfx.draw_part(sprite, frame, {0, 0, sprite.first.w, sprite.first.h},
                  {at.x - zoomed(sprite.origin.x), at.y - zoomed(sprite.origin.y), zoomed(sprite.first.w),
                   zoomed(sprite.first.h)},
                  paint);
}

void TileSquares::draw(const Draft& draft, TileType type, Rect to, const Paint& paint) {
    const auto found = draft.installed_key->shipped.find(type);
    if (found == draft.installed_key->shipped.end()) return;
    const int id = static_cast<int>(found->second) - 1;
    const int columns = std::max(tileset_.width / tile_size, 1);
    gfx_.draw({tileset_, {id % columns * tile_size, id / columns * tile_size, tile_size, tile_size}}, to, paint);
}

void TileSquares::draw(const Draft& draft, const Swatch& swatch, const Level& level, Rect area) {
    const Point middle = area.centre();
    if (const auto* tile = std::get_if<TileType>(&swatch))
        return draw(draft, *tile, Rect{middle.x, middle.y, 0, 0}.grown(tile_size / 2));
    const auto& object = std::get<DraftObject>(swatch);
    const Sprite& sprite =
        gfx_.sprite(object.type == "spawn" ? HeroLook{stand_in_for(participant_in_spawn(object))}.icon()
                                           : stamp_for(object, level).sprite);
    const Clip clip{gfx_, area};
    gfx_.draw(sprite, middle + sprite.origin - Point{sprite.first.w / 2, sprite.first.h / 2});
}

} // namespace two_swords::editor
