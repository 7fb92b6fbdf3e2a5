#include "layer_data.hpp"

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

std::string tiles_as_base64(const TileBits& tiles, const std::string& method) {
    std::string bytes;
    for (const std::uint32_t tile : tiles)
        for (unsigned shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(tile >> shift);
    if (method == "zlib") bytes = compress_zlib(bytes);
    if (method == "gzip") bytes = compress_gzip(bytes);
    if (method == "zstd") bytes = compress_zstd(bytes);
    return '\n' + to_base64(bytes) + '\n';
}

std::vector<Markup> encode_tiles(const Markup& data, const TileBits& tiles, int columns) {
    const auto text = [](std::string words) {
        return std::vector{Markup{std::move(words), {}, {}, Markup::Kind::text}};
    };
    if (data.get("encoding") == "csv") return text(tiles_as_csv(tiles, columns, data.slot.has_value()));
    if (data.get("encoding") == "base64") return text(tiles_as_base64(tiles, std::string{data.get("compression")}));
    std::vector<Markup> elements(tiles.size(), Markup{"tile"});
    for (std::size_t i = 0; i < tiles.size(); ++i)
        if (tiles[i] != 0) elements[i].set("gid", std::to_string(tiles[i]));
    return elements;
}

void write_chunks(Markup& data, const Draft& draft, const DraftLayer& layer) {
    constexpr int side = tiled_chunk_side;
    const auto first = [](int origin) { return -((origin % side + side) % side); };
    for (int y = first(draft.origin.y); y < draft.height; y += side)
        for (int x = first(draft.origin.x); x < draft.width; x += side) {
            const TileBits tiles = tiles_within(draft, layer, {x, y, side, side});
            if (std::ranges::count(tiles, 0U) == std::ssize(tiles)) continue;
            data.children.push_back({"chunk",
                                     {{"x", std::to_string(x + draft.origin.x)},
                                      {"y", std::to_string(y + draft.origin.y)},
                                      {"width", std::to_string(side)},
                                      {"height", std::to_string(side)}},
                                     encode_tiles(data, tiles, side)});
        }
}

} // namespace

void write_layer_data(Markup& element, const Draft& draft, const DraftLayer& layer) {
    element.erase("x");
    element.erase("y");
    element.set("width", std::to_string(draft.width));
    element.set("height", std::to_string(draft.height));
    if (!element.find("data"))
        element.children.push_back({.name = "data", .attributes = {{"encoding", "csv"}}, .slot = 1});
    Markup& data = *element.find("data");
    // Tiled is stricter about these names than the game.
    for (auto& [name, value] : data.attributes)
        if (name == "encoding" || name == "compression") value = canonical(value);
    if (draft.infinite)
        write_chunks(data, draft, layer);
    else
        data.children = encode_tiles(data, tiles_within(draft, layer, draft.area()), draft.width);
}

} // namespace two_swords
