#include <two_swords/content/rules_file.hpp>

#include "rules_reading.hpp"

#include <two_swords/platform/overrides.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace two_swords {
namespace {

constexpr std::size_t longest_variant_id = 32;
constexpr std::size_t most_variants = 64;

// The shipped file must give every row and number. One that lies over it need give only what it changes.
enum class Extent : std::uint8_t { everything, changes };

int version_of(const XmlFile& xml) {
    refuse_misspelling(xml, xml.root(), {"version"}, {"name"});
    const int version = xml.integer_or(xml.root(), "version", 1, 9999, latest_rules_version);
    if (version > latest_rules_version)
        xml.fail(xml.root(), "version", "these rules are for a newer version of the game");
    return version;
}

bool gives(Extent extent, const XmlElement& row, const char* attribute) {
    return extent == Extent::everything || row.Attribute(attribute);
}

// `elsewhere` are the values that the file has given in rows.
void read_numbers(const XmlFile& xml, Extent extent, const XmlElement& parent, const std::vector<NamedNumber>& numbers,
                  const std::vector<Override>& elsewhere = {}) {
    std::vector<Override> given = read_sets(xml, parent, numbers);
    given.insert(given.end(), elsewhere.begin(), elsewhere.end());
    apply_overrides(given, numbers);
    if (extent == Extent::changes) return;
    for (const NamedNumber& number : numbers)
        if (!number.may_be_left_out &&
            std::ranges::none_of(given, [&](const Override& each) { return number.is_called(each.name); }))
            xml.fail(parent, fmt::format("<{}> has no <set name=\"{}\">", parent.Name(), number.name()));
}

// Visits the children of one name, each for its own value of an enum. Those with a base are new, and are passed over.
template <typename E, typename Visit>
void read_rows(const XmlFile& xml, Extent extent, const XmlElement& parent, const char* name, const char* key,
               Visit visit) {
    EnumArray<E, bool> seen;
    for (const XmlElement* element : children(parent, name)) {
        if (is_new_row<E>(*element, key)) continue;
        const E id = read_known_id<E>(xml, *element, key);
        if (seen[id]) xml.fail(*element, fmt::format("there is already a <{} {}=\"{}\">", name, key, name_of(id)));
        seen[id] = true;
        visit(id, *element);
    }
    for (E id : every<E>())
        if (extent == Extent::everything && !seen[id])
            xml.fail(parent, fmt::format("<{}> has no <{} {}=\"{}\">", parent.Name(), name, key, name_of(id)));
}

void read_heroes(const XmlFile& xml, Extent extent, RulesReading& reading) {
    const auto sections = children(xml.root(), "heroes");
    if (sections.empty() && extent == Extent::changes) return;
    if (sections.size() != 1)
        xml.fail(sections.empty() ? xml.root() : *sections[1], "there must be one <heroes> element");
    allow_only(xml, *sections[0], {"set", "hero"});
    read_numbers(xml, extent, *sections[0], numbers_of(reading.ordinary));
    read_rows<StockHero>(xml, extent, *sections[0], "hero", "id", [&](StockHero id, const XmlElement& row) {
        allow_only(xml, row, {"set"});
        refuse_misspelling(xml, row, {"id", "epithet", "gift"});
        Gift& gift = reading.tuning.heroes[id];
        if (gives(extent, row, "epithet")) gift.epithet = as_label(xml.text(row, "epithet"));
        // A new gift takes the old one's place. Without, the numbers are added to it.
        if (gives(extent, row, "gift")) {
            gift.words = as_label(xml.text(row, "gift"), longest_words);
            reading.gifts[id].clear();
        }
        std::ranges::copy(read_sets(xml, row, numbers_of(gift)), std::back_inserter(reading.gifts[id]));
    });
    read_new_heroes(xml, *sections[0], reading);
}

// The numbers that are written as attributes of an enemy's or a ware's row.
std::vector<Override> read_row_numbers(const XmlFile& xml, Extent extent, Tuning& tuning) {
    std::vector<Override> found;
    read_rows<EnemyKind>(xml, extent, xml.root(), "enemy", "kind", [&](EnemyKind kind, const XmlElement& row) {
        std::vector<std::string> attributes{"kind"};
        for (NamedNumber number : numbers_of(tuning.enemies[kind])) {
            number.prefix = name_of(kind);
            const char* attribute = attributes.emplace_back(number.stem).c_str();
            if (gives(extent, row, attribute))
                found.push_back({number.name(), read_rule_value(xml, row, number, attribute)});
        }
        refuse_misspelling(xml, row, attributes);
    });
    read_rows<Ware>(xml, extent, xml.root(), "price", "ware", [&](Ware ware, const XmlElement& row) {
        const NamedNumber price = price_number(tuning, ware);
        found.push_back({price.name(), xml.integer(row, "gems", price.least, price.most)});
    });
    return found;
}

LootWeights read_loot_table(const XmlFile& xml, LootTable table, const XmlElement& element) {
    allow_only(xml, element, {"drop"});
    LootWeights weights;
    read_rows<Loot>(xml, Extent::changes, element, "drop", "item", [&](Loot loot, const XmlElement& row) {
        weights[loot] = xml.integer(row, "weight", 0, heaviest_weight);
        if (table == LootTable::mystery && loot == Loot::mystery) xml.fail(row, "a mystery box cannot hold another");
    });
    if (weights == LootWeights{})
        xml.fail(element, fmt::format("the weights of the {} table are all zero", name_of(table)));
    return weights;
}

// A row for a variant that is already known keeps its place, and the words and icon that it does not give.
void read_variants(const XmlFile& xml, Tuning& tuning) {
    std::vector<Variant>& variants = tuning.variants;
    VariantIds seen;
    for (const XmlElement* row : children(xml.root(), "variant")) {
        allow_only(xml, *row, {"set"});
        // Version 1 had only the id.
        if (tuning.rules_version > 1) refuse_misspelling(xml, *row, {"id", "name", "help", "icon", "version"});
        const std::string id = read_new_id(xml, *row, "id", "a variant", longest_variant_id);
        if (!seen.insert(id).second) xml.fail(*row, fmt::format("there is already a <variant id=\"{}\">", id));
        auto variant = std::ranges::find(variants, id, &Variant::id);
        if (variant == variants.end()) variant = variants.insert(variant, {.id = id});
        if (variants.size() > most_variants)
            xml.fail(*row, fmt::format("there are more than {} variants", most_variants));

        if (row->Attribute("name")) variant->name = as_label(xml.text(*row, "name"));
        if (variant->name.empty()) xml.fail(*row, fmt::format("the variant {} needs a name", quoted_text(id)));
        if (row->Attribute("help")) variant->help = as_label(xml.text(*row, "help"), longest_words);
        if (row->Attribute("icon")) variant->icon = xml.choice<VariantIcon>(*row, "icon");
        if (row->Attribute("version") && tuning.rules_version > 1)
            variant->version = xml.integer(*row, "version", 1, latest_rules_version);
        variant->changes = read_sets(xml, *row, every_number_of(tuning));
    }
}

void read_rules(const XmlFile& xml, Extent extent, RulesReading& reading) {
    const XmlElement& root = xml.root();
    reading.tuning.rules_version = version_of(xml);
    allow_only(xml, root, {"set", "heroes", "loot", "price", "variant", "enemy", "theme"});

    Tuning& tuning = reading.tuning;
    read_numbers(xml, extent, root, numbers_of(tuning), read_row_numbers(xml, extent, tuning));
    read_heroes(xml, extent, reading);
    read_rows<LootTable>(xml, extent, root, "loot", "table", [&](LootTable table, const XmlElement& row) {
        tuning.loot[table] = read_loot_table(xml, table, row);
    });
    read_new_enemies(xml, reading);
    read_themes(xml, reading);
    read_variants(xml, tuning);
}

Tuning finished_rules(RulesReading reading) {
    for (Gift& row : reading.tuning.heroes) {
        Gift gift = reading.ordinary;
        apply_overrides(reading.gifts[row.id.base()], numbers_of(gift));
        apply_overrides(reading.new_gifts[std::string{name_of(row.id)}], numbers_of(gift));
        std::tie(gift.id, gift.skin, gift.epithet, gift.words) = std::tie(row.id, row.skin, row.epithet, row.words);
        row = std::move(gift);
    }
    return std::move(reading.tuning);
}

void turn_back(RulesReading& reading, int to_version, const std::filesystem::path& shipped) {
    for (int version = latest_rules_version - 1; version >= to_version; --version)
        read_rules(XmlFile::load(shipped.parent_path() / fmt::format("earlier-rules/{}.xml", version), "rules"),
                   Extent::changes, reading);
}

// A variant that names a version begins by undoing whatever the shipped rules have changed since.
Tuning with_versions_spelt_out(Tuning tuning, const RulesReading& latest, const std::filesystem::path& shipped) {
    for (Variant& variant : tuning.variants) {
        if (!variant.version) continue;
        RulesReading earlier = latest;
        turn_back(earlier, *variant.version, shipped);
        const std::vector<Override> undoing = changes_between(finished_rules(latest), finished_rules(earlier));
        variant.changes.insert(variant.changes.begin(), undoing.begin(), undoing.end());
        for (StockHero id : every<StockHero>()) {
            const std::string& words = earlier.tuning.heroes[id].words;
            variant.gift_words.push_back(words == latest.tuning.heroes[id].words ? tuning.heroes[id].words : words);
        }
    }
    return tuning;
}

} // namespace

