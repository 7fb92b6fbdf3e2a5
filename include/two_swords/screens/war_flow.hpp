// The course of a war: select, arena, round, results, and round again until victory. Each of these functions puts its
// screen in place of all the others. The screens share one Campaign: they read its war, and turn presses into actions.
#pragma once

#include <two_swords/match/match.hpp>
#include <two_swords/progress/campaign.hpp>
#include <two_swords/progress/war.hpp>

#include <cstdint>
#include <memory>

namespace two_swords {

struct Context;

using SharedCampaign = std::shared_ptr<Campaign>;

inline Controllers controllers_of(const War& war) {
    BotSkills bots;
    for (Participant who : war.participants())
        bots[who] = war.players[who].bot;
    return seated(bots, war.players.size());
}

// Different on each call.
std::uint64_t fresh_seed();

// With the rules of its mod. It says in a notice what the rules no longer have.
SharedCampaign campaign_of(Context& context, War war);
// Begins a war, or goes on with a saved one.
void go_to_war(Context& context, War war);

// Before a round, or back from the choice of arena: the bots prepare, and no person is ready. A war that is won goes to
// its victory instead.
void go_to_select(Context& context, SharedCampaign campaign);

// Everyone is ready.
void go_to_arena(Context& context, SharedCampaign campaign);

// Saves the war, in place of the one that the players agreed to lose, and fights its next round. Results, saving and
// victory follow by themselves. Returns false, and does nothing, if that arena may not be chosen now.
bool go_to_round(Context& context, const SharedCampaign& campaign, std::shared_ptr<const Level> level);

// Whether its first round has started. Until then it is not saved, and has replaced no other.
bool has_begun(const Context& context, const War& war);

// Has what was chosen and bought between rounds saved, if the war has begun. It costs little when nothing has changed.
void keep_preparations(Context& context, const War& war);

// Goes to the title, or an online game's lobby, saving what was bought if the war is under way.
void leave_war(Context& context, const War& war);
// The same, after a question. The war must last until it is answered.
void ask_to_leave_war(Context& context, const War& war);

} // namespace two_swords
