#include <two_swords/progress/awards.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr EnumArray<Award, int Tally::*> award_figures{{{Award::long_chain, &Tally::longest_chain},
                                                        {Award::best_thief, &Tally::fairies_stolen},
                                                        {Award::own_bombs, &Tally::own_blast_damage},
                                                        {Award::hardest_hitter, &Tally::damage_dealt},
                                                        {Award::gem_hunter, &Tally::gems_found}}};

Honour honour_for(const War& war, Award award) {
    Honour honour{award};
    for (Participant who : war.participants()) {
        const int figure = tally_over(war.history, who).*award_figures[award];
        if (figure > honour.figure) honour = {award, {}, figure};
        honour.holders.set(who, figure == honour.figure);
    }
    return honour;
}

} // namespace

std::vector<Honour> honours_of(const War& war) {
    std::vector<Honour> honours;
    for (Award award : every<Award>())
        if (const Honour honour = honour_for(war, award);
            honour.holders.size() < war.players.size() && honours.size() < most_honours)
            honours.push_back(honour);
    return honours;
}

Tally tally_over(std::span<const RoundRecord> rounds, Participant who) {
    constexpr int most_shown = 99'999;
    Tally total;
    for (const RoundRecord& round : rounds) {
        const Tally& tally = round.showings[who].tally;
        total.longest_chain = std::max(total.longest_chain, tally.longest_chain);
        for (int Tally::*sum :
             {&Tally::damage_dealt, &Tally::fairies_stolen, &Tally::gems_found, &Tally::own_blast_damage})
            total.*sum = std::min(total.*sum + tally.*sum, most_shown);
    }
    return total;
}

} // namespace two_swords
