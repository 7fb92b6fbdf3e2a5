#include "rules_reading.hpp"

#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace two_swords {

void allow_only(const XmlFile& xml, const XmlElement& parent, std::initializer_list<std::string_view> names) {
    for (const XmlElement* child : children(parent))
        if (std::ranges::find(names, child->Name()) == names.end())
            xml.fail(*child, fmt::format("unknown element {} in <{}>; {}", quoted_text(child->Name()), parent.Name(),
                                         child->Name() == std::string_view{"hero"}
                                             ? "put it in <heroes>"
                                             : fmt::format("it may hold <{}>", fmt::join(names, ">, <"))));
}

void refuse_misspelling(const XmlFile& xml, const XmlElement& row, std::vector<std::string> names,
                        const std::vector<std::string>& extras) {
    const auto is_given = [&](const std::string& name) { return row.Attribute(name.c_str()) != nullptr; };
    if (xml.root().IntAttribute("version") == 1 && std::ranges::all_of(names, is_given)) return;
    names.insert(names.end(), extras.begin(), extras.end());
    for (const auto* given = row.FirstAttribute(); given; given = given->Next())
        if (std::ranges::find(names, given->Name()) == names.end())
            xml.fail(row, given->Name(),
                     fmt::format("unknown attribute {} in <{}>; use {}", quoted_text(given->Name()), row.Name(),
                                 fmt::join(names, ", ")));
}

std::optional<int> parse_rule_value(std::string_view text, const NamedNumber& number) {
    const int unit = number.is_length ? Fixed::one : 1;
    const auto value = parse_decimal(text);
    if (!value || *value * unit < number.least || *value * unit > number.most ||
        (!number.is_length && *value != std::floor(*value)))
        return std::nullopt;
    return static_cast<int>(std::lround(*value * unit));
}

std::string range_in_words(const NamedNumber& number) {
    const int unit = number.is_length ? Fixed::one : 1;
    return fmt::format("a {} from {} to {}", number.is_length ? "number" : "whole number", number.least / unit,
                       number.most / unit);
}

std::string nearest_number(std::string_view name, const std::vector<NamedNumber>& numbers) {
    for (const NamedNumber& number : numbers)
        if (one_slip_apart(name, number.name())) return number.name();
    return {};
}

int read_rule_value(const XmlFile& xml, const XmlElement& element, const NamedNumber& number, const char* attribute) {
    const std::string_view text = xml.text(element, attribute);
    if (const auto value = parse_rule_value(text, number)) return *value;
    xml.fail(element, attribute,
             fmt::format("{} must be {}, not {}", number.name(), range_in_words(number), quoted_text(text)));
}

namespace {

std::string advice_on_number(std::string_view name, const std::vector<NamedNumber>& numbers) {
    constexpr std::size_t most_listed = 30;
    if (const std::string meant = nearest_number(name, numbers); !meant.empty())
        return fmt::format("; did you mean '{}'?", meant);
    if (numbers.size() > most_listed) return "";
    std::vector<std::string> names;
    std::ranges::transform(numbers, std::back_inserter(names), &NamedNumber::name);
    return fmt::format("; here it may be {}", fmt::join(names, ", "));
}

} // namespace

std::vector<Override> read_sets(const XmlFile& xml, const XmlElement& parent, const std::vector<NamedNumber>& numbers) {
    std::vector<Override> found;
    for (const XmlElement* element : children(parent, "set")) {
        const std::string name = canonical(xml.text(*element, "name"));
        const auto number =
            std::ranges::find_if(numbers, [&](const NamedNumber& each) { return each.is_called(name); });
        if (number == numbers.end()) {
            xml.fail(*element, "name", "unknown name " + quoted_text(name) + advice_on_number(name, numbers));
        }
        if (std::ranges::find(found, name, &Override::name) != found.end()) xml.fail(*element, name + " is set twice");
        found.push_back({name, read_rule_value(xml, *element, *number, "value")});
    }
    return found;
}

std::string read_new_id(const XmlFile& xml, const XmlElement& row, const char* key, std::string_view what,
                        std::size_t longest) {
    std::string id = canonical(xml.text(row, key));
    if (id.empty() || id.size() > longest ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        xml.fail(row, key,
                 fmt::format("{}'s {} must be 1 to {} letters, digits and underscores, not {}", what, key, longest,
                             quoted_text(id)));
    return id;
}

std::vector<Override> changes_between(Tuning from, Tuning to) {
    const std::vector<NamedNumber> before = every_number_of(from);
    const std::vector<NamedNumber> after = every_number_of(to);
    std::vector<Override> changes;
    for (std::size_t index = 0; index < after.size(); ++index)
        if (*after[index].raw != *before[index].raw) changes.push_back({after[index].name(), *after[index].raw});
    return changes;
}

} // namespace two_swords
