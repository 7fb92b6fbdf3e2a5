#include <two_swords/progress/records.hpp>

#include <algorithm>
#include <set>
#include <tuple>

namespace two_swords {
namespace {

auto victories_between(const std::string& winner, const std::string& loser) {
    return [&](const Victories& entry) { return entry.winner == winner && entry.loser == loser; };
}

Profile& profile_for(Records& records, const std::string& name) {
    const auto found = std::ranges::find(records.profiles, name, &Profile::name);
    return found != records.profiles.end() ? *found : records.profiles.emplace_back(Profile{.name = name});
}

Victories& victories_for(Records& records, const std::string& winner, const std::string& loser) {
    auto& all = records.head_to_head;
    const auto found = std::ranges::find_if(all, victories_between(winner, loser));
    return found != all.end() ? *found : all.emplace_back(Victories{winner, loser});
}

void improve_bests(Bests& bests, const RoundRecord& round, Participant who, bool has_won) {
    const Showing& showing = round.showings[who];
    bests.damage = std::max(bests.damage, showing.tally.damage_dealt);
    bests.stolen = std::max(bests.stolen, showing.tally.fairies_stolen);
    bests.banked = std::max(bests.banked, showing.banked);
    bests.gems = std::max(bests.gems, showing.tally.gems_found);
    if (has_won && (bests.quickest_win == 0 || round.length < bests.quickest_win)) bests.quickest_win = round.length;
}

enum class Occasion : std::uint8_t { war, quick_match };

void record_profile(Profile& profile, const War& war, Participant who, Occasion occasion) {
    const RoundRecord& round = war.history.back();
    const Participants team = team_of(war, who);
    const bool has_won = round.winner && team.has(*round.winner);
    profile.hero = round.showings[who].hero;
    if (round.winner)
        ++(has_won ? profile.rounds_won : profile.rounds_lost);
    else
        ++profile.rounds_drawn;

    const std::optional<Participant> champion = victor(war);
    if (occasion == Occasion::war) {
        if (champion) ++(team.has(*champion) ? profile.wars_won : profile.wars_lost);
        improve_bests(profile.bests, round, who, has_won);
    } else if (champion) {
        ++(team.has(*champion) ? profile.matches_won : profile.matches_lost);
    }
}

void record_victories(Records& records, const War& war, Participant who, Participant foe, Occasion occasion) {
    const auto victories = [&]() -> Victories& {
        return victories_for(records, war.players[who].name, war.players[foe].name);
    };
    if (team_of(war, war.history.back().winner).has(who)) ++victories().rounds;
    if (team_of(war, victor(war)).has(who)) ++(occasion == Occasion::war ? victories().wars : victories().matches);
}

void record_round(Records& records, const War& war, Occasion occasion) {
    std::vector<Participant> people;
    std::set<std::string> names;
    for (Participant who : war.participants()) {
        if (war.players[who].bot) continue;
        // Beating oneself proves nothing.
        if (!names.insert(war.players[who].name).second) return;
        people.push_back(who);
    }
    for (Participant who : people) {
        record_profile(profile_for(records, war.players[who].name), war, who, occasion);
        for (Participant foe : people)
            if (!team_of(war, who).has(foe)) record_victories(records, war, who, foe, occasion);
    }
}

} // namespace

std::string tidy_name(std::string_view typed, int longest) {
    std::string name;
    int characters = 0;
    for (const char c : typed) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < ' ' || byte == 0x7F) continue;
        if (c == ' ' && (name.empty() || name.back() == ' ')) continue;
        const bool starts_character = (byte & 0xC0U) != 0x80U;
        if (starts_character && ++characters > longest) break;
        name += c;
    }
    if (name.ends_with(' ')) name.pop_back();
    return name;
}

const Profile* find_profile(const Records& records, std::string_view name) {
    const auto found = std::ranges::find(records.profiles, name, &Profile::name);
    return found != records.profiles.end() ? &*found : nullptr;
}

Victories victories_over(const Records& records, const std::string& winner, const std::string& loser) {
    const auto found = std::ranges::find_if(records.head_to_head, victories_between(winner, loser));
    return found != records.head_to_head.end() ? *found : Victories{winner, loser};
}

std::vector<Profile> ranked(const Records& records) {
    std::vector<Profile> profiles = records.profiles;
    std::ranges::sort(profiles, [](const Profile& a, const Profile& b) {
        return std::tie(b.wars_won, b.rounds_won, a.name) < std::tie(a.wars_won, a.rounds_won, b.name);
    });
    return profiles;
}

void record_last_round(Records& records, const War& war) {
    record_round(records, war, Occasion::war);
}

void record_quick_round(Records& records, const War& match) {
    record_round(records, match, Occasion::quick_match);
}

Tips tips_to_teach(const Records& records, std::string_view name) {
    const Profile* known = find_profile(records, name);
    const Profile& profile = known ? *known : Profile{};
    const bool is_new = profile.rounds_won + profile.rounds_lost + profile.rounds_drawn < rounds_as_newcomer;
    Tips tips;
    for (Tip tip : every<Tip>())
        tips.set(tip, (is_new || crowd_tips.has(tip)) && !profile.learnt.has(tip));
    return tips;
}

void record_learning(Records& records, std::string_view name, Tips learnt) {
    const auto profile = std::ranges::find(records.profiles, name, &Profile::name);
    if (profile != records.profiles.end()) profile->learnt = profile->learnt | learnt;
}

} // namespace two_swords
