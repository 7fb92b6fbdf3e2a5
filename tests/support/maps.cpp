#include "support/maps.hpp"

#include "support/files.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <tuple>

namespace two_swords {
namespace {

std::string csv_layer_text(const std::vector<std::string>& rows, std::string_view name, std::string_view properties) {
    constexpr std::string_view by_number = " .:#~S=obr,tT12F?O^%AV<>XL";
    std::string text = fmt::format(R"(<layer name="{}" width="{}" height="{}">{}<data encoding="csv">)", name,
                                   rows.front().size(), rows.size(), properties);
    for (const std::string& row : rows) {
        text += '\n';
        for (const char symbol : row)
            text += fmt::format("{},", by_number.find(symbol));
    }
    text.pop_back();
    return text + "\n</data></layer>\n";
}

} // namespace

std::string TestMap::text() const {
    std::string body = csv_layer_text(lower, "Ground", "");
    if (!upper.empty()) body += csv_layer_text(upper, "Upper", properties_text({{"plane", "1"}}));
    return map_text(static_cast<int>(lower.front().size()), static_cast<int>(lower.size()), body + extra);
}

std::string map_text(int width, int height, std::string_view body, std::string_view attributes) {
    return fmt::format(
        "<map orientation=\"orthogonal\" width=\"{}\" height=\"{}\" tilewidth=\"16\" tileheight=\"16\" {}>\n"
        "<tileset firstgid=\"1\" source=\"two-swords.tsx\"/>\n{}\n</map>\n",
        width, height, attributes, body);
}

std::string properties_text(const std::vector<std::pair<std::string, std::string>>& properties) {
    std::string text = "<properties>";
    for (const auto& [name, value] : properties)
        text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    return text + "</properties>";
}

std::string object_text(std::string_view type, Cell cell,
                        const std::vector<std::pair<std::string, std::string>>& properties) {
    return fmt::format(
        R"(<objectgroup><object type="{}" x="{}" y="{}" width="16" height="16">{}</object></objectgroup>)", type,
        cell.x * tile_size, cell.y * tile_size, properties_text(properties));
}

std::string crowd_spawns(Cell third, Cell fourth) {
    return object_text("spawn", third, {{"player", "3"}}) + object_text("spawn", fourth, {{"player", "4"}});
}

std::string png_header(int width, int height) {
    const auto big_endian = [](unsigned long number) {
        std::string bytes;
        for (const int shift : {24, 16, 8, 0})
            bytes += static_cast<char>(number >> shift);
        return bytes;
    };
    const std::string chunk = "IHDR" + big_endian(width) + big_endian(height) + std::string{"\x08\x06\0\0\0", 5};
    const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    return "\x89PNG\r\n\x1a\n" + big_endian(chunk.size() - 4) + chunk + big_endian(sum);
}

LevelReading read_map_text(std::string text) {
    return read_level(LevelSource::in_memory("test.tmx", std::move(text)), shipped_folders());
}

std::string messages_of(const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems)
        text += (text.empty() ? "" : "\n") + problem.message();
    return text;
}

bool play_the_same(const Level& a, const Level& b) {
    const auto settings = [](const Level& level) {
        return std::tie(level.width, level.height, level.theme, level.time_limit, level.max_strays, level.springs);
    };
    const auto cell = [](const Tile& tile) {
        return std::tuple{tile.terrain, tile.scenery, tile.feature, tile.tube_walls};
    };
    const auto start = [](const Spawn& spawn) { return std::pair{spawn.spot, spawn.facing}; };
    const auto item = [](const PlacedLoot& placed) { return std::pair{placed.spot, placed.loot}; };
    return settings(a) == settings(b) && std::ranges::equal(a.tiles, b.tiles, {}, cell, cell) &&
           std::ranges::equal(a.spawns, b.spawns, {}, start, start) &&
           std::ranges::equal(a.loot, b.loot, {}, item, item);
}

} // namespace two_swords
