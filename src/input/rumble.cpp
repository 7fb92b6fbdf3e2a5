#include <two_swords/input/input.hpp>
#include <two_swords/input/rumble.hpp>
#include <two_swords/world/world.hpp>

namespace two_swords {
namespace {

constexpr int blast_felt_within = 6 * tile_size;

Rumble rumble_of(const Event& event, Participant who, Vec hero_at) {
    if (event.kind == EventKind::blast) {
        const int nearness = std::max(0, blast_felt_within - length(event.place.at - hero_at).floor());
        return {90 * nearness / blast_felt_within, 260};
    }
    if (event.who != who) return {};
    switch (event.kind) {
    case EventKind::fall: return {100, 500};
    case EventKind::hit:
        if (event.harm == Harm::poison || event.harm == Harm::mist) return {25, 80};
        return {event.severe ? 90 : 65, 180};
    case EventKind::blade_grew: return {20, 90};
    case EventKind::shield_break: return {60, 200};
    case EventKind::chain_cut: return {40, 120};
    case EventKind::blown:
    case EventKind::block: return {30, 70};
    default: return {};
    }
}

} // namespace

Rumble rumble_for(const Events& events, Participant who, Vec hero_at) {
    Rumble strongest;
    for (const Event& event : events) {
        const Rumble rumble = rumble_of(event, who, hero_at);
        if (rumble.strength > strongest.strength) strongest = rumble;
    }
    return strongest;
}

void play_rumble(Input& input, const Controllers& controllers, const World& world, const Events& events) {
    for (const Hero& hero : world.heroes)
        if (const auto seat = seat_in(controllers[hero.who]))
            input.rumble(*seat, rumble_for(events, hero.who, hero.whereabouts().at));
}

} // namespace two_swords
