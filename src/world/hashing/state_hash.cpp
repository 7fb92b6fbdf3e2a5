// The named fields that a world's hash covers. Recorded rounds depend on this list: never rename or reorder a field,
// and add one only if it is zero wherever the old behaviour holds.
#include <two_swords/core/hash.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

int number_or_zero(std::optional<Participant> who) {
    return who ? number_of(*who) : 0;
}

// Recorded climbs have the enemies as the second participant.
int number_or_zero(Owner owner) {
    return owner.is_enemy() ? 2 : number_or_zero(owner.participant());
}

int index_or_zero(Owner owner) {
    return std::max(number_or_zero(owner) - 1, 0);
}

void hash_place(Hasher& hash, const Place& place) {
    hash.add("x", place.at.x.raw);
    hash.add("y", place.at.y.raw);
    hash.add("plane", place.plane);
    hash.add("on_stairs", place.on_stairs);
}

void hash_flight(Hasher& hash, const Flight& flight) {
    hash.add("z", flight.z.raw);
    hash.add("rise", flight.rise.raw);
    hash.add("speed", flight.speed.raw);
    hash.add("direction", flight.direction);
    hash.add("thrower", index_or_zero(flight.thrower));
}

void hash_motion(Hasher& hash, const Hero& hero) {
    hash.add("heading", hero.stride.heading);
    hash.add("progress", hero.stride.progress.raw);
    hash.add("retreating", hero.stride.retreating);
    hash.add("knock_direction", hero.knockback.direction);
    hash.add("knock_steps", hero.knockback.steps);
    hash.add("knock_along_trail", hero.knockback.along_trail);
    hash.add("knock_attacker", number_or_zero(hero.knockback.attacker));
    hash.add("pace", hero.pace.raw);
    hash.add("leaning", hero.leaning);
    hash.add("bumping", hero.bumping);
    for (int age = 0; age < hero.trail.size(); ++age)
        hash_place(hash, hero.trail[age]);
    for (const Fairy& fairy : hero.chain) {
        hash.begin("fairy");
        hash_place(hash, fairy.place);
        hash.add("unfurled", fairy.unfurled);
        hash.add("passable_by", fairy.passable_by.bits);
    }
}

void hash_activity(Hasher& hash, const Hero& hero) {
    hash.add("held", hero.buttons.held.bits);
    for (Direction way : hero.buttons.directions)
        hash.begin(name_of(way));
    for (Button button : every<Button>())
        hash.add(name_of(button), hero.buttons.waiting[button]);
    hash.add("action", hero.action);
    hash.add("action_age", hero.action_age);
    hash.add("action_length", hero.action_length);
    hash.add("touched", hero.stroke.touched);
    hash.add("met_hero", hero.stroke.met_hero);
    for (const std::optional<int>& cut : hero.stroke.pending_cuts)
        hash.add("pending_cut", cut.value_or(-1) + 1);
    hash.add("tap_window", hero.tap_window);
    hash.add("load", hero.load);
    for (Ticks when : hero.blocks)
        hash.add("block", when + 1);
    hash.add("shield_down", hero.shield_down);
    hash.add("shield_strain", hero.shield_strain);
    hash.add("remote_bomb", hero.remote_bomb);
    hash.add("remote_held", hero.remote_held);
}

void hash_hero(Hasher& hash, const Hero& hero) {
    hash.begin(name_of(hero.id));
    hash_place(hash, hero.body.place);
    hash.add("facing", hero.body.facing);
    hash.add("health", hero.body.health);
    hash.add("max_health", hero.body.max_health);
    hash.add("safety", hero.body.safety);
    hash_activity(hash, hero);
    hash_motion(hash, hero);
    for (Item item : every<Item>())
        hash.add(name_of(item), hero.items[item]);
    hash.add("blade_rank", hero.blade_rank);
    hash.add("fled", hero.fled);
    hash.add("gems", hero.gems);
    hash.add("arrows", hero.arrows);
    hash.add("magic", hero.magic);
    hash.add("recharging", hero.recharging);
    hash.add("haste", hero.haste);
    for (const StatusSlot& slot : hero.statuses) {
        hash.begin("slot");
        hash.add(name_of(slot.status), slot.left);
        hash.add("age", slot.age);
    }
    hash.add("felled_by", number_or_zero(hero.felled_by));
}

void hash_crowd(Hasher& hash, const World& world) {
    hash.add("first_fall", world.first_fall.value_or(-1) + 1);
    for (const Hero& hero : world.heroes) {
        hash.add("team", index_of(hero.team) + 1);
        if (!hero.wisp) continue;
        hash.begin("wisp");
        hash_place(hash, hero.wisp->place);
        hash.add("facing", hero.wisp->facing);
        hash.add("winded", hero.wisp->winded);
    }
}

