#include "mutator.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/world/level.hpp>
#include <two_swords/world/setup.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords::fuzz {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view word_letters = "abcdefghijklmnopqrstuvwxyz_";

// The ends of the ranges that the formats allow, and of the types that hold them.
constexpr std::string_view edge_numbers =
    "0 0 0 1 1 1 2 4 8 9 10 14 16 20 32 48 64 96 99 100 120 200 255 400 512 600 999 1000 1024 3600 4096 8192 9999 "
    "36000 100000 216000 999999 9999999 268435455 999999999 2147483647 2147483649 4294967295 18446744073709551615 "
    "-1 -99 -100000 0.5 1e7 1e300";

constexpr std::string_view awkward_words =
    "../ / .. \\ %s%n {} {0 &#27; &#10; &#0; &#x9b; &#xd800; &#x202e; &#xffffff; "
    "&amp; <!-- --> <![CDATA[ ]]> a\xC2\xA0z \xEF\xBB\xBF \xE9 \xF0\x9F\x97\xA1 | [ ]";

template <typename List>
const auto& any_of(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

std::size_t anywhere_in(std::string_view text, Random& random) {
    return random.below(static_cast<int>(text.size()));
}

template <typename... E>
void add_names(std::set<std::string>& words) {
    const auto add = [&](const auto& names) {
        for (const std::string_view name : names)
            words.emplace(name);
    };
    (add(enum_names(E{})), ...);
}

void change_number(std::string& text, Random& random) {
    static const std::vector<std::string_view> edges = split(edge_numbers, ' ');
    const std::size_t digit = text.find_first_of(digits, anywhere_in(text, random));
    if (digit == std::string::npos) return;
    const std::size_t start = text.find_last_not_of(digits, digit) + 1;
    const std::string number =
        random.chance(50) ? std::string{any_of(edges, random)} : std::to_string(random.below(26));
    text.replace(start, text.find_first_not_of(digits, start) - start, number);
}

} // namespace

std::set<std::string> vocabulary_of(const std::vector<std::string>& seeds) {
    std::set<std::string> words;
    for (std::string_view rest : seeds)
        while (!rest.empty()) {
            const std::string_view word = rest.substr(0, rest.find_first_not_of(word_letters));
            if (word.size() > 3) words.emplace(word);
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        }
    add_names<Terrain, Scenery, Feature, ObjectKind, EnemyKind, Need, SwitchPress, Loot, Item, Status, StockHero, Mode,
              Direction, Plane>(words);
    for (const std::string_view word : split(awkward_words, ' '))
        words.emplace(word);
    return words;
}

std::string dictionary_text(const std::set<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        text += '"';
        for (const char letter : word)
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
        text += "\"\n";
    }
    return text;
}

Mutator::Mutator(const std::vector<std::string>& seeds) {
    const std::set<std::string> words = vocabulary_of(seeds);
    words_.assign(words.begin(), words.end());
    for (const std::string& seed : seeds)
        for (const std::string_view line : split(seed, '\n'))
            lines_.push_back(std::string{line} + '\n');
}

void Mutator::mutate(std::string& text, Random& random) const {
    const int kind = random.below(10);
    if (kind < 6) return change_number(text, random);
    if (kind < 8) return change_value(text, random);
    change_line(text, random);
}

void Mutator::change_value(std::string& text, Random& random) const {
    const std::size_t equals = text.find("=\"", anywhere_in(text, random));
    if (equals == std::string::npos) return;
    const std::size_t start = equals + 2;
    const std::size_t replaced = random.chance(80) ? text.find('"', start) - start : 0;
    text.replace(start, replaced, random.chance(10) ? "" : any_of(words_, random));
}

void Mutator::change_line(std::string& text, Random& random) const {
    const std::size_t start = text.rfind('\n', anywhere_in(text, random)) + 1;
    const std::string line = text.substr(start, text.find('\n', start) - start + 1);
    const int kind = random.below(4);
    if (kind == 0) text.erase(start, line.size());
    if (kind == 1) text.insert(start, any_of(lines_, random));
    if (kind == 2) text.insert(start, line);
    // Enough to fill any of the world's pools.
    for (int copies = kind == 3 ? random.below(80) : 0; copies > 0; --copies)
        text.insert(start, line);
}

} // namespace two_swords::fuzz
