#include "support/sketched_floor.hpp"

#include "support/maps.hpp"

#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

namespace two_swords {

namespace {

std::string text_of_sketch(const SketchedFloor& sketch, bool is_floor) {
    const auto& [rows, legend, properties, upper] = sketch;
    std::map<char, SketchedObject> objects = legend;
    objects.insert({{'K', {"key"}}, {'D', {"door"}}, {'E', {"exit"}}, {'P', {"save_point"}}});
    const std::size_t width = rows.front().size();
    TestMap map{rows, upper};
    map.lower.resize(std::max<std::size_t>(rows.size(), Floor::least_room_side), std::string(width, '#'));
    if (!upper.empty()) map.upper.resize(map.lower.size(), std::string(width, ' '));

    std::map<std::string, std::string> settings = properties;
    if (is_floor)
        settings.insert({{"mode", "tower"},
                         {"room_width", std::to_string(width)},
                         {"room_height", std::to_string(map.lower.size())}});
    map.extra = properties_text({settings.begin(), settings.end()});
    for (std::size_t y = 0; y < rows.size(); ++y)
        for (std::size_t x = 0; x < width; ++x) {
            const auto found = objects.find(rows[y][x]);
            if (found == objects.end()) continue;
            const SketchedObject& object = found->second;
            map.lower[y][x] = '.';
            map.extra += fmt::format(
                "\n<objectgroup><object type=\"{}\" name=\"{}\" x=\"{}\" y=\"{}\">{}</object></objectgroup>",
                object.type, object.name, x * tile_size + tile_size / 2, y * tile_size + tile_size / 2,
                properties_text(object.properties));
        }
    return map.text();
}

} // namespace

std::string SketchedFloor::text() const {
    return text_of_sketch(*this, true);
}

std::string SketchedFloor::arena_text() const {
    return text_of_sketch(*this, false);
}

} // namespace two_swords
