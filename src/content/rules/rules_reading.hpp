// What the parts of the rules' reader share. Everything here throws FileError where a file is not as it should be.
#pragma once

#include <two_swords/codec/image_size.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/xml/xml.hpp>

#include <functional>

namespace two_swords {

constexpr std::size_t longest_words = 200;

// Where the pictures come from that a rules file names.
struct ArtSource {
    std::function<SharedBytes(const std::filesystem::path& key)> find; // From its folder. Null if it is not there.
    ImageSizer size_image = size_from_header;
    std::filesystem::path sheets; // The folder of the installed ones.
    std::size_t bytes_used = 0;
};

// The files read so far. A hero's numbers wait for the last, which may change what every hero has.
struct RulesReading {
    Tuning tuning;
    Gift ordinary;
    EnumArray<StockHero, std::vector<Override>> gifts;
    std::map<std::string, std::vector<Override>> new_gifts; // On top of their base's.
    std::vector<ModTheme> themes;
    ArtSource* art = nullptr; // The shipped files have none.
};

// rules_file.cpp
struct LaidRules {
    Tuning shipped;
    Tuning changed;
    std::vector<ModTheme> themes;
};
LaidRules read_rules_over(const XmlFile& xml, const std::filesystem::path& shipped, ArtSource art);

// rules_values.cpp
void allow_only(const XmlFile& xml, const XmlElement& parent, std::initializer_list<std::string_view> names);
// An attribute that is left out is as shipped, so a misspelt one would pass unnoticed. Version 1 allowed any beside a
// full set of `names`, and still does.
void refuse_misspelling(const XmlFile& xml, const XmlElement& row, std::vector<std::string> names,
                        const std::vector<std::string>& extras = {});
// The name that is one slip away. Empty if there is none.
std::string nearest_number(std::string_view name, const std::vector<NamedNumber>& numbers);
int read_rule_value(const XmlFile& xml, const XmlElement& element, const NamedNumber& number, const char* attribute);
// The <set> children of an element.
std::vector<Override> read_sets(const XmlFile& xml, const XmlElement& parent, const std::vector<NamedNumber>& numbers);
// `what` is such as "a variant".
std::string read_new_id(const XmlFile& xml, const XmlElement& row, const char* key, std::string_view what,
                        std::size_t longest);
// Between two sets of rules that have the same rows.
std::vector<Override> changes_between(Tuning from, Tuning to);

// new_rows.cpp
void read_new_heroes(const XmlFile& xml, const XmlElement& heroes, RulesReading& reading);
void read_new_enemies(const XmlFile& xml, RulesReading& reading);
void read_themes(const XmlFile& xml, RulesReading& reading);

// skin_reading.cpp
// The <recolour> and <art> children of a row that is drawn from those sheets.
Skin read_skin(const XmlFile& xml, const XmlElement& row, const std::vector<std::string>& sheets, ArtSource* art);

template <typename E>
constexpr bool can_be_base = std::is_same_v<E, StockHero> || std::is_same_v<E, EnemyKind>;

template <typename E>
bool is_new_row(const XmlElement& row, const char* key) {
    return can_be_base<E> && row.Attribute("base") && !parse_name<E>(attribute_or_empty(row, key));
}

template <typename E>
E read_known_id(const XmlFile& xml, const XmlElement& row, const char* key) {
    if (const std::string_view id = xml.text(row, key); can_be_base<E> && !parse_name<E>(id))
        xml.fail(row, key,
                 "unknown " + std::string{key} + " " + quoted_text(id) + "; use one of " + all_names<E>() +
                     ", or make a new one by naming its base");
    return xml.choice<E>(row, key);
}

} // namespace two_swords
