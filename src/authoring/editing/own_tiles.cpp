#include <two_swords/authoring/own_tiles.hpp>

#include "draft_layers.hpp"

#include <two_swords/authoring/draft_file.hpp>
#include <two_swords/authoring/file_names.hpp>
#include <two_swords/authoring/painting.hpp>
#include <two_swords/text/unicode.hpp>

#include <ranges>

namespace two_swords {
namespace {

// Both are made at once, so that they are in order.
OwnLayers own_layers_of(Draft& draft, Plane plane) {
    if (!draft.own_layers[plane]) {
        const std::size_t ground = add_top_layer(draft, plane, own_ground_name);
        draft.own_layers[plane] = {ground, add_top_layer(draft, plane, own_cover_name)};
    }
    return *draft.own_layers[plane];
}

LevelSource as_if_saved(const Draft& draft, const Folders& folders) {
    const std::filesystem::path map = draft.folder / "level.tmx";
    LevelSource source = LevelSource::in_memory(map, draft_to_text(draft, map, folders));
    source.packed = draft.packed;
    return source;
}

} // namespace

void put_own_tile(Draft& draft, Spot spot, TileNumber tile) {
    if (tile.empty() && !draft.own_layers[spot.plane]) return;
    const OwnLayers layers = own_layers_of(draft, spot.plane);
    const std::optional<TileType> type = draft.type_of(tile);
    const bool is_ground = type && std::holds_alternative<Terrain>(*type);
    if (type) {
        const Content under{is_ground ? Content::bare(spot.plane).ground
                                      : painted_over(content_at(draft, spot), *type).ground};
        set_content(draft, spot, under);
    }
    if (is_ground || tile.empty()) draft.put(layers.ground, spot.cell, tile);
    if (!is_ground) draft.put(layers.cover, spot.cell, tile);
}

TileNumber own_tile_at(const Draft& draft, Spot spot) {
    for (const auto& layer : std::views::reverse(draft.layers))
        if (layer->plane == spot.plane && draft.key->is_own(layer->at(spot.cell))) return layer->at(spot.cell);
    return {};
}

Draft with_tileset(const Draft& draft, const std::filesystem::path& tileset, const Folders& folders) {
    const std::filesystem::path file = full_path_of(tileset);
    const std::string extension = canonical(file.extension().string());
    const std::string bytes = read_file(file);
    const std::string path = (draft.packed ? file : file.lexically_proximate(draft.folder)).generic_string();
    // Saving may add a tileset too, for new objects, and the two must not be given the same numbers.
    Draft changed = read_draft(as_if_saved(draft, folders), folders);
    add_tileset_element(changed, [&](XmlElement& element) {
        if (extension == ".tsx" || extension == ".tsj") return element.SetAttribute("source", path.c_str());
        const Point size = size_from_header(bytes, file);
        if (size.x < draft.grid.x || size.y < draft.grid.y)
            throw FileError{file, 0, "the picture is smaller than one cell"};
        element.SetAttribute("name", as_utf8(file.stem().string()).c_str());
        element.SetAttribute("tilewidth", draft.grid.x);
        element.SetAttribute("tileheight", draft.grid.y);
        XmlElement& image = *element.InsertNewChildElement("image");
        image.SetAttribute("source", path.c_str());
        image.SetAttribute("width", size.x);
        image.SetAttribute("height", size.y);
    });
    LevelSource source = as_if_saved(changed, folders);
    if (draft.packed) {
        // The new files are read from the disk, and join those of the pack.
        Problems ignored;
        FileSet files = read_tmx({source.file, source.bytes}, folders, size_from_header, ignored).files;
        for (const auto& [name, content] : *draft.packed)
            files[name] = content;
        source.packed = shared_files(std::move(files));
    }
    Draft read = read_draft(source, folders);
    if (read.key->own.size() == draft.key->own.size())
        throw FileError{file, 0, "it has no tiles that can be read; `level check` on a map that uses it says why"};
    return read;
}

} // namespace two_swords
