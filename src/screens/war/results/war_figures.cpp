#include "war_figures.hpp"

#include <two_swords/ui/phrases.hpp>

#include <algorithm>
#include <cstdlib>

namespace two_swords {

void draw_comparison(const Ui& ui, Rect area, const Comparison& comparison, int percent) {
    const int most = std::max({comparison.values[Participant::one], comparison.values[Participant::two], 1});
    const Rect track{area.x, area.y + 15, area.w, 7};
    draw_labelled(ui, comparison.icon, comparison.label, {area.centre().x, area.y + 3},
                  {Face::plain, colours::parchment, Align::centre});
    draw_bar(ui, track, 0, most, colours::ink);
    for (Participant who : duellists) {
        const bool left = who == Participant::one;
        const int value = comparison.values[who] * percent / 100;
        const bool leads = percent == 100 && value > comparison.values[opponent_of(who)];
        ui.text.draw(std::to_string(value), {left ? area.x + 1 : area.right() - 1, area.y + 3},
                     {Face::bold, leads ? colour_of(who) : colours::bright, left ? Align::left : Align::right});

        const int length = static_cast<int>(std::int64_t{track.w / 2 - 2} * value / most);
        const Rect bar{left ? track.centre().x - 1 - length : track.centre().x + 1, track.y + 1, length, track.h - 2};
        ui.gfx.fill(bar, colour_of(who));
        ui.gfx.fill({bar.x, bar.y, bar.w, 1}, blend(colour_of(who), with_alpha(colours::bright, 130)));
        ui.gfx.fill({bar.x, bar.bottom() - 1, bar.w, 1}, blend(colour_of(who), with_alpha(colours::dusk, 110)));
    }
}

std::array<Comparison, 3> compare_tallies(std::span<const RoundRecord> rounds) {
    Comparison damage{"ui/icon_swords", "Damage dealt"};
    Comparison stolen{"fairies/stray", "Fairies stolen"};
    Comparison gems{"ui/icon_gem", "Gems found"};
    const auto add = [](int& total, int more) { total = std::min(total + more, 99'999); };
    for (const RoundRecord& round : rounds) {
        for (Participant who : duellists) {
            add(damage.values[who], round.showings[who].tally.damage_dealt);
            add(stolen.values[who], round.showings[who].tally.fairies_stolen);
            add(gems.values[who], round.showings[who].tally.gems_found);
        }
    }
    return {damage, stolen, gems};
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
