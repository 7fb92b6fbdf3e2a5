// What happened during one tick, for the picture, the sound and the statistics. The rules only ever write these.
#pragma once

#include <two_swords/core/pool.hpp>
#include <two_swords/world/place.hpp>

#include <optional>

namespace two_swords {

enum class Harm : std::uint8_t {
    swing,
    stab,
    dash,
    beam,
    arrow,
    burning_arrow,
    rock,
    fire,
    blast,
    poison,
    pit,
    spikes,
    touch,
    mist
};
constexpr auto enum_names(Harm) {
    return name_list("swing", "stab", "dash", "beam", "arrow", "burning_arrow", "rock", "fire", "blast", "poison",
                     "pit", "spikes", "touch", "mist");
}

// Beside each kind: whom `who` names, if that is not simply the hero who did it, and what `amount` is.
enum class EventKind : std::uint8_t {
    swing,
    stab,
    dash,
    beam,
    shoot,
    shield_raised,
    hit,  // The victim. Health lost; see also `harm`, `severe` and `attacker`. `direction` is the way the blow travels.
    fall, // The fallen.
    rise, // In practice, getting up again.
    clash,        // Nobody. At the point where the blades cross.
    block,        // The blocker; see also `harm`.
    shield_break, // The blocker.
    reflect,      // The blocker.
    shot_stopped, // The shooter. 1 for an arrow, 0 for a beam.
    arrow_lit,
    bomb_placed,
    blast, // The bomb's owner. Its radius in pixels. `height` is above its plane.
    lift,
    toss,
    land,         // A thrown bomb comes down or bounces.
    splash,       // Something sinks.
    rock_pushed,  // At the rock's new cell.
    rock_chipped, // Hits so far.
    rock_broken,
    bush_cut,
    grass_cut,
    ignite, // Nobody. A plant catches fire.
    torch_lit,
    burnt_out,   // Nobody.
    regrown,     // Nobody.
    fairy_born,  // Nobody. At the spring.
    fairy_taken, // The taker. The chain's new length.
    chain_cut,   // The chain's owner. Fairies lost. At the first of them.
    fairy_freed, // The former owner. One for each fairy of a cut.
    chain_bump,  // The hero walks into their own chain.
    drop,        // Loot appears; see `loot`.
    pickup,      // See `loot`. A mystery box gives two: itself, and then what it became.
    haste,
    exorcism,
    charge_returned,
    status_gained,   // See `status`.
    status_ended,    // See `status`.
    fling,           // At the hero.
    blade_grew,      // The new rank.
    blade_shrank,    // The new rank.
    prize_announced, // Nobody.
    prize_landed,    // Nobody.
    prize_taken,     // Its fairies and its loot have their own events as well. See `gear`.
    prize_faded,     // Nobody.
    mist_rises,      // Nobody. At the middle that it closes on.
    fairy_fled,      // The fallen. One for each fairy that flies home, at its place.
    round_over,      // The first of the winners, or nobody.

    pit_fall,    // A hero starts to sink.
    pit_return,  // At the safe ground.
    swallowed,   // Nobody. A bomb, rock, item or enemy goes down a pit.
    pit_filled,  // By a pushed rock.
    crumbling,   // Nobody. The floor has been trodden on.
    crumbled,    // Nobody.
    mended,      // Nobody.
    wall_broken, // Nobody.
    ride,        // At the lift, on the new plane.

    // Only with three heroes or more.
    fairy_passed, // The giver; see `receiver`. At the fairy, which the receiver's `fairy_taken` follows.
    heartened,    // Whoever felled a foe. Health won back.
    wisp_rose,    // The fallen.
    gust,         // The fallen, at their wisp. Its radius in pixels.
    blown,        // A hero whom a gust shoves. `direction` is the way they go.

    // The Tower's objects. `subject` is the index in Floor::objects.
    room_entered, // No subject. As a crossing starts; `direction` is the way it goes.
    teleported,   // At the teleporter arrived on.
    door_opened,
    door_shut,
    door_refused, // The hero walks into a door that will not open.
    switch_on,
    switch_off,
    appeared, // A chest or key appears, or a teleporter or exit wakes.
    key_taken,
    chest_opened,
    reward_given, // By a chest or an npc.
    talk,         // An npc, or a chest or exit with a text. The Saying.
    scene,        // The Saying.
    saved,
    exit_reached, // The points for it and for the time left.
    flag_set,     // `subject` is the index in Floor::flags.
    rank_gained,  // No subject. The new rank.
    secret_found,
    sale_refused, // The SaleRefusal.
    beckoned,     // No subject. The partner, for whom the other is waiting at a way out.
    raised,       // No subject. The one who had fallen.

    // Enemies. Nobody; `subject` is the enemy's id, and `enemy` its kind.
    enemy_wind_up, // The EnemyMove.
    enemy_strike,  // The EnemyMove.
    enemy_hit,     // As for `hit`.
    enemy_block,   // By shield or shell.
    enemy_dazed,
    enemy_fall, // The experience earned.
    enemy_summoned,
    boss_phase,  // The new phase.
    ward_held,   // The Ward. `direction` is the way the blow travelled.
    ward_flared, // The same, for a blow that was right but came too soon.
    ward_broken, // The Ward.
    ward_raised, // The Ward.
    rock_fell,   // No subject. At each cell of a rockfall.
    stray_left,  // No subject. There are too many for a boss's room.
};

struct Event {
    EventKind kind = EventKind::swing;
    Place place;
    std::optional<Participant> who;
    int amount = 0;
    Direction direction = Direction::down;
    Fixed height;
    Harm harm = Harm::swing;
    bool severe = false; // A hit from behind or while carrying; a block by a fresh shield.
    Loot loot = Loot::nothing;
    std::optional<Item> gear;
    Status status = Status::triad;
    EnemyKind enemy = EnemyKind::slime;
    std::optional<int> new_enemy; // In Tuning::new_enemies.
    int subject = 0;
    Owner attacker;
    std::optional<Participant> receiver;
};

// In a flood of events, such as a pile of pickups makes, repeats go unreported, so that there is still room for the one
// that ends a floor or starts a dialogue. The rules are not affected.
struct Events : Pool<Event, 640> {
    static constexpr int flood = 512;

    void add(const Event& event) { // NOLINT(*-shadowing-base-method): no event is to be added the plain way.
        const auto repeats = [&](const Event& late) { return late.kind == event.kind && late.who == event.who; };
        if (size() < flood || std::none_of(begin() + flood, end(), repeats)) Pool::add(event);
    }
};

} // namespace two_swords
