// The shop between rounds. Asking whether something may be bought is apart from buying it, so that a screen can say
// why not and a bot can plan. `tuning` is the rules as loaded; the war's variants are applied to it here.
#pragma once

#include <two_swords/progress/war.hpp>

#include <cstdint>
#include <optional>

namespace two_swords {

// Each Great Heart costs its buyer more than the last.
int price_of(const War& war, Participant who, Ware ware, const Tuning& tuning);

// How many the player has.
int owned(const War& war, Participant who, Ware ware, const Tuning& tuning);

enum class ShopRefusal : std::uint8_t {
    owned,
    outclassed,
    needs_bow,
    quiver_full,
    flasks_full,
    hearts_full,
    one_heart_a_visit,
    too_dear
};

// Nothing if they may buy it.
std::optional<ShopRefusal> why_not_buy(const War& war, Participant who, Ware ware, const Tuning& tuning);

} // namespace two_swords
