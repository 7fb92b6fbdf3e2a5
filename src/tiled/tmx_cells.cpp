#include "tmx_csv.hpp"

#include <two_swords/codec/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

constexpr std::size_t bytes_per_cell = 4;
constexpr std::size_t most_chunks = 20'000; // In one layer: enough for the largest map in chunks of 8x8.

[[noreturn]] void too_many_cells(const TiledFile& file, const XmlElement& element, const std::string& what) {
    file.over_limit(
        element, fmt::format("{}, over the limit of {}x{} cells; make it smaller", what, max_map_side, max_map_side));
}

void widen_extent(const TiledFile& file, const XmlElement& element, Rect& extent, Rect more) {
    extent = rect_around(extent, more);
    if (extent.w > max_map_side || extent.h > max_map_side)
        too_many_cells(file, element, fmt::format("the map's tiles spread over {}x{}", extent.w, extent.h));
}

std::string text_within(const XmlElement& element) {
    std::string text;
    for (const tinyxml2::XMLNode* node = element.FirstChild(); node; node = node->NextSibling())
        if (node->ToText()) text += node->Value();
    return text;
}

// `data` says how the cells are encoded, and `holder`, which is `data` or one of its chunks, has them.
std::vector<TileNumber> read_base64_cells(const TiledFile& file, const XmlElement& data, const XmlElement& holder) {
    const std::string method = canonical(attribute_or_empty(data, "compression"));
    if (!method.empty() && method != "zlib" && method != "gzip" && method != "zstd")
        file.xml.fail(data, "compression", "unknown compression " + quoted_text(method) + "; use zlib, gzip or zstd");
    auto bytes = from_base64(text_within(holder));
    if (!bytes) file.xml.fail(holder, "the layer's base64 is damaged; save the map again in Tiled");
    if (!method.empty()) bytes = (method == "zstd" ? expand_zstd : expand_zlib)(*bytes, max_file_size);
    if (!bytes)
        file.xml.fail(holder, fmt::format("the layer's {} data is damaged; save the map again in Tiled", method));
    if (bytes->size() > max_file_size)
        file.over_limit(holder, fmt::format("the layer unpacks to over the size limit of {} MiB; save the map again in "
                                            "Tiled",
                                            max_file_size >> 20U));
    if (bytes->size() % bytes_per_cell != 0)
        file.xml.fail(holder, "the layer's data stops in the middle of a cell; save the map again in Tiled");

    std::vector<TileNumber> cells(bytes->size() / bytes_per_cell);
    for (std::size_t i = 0; i < bytes->size(); ++i)
        cells[i / bytes_per_cell].bits |= std::uint32_t{static_cast<unsigned char>((*bytes)[i])}
                                          << (i % bytes_per_cell * 8);
    return cells;
}

void check_cell_count(const TiledFile& file, const XmlElement& holder, const CellBlock& block, const TileLayer& layer) {
    const Rect area = block.rows.area;
    const std::size_t wanted = static_cast<std::size_t>(area.w) * area.h;
    if (block.cells.size() == wanted) return;
    // Far too much is given up on, since each further layer could take as long to unpack.
    if (block.cells.size() > static_cast<std::size_t>(max_map_side) * max_map_side)
        too_many_cells(file, holder, fmt::format("layer {} has {} cells", quoted_text(layer.name), block.cells.size()));
    const auto row = static_cast<int>(std::min(block.cells.size(), wanted) / area.w);
    const std::string cause =
        fmt::format("layer {} has {} cells instead of {}, and {} row {}; correct its width and height, or save the map "
                    "again in Tiled",
                    quoted_text(layer.name), block.cells.size(), wanted,
                    block.cells.size() < wanted ? "stops in" : "runs on into", area.y + row);
    file.xml.fail(holder, cause);
}

CellBlock read_block(const TiledFile& file, const XmlElement& data, const XmlElement& holder, Rect area,
                     const TileLayer& layer, Problems& problems) {
    const std::string encoding = canonical(attribute_or_empty(data, "encoding"));
    if (encoding == "csv") return read_csv_cells(file, holder, area, layer, problems);
    CellBlock block{{area, {holder.GetLineNum()}}};
    if (encoding == "base64") {
        block.cells = read_base64_cells(file, data, holder);
    } else if (encoding.empty()) {
        if (!trim(text_within(holder)).empty())
            file.xml.fail(data, "the layer does not say how its cells are written; add encoding=\"csv\" to <data>");
        block.rows.lines.clear();
        for (const XmlElement* tile : children(holder, "tile")) {
            if (block.cells.size() % area.w == 0) block.rows.lines.push_back(tile->GetLineNum());
            block.cells.push_back(file.tile_number(*tile));
        }
    } else {
        file.xml.fail(data, "encoding", "unknown encoding " + quoted_text(encoding) + "; use csv or base64");
    }
    check_cell_count(file, holder, block, layer);
    return block;
}

