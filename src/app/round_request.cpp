#include "round_request.hpp"

#include "usage_error.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/world/mod.hpp>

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

    HeroId hero(const Heroes& heroes) const {
        if (const auto found = heroes.find(canonical(value))) return *found;
        std::vector<std::string_view> names;
        for (const Gift& row : heroes)
            names.push_back(name_of(row.id));
        fail(fmt::format("unknown hero {}; use one of {}", quoted_text(value), fmt::join(names, ", ")));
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

// Returns the team, if one is named.
std::optional<Team> read_spec(std::string_view spec, Participant who, const Tuning& tuning, RequestedRound& round) {
    Loadout& loadout = round.setup.roster[who].loadout;
    std::optional<int> arrows;
    std::optional<Team> team;
    for (std::string_view part : split(spec, ',')) {
        if (part.empty()) continue;
        const std::size_t equals = part.find('=');
        const SpecField field{who, canonical(part.substr(0, equals)), trim(part.substr(equals + 1))};
        if (equals == std::string_view::npos) field.fail(quoted_text(part) + " should be key=value, as in hero=red");

        if (field.key == "hero") {
            loadout.hero = field.hero(tuning.heroes);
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
        } else if (field.key == "team") {
            team = static_cast<Team>(field.number(1, count_of<Team>) - 1);
        } else {
            field.fail("unknown key " + quoted_text(field.key) +
                       "; use hero, fairies, items, arrows, health, status, bot or team");
        }
    }
    loadout.arrows = arrows.value_or(loadout.items[Item::bow] > 0 ? tuning.shop_arrows : 0);
    return team;
}

int heroes_in(const RoundRequest& request) {
    const bool has_third = request.specs[Participant::three].has_value();
    if (!request.specs[Participant::four]) return has_third ? 3 : 2;
    if (!has_third) throw UsageError{"--p4: there is no third hero; give --p3 too, or instead"};
    return 4;
}

// Whoever names no team gets one that nobody else has: that of their own number, if it is free.
void form_teams(Roster& roster, PerParticipant<std::optional<Team>> teams) {
    const auto is_free = [&](Team team) { return std::ranges::count(teams, team) == 0; };
    for (Participant who : roster.participants())
        if (!teams[who] && is_free(own_team(who))) teams[who] = own_team(who);
    for (Participant who : roster.participants())
        for (Team team : every<Team>())
            if (!teams[who] && is_free(team)) teams[who] = team;
    for (Participant who : roster.participants())
        roster[who].team = teams[who].value();
}

void check_has_foes(const Roster& roster) {
    const Team team = roster[Participant::one].team;
    if (std::ranges::count(roster, team, &Entrant::team) == roster.size())
        throw UsageError{fmt::format("every hero is on team {}, so there is nobody to fight; put one on another team",
                                     name_of(team))};
}

void check_has_room(const Level& level, int heroes, const LevelSource& source) {
    if (level.floor && heroes > 2)
        throw FileError{source.file, 0,
                        "this is a floor of the Tower, for one hero or two; --p3 and --p4 need an arena"};
    if (const int spawns = level.spawns.size(); spawns < heroes)
        throw FileError{
            source.file, 0,
            fmt::format("the arena has spawns for {} heroes, not {}; add an object of type 'spawn' with player = {}",
                        spawns, heroes, spawns + 1)};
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

// Its roster and its rules, on that level.
RequestedRound read_options(const RoundRequest& request, const Level& level, const Tuning& rules) {
    Tuning tuning = rules_for(level, rules, known_variants(request.variants, with_mod(rules, level.mod)));
    RequestedRound round;
    Roster& roster = round.setup.roster;
    roster.resize(heroes_in(request));
    PerParticipant<std::optional<Team>> teams;
    for (Participant who : roster.participants())
        teams[who] = read_spec(request.specs[who].value_or(""), who, tuning, round);
    if (request.together) std::ranges::fill(teams, Team::one);
    form_teams(roster, teams);
    if (!request.together) check_has_foes(roster);
    round.setup.tuning = std::make_shared<const Tuning>(std::move(tuning));
    return round;
}

} // namespace

Applicant applicant_in(std::string_view spec, const Tuning& rules) {
    Applicant applicant;
    std::string rest;
    for (std::string_view part : split(spec, ',')) {
        const std::size_t equals = part.find('=');
        if (equals != std::string_view::npos && canonical(part.substr(0, equals)) == "hero")
            applicant.hero = canonical(part.substr(equals + 1));
        else
            rest += std::string{part} + ',';
    }
    RequestedRound round;
    read_spec(rest, Participant::one, rules, round);
    applicant.bot = round.bots[Participant::one];
    return applicant;
}

RequestedRound prepare_round(const RoundRequest& request, const Folders& folders, const Tuning& rules,
                             std::uint64_t default_seed) {
    std::optional<LevelSource> source;
    try {
        source = find_level(request.level, folders);
    } catch (const FileError&) {
        read_options(request, {}, rules); // A bad option is told before a missing level.
        throw;
    }
    const auto level = std::make_shared<const Level>(load_level(*source, folders));
    RequestedRound round = read_options(request, *level, rules);
    round.setup.level = level;
    round.source = *source;
    check_has_room(*level, round.setup.roster.size(), *source);
    if (request.together && !level->floor)
        throw FileError{source->file, 0, "this is an arena; --together needs a floor of the Tower"};
    if (level->floor) {
        round.setup.mode = Mode::tower;
        round.setup.roster.resize(request.together ? 2 : 1);
    }
    round.setup.seed = request.seed.value_or(default_seed);
    return round;
}

} // namespace two_swords
