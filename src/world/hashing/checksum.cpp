// The checksum of a whole world. Each struct is taken apart by a structured binding, which must name every member, so
// a field that is added to one and not to its line here fails to compile.
#include <two_swords/world/world.hpp>

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ranges>
#include <type_traits>

namespace two_swords {
namespace {

#define TWO_SWORDS_SUM(Type, ...)                                                                                      \
    void add(const Type& whole) {                                                                                      \
        const auto& [__VA_ARGS__] = whole;                                                                             \
        add_each(__VA_ARGS__);                                                                                         \
    }

class Checksum {
public:
    TWO_SWORDS_SUM(World, level, tuning, mode, seed, random, tick, phase, phase_left, winners, first_fall, heroes,
                   strays, bombs, rocks, shots, drops, prize, taken_loot, scenery, features, tower, spring_supply,
                   springs_in_play, spring_wait, prize_supply, prize_wait, fairies_made, fairies_spent, last_id)

    std::uint64_t result() const { return sum_; }

private:
    TWO_SWORDS_SUM(Hero, who, team, id, body, buttons, action, action_age, action_length, stroke, tap_window, load,
                   stride, knockback, pace, leaning, bumping, trail, chain, blade_rank, fled, items, gems, arrows,
                   magic, full_magic, recharging, haste, statuses, blocks, shield_down, shield_strain, remote_bomb,
                   remote_held, safe_ground, sinking, lift_wait, wisp, felled_by, felled_with, tally, dealt)
    TWO_SWORDS_SUM(Body, place, facing, health, max_health, safety)
    TWO_SWORDS_SUM(Buttons, held, pressed, released, directions, waiting)
    TWO_SWORDS_SUM(Stroke, touched, parried, met_hero, pending_cuts)
    TWO_SWORDS_SUM(Stride, heading, goal, progress, retreating)
    TWO_SWORDS_SUM(Knockback, direction, steps, along_trail, attacker)
    TWO_SWORDS_SUM(Fairy, place, unfurled, passable_by)
    TWO_SWORDS_SUM(Wisp, place, facing, age, winded)
    TWO_SWORDS_SUM(StatusSlot, status, left, age)
    TWO_SWORDS_SUM(Tally, damage_dealt, fairies_stolen, gems_found, longest_chain, own_blast_damage)

    TWO_SWORDS_SUM(Stray, id, place, velocity, age, cut_from)
    TWO_SWORDS_SUM(Flight, z, rise, speed, direction, thrower)
    TWO_SWORDS_SUM(Bomb, id, place, owner, fuse, state, flight, passable_by, struck, flung, handled)
    TWO_SWORDS_SUM(FlyingRock, id, place, flight)
    TWO_SWORDS_SUM(Shot, id, place, direction, owner, range, is_beam, burning)
    TWO_SWORDS_SUM(Pickup, id, place, loot, left)
    TWO_SWORDS_SUM(Prize, place, fairies, loot, gear, lands_in, left)
    TWO_SWORDS_SUM(TakenLoots, in_order, by_index)
    TWO_SWORDS_SUM(TakenLoot, index, returns)
    TWO_SWORDS_SUM(SceneryChanges, patches, next_due, burning_until)
    TWO_SWORDS_SUM(Patch, spot, standing, condition, hits, pushed_toward, lit_by, since, due)
    TWO_SWORDS_SUM(FeatureChange, spot, now, since, due)

    TWO_SWORDS_SUM(TowerState, room, cells, crossing, fixtures, enemies, done, flags, visited, save_point, keys,
                   experience, score, lives_won, waiting, raising)
    TWO_SWORDS_SUM(Crossing, left, length, from_room, from, teleported)
    TWO_SWORDS_SUM(Fixture, object, spot, present, on, solid, opaque, touched, since)
    TWO_SWORDS_SUM(Enemy, id, kind, new_kind, object, body, spirit, posted, stance, stance_age, stance_length, move,
                   moves_made, phase, aim, pace, next_turn, knocked_toward, knocked, quarry, exposed, flare)

    TWO_SWORDS_SUM(Place, at, plane, on_stairs)
    TWO_SWORDS_SUM(Spot, cell, plane)
    TWO_SWORDS_SUM(Vec, x, y)
    TWO_SWORDS_SUM(Cell, x, y)
    TWO_SWORDS_SUM(Rect, x, y, w, h)
    TWO_SWORDS_SUM(Fixed, raw)
    TWO_SWORDS_SUM(Random, state)
    template <typename E>
    TWO_SWORDS_SUM(EnumSet<E>, bits)

    // They never change, and are agreed on before a round.
    void add(const std::shared_ptr<const Level>& /*level*/) {}
    void add(const std::shared_ptr<const Tuning>& /*tuning*/) {}

    void add(const HeroId& id) { add(name_of(id)); }
    void add(Owner owner) { add_each(owner.is_enemy(), owner.participant()); }

    void add(const Trail& trail) {
        add(trail.size());
        for (int age = 0; age < trail.size(); ++age)
            add(trail[age]);
    }

    template <typename Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        sum_ = mix(sum_ + static_cast<std::uint64_t>(number) + 1);
    }

    template <typename T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    template <std::ranges::range List>
    void add(const List& list) {
        add(std::ranges::distance(list));
        for (const auto& item : list)
            add(item);
    }

    template <std::size_t Size>
    void add(const std::bitset<Size>& bits) {
        add(bits.count());
        for (std::size_t bit = 0, left = bits.count(); left > 0; ++bit) {
            if (!bits[bit]) continue;
            add(bit);
            --left;
        }
    }

    template <typename... Parts>
    void add_each(const Parts&... parts) {
        (add(parts), ...);
    }

    std::uint64_t sum_ = 0;
};

#undef TWO_SWORDS_SUM

} // namespace

std::uint64_t checksum(const World& world) {
    Checksum sum;
    sum.add(world);
    return sum.result();
}

} // namespace two_swords
