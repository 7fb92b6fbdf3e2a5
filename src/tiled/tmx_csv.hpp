// Reads the CSV of a tile layer, as Tiled writes it and as people type it: padded, with comments between the rows, and
// with or without a comma at the end of each line.
#pragma once

#include <two_swords/tiled/tmx_reader.hpp>

namespace two_swords {

// The cells of a layer or of one chunk, and the lines that they are on.
struct CellBlock {
    RowLines rows;
    std::vector<TileNumber> cells;
};

// Reports each bad number and each row of the wrong length, and gives the cells as nearly as they can be told.
CellBlock read_csv_cells(const TiledFile& file, const XmlElement& data, Rect area, const TileLayer& layer,
                         Problems& problems);

} // namespace two_swords