Tuning load_rules(const std::filesystem::path& shipped) {
    return parse_rules(read_file(shipped), shipped);
}

Tuning load_rules(const std::filesystem::path& own, const std::filesystem::path& shipped) {
    return parse_rules(read_file(own), own, shipped);
}

HouseRules load_house_rules(const Folders& folders) {
    const std::filesystem::path shipped = folders.installed / "assets/rules.xml";
    const Tuning usual = load_rules(shipped);
    Tuning tuning = load_overridable(folders, "assets/rules.xml", [&](const std::filesystem::path& file) {
        return file == shipped ? usual : load_rules(file, shipped);
    });
    const bool are_changed = tuning != usual;
    return {std::move(tuning), are_changed};
}

Tuning parse_rules(std::string_view bytes, const std::filesystem::path& shipped) {
    RulesReading reading;
    read_rules(XmlFile::parse(bytes, shipped, "rules"), Extent::everything, reading);
    return with_versions_spelt_out(finished_rules(reading), reading, shipped);
}

Tuning parse_rules(std::string_view bytes, const std::filesystem::path& own, const std::filesystem::path& shipped) {
    const XmlFile xml = XmlFile::parse(bytes, own, "rules");
    if (const XmlElement* theme = xml.root().FirstChildElement("theme"))
        xml.fail(*theme, "a theme does nothing here; put it in the rules file that its levels name");
    const LevelSource beside{own};
    return read_rules_over(xml, shipped, {[&](const std::filesystem::path& key) { return beside.find(key); }}).changed;
}

LaidRules read_rules_over(const XmlFile& xml, const std::filesystem::path& shipped, ArtSource art) {
    RulesReading latest;
    read_rules(XmlFile::load(shipped, "rules"), Extent::everything, latest);
    RulesReading reading = latest;
    turn_back(reading, version_of(xml), shipped);
    art.sheets = shipped.parent_path() / "sprites";
    reading.art = &art;
    read_rules(xml, Extent::changes, reading);
    return {with_versions_spelt_out(finished_rules(latest), latest, shipped),
            with_versions_spelt_out(finished_rules(reading), latest, shipped), std::move(reading.themes)};
}

} // namespace two_swords
