#include "select_advice.hpp"

#include <two_swords/progress/shop.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/queries.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

int starting_rank(const Booth& booth, const Tuning& rules) {
    return rank_for_chain(rules, std::max(fairies_brought(booth.player(), rules), rules.start_fairies));
}

} // namespace

int wares_within_means(const Booth& booth) {
    return static_cast<int>(std::ranges::count_if(
        every<Ware>(), [&](Ware ware) { return !why_not_buy(booth.war(), booth.who, ware, booth.tuning()); }));
}

Advice shop_advice(const Booth& booth) {
    const std::string gems = counted(booth.player().gems, "gem");
    if (wares_within_means(booth) == 0) return {gems, "Nothing to buy with that yet. Every round pays more."};
    return {gems + " to spend", "What you buy lasts the whole war."};
}

Advice bringing_advice(const Booth& booth) {
    const Tuning rules = rules_of(booth.war(), booth.tuning());
    const int rank = starting_rank(booth, rules);
    Advice advice{
        rank == 0 ? "A plain blade" : fmt::format("Blade rank {} of {}", rank, rules.blade_ranks),
        fmt::format("Your blade grows with every {} in your chain.", counted_fairies(rules.fairies_per_rank))};
    if (rules.blade_ranks == 0) advice = {"Your chain", "Fairies are bombs and a wall, but can be stolen."};

    const int brought = fairies_brought(booth.player(), rules);
    if (const int friends = friends_won(rules, brought, brought); friends > 0)
        advice.words +=
            fmt::format("\nGet {} home, and they bring {}.", counted_fairies(brought), counted(friends, "friend"));
    return advice;
}

void draw_spending_money(const Ui& ui, const Booth& booth, Rect row, bool calls) {
    if (wares_within_means(booth) == 0) return;
    const std::string words = fmt::format("{} to spend", booth.player().gems);
    const int width = ui.text.width(words, Face::bold) + 28;
    const Rect tag{row_value_area(row).centre().x - width / 2, row.y - (calls ? ui.age / 20 % 2 : 0), width, row.h};
    if (calls) draw_frame(ui, tag, Frame::parchment);
    draw_labelled(ui, "items/hud_gem", words, {tag.centre().x, tag.y + 5},
                  calls ? TextStyle{Face::bold, colours::sepia, Align::centre, TextEdge::none}
                        : TextStyle{Face::bold, colours::gold, Align::centre});
}

void draw_blade_ranks(const Ui& ui, const Booth& booth, Rect row) {
    const Tuning rules = rules_of(booth.war(), booth.tuning());
    const int rank = starting_rank(booth, rules);
    if (rules.blade_ranks == 0) return;
    draw_icon(ui, "ui/icon_swords", {row.x + 72, row.centre().y}, {.tint = rank > 0 ? white : colours::faint});
    for (int place = 0; place < rules.blade_ranks; ++place)
        draw_bar(ui, {row.x + 81 + 6 * place, row.bottom() - 11 - 2 * place, 5, 8 + 2 * place}, place < rank ? 1 : 0, 1,
                 colours::gold);
}

} // namespace two_swords
