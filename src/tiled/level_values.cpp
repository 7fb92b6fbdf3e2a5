#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace two_swords {

bool one_slip_apart(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return swapped || std::max(a.size(), b.size()) == 1;
}

Direction as_flipped(Direction way, TileNumber flips, double degrees) {
    Point step{step_x(way), step_y(way)};
    if (flips.flips_diagonally()) std::swap(step.x, step.y);
    if (flips.flips_x()) step.x = -step.x;
    if (flips.flips_y()) step.y = -step.y;
    for (long quarters = std::lround(degrees / 90) & 3; quarters > 0; --quarters)
        step = {-step.y, step.x};
    if (step.x != 0) return step.x > 0 ? Direction::right : Direction::left;
    return step.y > 0 ? Direction::down : Direction::up;
}

void turn_facing(Traits& traits, TileNumber flips, double degrees) {
    const auto found = traits.properties.find("facing");
    if (found == traits.properties.end() || !found->second.is_of_tile) return;
    if (const auto way = parse_name<Direction>(found->second.value))
        found->second.value = name_of(as_flipped(*way, flips, degrees));
}

PropertyReader::PropertyReader(const Traits& traits, const std::vector<std::string_view>& known, Problems& problems,
                               std::optional<Spot> spot)
    : traits_{&traits}, problems_{&problems}, spot_{spot} {
    for (const auto& [name, property] : traits.properties)
        for (const std::string_view meant : known)
            if (one_slip_apart(name, meant) && std::ranges::count(known, name) == 0)
                problems.add({Severity::warning, *property.where.file, property.where.line,
                              "unknown property " + quoted_text(property.name), spot,
                              fmt::format("did you mean '{}'?", meant)});
}

const Property* PropertyReader::find(std::string_view name) const {
    const auto found = traits_->properties.find(name);
    return found == traits_->properties.end() || trim(found->second.value).empty() ? nullptr : &found->second;
}

std::string PropertyReader::label(std::string_view name) const {
    const Property* property = find(name);
    return property ? as_label(property->value) : "";
}

std::optional<int> PropertyReader::integer(std::string_view name, int least, int most) const {
    const Property* property = find(name);
    if (!property) return std::nullopt;
    // A property that Tiled knows as a float may be written 90.0.
    const auto value = parse_decimal(property->value);
    if (value && *value >= least && *value <= most && *value == std::floor(*value)) return static_cast<int>(*value);
    refuse(*property, most == least + 1 ? fmt::format("use {} or {}", least, most)
                                        : fmt::format("use a whole number from {} to {}", least, most));
    return std::nullopt;
}

std::optional<Plane> PropertyReader::plane() const {
    const auto number = integer("plane", 0, 1);
    return number ? std::optional{static_cast<Plane>(*number)} : std::nullopt;
}

void PropertyReader::refuse(const Property& property, std::string advice) const {
    problems_->add({Severity::error, *property.where.file, property.where.line,
                    fmt::format("{} cannot be {}", canonical(property.name), quoted_text(property.value)), spot_,
                    std::move(advice)});
}

} // namespace two_swords
