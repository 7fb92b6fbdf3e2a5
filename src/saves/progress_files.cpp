#include "progress_files.hpp"

#include <two_swords/content/saved_mods.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace two_swords {
namespace {

// Far more than anyone will play, and far from overflow.
constexpr int largest_count = 999'999;

void describe_count(SavedNode node, const char* name, int& count) {
    if (!node.reading()) count = std::min(count, largest_count);
    node.number(name, count, 0, largest_count);
}

// A child that is written only if there is something to say, so that an older file is left as it was.
std::vector<SavedNode> child_if(SavedNode node, const char* name, bool is_needed) {
    return node.repeated(name, is_needed ? 1 : 0);
}

// The first release's variants are flags, so that it can still read the file. Any other is a <variant>.
void describe_variants(SavedNode terms, VariantIds& variants) {
    constexpr std::array flagged{"sudden_death", "fully_armed", "swarm"};
    std::vector<std::string> others;
    for (const std::string& id : variants)
        if (std::ranges::find(flagged, id) == flagged.end()) others.push_back(id);
    terms.list("variant", others, [](SavedNode row, std::string& id) { row.label("id", id); });
    for (const std::string& id : others)
        if (!id.empty()) variants.insert(canonical(id));

    for (const char* id : flagged) {
        bool chosen = variants.contains(id);
        terms.flag(id, chosen);
        if (chosen) variants.insert(id);
    }
}

void describe_terms(SavedNode node, Terms& terms) {
    node.choice("contest", terms.contest);
    const auto goals = goals_of(terms.contest);
    // A lost goal must not end the war early.
    if (node.reading()) terms.goal = goals.back();
    node.number("goal", terms.goal, 1, goals.back());
    describe_variants(node, terms.variants);
    for (const SavedNode mod : child_if(node, "mod", terms.mod.has_value()))
        describe_mod_source(mod, terms.mod ? *terms.mod : terms.mod.emplace());
}

void describe_player(SavedNode node, Player& player) {
    describe_name(node, "name", player.name);
    node.choice("bot", player.bot);
    describe_hero_id(node, "hero", player.hero);
    describe_count(node, "wins", player.wins);
    node.number("reserve", player.reserve, 0, largest_hoard);
    node.number("bring", player.bring, 0, longest_chain);
    node.number("gems", player.gems, 0, largest_hoard);

    const SavedNode items = node.child("items");
    describe_items(items, player.items);
    items.number("arrows", player.arrows, 0, 999);
    items.number("great_hearts", player.great_hearts, 0, 20);
    items.flag("bought_heart", player.bought_heart);
}

void describe_showing(SavedNode node, Showing& showing) {
    describe_hero_id(node, "hero", showing.hero);
    describe_count(node, "damage", showing.tally.damage_dealt);
    describe_count(node, "stolen", showing.tally.fairies_stolen);
    describe_count(node, "gems", showing.tally.gems_found);
    describe_count(node, "bonus_gems", showing.bonus_gems);
    describe_count(node, "brought", showing.brought);
    describe_count(node, "banked", showing.banked);
    describe_count(node, "score", showing.score);
    for (const SavedNode fled : child_if(node, "fled", showing.fled > 0))
        describe_count(fled, "fairies", showing.fled);
    for (const SavedNode friends : child_if(node, "friends", showing.friends > 0))
        describe_count(friends, "fairies", showing.friends);
    Tally& tally = showing.tally;
    for (const SavedNode feats : child_if(node, "feats", tally.longest_chain + tally.own_blast_damage > 0)) {
        describe_count(feats, "longest_chain", tally.longest_chain);
        describe_count(feats, "own_blasts", tally.own_blast_damage);
    }
}

// The <player> of each seat in turn. Reading takes the number of players from the last that is there.
template <typename T>
std::vector<SavedNode> player_nodes(SavedNode parent, Lineup<T>& lineup) {
    for (Participant who : all_participants)
        if (parent.child_if(lineup.has(who), "player", "seat", name_of(who)) && !lineup.has(who))
            lineup.resize(number_of(who));
    std::vector<SavedNode> nodes;
    for (Participant who : lineup.participants())
        nodes.push_back(parent.child("player", "seat", name_of(who)));
    return nodes;
}

void describe_team(SavedNode player, std::optional<Team>& team) {
    for (const SavedNode node : child_if(player, "team", team.has_value()))
        node.choice("number", team);
}

// Somebody must be left to fight.
bool are_all_partners(SavedNode node, const Teams& teams, int heroes) {
    const bool are = std::count(teams.begin(), teams.begin() + heroes, teams[Participant::one]) == heroes;
    if (are) node.complain("the players cannot all be on one team");
    return are;
}

void describe_round(SavedNode node, RoundRecord& round, int heroes) {
    round.showings.resize(heroes);
    node.label("arena", round.arena);
    node.choice("winner", round.winner);
    if (round.winner && !round.showings.has(*round.winner)) {
        node.complain(heroes == 2 ? "the winner must be none, p1 or p2" : "the winner must be none, p1, p2 or p3");
        round.winner.reset();
    }
    describe_count(node, "ticks", round.length);
    for (Participant who : all_participants) {
        const auto player = node.child_if(round.showings.has(who), "player", "seat", name_of(who));
        if (player && round.showings.has(who))
            describe_showing(*player, round.showings[who]);
        else if (player)
            player->complain(fmt::format("the war has no <player seat=\"{}\">", name_of(who)));
    }
}

void describe_tips(SavedNode node, Tips& tips) {
    for (Tip tip : every<Tip>()) {
        bool has = tips.has(tip);
        node.flag(std::string{name_of(tip)}.c_str(), has);
        tips.set(tip, has);
    }
}

void describe_profile(SavedNode node, Profile& profile) {
    describe_name(node, "name", profile.name);
    describe_hero_id(node, "hero", profile.hero);
    describe_count(node.child("wars"), "won", profile.wars_won);
    describe_count(node.child("wars"), "lost", profile.wars_lost);
    describe_count(node.child("rounds"), "won", profile.rounds_won);
    describe_count(node.child("rounds"), "lost", profile.rounds_lost);
    describe_count(node.child("rounds"), "drawn", profile.rounds_drawn);
    for (const SavedNode matches : child_if(node, "quick_matches", profile.matches_won + profile.matches_lost > 0)) {
        describe_count(matches, "won", profile.matches_won);
        describe_count(matches, "lost", profile.matches_lost);
    }
    for (const SavedNode learnt : child_if(node, "learnt", !profile.learnt.empty()))
        describe_tips(learnt, profile.learnt);
    const SavedNode bests = node.child("bests");
    describe_count(bests, "damage", profile.bests.damage);
    describe_count(bests, "stolen", profile.bests.stolen);
    describe_count(bests, "banked", profile.bests.banked);
    describe_count(bests, "gems", profile.bests.gems);
    describe_count(bests, "quickest_win", profile.bests.quickest_win);
}

void describe_victories(SavedNode node, Victories& victories) {
    describe_name(node, "winner", victories.winner);
    describe_name(node, "loser", victories.loser);
    describe_count(node, "wars", victories.wars);
    describe_count(node, "rounds", victories.rounds);
    for (const SavedNode matches : child_if(node, "quick_matches", victories.matches > 0))
        describe_count(matches, "won", victories.matches);
}

void describe_contenders(SavedNode node, Contenders& contenders) {
    const std::vector<SavedNode> players = player_nodes(node, contenders);
    for (Participant who : contenders.participants()) {
        const SavedNode player = players[index_of(who)];
        if (node.reading()) contenders[who] = default_contender(who);
        describe_name(player, "name", contenders[who].name);
        player.choice("bot", contenders[who].bot);
        describe_hero_id(player, "hero", contenders[who].hero);
        describe_team(player, contenders[who].team);
    }
    if (are_all_partners(node, teams_of(contenders), contenders.size()))
        for (Contender& contender : contenders)
            contender.team.reset();
}

// A profile whose name is lost or repeated keeps its figures, under a name that no other has.
void name_every_profile(std::vector<Profile>& profiles) {
    std::set<std::string> taken;
    std::vector<Profile*> nameless;
    for (Profile& profile : profiles)
        if (profile.name.empty() || !taken.insert(profile.name).second) nameless.push_back(&profile);
    int strangers = 0;
    for (Profile* profile : nameless)
        do
            profile->name = "Stranger " + std::to_string(++strangers);
        while (taken.contains(profile->name));
}

} // namespace

