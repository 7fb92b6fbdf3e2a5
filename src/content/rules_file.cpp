#include <two_swords/content/rules_file.hpp>

#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

constexpr int rules_file_version = 1;
constexpr int heaviest_weight = 1000;
constexpr int highest_price = 9999;
constexpr std::size_t longest_gift = 200;

void allow_only(const XmlFile& xml, const XmlElement& parent, std::initializer_list<std::string_view> names) {
    for (const XmlElement* child : children(parent))
        if (std::ranges::find(names, child->Name()) == names.end())
            xml.fail(*child, fmt::format("unknown element {} in <{}>", quoted_text(child->Name()), parent.Name()));
}

int read_rule_value(const XmlFile& xml, const XmlElement& element, const NamedNumber& number, const char* attribute) {
    const std::string_view text = xml.text(element, attribute);
    const int unit = number.is_length ? Fixed::one : 1;
    const auto value = parse_decimal(text);
    if (!value || *value * unit < number.least || *value * unit > number.most ||
        (!number.is_length && *value != std::floor(*value)))
        xml.fail(element, attribute,
                 fmt::format("{} must be a {} from {} to {}, not {}", number.name(),
                             number.is_length ? "number" : "whole number", number.least / unit, number.most / unit,
                             quoted_text(text)));
    return static_cast<int>(std::lround(*value * unit));
}

// The <set> children of an element.
std::vector<Override> read_sets(const XmlFile& xml, const XmlElement& parent, const std::vector<NamedNumber>& numbers) {
    std::vector<Override> found;
    for (const XmlElement* element : children(parent, "set")) {
        const std::string name = canonical(xml.text(*element, "name"));
        const auto number =
            std::ranges::find_if(numbers, [&](const NamedNumber& each) { return each.is_called(name); });
        if (number == numbers.end()) xml.fail(*element, "name", "unknown name " + quoted_text(name));
        if (std::ranges::find(found, name, &Override::name) != found.end()) xml.fail(*element, name + " is set twice");
        found.push_back({name, read_rule_value(xml, *element, *number, "value")});
    }
    return found;
}

void read_all_sets(const XmlFile& xml, const XmlElement& parent, const std::vector<NamedNumber>& numbers) {
    const std::vector<Override> found = read_sets(xml, parent, numbers);
    apply_overrides(found, numbers);
    for (const NamedNumber& number : numbers)
        if (number.prefix.empty() && std::ranges::find(found, number.stem, &Override::name) == found.end())
            xml.fail(parent, fmt::format("<{}> has no <set name=\"{}\">", parent.Name(), number.stem));
}

// Visits the children of one name, each for its own value of an enum, and returns the values that had one.
template <typename E, typename Visit>
EnumSet<E> read_rows(const XmlFile& xml, const XmlElement& parent, const char* name, const char* key, Visit visit) {
    EnumSet<E> seen;
    for (const XmlElement* element : children(parent, name)) {
        const E id = xml.choice<E>(*element, key);
        if (seen.has(id)) xml.fail(*element, fmt::format("there is already a <{} {}=\"{}\">", name, key, name_of(id)));
        seen.set(id);
        visit(id, *element);
    }
    return seen;
}

template <typename E, typename Visit>
void read_every_row(const XmlFile& xml, const XmlElement& parent, const char* name, const char* key, Visit visit) {
    const EnumSet<E> seen = read_rows<E>(xml, parent, name, key, visit);
    for (E id : every<E>())
        if (!seen.has(id))
            xml.fail(parent, fmt::format("<{}> has no <{} {}=\"{}\">", parent.Name(), name, key, name_of(id)));
}

void read_gifts(const XmlFile& xml, Tuning& tuning) {
    const auto sections = children(xml.root(), "heroes");
    if (sections.size() != 1)
        xml.fail(sections.empty() ? xml.root() : *sections[1], "there must be one <heroes> element");
    allow_only(xml, *sections[0], {"set", "hero"});
    Gift ordinary;
    read_all_sets(xml, *sections[0], numbers_of(ordinary));
    read_every_row<HeroId>(xml, *sections[0], "hero", "id", [&](HeroId id, const XmlElement& row) {
        allow_only(xml, row, {"set"});
        Gift& gift = tuning.heroes[id] = ordinary;
        gift.epithet = as_label(xml.text(row, "epithet"));
        gift.words = as_label(xml.text(row, "gift"), longest_gift);
        apply_overrides(read_sets(xml, row, numbers_of(gift)), numbers_of(gift));
    });
}

// An enemy's row has an attribute for each of its numbers.
void read_breed(const XmlFile& xml, EnemyKind kind, const XmlElement& row, Tuning& tuning) {
    for (NamedNumber number : numbers_of(tuning.enemies[kind])) {
        number.prefix = name_of(kind);
        *number.raw = read_rule_value(xml, row, number, std::string{number.stem}.c_str());
    }
}

LootWeights read_loot_table(const XmlFile& xml, LootTable table, const XmlElement& element) {
    allow_only(xml, element, {"drop"});
    LootWeights weights;
    read_rows<Loot>(xml, element, "drop", "item", [&](Loot loot, const XmlElement& row) {
        weights[loot] = xml.integer(row, "weight", 0, heaviest_weight);
        if (table == LootTable::mystery && loot == Loot::mystery) xml.fail(row, "a mystery box cannot hold another");
    });
    if (weights == LootWeights{})
        xml.fail(element, fmt::format("the weights of the {} table are all zero", name_of(table)));
    return weights;
}

} // namespace

Tuning load_rules(const std::filesystem::path& file) {
    return parse_rules(read_file(file), file);
}

Tuning parse_rules(std::string_view bytes, const std::filesystem::path& file) {
    const XmlFile xml = XmlFile::parse(bytes, file, "rules");
    const XmlElement& root = xml.root();
    if (xml.integer(root, "version", 1, 9999) > rules_file_version)
        xml.fail(root, "version", "these rules are for a newer version of the game");
    allow_only(xml, root, {"set", "heroes", "loot", "price", "variant", "enemy"});

    Tuning tuning;
    read_all_sets(xml, root, numbers_of(tuning));
    read_gifts(xml, tuning);
    read_every_row<EnemyKind>(xml, root, "enemy", "kind",
                              [&](EnemyKind kind, const XmlElement& row) { read_breed(xml, kind, row, tuning); });
    read_every_row<LootTable>(xml, root, "loot", "table", [&](LootTable table, const XmlElement& row) {
        tuning.loot[table] = read_loot_table(xml, table, row);
    });
    read_every_row<Ware>(xml, root, "price", "ware", [&](Ware ware, const XmlElement& row) {
        tuning.prices[ware] = xml.integer(row, "gems", 0, highest_price);
    });
    read_every_row<Variant>(xml, root, "variant", "id", [&](Variant variant, const XmlElement& row) {
        allow_only(xml, row, {"set"});
        tuning.variants[variant] = read_sets(xml, row, numbers_of(tuning));
    });
    return tuning;
}

} // namespace two_swords
