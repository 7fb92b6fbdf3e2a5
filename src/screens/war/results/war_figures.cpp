#include "war_figures.hpp"

#include <two_swords/progress/awards.hpp>
#include <two_swords/ui/phrases.hpp>

#include <algorithm>
#include <cstdlib>

namespace two_swords {

namespace {

void draw_duel_bars(const Ui& ui, Rect area, const Comparison& comparison, int percent) {
    const int most = std::max({comparison.values[Participant::one], comparison.values[Participant::two], 1});
    const Rect track{area.x, area.y + 15, area.w, 7};
    draw_bar(ui, track, 0, most, colours::ink);
    for (Participant who : comparison.values.participants()) {
        const bool left = who == Participant::one;
        const int value = comparison.values[who] * percent / 100;
        const bool leads = percent == 100 && comparison.is_led_by(who);
        ui.text.draw(std::to_string(value), {left ? area.x + 1 : area.right() - 1, area.y + 3},
                     {Face::bold, leads ? colour_of(who) : colours::bright, left ? Align::left : Align::right});

        const int length = static_cast<int>(std::int64_t{track.w / 2 - 2} * value / most);
        const Rect bar{left ? track.centre().x - 1 - length : track.centre().x + 1, track.y + 1, length, track.h - 2};
        ui.gfx.fill(bar, colour_of(who));
        ui.gfx.fill({bar.x, bar.y, bar.w, 1}, blend(colour_of(who), with_alpha(colours::bright, 130)));
        ui.gfx.fill({bar.x, bar.bottom() - 1, bar.w, 1}, blend(colour_of(who), with_alpha(colours::dusk, 110)));
    }
}

void draw_crowd_figures(const Ui& ui, Rect area, const Comparison& comparison, int percent) {
    const int pitch = area.w / comparison.values.size();
    ui.gfx.fill({area.x, area.y + 13, area.w, 12}, colours::ink);
    for (Participant who : comparison.values.participants()) {
        const bool leads = percent == 100 && comparison.is_led_by(who);
        draw_labelled(ui, fmt::format("items/hud_fairy_{}", name_of(who)),
                      std::to_string(comparison.values[who] * percent / 100),
                      {area.x + pitch * static_cast<int>(who) + pitch / 2, area.y + 15},
                      {leads ? Face::bold : Face::plain, leads ? colours::bright : colour_of(who), Align::centre});
    }
}

} // namespace

bool Comparison::is_led_by(Participant who) const {
    return std::ranges::count_if(values, [&](int value) { return value >= values[who]; }) == 1;
}

void draw_comparison(const Ui& ui, Rect area, const Comparison& comparison, int percent) {
    draw_labelled(ui, comparison.icon, comparison.label, {area.centre().x, area.y + 3},
                  {Face::plain, colours::parchment, Align::centre});
    (comparison.values.size() == 2 ? draw_duel_bars : draw_crowd_figures)(ui, area, comparison, percent);
}

std::array<Comparison, 3> compare_tallies(std::span<const RoundRecord> rounds) {
    const auto each = [&](int Tally::*figure) {
        return figure_of_each(rounds.front().showings.size(),
                              [&](Participant who) { return tally_over(rounds, who).*figure; });
    };
    return {{{"ui/icon_swords", "Damage dealt", each(&Tally::damage_dealt)},
             {"fairies/stray", "Fairies stolen", each(&Tally::fairies_stolen)},
             {"ui/icon_gem", "Gems found", each(&Tally::gems_found)}}};
}

std::array<Comparison, 5> round_figures(const RoundRecord& round) {
    const auto each = [&](int Showing::*figure) {
        return figure_of_each(round.showings.size(), [&](Participant who) { return round.showings[who].*figure; });
    };
    const auto [damage, stolen, gems] = compare_tallies({&round, 1});
    return {damage,
            stolen,
            {"ui/icon_fairy", "Fairies banked", each(&Showing::banked)},
            gems,
            {"ui/icon_purse", "Bonus gems", each(&Showing::bonus_gems)}};
}

int score_after(const War& war, Participant who, int rounds) {
    if (rounds > 0) return war.history[rounds - 1].showings[who].score;
    if (war.terms.contest == Contest::wins) return 0;
    const Lineup<Showing>& first = war.history.front().showings;
    int start = first[who].score;
    for (Participant each : war.participants())
        if (team_of(war, who).has(each)) start -= first[each].banked + first[each].friends - first[each].brought;
    return std::max(start, 0);
}

void draw_emblems(const Ui& ui, Participants some, Point centre) {
    constexpr int pitch = 14;
    centre.x -= (some.size() - 1) * pitch / 2;
    for (Participant who : all_participants) {
        if (!some.has(who)) continue;
        draw_icon(ui, emblem_of(who), centre);
        centre.x += pitch;
    }
}

std::vector<std::string> banking_in_words(const War& war, Participant who) {
    const Showing& showing = war.history.back().showings[who];
    const int gain = showing.banked + showing.friends - showing.brought;
    const std::string friends = showing.friends > 0 ? " + " + counted(showing.friends, "friend") : "";
    std::vector<std::string> lines{fmt::format("{} banked{} − {} brought = {}{}", showing.banked, friends,
                                               showing.brought, gain < 0 ? "−" : "", std::abs(gain))};
    if (showing.fled > 0) lines.push_back(fmt::format("{} flew home from the fall", counted_fairies(showing.fled)));
    return lines;
}

} // namespace two_swords
