#include <two_swords/match/feats.hpp>

#include <two_swords/world/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int long_chain_length = 10;
constexpr auto aimed_harms =
    EnumSet<Harm>::of(Harm::swing, Harm::stab, Harm::dash, Harm::beam, Harm::arrow, Harm::burning_arrow);

// A carried bomb is off the ground too, and that is no feat.
bool had_bomb_in_flight(const World& before, const World& after) {
    return std::ranges::any_of(before.bombs, [&](const Bomb& bomb) {
        return bomb.state == BombState::flying && bomb.flight.thrower == Participant::one &&
               std::ranges::find(after.bombs, bomb.id, &Bomb::id) == after.bombs.end();
    });
}

std::optional<Feat> only_if(bool done, Feat feat) {
    return done ? std::optional{feat} : std::nullopt;
}

std::optional<Feat> feat_by_player(const World& before, const Event& event) {
    switch (event.kind) {
    case EventKind::fairy_taken: return only_if(event.amount >= long_chain_length, Feat::long_chain);
    case EventKind::block: return Feat::block;
    case EventKind::dash: return Feat::dash;
    case EventKind::exorcism: return Feat::exorcism;
    case EventKind::toss: return before.hero(Participant::one).load == Load::rock ? Feat::throw_rock : Feat::throw_bomb;
    case EventKind::arrow_lit: return Feat::light_arrow;
    case EventKind::torch_lit: return Feat::light_torch;
    case EventKind::reflect: return Feat::reflect;
    case EventKind::rock_pushed: return only_if(in_tube(*before.level, event.place), Feat::plug_tube);
    default: return std::nullopt;
    }
}

// By pushing against it, or with their own bomb or rock.
bool rival_cut_own_chain(const World& before, const Events& events) {
    return before.hero(Participant::two).bumping + 1 >= before.tuning->chain_break_ticks ||
           std::ranges::any_of(events, [](const Event& event) {
               return event.who == Participant::two &&
                      (event.kind == EventKind::blast || event.kind == EventKind::rock_broken);
           });
}

std::optional<Feat> feat_against_rival(const World& before, const Events& events, const Event& event) {
    const Hero& rival = before.hero(Participant::two);
    switch (event.kind) {
    case EventKind::chain_cut: return only_if(!rival_cut_own_chain(before, events), Feat::cut_chain);
    case EventKind::hit:
        return only_if(event.severe && aimed_harms.has(event.harm) && event.direction == rival.body.facing,
                       Feat::hit_from_behind);
    case EventKind::shield_break: return Feat::break_shield;
    default: return std::nullopt;
    }
}

std::optional<Feat> feat_in(const World& before, const World& after, const Events& events, const Event& event) {
    if (event.kind == EventKind::clash) return Feat::clash;
    if (event.kind == EventKind::blast)
        return only_if(event.height > 0_px && had_bomb_in_flight(before, after), Feat::air_burst);
    if (event.who == Participant::one) return feat_by_player(before, event);
    return event.who && before.has_hero(Participant::two) ? feat_against_rival(before, events, event) : std::nullopt;
}

} // namespace

Feats feats_done(const World& before, const World& after, const Events& events) {
    Feats done;
    const Place& place = after.hero(Participant::one).body.place;
    done.set(Feat::under_bridge, place.plane == Plane::lower &&
                                     after.level->tile(cell_of(place.at)).terrain[Plane::upper] == Terrain::bridge);
    for (const Event& event : events)
        if (const auto feat = feat_in(before, after, events, event)) done.set(*feat);
    return done;
}

} // namespace two_swords
