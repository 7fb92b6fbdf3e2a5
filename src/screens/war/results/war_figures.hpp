// What the results and victory screens show alike.
#pragma once

#include <two_swords/progress/war.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <string>
#include <vector>

namespace two_swords {

inline HeroLook look_in(const RoundRecord& round, Participant who) {
    return look_of(who, heroes_of(round.showings));
}

// A sprite of which each seat has its own, such as "fairies/p1" from "fairies/".
inline std::string livery_sprite(std::string_view stem, Participant who) {
    return fmt::format("{}{}", stem, name_of(who));
}

// Which half of a ring of fairies round a hero.
enum class Depth : std::uint8_t { behind, in_front };

// One figure of every player's. In a duel its two bars grow outward from the middle.
struct Comparison {
    std::string_view icon;
    std::string_view label;
    Lineup<int> values;

    bool is_led_by(Participant who) const;
};

template <typename Figure>
Lineup<int> figure_of_each(int heroes, Figure figure) {
    Lineup<int> values;
    values.resize(heroes);
    for (Participant who : values.participants())
        values[who] = figure(who);
    return values;
}

constexpr int comparison_height = 25;

// `percent` is how far the numbers have counted up.
void draw_comparison(const Ui& ui, Rect area, const Comparison& comparison, int percent);

// Damage, fairies stolen and gems found, added up over some rounds.
std::array<Comparison, 3> compare_tallies(std::span<const RoundRecord> rounds);

// Those of one round, with its banking and its bonus.
std::array<Comparison, 5> round_figures(const RoundRecord& round);

// The score of the player's team after that many rounds.
int score_after(const War& war, Participant who, int rounds);

// Side by side, about a point.
void draw_emblems(const Ui& ui, Participants some, Point centre);

// How the last round changed a player's reserve, in a line or two.
std::vector<std::string> banking_in_words(const War& war, Participant who);

} // namespace two_swords
