#include "tournament_flow.hpp"

#include "quick/quick_flow.hpp"
#include "tournament_words.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

QuickOccasion occasion_of_bout(Context& context, const Tournament& tournament) {
    const TournamentRound begun = coming_round(tournament);
    const Pairing pairing = next_pairing(tournament).value();
    const Participants people = people_next(tournament);
    // Someone alone may have played on any pad.
    const PadHolders holders =
        people.size() > 1 ? PadHolders{pairing[Participant::one], pairing[Participant::two]} : PadHolders{};

    QuickOccasion occasion{.name = bout_name(tournament, begun.bout),
                           .quit_warning = "The tournament is saved, with the rounds won so far. This one is not."};
    occasion.save_round = [&context, begun](const War& match) {
        if (context.storage.tournament().why_not(last_round_of(match, begun)))
            context.notices.warn("The tournament was changed elsewhere, so this round counts only in the records.");
        context.storage.save_tournament_round(match, begun);
    };
    occasion.on_won = [&context, holders] { go_to_tournament(context, {.holders = holders}); };
    if (people.empty())
        occasion.on_skipped = [&context, begun] {
            go_to_tournament(context, {.is_skipping = coming_round(context.storage.tournament()).bout == begun.bout});
        };
    return occasion;
}

} // namespace

std::unique_ptr<Screen> make_tournament_screen(Context& context) {
    if (next_pairing(context.storage.tournament())) return make_tournament_board_screen(context);
    return make_tournament_entry_screen(context);
}

void begin_tournament(Context& context, const std::vector<Competitor>& competitors, const TournamentTerms& terms) {
    const auto draw_lots = [&context, competitors, terms] {
        context.storage.save_tournament(draw_tournament(competitors, terms, context.seeds.next()));
        go_to_tournament(context, {.is_newly_drawn = true});
    };
    if (!next_pairing(context.storage.tournament())) return draw_lots();
    ask(context, {"Replace the tournament?",
                  "The one that is under way will be lost. Its matches so far stay in the records.", draw_lots});
}

void go_to_tournament(Context& context, BoardArrival arrival) {
    const Tournament& tournament = context.storage.tournament();
    if (champion_of(tournament))
        context.screens.replace_all(make_champion_screen(context));
    else if (next_pairing(tournament))
        context.screens.replace_all(make_tournament_board_screen(context, arrival));
    else
        go_to_title(context); // Its file has been deleted.
}

void go_to_bout(Context& context, ArenaRotation arenas) {
    const Tournament& tournament = context.storage.tournament();
    Campaign campaign{make_bout_match(tournament, *context.tuning), context.tuning};
    const auto series = std::make_shared<QuickSeries>(QuickSeries{std::move(campaign), std::move(arenas)});
    series->occasion = occasion_of_bout(context, tournament);
    go_to_quick_round(context, series);
}

bool lacks_arenas(Context& context, const ArenaRotation& arenas) {
    if (arenas.is_barren()) context.notices.post("There is no arena that can be played.", "ui/icon_warning");
    return arenas.is_barren();
}

Competitor newcomer_to(const std::vector<Competitor>& entered, const Context& context, std::string name,
                       std::optional<Skill> bot) {
    const Profile* profile = bot ? nullptr : find_profile(context.storage.records(), name);
    const auto takers = [&](HeroId hero) { return std::ranges::count(entered, hero, &Competitor::hero); };
    return {std::move(name), bot,
            context.tuning->heroes[profile ? profile->hero : std::ranges::min(every<StockHero>(), {}, takers)].id};
}

std::vector<Competitor> still_present(const Tournament& tournament) {
    std::vector<Competitor> present = tournament.competitors;
    std::erase_if(present, [](const Competitor& competitor) { return competitor.has_left; });
    return present;
}

Participants people_next(const Tournament& tournament) {
    Participants people;
    if (const std::optional<Pairing> pairing = next_pairing(tournament))
        for (Participant side : pairing->participants())
            people.set(side, !tournament.competitors[(*pairing)[side]].bot);
    return people;
}

} // namespace two_swords
