// One player's hero during a round: where they are, what they are doing, and what they hold.
#pragma once

#include <two_swords/core/ticks.hpp>
#include <two_swords/world/chain.hpp>
#include <two_swords/world/command.hpp>
#include <two_swords/world/events.hpp>

#include <array>
#include <optional>

namespace two_swords {

// Whatever can be hurt.
struct Body {
    Place place;
    Direction facing = Direction::down;
    int health = 0;
    int max_health = 0;
    Ticks safety = 0; // Left until it can be hurt again.
};

// What a hero is busy with. `free` and `dash` leave them able to walk.
enum class Action : std::uint8_t { free, swing, stab, dash, shield, shoot, lift, toss, recoil, hurt, fallen };
constexpr auto enum_names(Action) {
    return name_list("free", "swing", "stab", "dash", "shield", "shoot", "lift", "toss", "recoil", "hurt", "fallen");
}

enum class Load : std::uint8_t { none, bomb, rock };
constexpr auto enum_names(Load) {
    return name_list("none", "bomb", "rock");
}

// The buttons as of the last tick.
struct Buttons {
    Command held;
    Command pressed;
    Command released;
    Pool<Direction, 4> directions;    // Those held, in the order they were pressed.
    EnumArray<Button, Ticks> waiting; // How much longer a press that could not be acted on is kept.

    bool asks_for(Button button) const { return pressed.has(button) || waiting[button] > 0; }
    std::optional<Direction> steering() const {
        return directions.empty() ? std::nullopt : std::optional{directions.back()};
    }
};

// The step between two lattice points. The hero is `progress` from the trail's newest point, toward `goal`.
struct Stride {
    Direction heading = Direction::down;
    Place goal;
    Fixed progress;
    bool retreating = false; // Sliding back toward the trail's newest point instead.
};

struct Knockback {
    Direction direction = Direction::down;
    int steps = 0;                       // Lattice steps left.
    bool along_trail = false;            // Backward with a chain, so following the trail round its corners.
    std::optional<Participant> attacker; // Who is pushed off if the hero cannot move.
};

// The swing, stab or dash under way, or the last one.
struct Stroke {
    bool touched = false;  // Anything at all, which rules out the bow's second tap.
    bool parried = false;  // By a shield, which staggered them.
    bool met_hero = false; // Or their shield, or an enemy. That rules out the beam.
                           // The fairy it hit in each foe's chain, held back while it may yet meet the foe.
    PerParticipant<std::optional<int>> pending_cuts;
};

struct StatusSlot {
    Status status = Status::triad;
    Ticks left = 0; // 0 when the slot is free.
    Ticks age = 0;
};

// What a fallen hero plays while the others fight on. It floats over everything, and so is always on the upper plane.
struct Wisp {
    Place place;
    Direction facing = Direction::down;
    Ticks age = 0;
    Ticks winded = 0; // Left until it can gust again.
};

// For the results screen.
struct Tally {
    int damage_dealt = 0;
    int fairies_stolen = 0;
    int gems_found = 0;
    int longest_chain = 0;
    int own_blast_damage = 0; // Health lost to their own bombs.

    bool operator==(const Tally&) const = default;
};

struct Hero {
    Participant who = Participant::one;
    Team team = Team::one;
    HeroId id = HeroId::green;
    Body body;
    Buttons buttons;

    Action action = Action::free;
    Ticks action_age = 0;    // 0 on the tick it starts.
    Ticks action_length = 0; // 0 for those that last while a button is held, or for good.
    Stroke stroke;
    Ticks tap_window = 0; // Left in which a second tap shoots.
    Load load = Load::none;

    Stride stride;
    Knockback knockback;
    Fixed pace;        // Distance walked in the last tick.
    Ticks leaning = 0; // How long they have pushed at a rock.
    Ticks bumping = 0; // How long they have pushed at their own chain.
    Trail trail;
    Chain chain;
    int blade_rank = 0; // What the chain's length gave it, as the last tick ended.
    int fled = 0;       // Fairies that flew home at their fall.

    EnumArray<Item, int> items;
    int gems = 0;
    int arrows = 0;
    int magic = 0;
    int full_magic = 0;   // What their charges return to.
    Ticks recharging = 0; // How long the next charge has been returning.
    Ticks haste = 0;
    std::array<StatusSlot, 2> statuses;

    Pool<Ticks, 8> blocks; // When the shield was lately struck.
    Ticks shield_down = 0;
    Ticks shield_strain = 0; // Rises while the shield is up, and falls while it is not.
    int remote_bomb = 0;     // The id of the bomb whose button is still held, or 0.
    Ticks remote_held = 0;

    Spot safe_ground;    // Where a pit returns them to.
    Ticks sinking = 0;   // Left of a fall into a pit, during which their action is `hurt`.
    Ticks lift_wait = 0; // How long they have stood on a lift; -1 from a ride until they move.

    std::optional<Wisp> wisp; // From a fall that two teams outlive, to the round's end. `body` stays where it fell.
    Owner felled_by;
    Harm felled_with = Harm::swing;
    Tally tally;
    EnumArray<Harm, int> dealt; // Health taken from foes.

    bool has(Item item) const { return items[item] > 0; }
    bool has(Status status) const { return time_left(status) > 0; }
    bool fallen() const { return action == Action::fallen; }
    bool is_foe_of(const Hero& hero) const { return team != hero.team; }
    bool is_partner_of(const Hero& hero) const { return team == hero.team && who != hero.who; }
    // Where their player is: with their wisp, if they have one.
    const Place& whereabouts() const { return wisp ? wisp->place : body.place; }
    // Whether they can turn, or start an attack.
    bool ready() const { return action == Action::free || action == Action::shield || action == Action::dash; }

    Ticks time_left(Status status) const {
        for (const StatusSlot& slot : statuses)
            if (slot.left > 0 && slot.status == status) return slot.left;
        return 0;
    }
};

} // namespace two_swords