void hash_things(Hasher& hash, const World& world) {
    for (const Stray& stray : world.strays) {
        hash.begin("stray");
        hash_place(hash, stray.place);
        hash.add("vx", stray.velocity.x.raw);
        hash.add("vy", stray.velocity.y.raw);
        hash.add("age", stray.age);
        hash.add("cut_from", number_or_zero(stray.cut_from));
    }
    for (const Bomb& bomb : world.bombs) {
        hash.begin("bomb");
        hash_place(hash, bomb.place);
        hash_flight(hash, bomb.flight);
        hash.add("owner", index_or_zero(bomb.owner));
        hash.add("fuse", bomb.fuse);
        hash.add("state", bomb.state);
        hash.add("passable_by", bomb.passable_by.bits);
        hash.add("flung", bomb.flung);
    }
    for (const FlyingRock& rock : world.rocks) {
        hash.begin("rock");
        hash_place(hash, rock.place);
        hash_flight(hash, rock.flight);
    }
    for (const Shot& shot : world.shots) {
        hash.begin(shot.is_beam ? "beam" : "arrow");
        hash_place(hash, shot.place);
        hash.add("direction", shot.direction);
        hash.add("owner", index_or_zero(shot.owner));
        hash.add("range", shot.range.raw);
        hash.add("burning", shot.burning);
    }
    for (const Pickup& drop : world.drops) {
        hash.add(name_of(drop.loot), drop.left);
        hash_place(hash, drop.place);
    }
}

void hash_prize(Hasher& hash, const World& world) {
    hash.add("prize_supply", world.prize_supply.value_or(-1) + 1);
    hash.add("prize_wait", world.prize_wait);
    if (!world.prize) return;
    const Prize& prize = *world.prize;
    hash.begin(prize.gear ? name_of(*prize.gear) : name_of(prize.loot));
    hash_place(hash, prize.place);
    hash.add("fairies", prize.fairies);
    hash.add("lands_in", prize.lands_in);
    hash.add("left", prize.left);
}

void hash_level_changes(Hasher& hash, const World& world) {
    for (const TakenLoot& taken : world.taken_loot.in_order) {
        hash.add("taken", taken.index + 1);
        hash.add("returns", taken.returns);
    }
    for (const Patch& patch : world.scenery.patches) {
        hash.begin(name_of(patch.standing));
        hash_place(hash, {centre_of(patch.spot.cell), patch.spot.plane});
        hash.add("condition", patch.condition);
        hash.add("hits", patch.hits);
        hash.add("lit_by", number_or_zero(patch.lit_by));
        hash.add("due", patch.due);
    }
    hash.add("spring_supply", world.spring_supply.value_or(-1) + 1);
    hash.add("spring_wait", world.spring_wait);
}

void hash_features(Hasher& hash, const World& world) {
    for (const FeatureChange& change : world.features) {
        hash.begin(name_of(change.now));
        hash_place(hash, {centre_of(change.spot.cell), change.spot.plane});
        hash.add("due", change.due);
    }
    for (const Hero& hero : world.heroes) {
        hash.begin("safe_ground");
        hash_place(hash, {centre_of(hero.safe_ground.cell), hero.safe_ground.plane});
        hash.add("sinking", hero.sinking);
        hash.add("lift_wait", hero.lift_wait);
    }
}

void hash_enemy(Hasher& hash, const Enemy& enemy) {
    hash.begin(name_of(enemy.kind));
    hash_place(hash, enemy.body.place);
    hash.add("facing", enemy.body.facing);
    hash.add("health", enemy.body.health);
    hash.add("safety", enemy.body.safety);
    hash.add(name_of(enemy.stance), enemy.stance_length + 1);
    hash.add("stance_age", enemy.stance_age);
    hash.add(name_of(enemy.move), enemy.moves_made + 1);
    hash.add("aim_x", enemy.aim.x.raw);
    hash.add("aim_y", enemy.aim.y.raw);
    hash.add("next_turn", enemy.next_turn);
    hash.add(name_of(enemy.knocked_toward), enemy.knocked.raw);
    hash.add("quarry", enemy.quarry);
    hash.add("exposed", enemy.exposed);
    hash.add("flare", enemy.flare);
}

template <std::size_t Size>
void hash_bits(Hasher& hash, std::string_view name, const std::bitset<Size>& bits) {
    for (std::size_t bit = 0; bit < Size; ++bit)
        if (bits[bit]) hash.add(name, bit + 1);
}

void hash_tower(Hasher& hash, const TowerState& tower) {
    hash.add("room_x", tower.room.x);
    hash.add("room_y", tower.room.y);
    hash.add("crossing", tower.crossing.left);
    hash.add("keys", tower.keys);
    hash.add("experience", tower.experience);
    hash.add("score", tower.score);
    hash.add("save_point", tower.save_point.value_or(-1) + 1);
    hash.add("lives_won", tower.lives_won);
    hash.add("waiting", tower.waiting);
    hash.add("raising", tower.raising);
    hash_bits(hash, "done", tower.done);
    hash_bits(hash, "flag", tower.flags);
    for (const Enemy& enemy : tower.enemies)
        hash_enemy(hash, enemy);
    for (const Fixture& fixture : tower.fixtures) {
        hash.begin("fixture");
        hash.add("present", fixture.present);
        hash.add("on", fixture.on);
        hash.add("solid", fixture.solid);
        hash.add("since", fixture.since);
    }
}

} // namespace

std::uint64_t state_hash(const World& world) {
    Hasher hash;
    hash.add("tick", world.tick);
    hash.add("random", world.random.state);
    hash.add("phase", world.phase);
    hash.add("phase_left", world.phase_left);
    hash.add("winner", world.winners.bits);
    for (const Hero& hero : world.heroes)
        hash_hero(hash, hero);
    if (is_crowd(world)) hash_crowd(hash, world);
    hash_things(hash, world);
    hash_prize(hash, world);
    hash_level_changes(hash, world);
    if (world.level->has_features) hash_features(hash, world);
    if (world.level->objects()) hash_tower(hash, world.tower);
    return hash.result();
}

} // namespace two_swords
