// Times, counts and names that several screens must put in the same words.
#pragma once

#include <two_swords/progress/shop.hpp>
#include <two_swords/progress/war.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace two_swords {

std::string capitalised(std::string_view words);

// Time gone by, in whole seconds, such as "1:07" or "2:00:45".
std::string clock_time(Ticks length);
// The same for a clock that runs down, which shows 0:00 only when it has run out.
std::string time_left(Ticks left);

// Such as "1 round" or "3 rounds".
std::string counted(int count, std::string_view thing);
std::string counted_fairies(int count);

// Such as "First to 15 fairies".
std::string goal_in_words(const Terms& terms);
// The same, but a team needs that many fairies "a head".
std::string goal_in_words(const War& war);

// Such as "Ann", "Ann & Bob" or "Ann, Bob & Cy".
std::string listed(const std::vector<std::string>& names);

// Such as "1+2 v 3+4".
std::string teams_in_words(const Teams& teams, int heroes);

// Its row's sentence, with the rules' numbers in the blanks.
std::string ware_help(Ware ware, Tuning rules);

// A few words, such as "Not enough gems".
std::string_view explain(ShopRefusal refusal);

// Who is in a seat: "Person", or such as "Easy bot".
std::string sitter_name(std::optional<Skill> bot);

} // namespace two_swords
