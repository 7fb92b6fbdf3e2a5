#include <two_swords/ui/phrases.hpp>

#include <fmt/args.h>
#include <fmt/format.h>

#include <utility>

namespace two_swords {

std::string capitalised(std::string_view words) {
    std::string text{words};
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string clock_time(Ticks length) {
    const int seconds = length / ticks_per_second;
    if (seconds >= 3600) return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string time_left(Ticks left) {
    return clock_time(left + ticks_per_second - 1);
}

std::string counted(int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string counted_fairies(int count) {
    return fmt::format("{} {}", count, count == 1 ? "fairy" : "fairies");
}

std::string goal_in_words(const Terms& terms) {
    if (terms.contest == Contest::fairies) return "First to " + counted_fairies(terms.goal);
    return terms.goal == 1 ? "A single round" : "First to " + counted(terms.goal, "win");
}

std::string goal_in_words(const War& war) {
    return goal_in_words(war.terms) + (war.terms.contest == Contest::fairies && has_teams(war) ? " a head" : "");
}

std::string listed(const std::vector<std::string>& names) {
    std::string words;
    for (std::size_t i = 0; i < names.size(); ++i)
        words.append(i == 0 ? "" : i + 1 < names.size() ? ", " : " & ").append(names[i]);
    return words;
}

std::string teams_in_words(const Teams& teams, int heroes) {
    std::string words;
    for (Team team : every<Team>()) {
        const char* joint = words.empty() ? "" : " v ";
        for (Participant who : std::span{all_participants}.first(heroes))
            if (teams[who] == team) words.append(std::exchange(joint, "+")).append(std::to_string(number_of(who)));
    }
    return words;
}

std::string ware_help(Ware ware, Tuning rules) {
    fmt::dynamic_format_arg_store<fmt::format_context> blanks;
    std::string help{row_of(ware).help};
    const std::optional<Perk> perk = perk_of(ware);
    for (const NamedNumber& number : numbers_of(rules)) {
        blanks.push_back(fmt::arg(number.name().c_str(), number.is_length ? Fixed{*number.raw}.round() : *number.raw));
        if (perk && number.is_called(perk->rule) && *number.raw != 0) help.append(" ").append(perk->help);
    }
    return fmt::vformat(help, blanks);
}

std::string_view explain(ShopRefusal refusal) {
    switch (refusal) {
    case ShopRefusal::owned: return "You have this already";
    case ShopRefusal::outclassed: return "Your Gauntlet does this already";
    case ShopRefusal::needs_bow: return "You need a bow first";
    case ShopRefusal::quiver_full: return "Your quiver is full";
    case ShopRefusal::flasks_full: return "You can carry no more flasks";
    case ShopRefusal::hearts_full: return "You can have no more hearts";
    case ShopRefusal::one_heart_a_visit: return "Only one between rounds";
    case ShopRefusal::too_dear: return "Not enough gems";
    }
    return {};
}

std::string sitter_name(std::optional<Skill> bot) {
    constexpr EnumArray<Skill, const char*> bot_names{
        {{Skill::easy, "Easy bot"}, {Skill::normal, "Normal bot"}, {Skill::hard, "Hard bot"}}};
    return bot ? bot_names[*bot] : "Person";
}

} // namespace two_swords
