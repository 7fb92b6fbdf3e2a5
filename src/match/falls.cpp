#include <two_swords/match/falls.hpp>

#include <algorithm>

namespace two_swords {
namespace {

// Of the bombs that went off in that tick, whether the nearest to the victim had been flung.
bool was_flung_at(const Hero& victim, const World& before, const World& after) {
    const Bomb* nearest = nullptr;
    const auto distance = [&](const Bomb& bomb) { return length(bomb.place.at - victim.body.place.at); };
    for (const Bomb& bomb : before.bombs)
        if (std::ranges::find(after.bombs, bomb.id, &Bomb::id) == after.bombs.end() &&
            (!nearest || distance(bomb) < distance(*nearest)))
            nearest = &bomb;
    return nearest && nearest->flung;
}

Fall examine_fall(Playback& playback, const Highlight& moment) {
    playback.seek(moment.tick - 1);
    const World before = playback.world();
    const Events& events = playback.advance();
    const Hero& victim = playback.world().hero(moment.victim);

    Fall fall{moment.tick, victim.who, victim.felled_by.participant(), victim.felled_with};
    fall.flung = fall.harm == Harm::blast && was_flung_at(victim, before, playback.world());
    for (const Event& event : events)
        if (event.kind == EventKind::hit && event.who == victim.who && event.harm == fall.harm && event.severe)
            fall.opening = before.hero(victim.who).load == Load::none ? Opening::from_behind : Opening::carrying;
    return fall;
}

} // namespace

std::vector<Fall> falls_in(Playback& playback) {
    playback.survey(playback.length());
    std::vector<Fall> falls;
    // All has been seen, so seeking adds none.
    for (const Highlight& highlight : playback.highlights())
        if (highlight.kind == EventKind::fall) falls.push_back(examine_fall(playback, highlight));
    return falls;
}

} // namespace two_swords
