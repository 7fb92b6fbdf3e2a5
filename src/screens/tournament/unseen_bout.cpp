#include "unseen_bout.hpp"

#include "tournament_flow.hpp"

#include <two_swords/match/match.hpp>
#include <two_swords/progress/campaign.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>

namespace two_swords {

UnseenBout::UnseenBout(Context& context)
    : context_{context}, begun_{coming_round(context.storage.tournament())}, arenas_{context} {}

void UnseenBout::tick() {
    arenas_.tick();
    if (const std::optional<War> match = round_.take()) context_.storage.save_tournament_round(*match, begun_);
    if (lacks_arenas(context_, arenas_) || is_over()) return;
    if (!round_.is_pending() && arenas_.is_ready()) start_round();
}

bool UnseenBout::is_over() const {
    const Tournament& tournament = context_.storage.tournament();
    const TournamentRound coming = coming_round(tournament);
    return arenas_.is_barren() || coming.seed != begun_.seed || coming.bout != begun_.bout ||
           !next_pairing(tournament) || !people_next(tournament).empty();
}

void UnseenBout::start_round() {
    Campaign campaign{make_bout_match(context_.storage.tournament(), *context_.tuning), context_.tuning};
    const Setup setup = begin_quick_round(campaign, arenas_.take().level).value();
    round_ = background_of(context_).start([campaign, setup]() mutable {
        Match round{setup, controllers_of(campaign.war())};
        while (!round.over())
            round.advance({});
        campaign.apply(round_ending(round.world()));
        return campaign.war();
    });
}

} // namespace two_swords
