#include "tmx_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

// Calls visit(text, line) for each value. A line's end parts two values as a comma does.
template <typename Visit>
void for_each_csv_value(const XmlElement& data, Visit visit) {
    bool after_comma = true;
    for (const tinyxml2::XMLNode* node = data.FirstChild(); node; node = node->NextSibling()) {
        if (!node->ToText()) continue;
        std::string_view text = node->Value();
        // Plain text has the line of its first character that is not blank.
        if (!node->ToText()->CData()) text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
        for (int line = node->GetLineNum(); !text.empty();) {
            std::size_t end = 0;
            while (end < text.size() && text[end] != ',' && text[end] != '\n')
                ++end;
            const char mark = end < text.size() ? text[end] : '\0';
            const std::string_view value = trim(text.substr(0, end));
            if (!value.empty() || (mark == ',' && after_comma)) visit(value, line);
            if (!value.empty() || mark == ',') after_comma = mark == ',';
            if (mark == '\n') ++line;
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }
}

// How the values are laid out on the page.
struct CsvShape {
    std::size_t values = 0;
    int lines = 0;
    int full_lines = 0; // With exactly a row's worth.
};

CsvShape measure_csv(const XmlElement& data, int width) {
    CsvShape shape;
    int last_line = 0;
    int on_line = 0;
    for_each_csv_value(data, [&](std::string_view, int line) {
        if (std::exchange(last_line, line) != line) {
            ++shape.lines;
            on_line = 0;
        }
        ++shape.values;
        ++on_line;
        if (on_line == width) ++shape.full_lines;
        if (on_line == width + 1) --shape.full_lines;
    });
    return shape;
}

class CsvReader {
public:
    CsvReader(const TiledFile& file, Rect area, const TileLayer& layer, Problems& problems)
        : file_{&file}, area_{area}, layer_{&layer}, problems_{&problems} {}

    CellBlock read(const XmlElement& data) {
        const std::size_t wanted = static_cast<std::size_t>(area_.w) * area_.h;
        const CsvShape shape = measure_csv(data, area_.w);
        // Tiled pays no heed to lines, but where they are plainly the rows, they show which row is at fault.
        const bool lines_are_rows = shape.lines == area_.h || (shape.values != wanted && shape.full_lines > 0);
        block_ = {{area_, std::vector<int>(area_.h, data.GetLineNum())}, std::vector<TileNumber>(wanted)};
        line_ = data.GetLineNum();
        for_each_csv_value(data, [&](std::string_view text, int line) {
            if (column_ > 0 && (lines_are_rows ? line != line_ : column_ == area_.w)) end_row();
            line_ = line;
            take(text);
        });
        if (column_ > 0) end_row();
        if (row_ != area_.h) wrong_row_count();
        return std::move(block_);
    }

private:
    void take(std::string_view text) {
        if (row_ == area_.h && column_ == 0) first_extra_line_ = line_;
        if (row_ < area_.h && column_ < area_.w) {
            if (column_ == 0) block_.rows.lines[row_] = line_;
            const auto number = parse_integer(text);
            if (number && *number >= 0 && *number <= UINT32_MAX)
                block_.cells[static_cast<std::size_t>(row_) * area_.w + column_] = {
                    static_cast<std::uint32_t>(*number)};
            else
                report(line_, text.empty() ? "a cell is blank" : quoted_text(text) + " is not a tile number",
                       {column_, row_}, "write whole numbers with commas between them, and 0 for no tile");
        }
        ++column_;
    }

    void end_row() {
        if (column_ != area_.w && row_ < area_.h)
            report(line_,
                   fmt::format("row {} of layer {} has {} cells instead of {}", area_.y + row_,
                               quoted_text(layer_->name), column_, area_.w),
                   {std::min(column_, area_.w - 1), row_},
                   fmt::format("{} {}", column_ < area_.w ? "add" : "remove", std::abs(area_.w - column_)));
        column_ = 0;
        ++row_;
    }

    void wrong_row_count() {
        const bool too_few = row_ < area_.h;
        report(too_few ? line_ : first_extra_line_,
               fmt::format("layer {} has {} rows of cells instead of {}", quoted_text(layer_->name), row_, area_.h),
               {0, std::min(row_, area_.h)},
               too_few ? fmt::format("add from row {} on, or correct the height", area_.y + row_)
                       : fmt::format("remove from row {} on, or correct the height", area_.bottom()));
    }

    void report(int line, std::string what, Cell cell, std::string advice) {
        problems_->add({Severity::error, *file_->name, line, std::move(what),
                        Spot{{area_.x + cell.x, area_.y + cell.y}, layer_->style.plane}, std::move(advice)});
    }

    const TiledFile* file_;
    Rect area_;
    const TileLayer* layer_;
    Problems* problems_;
    CellBlock block_;
    int column_ = 0;
    int row_ = 0;
    int line_ = 0;
    int first_extra_line_ = 0;
};

} // namespace

CellBlock read_csv_cells(const TiledFile& file, const XmlElement& data, Rect area, const TileLayer& layer,
                         Problems& problems) {
    return CsvReader{file, area, layer, problems}.read(data);
}

} // namespace two_swords
