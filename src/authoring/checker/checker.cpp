#include <two_swords/authoring/checker.hpp>

#include "checks.hpp"

#include <two_swords/authoring/symmetry.hpp>
#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace two_swords {
namespace {

void check_symmetry_property(LevelReading& reading) {
    const PropertyReader properties{reading.map.traits, reading.problems};
    if (const Property* property = properties.find("symmetry"); property && !parse_name<Symmetry>(property->value))
        properties.warn(*property, "there is no symmetry called " + quoted_text(property->value),
                        "use one of " + all_names<Symmetry>());
}

void check_ground_of_spawns(LevelReading& reading) {
    for (const auto& spawn : reading.spawns) {
        const Feature feature = spawn ? reading.level.tile(spawn->spot.cell).feature[spawn->spot.plane] : Feature::none;
        if (feature == Feature::crumbling || feature == Feature::spikes || slide_direction(feature))
            reading.report(Severity::warning, *spawn,
                           fmt::format("a spawn is on {}, which is no safe place to start",
                                       feature == Feature::crumbling ? "crumbling floor"
                                       : feature == Feature::spikes  ? "spikes"
                                                                     : "a slide"),
                           "move it to plain ground");
    }
}

void check_play(LevelReading& reading, const LevelSource& source, const Folders& folders, KnownFlags& known) {
    check_symmetry_property(reading);
    // With a layer or a tileset missing, these would only tell of holes that it left.
    if (!reading.map.is_complete) return;
    check_structures(reading);
    check_ground_of_spawns(reading);
    if (reading.level.floor) {
        check_fights(reading);
        check_speech(reading);
        return check_floor_routes(reading, check_references(reading, source, folders, known));
    }
    check_routes(reading);
    if (reading.springs.empty())
        reading.report(Severity::warning, "there is no fairy spring",
                       "paint the spring tile, or add an object of type 'fairy_spring'");
}

} // namespace

void warn_of_tile(LevelReading& reading, Spot spot, std::string what, std::string advice) {
    if (!reading.problems.is_full(Severity::warning))
        reading.report(Severity::warning, {spot, reading.line_of(spot)}, std::move(what), std::move(advice));
}

bool LevelCheck::passes() const {
    return std::ranges::find(problems, Severity::error, &Problem::severity) == problems.end();
}

std::optional<Spot> LevelCheck::spot_of(const Problem& problem) const {
    if (!problem.spot) return std::nullopt;
    const Rect area = reading.map.tiles.area;
    const Spot spot{{problem.spot->cell.x - area.x, problem.spot->cell.y - area.y}, problem.spot->plane};
    return reading.level.contains(spot.cell) ? std::optional{spot} : std::nullopt;
}

LevelCheck check_level(const LevelSource& source, const Folders& folders, const ImageSizer& size_image,
                       KnownFlags* known) {
    LevelCheck check{read_level(source, folders, size_image, TmxPlacement::as_shown)};
    Problems of_reading = check.reading.problems;
    if (!check.loads() && check.reading.map.is_moved &&
        !read_level(source, folders, size_image, TmxPlacement::as_written).problems.first_error())
        check.reading.report(Severity::warning, "the level is played as if it had no offsets or flips",
                             "mend its errors, and it will play as Tiled shows it");
    KnownFlags none;
    if (!check.reading.level.tiles.empty()) check_play(check.reading, source, folders, known ? *known : none);
    check.problems = std::exchange(check.reading.problems, std::move(of_reading)).all();
    std::ranges::stable_sort(check.problems, [&](const Problem& a, const Problem& b) {
        const auto order = [&](const Problem& one) { return std::tuple{one.file == source.file, one.file, one.line}; };
        return order(a) < order(b);
    });
    return check;
}

} // namespace two_swords
