#include <two_swords/progress/quick_match.hpp>

#include <two_swords/progress/campaign.hpp>

#include <utility>

namespace two_swords {

Contender default_contender(Participant who) {
    return {.name = default_name(who), .hero = first_heroes[who]};
}

Teams teams_of(const Contenders& contenders) {
    Teams teams = each_alone;
    for (Participant who : contenders.participants())
        teams[who] = contenders[who].team.value_or(own_team(who));
    return teams;
}

Contenders default_contenders() {
    return {default_contender(Participant::one), default_contender(Participant::two)};
}

Contenders contenders_of(const War& war) {
    Contenders contenders;
    contenders.resize(war.players.size());
    for (Participant who : war.participants()) {
        const Player& player = war.players[who];
        contenders[who] = {player.bot ? default_name(who) : player.name, player.bot, player.hero};
        if (has_teams(war)) contenders[who].team = war.terms.teams[who];
    }
    return contenders;
}

War make_quick_match(const Contenders& contenders, const Tuning& tuning, std::uint64_t seed) {
    const Terms terms{Contest::wins, quick_goal, {std::string{quick_variant}}, {}, teams_of(contenders)};
    War match = make_war(terms, tuning, seed, contenders.size());
    for (Participant who : contenders.participants())
        match.players[who] = {.name = contenders[who].name, .bot = contenders[who].bot, .hero = contenders[who].hero};
    return match;
}

std::optional<Setup> begin_quick_round(Campaign& campaign, std::shared_ptr<const Level> level) {
    const War& match = campaign.war();
    for (Participant who : match.participants())
        campaign.apply(SetReady{who});
    if (!campaign.apply(arena_choice(arena_chooser(match), *level))) return std::nullopt;

    Setup setup = next_round(match, std::move(level), campaign.tuning());
    // With only what the rules give everyone, whatever the last round banked.
    for (Entrant& entrant : setup.roster)
        entrant.loadout = {.hero = entrant.loadout.hero};
    return setup;
}

Participants at_match_point(const War& match) {
    Participants poised;
    for (Participant who : match.participants())
        poised.set(who, score(match, who) == match.terms.goal - 1);
    return poised;
}

} // namespace two_swords
