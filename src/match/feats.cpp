#include <two_swords/match/feats.hpp>

#include <two_swords/world/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int long_chain_length = 10;
constexpr auto aimed_harms =
    EnumSet<Harm>::of(Harm::swing, Harm::stab, Harm::dash, Harm::beam, Harm::arrow, Harm::burning_arrow);

// A carried bomb is off the ground too, and a flung fairy often bursts there, and neither is a feat.
bool had_bomb_in_flight(const World& before, const World& after) {
    return std::ranges::any_of(before.bombs, [&](const Bomb& bomb) {
        return bomb.state == BombState::flying && bomb.flight.thrower == Participant::one && !bomb.flung &&
               std::ranges::find(after.bombs, bomb.id, &Bomb::id) == after.bombs.end();
    });
}

std::optional<Feat> only_if(bool done, Feat feat) {
    return done ? std::optional{feat} : std::nullopt;
}

std::optional<Feat> feat_by_player(const World& before, const Event& event) {
    switch (event.kind) {
    case EventKind::fairy_taken: return only_if(event.amount >= long_chain_length, Feat::long_chain);
    case EventKind::blade_grew: return Feat::grow_blade;
    case EventKind::prize_taken: return Feat::take_prize;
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

// Those that show in how things stand, rather than in any one event.
Feats feats_of_place(const World& before, const World& after) {
    const Hero& was = before.hero(Participant::one);
    const Hero& hero = after.hero(Participant::one);
    const Place& place = hero.body.place;
    Feats done;
    done.set(Feat::under_bridge, place.plane == Plane::lower &&
                                     after.level->tile(cell_of(place.at)).terrain[Plane::upper] == Terrain::bridge);
    done.set(Feat::leave_mist, is_in_mist(before, was.body.place.at) && !is_in_mist(before, place.at));
    done.set(Feat::strike_back, was.body.safety > 1 && hero.body.safety == 0 && !hero.fallen());
    return done;
}

Feats feats_of_harm(const World& before, const World& after) {
    if (!before.has_hero(Participant::two)) return {};
    const auto has_dealt = [&](Harm harm) {
        return after.hero(Participant::one).dealt[harm] > before.hero(Participant::one).dealt[harm];
    };
    const auto is_own_fling = [](const Bomb& bomb) { return bomb.flung && bomb.owner == Participant::one; };
    const auto flings_in = [&](const World& world) { return std::ranges::count_if(world.bombs, is_own_fling); };
    const Hero& rival = before.hero(Participant::two);
    Feats done;
    done.set(Feat::fling, has_dealt(Harm::blast) && flings_in(after) < flings_in(before));
    // A clash makes a hero recoil too, but without their stroke having met anybody.
    done.set(Feat::riposte, rival.action == Action::recoil && rival.stroke.met_hero &&
                                (has_dealt(Harm::swing) || has_dealt(Harm::stab)));
    done.set(Feat::land_dash, has_dealt(Harm::dash));
    done.set(Feat::raid, rival.fallen() && after.hero(Participant::two).chain.size() < rival.chain.size() &&
                             after.hero(Participant::one).chain.size() > before.hero(Participant::one).chain.size());
    return done;
}

} // namespace

const Variant* variant_with_mist(const Tuning& tuning) {
    const auto raises_mist = [](const Override& change) { return change.name == "mist_ticks" && change.raw > 0; };
    for (const Variant& variant : tuning.variants)
        if (std::ranges::any_of(variant.changes, raises_mist)) return &variant;
    return nullptr;
}

Feats feats_under(const Tuning& tuning) {
    Feats offered;
    for (Feat feat : every<Feat>())
        offered.set(feat);
    offered.set(Feat::grow_blade, tuning.blade_ranks > 0);
    offered.set(Feat::fling, tuning.fling_speed > 0_px);
    offered.set(Feat::take_prize, tuning.prize_ticks > 0);
    offered.set(Feat::leave_mist, tuning.mist_ticks > 0 || variant_with_mist(tuning) != nullptr);
    offered.set(Feat::riposte, tuning.stagger_ticks > 0);
    offered.set(Feat::strike_back, tuning.attack_ends_safety != 0);
    offered.set(Feat::land_dash, tuning.dash_ends_haste != 0);
    return offered;
}

Feats feats_done(const World& before, const World& after, const Events& events) {
    Feats done = feats_of_place(before, after) | feats_of_harm(before, after);
    for (const Event& event : events)
        if (const auto feat = feat_in(before, after, events, event)) done.set(*feat);
    return done;
}

} // namespace two_swords
