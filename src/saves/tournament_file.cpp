#include "tournament_file.hpp"

#include "progress_files.hpp"

#include <two_swords/content/saved_mods.hpp>
#include <two_swords/progress/tournament_draw.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int most_draws = 9999;

// Returns false, for a reader that can go no further.
bool give_up(SavedNode node, const std::string& cause) {
    node.complain(cause);
    return false;
}

void describe_tournament_terms(SavedNode node, TournamentTerms& terms) {
    // A lost goal must not end anything early.
    if (node.reading()) terms = {.rounds_to_win = longest_bout, .bouts_to_win = most_bouts_to_win};
    node.choice("style", terms.style);
    node.number("rounds_to_win", terms.rounds_to_win, 1, longest_bout);
    node.number("matches_to_win", terms.bouts_to_win, fewest_bouts_to_win, most_bouts_to_win);
}

void describe_competitor(SavedNode node, Competitor& competitor) {
    describe_name(node, "name", competitor.name);
    node.choice("bot", competitor.bot);
    describe_hero_id(node, "hero", competitor.hero);
    node.flag("left", competitor.has_left);
}

// The names follow from the draw. They are there for whoever reads the file, and to show that nothing has slipped.
void describe_bout(SavedNode node, Bout& bout, Lineup<std::string>& names) {
    node.choice("winner", bout.winner);
    if (bout.winner && !names.has(*bout.winner)) {
        node.complain("the winner must be none, p1 or p2");
        bout.winner.reset();
    }
    node.flag("forfeit", bout.is_forfeit);
    bout.draws = std::min(bout.draws, most_draws);
    node.number("draws", bout.draws, 0, most_draws);
    for (Participant side : names.participants()) {
        const SavedNode player = node.child("player", "seat", name_of(side));
        describe_name(player, "name", names[side]);
        player.number("wins", bout.wins[side], 0, longest_bout);
    }
}

Lineup<std::string> names_in(const Tournament& tournament, const Pairing& pairing) {
    return {tournament.competitors[pairing[Participant::one]].name,
            tournament.competitors[pairing[Participant::two]].name};
}

bool read_competitor(SavedNode node, std::vector<Competitor>& entered) {
    Competitor competitor;
    describe_competitor(node, competitor);
    const std::optional<EntryRefusal> refusal = why_not_enter(entered, competitor.name);
    if (refusal == EntryRefusal::unfit_name) return give_up(node, "this entrant has no name");
    if (refusal == EntryRefusal::name_taken) return give_up(node, quoted_text(competitor.name) + " is entered twice");
    if (refusal) return give_up(node, fmt::format("there is room for only {} entrants", most_competitors));
    entered.push_back(competitor);
    return true;
}

bool read_bout(SavedNode node, Tournament& tournament) {
    const std::optional<Pairing> pairing = next_pairing(tournament);
    if (!pairing) return give_up(node, "nobody is left to play this match");
    if (coming_round(tournament).bout < std::ssize(tournament.bouts))
        return give_up(node, "the match before this one has no winner");

    const Lineup<std::string> drawn = names_in(tournament, *pairing);
    Lineup<std::string> names = drawn;
    Bout bout;
    describe_bout(node, bout, names);
    if (names != drawn)
        return give_up(node, fmt::format("by the draw, this match is {} against {}",
                                         quoted_text(drawn[Participant::one]), quoted_text(drawn[Participant::two])));
    for (Participant side : names.participants())
        if (!bout.winner && bout.wins[side] >= tournament.terms.rounds_to_win) bout.winner = side;
    bout.is_forfeit = bout.is_forfeit && bout.winner;
    tournament.bouts.push_back(bout);
    return true;
}

// Returns whether it all fits together. If not, the last complaint says why.
bool read_tournament(SavedNode root, Tournament& tournament) {
    root.number("seed", tournament.seed);
    describe_tournament_terms(root.child("terms"), tournament.terms);
    for (const SavedNode node : root.repeated("entrant", 0))
        if (!read_competitor(node, tournament.competitors)) return false;
    if (const auto count = std::ssize(tournament.competitors); count > 0 && count < fewest_competitors)
        return give_up(root, fmt::format("a tournament needs at least {} entrants", fewest_competitors));
    for (const SavedNode node : root.repeated("match", 0))
        if (!read_bout(node, tournament)) return false;
    award_forfeits(tournament);
    return true;
}

void write_tournament(SavedNode root, Tournament& tournament) {
    root.number("seed", tournament.seed);
    describe_tournament_terms(root.child("terms"), tournament.terms);
    root.list("entrant", tournament.competitors, describe_competitor);
    const std::vector<Pairing> pairings = pairings_of(tournament);
    const std::vector<SavedNode> nodes = root.repeated("match", tournament.bouts.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        Lineup<std::string> names = names_in(tournament, pairings.at(index));
        describe_bout(nodes[index], tournament.bouts[index], names);
    }
}

std::optional<SavedNode::Flaw> tournament_damage(XmlElement& root) {
    Tournament tournament;
    std::vector<SavedNode::Flaw> flaws;
    if (read_tournament(SavedNode::for_reading(root, flaws), tournament)) return std::nullopt;
    return flaws.back();
}

} // namespace

void describe(SavedNode root, Tournament& tournament) {
    if (!root.reading()) return write_tournament(root, tournament);
    if (!read_tournament(root, tournament) || tournament.competitors.empty()) tournament = {};
}

SavedFormat tournament_format() {
    return {.root = "tournament", .version = 1, .find_damage = tournament_damage};
}

void describe(SavedNode root, std::optional<TournamentChange>& change) {
    for (const SavedNode node : root.repeated("unsaved_tournament", change ? 1 : 0)) {
        if (root.reading()) change.emplace();
        describe(node.child("before"), change.value().before);
        describe(node.child("after"), change.value().after);
    }
}

} // namespace two_swords
