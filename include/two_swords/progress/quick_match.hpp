// A quick match: a short Wins war by the rules' variant `quick`, in which nothing is chosen between rounds and nothing
// is carried from one to the next. It is a War, so a Campaign changes it by the same actions.
#pragma once

#include <two_swords/progress/war.hpp>

#include <string_view>

namespace two_swords {

class Campaign;

constexpr std::string_view quick_variant = "quick";
constexpr int quick_goal = 3;

// All that is chosen before a quick match, for one player.
struct Contender {
    std::string name;
    std::optional<Skill> bot; // Nothing for a person.
    HeroId hero = HeroId::green;
    std::optional<Team> team; // Nothing for one who fights alone.

    bool operator==(const Contender&) const = default;
};

using Contenders = Lineup<Contender>;

// A person, as a new war has them.
Contender default_contender(Participant who);

// Whoever fights alone has the team of their own number.
Teams teams_of(const Contenders& contenders);

// Two people, as a new war has them.
Contenders default_contenders();

// Those who are waging a war.
Contenders contenders_of(const War& war);

War make_quick_match(const Contenders& contenders, const Tuning& tuning, std::uint64_t seed);

// Readies everyone and chooses that arena. Nothing, and no round begins, if one is under way or the match is won.
std::optional<Setup> begin_quick_round(Campaign& campaign, std::shared_ptr<const Level> level);

// Those who would take the match by winning the next round.
Participants at_match_point(const War& match);

} // namespace two_swords
