// What a bot decides between the rounds of a war: its hero, its shopping, how many fairies to bring, and the arena.
// The same war always gives the same choices.
#pragma once

#include <two_swords/core/random.hpp>
#include <two_swords/progress/campaign.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/progress/war_actions.hpp>

#include <vector>

namespace two_swords {

// What the bot does before a round, to be applied in order: it picks a hero, buys what it wants and can afford, chooses
// its fairies, and is ready. It holds nothing that would be refused.
std::vector<WarAction> plan_preparations(const Campaign& campaign, Participant who);

// What it picks the next round's arena by.
Random arena_whim(const War& war);

} // namespace two_swords
