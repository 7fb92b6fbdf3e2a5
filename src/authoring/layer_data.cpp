#include "layer_data.hpp"

#include "tmx_elements.hpp"

#include <two_swords/codec/encoding.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int tiled_chunk_side = 16;

using TileBits = std::vector<std::uint32_t>;

TileBits tiles_within(const Draft& draft, const DraftLayer& layer, Rect area) {
    TileBits tiles;
    tiles.reserve(static_cast<std::size_t>(area.w) * area.h);
    for_each_cell(area, [&](Cell cell) { tiles.push_back(draft.contains(cell) ? layer.at(cell).bits : 0); });
    return tiles;
}

std::string tiles_as_csv(const TileBits& tiles, int columns, bool padded) {
    std::string text = "\n";
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (padded && tiles[i] < 10) text += ' ';
        text += std::to_string(tiles[i]);
        if (i + 1 < tiles.size()) text += ',';
        if ((i + 1) % columns == 0) text += '\n';
    }
    return text;
}

std::string tiles_as_base64(const TileBits& tiles, std::string_view method) {
    std::string bytes;
    for (const std::uint32_t tile : tiles)
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(tile >> shift);
    if (method == "zlib") bytes = compress_zlib(bytes);
    if (method == "gzip") bytes = compress_gzip(bytes);
    if (method == "zstd") bytes = compress_zstd(bytes);
    return '\n' + to_base64(bytes) + '\n';
}

// What the file holds for a layer of a finite map, which its offset then moves by `shift`.
TileBits tiles_before_moving(const Draft& draft, const DraftLayer& layer, Point shift) {
    const Rect area = draft.area().moved(shift);
    TileBits tiles = tiles_within(draft, layer, area);
    for (const auto& [cell, bits] : *layer.overhang)
        if (area.contains({cell.x, cell.y})) tiles[(cell.y - area.y) * area.w + cell.x - area.x] = bits;
    return tiles;
}

// A paste or a resizing may leave tiles where the moved layer does not reach. It then gives up its offset that way.
Point shift_that_covers_tiles(const Draft& draft, const DraftLayer& layer) {
    Point shift = layer.shift;
    if (shift == Point{}) return shift;
    for_each_cell(draft.area(), [&](Cell cell) {
        if (layer.at(cell).empty()) return;
        if (!draft.contains({cell.x - shift.x, 0})) shift.x = 0;
        if (!draft.contains({0, cell.y - shift.y})) shift.y = 0;
    });
    return shift;
}

// `into` is the <data> itself, or one of its chunks.
void encode_tiles(const XmlElement& data, const TileBits& tiles, int columns, XmlElement& into) {
    if (data.Attribute("encoding", "csv"))
        return into.SetText(tiles_as_csv(tiles, columns, data.BoolAttribute(padded_attribute)).c_str());
    if (data.Attribute("encoding", "base64"))
        return into.SetText(tiles_as_base64(tiles, attribute_or_empty(data, "compression")).c_str());
    for (const std::uint32_t tile : tiles) {
        XmlElement* element = into.InsertNewChildElement("tile");
        if (tile != 0) element->SetAttribute("gid", tile);
    }
}

void write_chunks(XmlElement& data, const Draft& draft, const DraftLayer& layer) {
    constexpr int side = tiled_chunk_side;
    const auto first = [](int corner) { return -((corner % side + side) % side); };
    const Point origin = Point{draft.origin.x, draft.origin.y} - layer.shift;
    for (int y = first(origin.y); y < draft.height; y += side)
        for (int x = first(origin.x); x < draft.width; x += side) {
            const TileBits tiles = tiles_within(draft, layer, {x, y, side, side});
            if (std::ranges::count(tiles, 0U) == std::ssize(tiles)) continue;
            XmlElement& chunk = *data.InsertNewChildElement("chunk");
            chunk.SetAttribute("x", x + origin.x);
            chunk.SetAttribute("y", y + origin.y);
            chunk.SetAttribute("width", side);
            chunk.SetAttribute("height", side);
            encode_tiles(data, tiles, side, chunk);
        }
}

XmlElement& data_element_of(XmlElement& layer) {
    if (XmlElement* data = layer.FirstChildElement("data")) return *data;
    XmlElement& data = *layer.InsertNewChildElement("data");
    data.SetAttribute("encoding", "csv");
    data.SetAttribute(padded_attribute, true);
    return data;
}

} // namespace

void write_layer_data(XmlElement& element, const Draft& draft, const DraftLayer& layer) {
    element.DeleteAttribute("x");
    element.DeleteAttribute("y");
    element.SetAttribute("width", draft.width);
    element.SetAttribute("height", draft.height);
    XmlElement& data = data_element_of(element);
    // Tiled is stricter about these names than the game.
    for (const char* name : {"encoding", "compression"})
        if (const char* value = data.Attribute(name)) data.SetAttribute(name, canonical(value).c_str());
    if (draft.infinite) {
        write_chunks(data, draft, layer);
    } else {
        const Point shift = shift_that_covers_tiles(draft, layer);
        add_to_attribute(element, "offsetx", (shift.x - layer.shift.x) * draft.grid.x);
        add_to_attribute(element, "offsety", (shift.y - layer.shift.y) * draft.grid.y);
        encode_tiles(data, tiles_before_moving(draft, layer, shift), draft.width, data);
    }
    data.DeleteAttribute(padded_attribute);
}

} // namespace two_swords
