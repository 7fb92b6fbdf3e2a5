#include "round_request.hpp"

#include "usage_error.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace two_swords {
namespace {

// One `key=value` of a SPEC.
struct SpecField {
    Participant who;
    std::string key;
    std::string_view value;

    [[noreturn]] void fail(const std::string& cause) const {
        throw UsageError{fmt::format("--{}: {}", name_of(who), cause)};
    }

    int number(int least, int most) const {
        const auto parsed = parse_integer(value);
        if (!parsed || *parsed < least || *parsed > most)
            fail(fmt::format("{} must be a whole number from {} to {}, not {}", key, least, most, quoted_text(value)));
        return static_cast<int>(*parsed);
    }

    template <typename E>
    E choice(std::string_view word) const {
        const auto parsed = parse_name<E>(word);
        if (!parsed) fail(fmt::format("unknown {} {}; use one of {}", key, quoted_text(word), all_names<E>()));
        return *parsed;
    }

    template <typename E>
    std::vector<E> choices() const {
        std::vector<E> list;
        if (value.empty()) return list;
        for (std::string_view word : split(value, '+'))
            list.push_back(choice<E>(word));
        return list;
    }
};

void read_spec(std::string_view spec, Participant who, const Tuning& tuning, RequestedRound& round) {
    Loadout& loadout = round.setup.roster[who].loadout;
    std::optional<int> arrows;
    for (std::string_view part : split(spec, ',')) {
        if (part.empty()) continue;
        const std::size_t equals = part.find('=');
        const SpecField field{who, canonical(part.substr(0, equals)), trim(part.substr(equals + 1))};
        if (equals == std::string_view::npos) field.fail(quoted_text(part) + " should be key=value, as in hero=red");

        if (field.key == "hero") {
            loadout.hero = field.choice<HeroId>(field.value);
        } else if (field.key == "fairies") {
            loadout.fairies = field.number(0, tuning.chain_limit);
        } else if (field.key == "items") {
            for (Item item : field.choices<Item>())
                ++loadout.items[item];
        } else if (field.key == "arrows") {
            arrows = field.number(0, 9999);
        } else if (field.key == "health") {
            loadout.health = field.number(1, 9999);
        } else if (field.key == "status") {
            loadout.statuses = field.choices<Status>();
        } else if (field.key == "bot") {
            round.bots[who] = field.choice<Skill>(field.value);
        } else {
            field.fail("unknown key " + quoted_text(field.key) +
                       "; use hero, fairies, items, arrows, health, status or bot");
        }
    }
    loadout.arrows = arrows.value_or(loadout.items[Item::bow] > 0 ? tuning.shop_arrows : 0);
}

VariantIds known_variants(const std::vector<std::string>& names, const Tuning& tuning) {
    std::vector<std::string_view> known;
    known.reserve(tuning.variants.size());
    for (const Variant& variant : tuning.variants)
        known.emplace_back(variant.id);

    VariantIds ids;
    for (const std::string& name : names) {
        if (std::ranges::find(known, canonical(name)) == known.end())
            throw UsageError{
                fmt::format("--variant: unknown variant {}; use one of {}", quoted_text(name), fmt::join(known, ", "))};
        ids.insert(canonical(name));
    }
    return ids;
}

} // namespace

RequestedRound prepare_round(const RoundRequest& request, const Folders& folders, const Tuning& rules,
                             std::uint64_t default_seed) {
    Tuning tuning = with_variants(rules, known_variants(request.variants, rules));
    RequestedRound round;
    for (Participant who : duellists)
        read_spec(request.specs[who], who, tuning, round);
    round.setup.level = std::make_shared<const Level>(load_level(find_level(request.level, folders), folders));
    if (round.setup.level->floor) {
        round.setup.mode = Mode::tower;
        round.setup.roster.resize(1);
    }
    round.setup.tuning = std::make_shared<const Tuning>(std::move(tuning));
    round.setup.seed = request.seed.value_or(default_seed);
    return round;
}

} // namespace two_swords
