#include <two_swords/match/coach.hpp>

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

// Near enough that a tip about the rival can be acted on while it is still on show.
constexpr Fixed rival_nearby = 160_px;

Tips tips_acted_on(const World& world, const Hero& pupil, const Events& events) {
    Tips done;
    done.set(Tip::blade, pupil.blade_rank > 0);
    for (const Event& event : events) {
        if (!event.who) continue;
        const bool own = event.who == pupil.who;
        if (own && event.kind == EventKind::fairy_taken) done.set(Tip::gather);
        if (own && event.kind == EventKind::prize_taken) done.set(Tip::prize);
        if (own && event.kind == EventKind::gust) done.set(Tip::gust);
        if (own && event.kind == EventKind::fairy_passed) done.set(Tip::pass);
        if (own && event.kind == EventKind::fling) done.set(Tip::fling);
        if (event.kind == EventKind::chain_cut && world.hero(*event.who).is_foe_of(pupil)) done.set(Tip::cut);
    }
    return done;
}

bool is_moment_for(Tip tip, const World& world, const Hero& pupil) {
    const Hero* rival = nearest_foe(world, pupil);
    // A tip must not give away a rival who has vanished.
    const bool faces_rival =
        rival && !rival->has(Status::vanished) && length(rival->body.place.at - pupil.body.place.at) < rival_nearby;
    if (pupil.fallen()) return tip == Tip::gust && pupil.wisp;
    switch (tip) {
    case Tip::gust: return false;
    case Tip::pass: return !pupil.chain.empty() && partner_in_reach(world, pupil);
    case Tip::gather: return !world.strays.empty();
    case Tip::blade: return pupil.blade_rank > 0;
    case Tip::prize: return world.prize.has_value();
    case Tip::cut: return faces_rival && !rival->chain.empty();
    case Tip::fling: return faces_rival && !pupil.chain.empty() && world.tuning->fling_speed > 0_px;
    }
    return false;
}

} // namespace

void Coach::watch(const World& world, const Events& events) {
    if (world.phase != Phase::fight) return tip_.reset();
    done_ = done_ | tips_acted_on(world, world.hero(pupil_), events);
    // Nobody flings by chance, so whoever has needs no telling.
    if (done_.has(Tip::fling)) given_.set(Tip::fling);

    if (tip_ == Tip::prize && !world.prize) wait_ = 0; // It has been taken, or has faded.
    // Whoever falls hears of their wisp at once.
    if (world.hero(pupil_).fallen() && tip_ != Tip::gust) {
        tip_.reset();
        wait_ = 0;
    }
    if (wait_ > 0 && --wait_ > 0) return;
    if (tip_) {
        tip_.reset();
        wait_ = rest_ticks;
    } else if (const std::optional<Tip> next = next_tip(world)) {
        tip_ = next;
        given_.set(*next);
        wait_ = tip_ticks;
    }
}

std::optional<Tip> Coach::next_tip(const World& world) const {
    for (Tip tip : every<Tip>())
        if (to_teach_.without(given_).has(tip) && is_moment_for(tip, world, world.hero(pupil_))) return tip;
    return std::nullopt;
}

} // namespace two_swords
