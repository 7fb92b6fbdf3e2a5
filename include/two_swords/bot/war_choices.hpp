// What a bot decides between the rounds of a war: its hero, its shopping, how many fairies to bring, and the arena.
// The same war always gives the same choices. `tuning` is the rules as loaded.
#pragma once

#include <two_swords/progress/war.hpp>

#include <vector>

namespace two_swords {

// Any hero before the first round. After that it keeps a winner, and now and then changes after a defeat.
HeroId choose_hero(const War& war, Seat seat);

// Buys what it wants and can afford, and returns what it bought, in order.
std::vector<Ware> go_shopping(War& war, Seat seat, const Tuning& tuning);

int choose_fairies(const War& war, Seat seat, const Tuning& tuning);

// From 0 to `offered` - 1.
int choose_arena(const War& war, int offered);

// Hero, shopping and fairies, in one go. Returns what it bought.
std::vector<Ware> prepare_for_round(War& war, Seat seat, const Tuning& tuning);

} // namespace two_swords
