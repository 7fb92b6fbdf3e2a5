// What a map brings besides its cells: a rules file, numbers of its own, a theme and a tune.
#include "level_meaning.hpp"
#include "rules/rules_reading.hpp"

#include <two_swords/content/mod_file.hpp>
#include <two_swords/content/music.hpp>
#include <two_swords/tiled/level_values.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::size_t largest_tune = std::size_t{32} << 20U;

std::string extension_of(const Property& property) {
    return lower_case(key_reached({}, property.value).extension().string());
}

std::string missing_file(const LevelSource& source, const std::filesystem::path& key) {
    return fmt::format("the file {} is missing; put it at {}, or correct the path",
                       quoted_text(key.filename().string()), source.path_of(key).string());
}

void read_rules_property(LevelReading& reading, const Property& property, const LevelSource& source,
                         const Folders& folders, const ImageSizer& size_image) {
    const std::filesystem::path key = key_reached({}, property.value);
    const auto find = [&](const std::filesystem::path& wanted) {
        SharedBytes bytes = source.find(wanted);
        if (bytes) reading.mod_files[wanted.generic_string()] = bytes;
        return bytes;
    };
    const SharedBytes rules = find(key);
    if (!rules) throw FileError{*property.where.file, property.where.line, missing_file(source, key)};
    const std::filesystem::path place = source.packed ? source.file.parent_path().filename() / key : key;
    reading.level.mod = read_mod(
        {as_label(place.generic_string(), longest_words), reading.level.name, *rules}, source.path_of(key),
        [&](const std::filesystem::path& beside) { return find(key_reached(key, beside.string())); }, folders,
        size_image);
}

void read_own_numbers(LevelReading& reading, const PropertyReader& properties) {
    const auto sets_number = [](const auto& entry) { return entry.first.starts_with(rule_prefix); };
    if (std::ranges::none_of(reading.map.traits.properties, sets_number)) return;
    Tuning rules = with_mod({}, reading.level.mod);
    const std::vector<NamedNumber> numbers = every_number_of(rules);
    for (const auto& entry : reading.map.traits.properties) {
        if (!sets_number(entry) || !properties.find(entry.first) || reading.problems.is_full(Severity::error)) continue;
        const Property& property = entry.second;
        const std::string name = entry.first.substr(rule_prefix.size());
        const auto number =
            std::ranges::find_if(numbers, [&](const NamedNumber& each) { return each.is_called(name); });
        // A switch of the rules may be a tick box in Tiled.
        const std::string word = canonical(property.value);
        const std::string_view text = word == "true" ? "1" : word == "false" ? "0" : std::string_view{property.value};
        if (number == numbers.end()) {
            const std::string meant = nearest_number(name, numbers);
            reading.problems.add({Severity::error, *property.where.file, property.where.line,
                                  "there is no rule called " + quoted_text(name), std::nullopt,
                                  meant.empty() ? "use a name from the game's assets/rules.xml"
                                                : fmt::format("did you mean 'rule.{}'?", meant)});
        } else if (const auto value = parse_rule_value(text, *number)) {
            reading.level.rules.push_back({name, *value});
        } else {
            properties.refuse(property, "use " + range_in_words(*number));
        }
    }
}

void read_theme(Level& level, const PropertyReader& properties, bool is_mod_lost) {
    const Property* property = properties.find("theme");
    if (!property) return;
    std::string names = all_names<Theme>();
    for (const ModTheme& theme : level.mod ? level.mod->themes : std::vector<ModTheme>{}) {
        names += ", " + theme.id;
        if (theme.id != canonical(property->value)) continue;
        level.theme = theme.base;
        level.skin = theme.skin;
        return;
    }
    if (const auto theme = parse_name<Theme>(property->value))
        level.theme = *theme;
    else if (!is_mod_lost)
        properties.refuse(*property, "use one of " + names);
}

// Why it cannot be played, or nothing. Damage further in shows only when it is reached.
std::string fault_in_tune(std::string_view bytes) {
    if (bytes.size() > largest_tune) return fmt::format("it is over the limit of {} MiB", largest_tune >> 20U);
    const bool is_vorbis =
        bytes.starts_with("OggS") && bytes.substr(0, 64).find("\x01vorbis") != std::string_view::npos;
    return is_vorbis || (bytes.starts_with("RIFF") && bytes.find("WAVE") == 8)
               ? ""
               : "it is not Ogg Vorbis or WAV; export it as one";
}

// The theme's music stands in for any that cannot be had, so nothing here is an error.
void read_music(LevelReading& reading, const PropertyReader& properties, const LevelSource& source) {
    const Property* property = properties.find("music");
    reading.level.music = canonical(properties.label("music"));
    if (!property || named<Music>(reading.level.music)) return;
    if (const std::string extension = extension_of(*property); extension != ".ogg" && extension != ".wav")
        return properties.warn(*property, "there is no music called " + quoted_text(reading.level.music),
                               "the theme's will play, unless you use an .ogg or .wav file or one of " +
                                   all_names<Music>());
    const std::filesystem::path key = key_reached({}, property->value);
    std::string fault;
    try {
        const SharedBytes bytes = source.find(key);
        if (bytes) reading.mod_files[key.generic_string()] = bytes;
        fault = bytes ? fault_in_tune(*bytes) : missing_file(source, key);
        if (fault.empty()) reading.level.tune = bytes;
    } catch (const FileError& error) {
        fault = error.cause();
    }
    reading.level.music = as_label(key.filename().string());
    if (!fault.empty())
        properties.warn(*property,
                        fmt::format("the theme's music plays in place of {}", quoted_text(reading.level.music)), fault);
}

} // namespace

void read_level_mod(LevelReading& reading, const LevelSource& source, const Folders& folders,
                    const ImageSizer& size_image) {
    const PropertyReader properties{reading.map.traits, reading.problems};
    const Property* rules = properties.find("rules");
    if (rules && extension_of(*rules) != ".xml")
        properties.warn(*rules, "the property 'rules' names no rules file, and does nothing",
                        "give it the path of an .xml file");
    else if (rules)
        reading.is_mod_lost =
            !reading.problems.attempt([&] { read_rules_property(reading, *rules, source, folders, size_image); });
    if (!reading.is_mod_lost) read_own_numbers(reading, properties);
    read_theme(reading.level, properties, reading.is_mod_lost);
    read_music(reading, properties, source);
}

} // namespace two_swords
