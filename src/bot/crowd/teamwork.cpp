// What a bot does for a partner: comes to their aid, hands them fairies, and holds its blow when they are in the way.
#include "mind.hpp"

#include <algorithm>

namespace two_swords {
namespace {

constexpr Fixed rescue_range = 192_px;
constexpr Ticks between_passes = 12;

} // namespace

bool comes_to_rescue(const Turn& turn) {
    return turn.rival->besets_partner && turn.mind.goals.mood != Mood::retreat &&
           within(turn.to(turn.rival->body.place), rescue_range);
}

// It gives up a rank of its own only to a partner who is two behind, so fairies never go back and forth.
bool has_gift_for(const Turn& turn, int partners_fairies) {
    const Tuning& rules = turn.rules();
    const int mine = turn.me.chain.size();
    const int their_rank = rank_for_chain(rules, partners_fairies);
    const int needed = (their_rank + 1) * rules.fairies_per_rank - partners_fairies;
    if (rules.pass_reach == 0_px || their_rank == rules.blade_ranks || needed > mine) return false;
    return rank_for_chain(rules, mine - needed) >= std::min(rank_for_chain(rules, mine), their_rank + 1);
}

// It feels a partner beside it at once, since a press that came late would leave a bomb.
bool passes_fairy(const Turn& turn) {
    const Hero& me = turn.me;
    Handiwork& hands = turn.mind.handiwork;
    if (me.action != Action::free || me.buttons.held.has(Button::bomb) || turn.mind.now < hands.next_pass) return false;
    const Hero* partner = partner_in_reach(turn.world, me);
    if (!partner || !has_gift_for(turn, partner->chain.size())) return false;
    hands.next_pass = turn.mind.now + between_passes + turn.mind.style.hesitation;
    return true;
}

bool endangers_partner(const Turn& turn, const Bearing& bearing, Fixed width) {
    if (turn.rules().partners_hurt == 0) return false;
    const Fixed half_hero = turn.rules().hero_size / 2;
    return std::ranges::any_of(turn.seen.bystanders, [&](const Bystander& other) {
        const Vec apart = turn.to(other.place);
        const Fixed ahead = along(apart, bearing.way);
        return other.is_partner && share_plane(other.place, turn.me.body.place) && ahead > 0_px &&
               ahead < bearing.ahead + half_hero && abs(along(apart, across(bearing.way))) < width / 2 + half_hero;
    });
}

bool screens_rival(const Turn& turn, Spot spot) {
    const auto is_there = [&](const Bystander& other) { return other.is_partner && spot_of(other.place) == spot; };
    return turn.rules().partners_hurt != 0 && std::ranges::any_of(turn.seen.bystanders, is_there);
}

} // namespace two_swords
