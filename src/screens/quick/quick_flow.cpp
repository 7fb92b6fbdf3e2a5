#include "quick_flow.hpp"

#include "online/play/leader.hpp"
#include "round/shelving.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

std::string quick_round_heading(const QuickSeries& series, const Level& level) {
    const War& match = series.match();
    const Participants poised = at_match_point(match);
    const std::string stakes = poised.empty()                         ? fmt::format("Round {}", round_number(match))
                               : poised.size() < match.players.size() ? "Match point"
                                                                      : "The decider";
    const std::string& occasion = series.occasion.name;
    return fmt::format("{}{}{}: {}", occasion, occasion.empty() ? "" : ". ", stakes, level.name);
}

// At once, since the window may be closed before the score is shown.
void count_quick_round(Context& context, QuickSeries& series, const World& end) {
    if (!series.campaign.apply(round_ending(end))) return;
    for (Participant who : series.match().participants())
        if (team_of(series.match(), victor(series.match())).has(who)) ++series.matches_won[who];
    if (series.occasion.save_round) return series.occasion.save_round(series.match());
    context.storage.save_records([match = series.match()](Records& records) { record_quick_round(records, match); });
}

} // namespace

void fight_quick_round(Context& context, const SharedSeries& series, const std::shared_ptr<const Level>& level) {
    const War& match = series->match();
    RoundPlan plan{.setup = begin_quick_round(series->campaign, level).value(),
                   .controllers = controllers_of(match),
                   .heading = quick_round_heading(*series, *level),
                   .quit_warning = series->occasion.quit_warning,
                   .teaches = true,
                   .is_brisk = true};
    for (Participant who : match.participants())
        plan.captions[who] = {.name = match.players[who].name, .score = score(match, who), .goal = match.terms.goal};

    const std::shared_ptr<const Recording> recorded = shelve_when_recorded(context, plan);
    plan.on_over = [&context, series](const World& end) { count_quick_round(context, *series, end); };
    plan.on_finish = [&context, series, recorded](const World&) {
        series->gif = {recorded};
        context.screens.replace_all(make_quick_interlude_screen(context, series, *recorded));
    };
    plan.on_skipped = series->occasion.on_skipped;
    plan.on_draw_called = [&context, series, level] {
        if (context.online) return context.online->request(CallDraw{});
        series->campaign.apply(CallDraw{});
        fight_quick_round(context, series, level);
    };
    context.screens.replace_all(make_round_screen(context, std::move(plan)));
}

void go_to_quick_round(Context& context, const SharedSeries& series) {
    if (Leader* leader = leader_of(context)) return leader->fight_on();
    if (!context.online) fight_quick_round(context, series, series->arenas.take().level);
}

void go_to_quick_ending(Context& context, const SharedSeries& series) {
    if (series->occasion.on_won) return series->occasion.on_won();
    context.screens.replace_all(make_quick_ending_screen(context, series));
}

} // namespace two_swords
