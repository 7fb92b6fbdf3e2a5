#include <two_swords/screens/war_flow.hpp>

#include "arena_screen.hpp"
#include "online/play/leader.hpp"
#include "round/shelving.hpp"
#include "war/results/finish_screen.hpp"
#include "war/results/results_screen.hpp"
#include "war/results/victory_screen.hpp"
#include "war/select/select_screen.hpp"

#include <two_swords/bot/war_choices.hpp>
#include <two_swords/content/mod_file.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>
#include <vector>

namespace two_swords {
namespace {

void abandon_round(Context& context, const SharedCampaign& campaign) {
    if (context.online) return context.online->request(CallDraw{});
    campaign->apply(CallDraw{});
    context.storage.save_war(campaign->war());
    go_to_select(context, campaign);
}

// At once, since the window may be closed before the results are shown.
void count_round(Context& context, Campaign& campaign, const World& end) {
    if (!campaign.apply(round_ending(end))) return;
    if (!is_guest(context)) return context.storage.save_round(campaign.war());
    context.storage.save_records([war = campaign.war()](Records& records) { record_last_round(records, war); });
}

void show_results(Context& context, const SharedCampaign& campaign, const std::shared_ptr<const Recording>& recording) {
    if (campaign->in_round()) return abandon_round(context, campaign);
    context.screens.replace_all(make_results_screen(context, campaign, {recording}));
    if (auto finish = make_finish_screen(context, *recording)) context.screens.push(std::move(finish));
}

// Online, each PC does it for its own people, and the host for the bots.
void begin_preparing(Context& context, Campaign& campaign) {
    const War& war = campaign.war();
    const Participants people = people_among(controllers_here(context, war));
    for (Participant who : war.participants()) {
        if (war.players[who].bot ? is_guest(context) : !people.has(who)) continue;
        act(context, campaign, SetReady{who, false});
        act(context, campaign, PickHero{who, campaign.tuning().heroes[war.players[who].hero].id});
        if (!war.players[who].bot) continue;
        for (const WarAction& action : plan_preparations(campaign, who))
            act(context, campaign, action);
    }
}

HudCaption war_caption(const War& war, Participant who, const Tuning& rules) {
    const bool fairies = war.terms.contest == Contest::fairies;
    const int brought = fairies ? fairies_brought(war.players[who], rules) : 0;
    // The HUD adds the chain to those left at home, as it grows and shrinks.
    return {.name = war.players[who].name,
            .counts_fairies = fairies,
            .score = fairies ? war.players[who].reserve - brought : score(war, who),
            .goal = goal_of(war, who),
            .brought = brought};
}

} // namespace

std::uint64_t fresh_seed() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::uint64_t>{}(entropy);
}

SharedCampaign campaign_of(Context& context, War war) {
    std::shared_ptr<const Tuning> tuning = rules_in_force(context);
    try {
        if (war.terms.mod)
            tuning = std::make_shared<const Tuning>(with_mod(*tuning, read_mod_again(*war.terms.mod, context.folders)));
    } catch (const FileError& error) {
        context.notices.warn(
            fmt::format("This war goes on without the rules of {}: {}", war.terms.mod->name, error.cause()));
    }
    learn_skins(context.gfx, *tuning);
    for (const Player& player : war.players) {
        if (!tuning->heroes.find(name_of(player.hero)))
            context.notices.warn(fmt::format("The rules no longer have the hero '{}', so {} is {} again.",
                                             name_of(player.hero), player.name, name_of(player.hero.base())));
    }
    const std::vector<Variant>& known = tuning->variants;
    for (const std::string& id : war.terms.variants)
        if (std::ranges::find(known, id, &Variant::id) == known.end())
            context.notices.warn(
                fmt::format("The rules no longer have the variant '{}', so this war goes on without it.", id));
    return std::make_shared<Campaign>(std::move(war), std::move(tuning));
}

void go_to_war(Context& context, War war) {
    if (Leader* leader = leader_of(context)) return leader->lead_war(std::move(war));
    go_to_select(context, campaign_of(context, std::move(war)));
}

void go_to_select(Context& context, SharedCampaign campaign) {
    if (victor(campaign->war())) return context.screens.replace_all(make_victory_screen(context, std::move(campaign)));
    begin_preparing(context, *campaign);
    context.screens.replace_all(make_select_screen(context, std::move(campaign)));
}

void go_to_arena(Context& context, SharedCampaign campaign) {
    keep_preparations(context, campaign->war());
    context.screens.replace_all(make_arena_screen(context, std::move(campaign)));
}

bool go_to_round(Context& context, const SharedCampaign& campaign, std::shared_ptr<const Level> level) {
    const War& war = campaign->war();
    if (!campaign->apply(arena_choice(arena_chooser(war), *level))) return false;
    RoundPlan plan{.setup = next_round(war, std::move(level), campaign->tuning()),
                   .controllers = controllers_of(war),
                   .teaches = true};
    for (Participant who : war.participants())
        plan.captions[who] = war_caption(war, who, rules_of(war, campaign->tuning()));
    const std::shared_ptr<const Recording> recorded = shelve_when_recorded(context, plan);
    plan.on_over = [&context, campaign](const World& end) { count_round(context, *campaign, end); };
    plan.on_finish = [&context, campaign, recorded](const World&) { show_results(context, campaign, recorded); };
    plan.on_draw_called = [&context, campaign] { abandon_round(context, campaign); };
    if (!is_guest(context)) context.storage.save_war(war);
    context.screens.replace_all(make_round_screen(context, std::move(plan)));
    return true;
}

bool has_begun(const Context& context, const War& war) {
    if (!war.history.empty()) return true;
    const std::optional<War>& saved = context.storage.war();
    return saved && saved->seed == war.seed;
}

void keep_preparations(Context& context, const War& war) {
    if (has_begun(context, war) && !victor(war) && !is_guest(context)) context.storage.change_war(war);
}

void leave_war(Context& context, const War& war) {
    keep_preparations(context, war);
    context.storage.save();
    is_guest(context) && !victor(war) ? go_to_title(context) : go_home(context);
}

void ask_to_leave_war(Context& context, const War& war) {
    Question question{"Leave for the title?", "Continue will bring you back to this war."};
    if (is_guest(context)) question = {"Leave the game?", "You can join again with the same invitation."};
    if (leader_of(context)) question = {"Back to the lobby?", "Everyone stops here. A war that has begun is saved."};
    question.on_yes = [&context, &war] { leave_war(context, war); };
    ask(context, std::move(question));
}

} // namespace two_swords