Rect read_cell_area(const TiledFile& file, const XmlElement& element) {
    const Point size = read_size_in_cells(file, element);
    for (const char* axis : {"x", "y"})
        if (const char* text = element.Attribute(axis);
            text && std::abs(parse_decimal(text).value_or(0)) > furthest_cell)
            file.over_limit(element, fmt::format("the {} lies over the limit of {} cells from the origin; keep the "
                                                 "tiles near it, and within {}x{} cells",
                                                 element.Name(), furthest_cell, max_map_side, max_map_side));
    return {file.xml.integer_or(element, "x", -furthest_cell, furthest_cell, 0),
            file.xml.integer_or(element, "y", -furthest_cell, furthest_cell, 0), size.x, size.y};
}

// Calls visit(cell, tile) for each cell that has a tile.
template <typename Visit>
void for_each_painted(const CellBlock& block, Visit visit) {
    auto tile = block.cells.begin();
    for_each_cell(block.rows.area, [&](Cell cell) {
        if (!tile->empty()) visit(cell, *tile);
        ++tile;
    });
}

void read_chunks(const TiledFile& file, const XmlElement& data, TileLayer& layer, Rect& extent, Problems& problems) {
    std::vector<CellBlock> blocks;
    std::int64_t cells = 0;
    Rect painted;
    for (const XmlElement* chunk : children(data, "chunk")) {
        const Rect area = read_cell_area(file, *chunk);
        cells += area.w * area.h;
        if (cells > most_cells_in_chunks) too_many_cells(file, *chunk, "the layer has too many chunks");
        if (blocks.size() == most_chunks)
            file.over_limit(*chunk, "the layer is over the limit of 20,000 chunks; save it with larger ones");
        blocks.push_back(read_block(file, data, *chunk, area, layer, problems));
        for_each_painted(blocks.back(), [&](Cell cell, TileNumber) {
            painted = rect_around(painted, {cell.x, cell.y, 1, 1});
        });
        widen_extent(file, *chunk, extent, painted);
    }
    layer.area = painted;
    layer.cells.resize(static_cast<std::size_t>(painted.w) * painted.h);
    layer.chunk_of_cell.resize(layer.cells.size());
    for (CellBlock& block : blocks) {
        for_each_painted(block, [&](Cell cell, TileNumber tile) {
            layer.cells[layer.index(cell)] = tile;
            layer.chunk_of_cell[layer.index(cell)] = static_cast<std::uint16_t>(layer.rows.size());
        });
        layer.rows.push_back(std::move(block.rows));
    }
}

} // namespace

int TileLayer::line_of(Cell cell) const {
    if (at(cell).empty()) return line;
    const RowLines& block = rows[chunk_of_cell.empty() ? 0 : chunk_of_cell[index(cell)]];
    return block.lines[std::min<std::size_t>(cell.y - shift.y - block.area.y, block.lines.size() - 1)];
}

Point read_size_in_cells(const TiledFile& file, const XmlElement& element) {
    const std::string_view width = file.xml.text(element, "width");
    const std::string_view height = file.xml.text(element, "height");
    if (parse_decimal(width) > max_map_side || parse_decimal(height) > max_map_side)
        too_many_cells(file, element,
                       fmt::format("the {} is {:.12}x{:.12}", element.Name(), trim(width), trim(height)));
    return {file.xml.integer(element, "width", 1, max_map_side), file.xml.integer(element, "height", 1, max_map_side)};
}

void read_cells(const TiledFile& file, const XmlElement& element, bool infinite, TileLayer& layer, Rect& extent,
                Problems& problems) {
    const XmlElement* data = element.FirstChildElement("data");
    if (!data) return;
    if (data->FirstChildElement("chunk")) return read_chunks(file, *data, layer, extent, problems);
    if (infinite && !data->FirstChildElement() && trim(text_within(*data)).empty()) return;

    // A layer typed by hand may leave its size to the map.
    const bool is_sized = element.Attribute("width") || element.Attribute("height");
    const Rect area = read_cell_area(file, is_sized ? element : file.xml.root());
    CellBlock block = read_block(file, *data, *data, area, layer, problems);
    layer.area = area;
    layer.cells = std::move(block.cells);
    layer.rows = {std::move(block.rows)};
    if (infinite) widen_extent(file, element, extent, area);
}

} // namespace two_swords
