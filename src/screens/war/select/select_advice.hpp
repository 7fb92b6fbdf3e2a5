// What a player's booth of the select screen says of their gems, and of what the fairies that they bring will give.
#pragma once

#include "booth.hpp"

#include <string>

namespace two_swords {

struct Advice {
    std::string title;
    std::string words;
};

// How many of the shop's wares they could buy now.
int wares_within_means(const Booth& booth);

Advice shop_advice(const Booth& booth);
Advice bringing_advice(const Booth& booth);

// In the Shop row, if there is anything that the gems would buy. It bobs while it `calls`.
void draw_spending_money(const Ui& ui, const Booth& booth, Rect row, bool calls);

// In the Bring row: a bar for each rank of the blade, lit for those that they will start with.
void draw_blade_ranks(const Ui& ui, const Booth& booth, Rect row);

} // namespace two_swords
