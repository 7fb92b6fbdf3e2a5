#include <two_swords/content/mod_file.hpp>

#include "rules_reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace two_swords {
namespace {

constexpr std::size_t largest_mod_rules = std::size_t{256} << 10U;
constexpr std::size_t most_changes_named = 3;

void take_differences(Mod& mod, LaidRules rules) {
    Tuning& changed = rules.changed;
    mod.rules_version = changed.rules_version;
    mod.themes = std::move(rules.themes);
    mod.enemies = std::exchange(changed.new_enemies, {});
    for (const Variant& variant : changed.variants)
        if (std::ranges::count(rules.shipped.variants, variant) == 0) mod.variants.push_back(variant);
    Heroes six;
    for (const Gift& hero : changed.heroes) {
        const Gift& usual = rules.shipped.heroes[hero.id];
        if (!hero.id.is_stock() || hero.epithet != usual.epithet || hero.words != usual.words)
            mod.heroes.push_back(hero);
        if (hero.id.is_stock()) six.put(hero);
    }
    changed.heroes = six;
    mod.changes = changes_between(rules.shipped, changed);
}

std::string as_words(std::string_view id) {
    std::string words{id};
    std::ranges::replace(words, '_', ' ');
    return words;
}

void add_numbers_in_words(std::vector<std::string>& phrases, const std::vector<Override>& changes) {
    Tuning any;
    const std::vector<NamedNumber> numbers = numbers_of(any);
    for (const Override& change : std::span{changes}.first(std::min(changes.size(), most_changes_named))) {
        const auto is_its_length = [&](const NamedNumber& each) {
            return each.is_length && each.is_called(change.name);
        };
        const double unit = std::ranges::any_of(numbers, is_its_length) ? Fixed::one : 1;
        phrases.push_back(fmt::format("{} {:g}", as_words(change.name), std::round(100 * change.raw / unit) / 100));
    }
    if (changes.size() > most_changes_named)
        phrases.push_back(fmt::format("{} more", changes.size() - most_changes_named));
}

void add_rows_in_words(std::vector<std::string>& phrases, const Mod& mod) {
    const auto add = [&](std::size_t count, std::string_view one, std::string_view several) {
        if (count > 0) phrases.push_back(count == 1 ? std::string{one} : fmt::format("{} {}", count, several));
    };
    add(std::ranges::count(mod.heroes, false, [](const Gift& hero) { return hero.id.is_stock(); }), "a new hero",
        "new heroes");
    add(mod.enemies.size(), "a new enemy", "new enemies");
    add(mod.variants.size(), "a variant", "variants");
    if (phrases.empty() && mod.changes_rules()) phrases.emplace_back("other words for a hero");
}

} // namespace

std::shared_ptr<const Mod> read_mod(ModSource source, const std::filesystem::path& file, const FindModFile& find,
                                    const Folders& folders, const ImageSizer& size_image) {
    if (source.rules.size() > largest_mod_rules)
        throw FileError{file, 0, fmt::format("a level's rules are over the limit of {} KiB", largest_mod_rules >> 10U)};
    const XmlFile xml = XmlFile::parse(source.rules, file, "rules");
    Mod mod{std::move(source)};
    if (std::string name = as_label(attribute_or_empty(xml.root(), "name")); !name.empty())
        mod.source.name = std::move(name);
    const auto find_and_keep = [&](const std::filesystem::path& key) {
        SharedBytes bytes = find(key);
        if (bytes) mod.source.files[key.generic_string()] = *bytes;
        return bytes;
    };
    take_differences(mod, read_rules_over(xml, folders.installed / "assets/rules.xml", {find_and_keep, size_image}));
    return std::make_shared<const Mod>(std::move(mod));
}

std::shared_ptr<const Mod> read_mod_again(const ModSource& source, const Folders& folders) {
    const auto find = [&](const std::filesystem::path& key) {
        const auto found = source.files.find(key.generic_string());
        return found == source.files.end() ? nullptr : std::make_shared<const std::string>(found->second);
    };
    return read_mod(source, source.id, find, folders);
}

std::string changes_in_words(const Level& level) {
    std::vector<Override> changes = level.rules;
    for (const Override& change : level.mod ? level.mod->changes : std::vector<Override>{})
        if (std::ranges::count(level.rules, change.name, &Override::name) == 0) changes.push_back(change);
    std::vector<std::string> phrases;
    add_numbers_in_words(phrases, changes);
    if (level.mod) add_rows_in_words(phrases, *level.mod);
    return fmt::format("{}", fmt::join(phrases, ", "));
}

} // namespace two_swords