void describe_name(SavedNode node, const char* attribute, std::string& name) {
    node.custom(attribute, name, "a name", [&](std::string_view written) {
        const std::string tidied = tidy_name(printable(written, ' '));
        if (!tidied.empty()) name = tidied;
        if (tidied != tidy_name(printable(written, ' '), longest_kept_name + 2))
            node.complain(fmt::format("the end of {} is past the {} letters that a name may have", quoted_text(written),
                                      longest_kept_name));
        return !tidied.empty();
    });
}

void describe_items(SavedNode node, EnumArray<Item, int>& items) {
    for (Item item : every<Item>())
        node.number(std::string{name_of(item)}.c_str(), items[item], 0, item == Item::flask ? 9 : 1);
}

void describe(SavedNode root, War& war) {
    root.number("seed", war.seed);
    describe_count(root, "called_draws", war.called_draws);
    describe_terms(root.child("terms"), war.terms);
    const std::vector<SavedNode> players = player_nodes(root, war.players);
    for (Participant who : war.participants()) {
        const SavedNode node = players[index_of(who)];
        if (!node.exists()) root.complain("there is no <player seat=\"" + std::string{name_of(who)} + "\">");
        if (root.reading()) war.players[who].name = default_name(who);
        describe_player(node, war.players[who]);
        node.number("handicap", war.terms.handicap[who], -largest_handicap, largest_handicap);
        std::optional<Team> team;
        if (!root.reading() && war.terms.teams != each_alone) team = war.terms.teams[who];
        describe_team(node, team);
        war.terms.teams[who] = team.value_or(own_team(who));
    }
    if (are_all_partners(root, war.terms.teams, war.players.size())) war.terms.teams = each_alone;
    root.list("round", war.history,
              [&](SavedNode node, RoundRecord& round) { describe_round(node, round, war.players.size()); });
}

void describe(SavedNode root, Records& records) {
    root.list("profile", records.profiles, describe_profile);
    root.list("victories", records.head_to_head, describe_victories);
    std::optional<Contenders>& last = records.last_contenders;
    for (const SavedNode node : child_if(root, "last_quick_match", last.has_value()))
        describe_contenders(node, last ? *last : last.emplace(default_contenders()));
    name_every_profile(records.profiles);
}

} // namespace two_swords
