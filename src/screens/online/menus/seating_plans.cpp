#include "seating_plans.hpp"

#include "war/party.hpp"

#include <two_swords/net/host.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

int people_at(const Table& table) {
    return static_cast<int>(table.chairs.size()) - hosts_bots(table);
}

} // namespace

int hosts_bots(const Table& table) {
    return static_cast<int>(std::ranges::count_if(table.chairs, &Chair::is_hosts_bot));
}

int room_for_bots(const Table& table) {
    return most_participants - people_at(table);
}

Table with_bots(Table table, int count, Skill skill) {
    const bool is_same_number = count == hosts_bots(table);
    for (Chair& chair : table.chairs) {
        if (chair.is_hosts_bot()) chair.contender.bot = skill;
        if (!is_same_number) chair.contender.team.reset();
    }
    const int heroes = people_at(table) + count;
    while (std::ssize(table.chairs) < heroes)
        table.chairs.push_back({{.bot = skill, .hero = first_heroes.values.at(table.chairs.size())}});
    table.chairs.resize(heroes);
    settle_names(table);
    return table;
}

Contenders contenders_at(const Table& table) {
    Contenders contenders;
    contenders.resize(static_cast<int>(table.chairs.size()));
    for (Participant who : table.participants())
        contenders[who] = table[who].contender;
    return contenders;
}

Table with_next_teams(Table table, int step) {
    Contenders contenders = contenders_at(table);
    change_teams(contenders, step);
    for (Participant who : table.participants())
        table.chairs[index_of(who)].contender = contenders[who];
    return table;
}

std::optional<std::string> obstacle_at(const Table& table, const std::optional<War>& saved) {
    if (std::ranges::count(table.chairs, Pc::host, &Chair::pc) == std::ssize(table.chairs))
        return "Nobody has joined yet. Give a friend the invitation.";
    if (table.pastime == Pastime::tower && (people_at(table) != 2 || table.chairs[1].contender.bot))
        return "The Tower is for two people, one at each PC.";
    if (table.pastime != Pastime::saved_war) return std::nullopt;
    if (!saved) return "There is no saved war.";
    const auto people = std::ranges::count(saved->players, std::optional<Skill>{}, &Player::bot);
    if (people == people_at(table)) return std::nullopt;
    return fmt::format("The saved war needs {}, and there are {} of you.",
                       people == 1 ? "one person" : fmt::format("{} people", people), people_at(table));
}

Table seated_for(const War& war, Table table) {
    std::vector<Chair> standing = table.chairs;
    std::erase_if(standing, [](const Chair& chair) { return chair.is_hosts_bot(); });
    PerParticipant<std::optional<Chair>> seats;
    for (const bool needs_namesake : {true, false})
        for (Participant who : war.participants()) {
            const auto fits = std::ranges::find_if(standing, [&](const Chair& chair) {
                return !needs_namesake || chair.contender.name == war.players[who].name;
            });
            if (war.players[who].bot || seats[who] || fits == standing.end()) continue;
            seats[who] = *fits;
            standing.erase(fits);
        }
    table.chairs.clear();
    for (Participant who : war.participants())
        table.chairs.push_back(seats[who].value_or(Chair{contenders_of(war)[who]}));
    return table;
}

} // namespace two_swords
