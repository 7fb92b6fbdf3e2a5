#include "swatches.hpp"

#include "layout.hpp"

#include <two_swords/authoring/object_sorts.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords::editor {
namespace {

constexpr int palette_columns = 5;
constexpr int heading_height = 12;
constexpr std::uint32_t tiles_on_a_page = 14 * palette_columns;

class PaletteMaker {
public:
    Palette palette;

    void heading(std::string_view words) {
        if (column_ > 0) y_ += button_side;
        palette.headings.emplace_back(words, Point{left + 1, y_ + 3});
        y_ += heading_height;
        column_ = 0;
    }

    void add(Swatch swatch) {
        palette.entries.push_back({std::move(swatch), {left + column_ * button_side, y_, button_side, button_side}});
        if (++column_ < palette_columns) return;
        column_ = 0;
        y_ += button_side;
    }

    void add_object(std::string_view type, std::string_view property = {}, std::string_view value = {}) {
        DraftObject object{std::string{type}};
        if (!property.empty()) object.properties.emplace(property, value);
        add(std::move(object));
    }

    // The first of each of these enums stands for nothing.
    template <typename E>
    void add_tiles(std::string_view words) {
        heading(words);
        for (E type : every<E>())
            if (index_of(type) > 0) add(TileType{type});
    }

private:
    static constexpr int left = palette_area.x + 6;
    int y_ = palette_area.y + 4;
    int column_ = 0;
};

Palette make_palette(bool for_tower) {
    PaletteMaker maker;
    maker.add_tiles<Terrain>("Ground");
    maker.add_tiles<Scenery>("Scenery");
    maker.add_tiles<Feature>("Traps and lifts");
    maker.heading("Objects");
    for (int player = 1; player <= (for_tower ? 1 : most_participants); ++player)
        maker.add_object("spawn", "player", std::to_string(player));
    maker.add_object("fairy_spring");
    for (Loot loot : every<Loot>())
        if (loot != Loot::nothing) maker.add_object("pickup", "item", name_of(loot));
    maker.heading(for_tower ? "Tower" : "Machinery");
    for (ObjectKind kind : every<ObjectKind>())
        if (for_tower || suits_arena(kind)) maker.add_object(name_of(kind));
    return maker.palette;
}

int pages_of_tileset(const OwnTileset& tileset) {
    return static_cast<int>((tileset.end - tileset.first + tiles_on_a_page - 1) / tiles_on_a_page);
}

Palette make_own_palette(const OwnTileset& tileset, int page) {
    PaletteMaker maker;
    const int pages = pages_of_tileset(tileset);
    maker.heading((pages > 1 ? fmt::format("{}/{} ", page + 1, pages) : "") +
                  (tileset.name.empty() ? "Your tiles" : tileset.name));
    const std::uint32_t first = tileset.first + page * tiles_on_a_page;
    for (std::uint32_t number = first; number < std::min(first + tiles_on_a_page, tileset.end); ++number)
        maker.add(TileNumber{number});
    return maker.palette;
}

} // namespace

const PaletteEntry* Palette::entry_at(Point at) const {
    const auto found =
        std::ranges::find_if(entries, [&](const PaletteEntry& entry) { return entry.area.contains(at); });
    return found == entries.end() ? nullptr : &*found;
}

int count_palette_pages(const Draft& draft) {
    int pages = 1;
    for (const OwnTileset& tileset : draft.key->own)
        pages += pages_of_tileset(tileset);
    return pages;
}

Palette palette_for(const Draft& draft, int page) {
    for (const OwnTileset& tileset : draft.key->own) {
        if (page > 0 && page <= pages_of_tileset(tileset)) return make_own_palette(tileset, page - 1);
        page -= pages_of_tileset(tileset);
    }
    static const Palette of_arena = make_palette(false);
    static const Palette of_floor = make_palette(true);
    return is_tower_floor(draft) ? of_floor : of_arena;
}

bool is_kind_of(const Swatch& swatch, const Swatch& entry) {
    const auto* object = std::get_if<DraftObject>(&swatch);
    const auto* offered = std::get_if<DraftObject>(&entry);
    if (!object || !offered) return swatch == entry;
    return object->type == offered->type && std::ranges::all_of(offered->properties, [&](const auto& property) {
               return canonical(object->property(property.first)) == canonical(property.second);
           });
}

std::string in_words(std::string_view name) {
    std::string words{name};
    std::ranges::replace(words, '_', ' ');
    return capitalised(words);
}

std::string label_of(const Swatch& swatch, Plane plane) {
    if (const auto* tile = std::get_if<TileType>(&swatch))
        return *tile == TileType{Terrain::floor} && plane == Plane::upper ? "Plateau" : in_words(name_of_type(*tile));
    if (const auto* own = std::get_if<TileNumber>(&swatch)) return fmt::format("Your tile {}", own->number());
    const auto& object = std::get<DraftObject>(swatch);
    if (object.type == "spawn") return "Spawn " + object.property("player");
    const std::string which = object.property(object.type == "pickup" ? "item" : "kind");
    return in_words(which.empty() ? object.type : which);
}

std::string_view help_on(const Swatch& swatch) {
    static const std::map<std::string_view, std::string_view> help{
        {"floor", "Open ground. On the upper plane it is a plateau."},
        {"path", "Floor that looks trodden."},
        {"wall", "Stops everything."},
        {"water", "Stops walkers. Arrows and throws cross it."},
        {"stairs", "Join the planes. Paint them beside a plateau or a bridge."},
        {"bridge", "Upper footing that can be walked under."},
        {"tube", "A covered passage, in the open or through a plateau."},
        {"bush", "Can be cut or burnt, and may hide something."},
        {"rock", "Can be pushed, lifted or blown up."},
        {"tall_grass", "Can be walked through, and burns."},
        {"torch", "Waits for a flame."},
        {"lit_torch", "Sets fire to arrows shot through it."},
        {"pit", "Costs a heart."},
        {"spikes", "Hurt whoever walks onto them."},
        {"crumbling", "Becomes a pit soon after it is trodden on."},
        {"slide", "Carries whatever stands on it."},
        {"cracked_wall", "A wall until a blast reaches it."},
        {"lift", "Takes whoever stops on it to the other plane."},
        {"spawn", "Where a player starts. An arena needs 1 and 2, and takes more heroes with 3 and 4."},
        {"fairy_spring", "Lets out stray fairies to fight over."},
        {"pickup", "Lies here when the round begins."},
        {"enemy", "Place it, then click it to choose its kind."},
        {"door", "Solid until its need is met. Unless you choose another, that is a key on a floor, and every switch "
                 "in an arena."},
        {"key", "Opens one locked door of this floor."},
        {"switch", "Works whatever needs switches, or the flag that it sets."},
        {"chest", "Holds an item."},
        {"teleporter", "Two that are placed in turn lead to each other. Click one to choose where it leads."},
        {"npc", "A sign, or someone to talk to."},
        {"save_point", "Heals, and saves the climb."},
        {"exit", "Ends the floor."},
        {"scene", "Words that are shown once, in this room."},
        {"quest", "An entry in the log. It can stand anywhere."}};
    if (std::holds_alternative<TileNumber>(swatch))
        return "It plays as the type that its tileset gives it. With none, it is only to be looked at.";
    const auto* tile = std::get_if<TileType>(&swatch);
    const std::string_view name = tile ? name_of_type(*tile) : std::get<DraftObject>(swatch).type;
    const auto found = help.find(name.starts_with("slide") ? "slide" : name);
    return found == help.end() ? "" : found->second;
}

} // namespace two_swords::editor
