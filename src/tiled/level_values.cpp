#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

void PropertyReader::warn_of_others(std::string_view owner, const std::vector<std::string_view>& known,
                                    const Adviser& advise) const {
    for (const Property& earlier : traits_->overruled)
        warn(earlier, fmt::format("the property {} is given again further on", quoted_text(earlier.name)),
             "only the last counts, so remove one");
    for (const auto& entry : traits_->properties) {
        const std::string& name = entry.first;
        if (problems_->is_full(Severity::warning)) return;
        if (std::ranges::count(known, name) > 0) continue;
        std::string advice = advise ? advise(name) : "";
        const auto meant =
            std::ranges::find_if(known, [&](std::string_view each) { return one_slip_apart(name, each); });
        if (advice.empty() && meant != known.end()) advice = fmt::format("did you mean '{}'?", *meant);
        if (advice.empty() && known.empty()) advice = fmt::format("it does nothing, since {} has none", owner);
        if (advice.empty())
            advice = fmt::format("it does nothing, since {} has only {}", owner, fmt::join(known, ", "));
        warn(entry.second, "unknown property " + quoted_text(entry.second.name), std::move(advice));
    }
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
    if (!property.numbered_enum.empty())
        advice =
            fmt::format("its enum {} is saved as a number, so in Tiled's Custom Types Editor have it saved as a string",
                        quoted_text(property.numbered_enum));
    problems_->add({Severity::error, *property.where.file, property.where.line,
                    fmt::format("{} cannot be {}", canonical(property.name), quoted_text(property.value)), spot_,
                    std::move(advice)});
}

void PropertyReader::warn(const Property& property, std::string what, std::string advice) const {
    problems_->add(
        {Severity::warning, *property.where.file, property.where.line, std::move(what), spot_, std::move(advice)});
}

} // namespace two_swords
