// Every number of the rules, as read from assets/rules.xml, where each is explained. The lists here name each number
// once, with the range that the rules can cope with; reading, checking and storing all go through them.
#pragma once

#include <two_swords/core/fixed.hpp>
#include <two_swords/core/ticks.hpp>
#include <two_swords/world/ids.hpp>
#include <two_swords/world/variant.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

// clang-format off
#define TWO_SWORDS_RULE_NUMBERS(X) \
    X(Fixed, walk_speed, 1, 4) X(Fixed, corner_ease, 0, 12) X(Fixed, plane_height, 4, 32) \
    X(Fixed, hero_size, 10, 14) X(Fixed, fairy_size, 8, 10) X(Fixed, bomb_size, 6, 14) \
    X(Fixed, arrow_size, 6, 10) X(Fixed, pickup_size, 2, 16) \
    X(int, chain_limit, 1, 99) X(Fixed, chain_spacing, 14, 16) X(Ticks, chain_break_ticks, 1, 3600) \
    X(Ticks, owner_retake_ticks, 0, 3600) X(Ticks, rival_retake_ticks, 0, 3600) \
    X(Fixed, stray_speed, 0, 4) X(Ticks, stray_turn_ticks, 1, 3600) X(int, max_strays, 0, 64) \
    X(int, max_strays_percent, 0, 1000) X(Ticks, spring_ticks, 1, 36000) \
    X(int, spring_goal_divisor, 1, 300) X(int, spring_minimum, 0, 999) \
    X(Ticks, swing_ticks, 2, 120) X(Ticks, sweep_ticks, 2, 120) X(int, swing_degrees, 0, 90) \
    X(Fixed, swing_reach, 8, 48) X(Fixed, stab_reach, 8, 48) X(Fixed, dash_reach, 8, 48) \
    X(Ticks, dash_recovery_ticks, 1, 600) X(Fixed, clash_gap, 0, 16) X(Ticks, clash_ticks, 1, 600) \
    X(Fixed, beam_speed, 1, 16) X(Fixed, beam_range, 0, 1024) \
    X(Ticks, double_tap_ticks, 0, 120) X(Ticks, shoot_ticks, 1, 600) X(Fixed, arrow_speed, 1, 16) \
    X(Fixed, arrow_range, 16, 4096) X(int, quiver_limit, 1, 999) \
    X(Ticks, fuse_ticks, 1, 3600) X(Ticks, remote_hold_ticks, 1, 3600) X(Ticks, sympathy_ticks, 1, 600) \
    X(Fixed, blast_radius, 1, 96) \
    X(Ticks, lift_ticks, 1, 600) X(Ticks, throw_ticks, 1, 600) X(Fixed, carry_height, 1, 48) \
    X(Fixed, throw_speed, 1, 8) X(int, throw_run_percent, 0, 200) X(Fixed, gauntlet_throw_speed, 0, 8) \
    X(Fixed, throw_rise, 1, 8) X(int, gravity, 8, 1024) \
    X(int, magic_charges, 0, 9) X(int, charge_limit, 1, 9) X(Ticks, haste_ticks, 1, 3600) \
    X(int, haste_percent, 100, 400) \
    X(int, blocks_to_break, 1, 8) X(Ticks, block_window_ticks, 1, 3600) X(Ticks, shield_down_ticks, 0, 3600) \
    X(int, swing_damage, 0, 999) X(int, stab_damage, 0, 999) X(int, dash_damage, 0, 999) \
    X(int, beam_damage, 0, 999) X(int, arrow_damage, 0, 999) X(int, burning_arrow_damage, 0, 999) \
    X(int, rock_damage, 0, 999) X(int, fire_damage, 0, 999) X(int, blast_damage, 0, 999) \
    X(int, keen_sword_damage, 0, 999) X(int, behind_percent, 100, 1000) X(int, carrying_percent, 100, 1000) \
    X(int, start_hearts, 1, 20) X(int, heart_limit, 1, 20) X(Ticks, stun_ticks, 1, 600) \
    X(Ticks, safety_ticks, 0, 600) X(Fixed, knockback, 0, 96) X(Fixed, knockback_speed, 1, 16) \
    X(Ticks, regrow_ticks, 1, 216000) X(Ticks, burnt_regrow_ticks, 1, 216000) X(Ticks, burn_ticks, 1, 3600) \
    X(Ticks, spread_ticks, 1, 3600) X(Ticks, push_ticks, 1, 600) X(int, rock_hits, 1, 99) \
    X(int, hurt_heart_percent, 100, 1000) X(int, regrown_empty_percent, 100, 1000) \
    X(Ticks, drop_fade_ticks, 1, 216000) X(Ticks, placed_return_ticks, 1, 216000) \
    X(int, small_gem, 0, 999) X(int, middle_gem, 0, 999) X(int, large_gem, 0, 999) \
    X(int, heart_health, 0, 999) X(int, arrow_bundle, 0, 999) \
    X(int, cursed_percent, 10, 100) X(Ticks, poison_period, 1, 3600) X(int, poison_damage, 0, 999) \
    X(Ticks, madness_period, 1, 3600) \
    X(Ticks, countdown_ticks, 0, 600) X(Ticks, time_limit, 1, 216000) X(Ticks, scour_ticks, 1, 3600) \
    X(int, fallen_bank_percent, 0, 100) X(int, round_gems, 0, 999) X(int, beaten_gems, 0, 999) \
    X(int, start_reserve, 0, 99) X(int, bring_limit, 0, 99) X(int, shop_arrows, 0, 999) \
    X(int, flask_limit, 0, 9) X(int, fully_armed, 0, 1) \
    X(int, pit_damage, 0, 999) X(Ticks, pit_ticks, 0, 600) X(int, spike_damage, 0, 999) \
    X(Ticks, crumble_ticks, 0, 3600) X(Ticks, mend_ticks, 0, 216000) X(Fixed, slide_speed, 0, 4) \
    X(Ticks, ride_ticks, 0, 600) X(Ticks, crossing_ticks, 0, 600) X(Ticks, enemy_safety_ticks, 0, 600) \
    X(Ticks, daze_ticks, 0, 3600) X(Ticks, enemy_fuse_ticks, 0, 3600) X(Fixed, enemy_arrow_speed, 0, 16) \
    X(int, enemy_drop_percent, 0, 100) X(int, boss_haste_percent, 0, 100) X(Ticks, boss_patience_ticks, 0, 3600) \
    X(Ticks, lunge_ticks, 0, 600) X(Ticks, swoop_ticks, 0, 600) X(Ticks, charge_ticks, 0, 3600) \
    X(int, blink_cells, 0, 32) X(int, summon_limit, 0, 8) X(int, aimless_percent, 0, 100) \
    X(Fixed, comfort_distance, 0, 512) X(Fixed, crystal_size, 0, 32) \
    X(int, rank_experience, 0, 9999) X(int, rank_limit, 0, 20) X(int, ranks_per_charge, 0, 20) \
    X(int, gem_score, 0, 9999) X(int, chest_score, 0, 9999) X(int, exit_score, 0, 9999) \
    X(int, second_score, 0, 9999) X(int, life_score, 0, 9999) X(int, bonus_fairy_score, 0, 9999) \
    X(Ticks, bonus_ticks, 0, 36000) X(Ticks, bonus_spring_ticks, 0, 3600) X(Fixed, bonus_stray_speed, 0, 4) \
    X(int, start_arrows, 0, 999) X(int, start_fairies, 0, 99) X(int, start_gems, 0, 9999) \
    X(Ticks, buffer_ticks, 0, 30) X(int, attack_ends_safety, 0, 1) X(int, dash_ends_haste, 0, 1) \
    X(int, blade_ranks, 0, 3) X(int, fairies_per_rank, 1, 99) X(int, rank_damage, 0, 999) \
    X(Fixed, rank_reach, 0, 4) \
    X(Fixed, fling_speed, 0, 8) X(Ticks, fling_ticks, 1, 600) X(Ticks, fling_fuse_ticks, 1, 3600) \
    X(int, fling_damage, 0, 999) X(Fixed, fling_radius, 1, 96) \
    X(Ticks, prize_ticks, 0, 36000) X(Ticks, prize_warning_ticks, 1, 3600) X(Ticks, prize_stay_ticks, 1, 36000) \
    X(int, prize_fairies, 0, 9) X(int, prize_gear, 0, 1) X(int, placed_once, 0, 1) X(int, pouch_gems, 0, 9999) \
    X(Ticks, mist_ticks, 0, 216000) X(Ticks, mist_closing_ticks, 1, 36000) X(Ticks, mist_period, 1, 3600) \
    X(int, mist_damage, 0, 999) X(int, flee_percent, 0, 100) X(Ticks, least_scour_ticks, 0, 3600) \
    X(int, heart_price_step, 0, 9999) X(Ticks, badge_fling_ticks, 0, 600) X(int, bracer_guard, 0, 999) \
    X(int, gauntlet_damage, 0, 999) X(int, bright_shield_sure, 0, 1) X(Ticks, stagger_ticks, 0, 600) \
    X(int, friend_percent, 0, 400) X(int, flask_health, 0, 999) X(Ticks, fresh_shield_ticks, 0, 600) \
    X(int, partners_hurt, 0, 1) X(Fixed, pass_reach, 0, 256) X(int, felling_heal_percent, 0, 100) \
    X(Fixed, haunting_speed, 0, 8) X(Ticks, gust_ticks, 0, 3600) X(Fixed, gust_radius, 0, 96) \
    X(Fixed, gust_knockback, 0, 96) X(Ticks, fall_mist_ticks, 0, 216000) X(Ticks, fall_mist_closing_ticks, 0, 36000) \
    X(int, felling_hearts, 0, 20) X(int, felling_fairies, 0, 9) X(Ticks, crowd_scour_ticks, 0, 3600) \
    X(int, tower_heart_limit, 0, 20) X(int, secret_score, 0, 9999) X(Ticks, ward_down_ticks, 0, 3600) \
    X(int, ward_blade_rank, 0, 3) X(Ticks, ward_supply_ticks, 0, 36000) X(Fixed, stomp_radius, 0, 96) \
    X(Ticks, heavy_wind_up_ticks, 0, 600) X(int, rockfall_limit, 0, 16) \
    X(int, pair_health_percent, 0, 400) X(int, pair_rest_percent, 0, 400) X(Fixed, pair_near, 0, 512) \
    X(Ticks, pair_wait_ticks, 0, 600) X(Fixed, raise_reach, 0, 96) X(Ticks, raise_ticks, 0, 3600) \
    X(int, raise_health_percent, 0, 100) X(int, second_damage_percent, 0, 400) X(int, second_rest_percent, 0, 400) \
    X(int, second_boss_percent, 0, 400) X(int, ward_fairies, 0, 99) \
    X(int, ward_health_percent, 0, 400) X(Ticks, ward_wind_up_ticks, 0, 600)

#define TWO_SWORDS_ENEMY_NUMBERS(X) \
    X(int, health, 0, 999) X(int, damage, 0, 999) X(Fixed, size, 0, 32) X(Fixed, speed, 0, 4) \
    X(Fixed, rush, 0, 4) X(Fixed, reach, 0, 512) X(Ticks, wind_up, 0, 600) X(Ticks, recover, 0, 600) \
    X(Ticks, rest, 0, 3600) X(int, experience, 0, 999) X(int, score, 0, 9999)

#define TWO_SWORDS_HERO_NUMBERS(X) \
    X(int, speed_percent, 50, 200) X(int, beam, 0, 1) X(int, fury, 0, 99) \
    X(int, extra_charges, 0, 9) X(Ticks, charge_return_ticks, 0, 36000) X(int, pushes_rocks, 0, 1) \
    X(int, knock_dealt_percent, 0, 400) X(int, knock_taken_percent, 0, 400) \
    X(int, bad_luck_percent, 0, 400) X(int, blast_block_percent, 0, 100) X(int, stagger_percent, 0, 400) \
    X(int, beam_rank, 0, 3)
// clang-format on

#define TWO_SWORDS_FIELD(type, name, least, most) type name{};

// One hero's row of data.
struct Gift {
    HeroId id;
    Skin skin;
    std::string epithet;
    std::string words; // The gift as the select screen puts it.
    TWO_SWORDS_HERO_NUMBERS(TWO_SWORDS_FIELD)

    bool operator==(const Gift&) const = default;
};

// The six, and after them any that a rules file has made.
class Heroes {
public:
    static constexpr int most = 24;

    Heroes();

    // An id that has no row gives that of its base.
    const Gift& operator[](const HeroId& id) const { return rows_[place_of(id)]; }
    Gift& operator[](const HeroId& id) { return rows_[place_of(id)]; }
    int place_of(const HeroId& id) const { return id.is_stock() ? static_cast<int>(id.base()) : place_of_new(id); }
    HeroId at(int place) const { return rows_.at(place).id; }
    std::optional<HeroId> find(std::string_view name) const;

    // That many rows further on, round and round.
    HeroId after(const HeroId& id, int steps) const { return at((place_of(id) + steps + size()) % size()); }

    // In place of the row of that name, if there is one.
    void put(Gift row);

    int size() const { return static_cast<int>(rows_.size()); }
    auto begin() { return rows_.begin(); }
    auto begin() const { return rows_.begin(); }
    auto end() { return rows_.end(); }
    auto end() const { return rows_.end(); }
    bool operator==(const Heroes&) const = default;

private:
    int place_of_new(const HeroId& id) const;

    std::vector<Gift> rows_;
};

// One enemy's row of data.
struct Breed {
    TWO_SWORDS_ENEMY_NUMBERS(TWO_SWORDS_FIELD)

    bool operator==(const Breed&) const = default;
};

// A kind of enemy that a rules file has made. It is drawn as its base is, and is a boss if that is.
struct NewEnemy {
    static constexpr int most = 32;

    std::string id;
    EnemyKind base = EnemyKind::slime;
    EnemyRow ways = row_of(base);
    Breed breed;
    Skin skin;

    bool operator==(const NewEnemy&) const = default;
};

using LootWeights = EnumArray<Loot, int>;
constexpr int heaviest_weight = 1000;

// Goes up with any change of logic that would alter a recorded round. The rules keep the old logic for a Tuning of an
// older version, which is what an old replay brings.
//   2: in a crowd the newest counts. Until then, whatever came to a full pool was lost. And the ground that a pit
//      returns a hero to is made safe. Its other rules are numbers.
constexpr int latest_rules_version = 2;

struct Tuning {
    int rules_version = latest_rules_version;
    TWO_SWORDS_RULE_NUMBERS(TWO_SWORDS_FIELD)

    Heroes heroes;
    EnumArray<EnemyKind, Breed> enemies;
    std::vector<NewEnemy> new_enemies;
    EnumArray<LootTable, LootWeights> loot;
    EnumArray<Status, Ticks> status_ticks;
    EnumArray<Ware, int> prices;
    EnumArray<Item, int> start_items;
    std::vector<Variant> variants;
    std::string mod;        // The id of the last one laid over these rules.
    std::string changed_by; // The mods and the level that have changed them, for a player to read.

    // Its place among the new enemies.
    std::optional<int> find_new_enemy(std::string_view id) const;
    bool crowds_make_way() const { return rules_version >= 2; }
    bool makes_ground_safe() const { return rules_version >= 2; }
    int most_hearts_in_tower() const { return tower_heart_limit > 0 ? tower_heart_limit : heart_limit; }
    int most_held(Item item) const { return item == Item::flask ? flask_limit : 1; }
    bool operator==(const Tuning&) const = default;
};

#undef TWO_SWORDS_FIELD

// One number of a Tuning or of one of its rows, with its name and range. It points into its owner, and is good for as
// long as that is. A length is in 256ths of a pixel, and so are its bounds.
struct NamedNumber {
    std::string_view prefix; // "guard" of guard_health. Empty if its name is of one piece.
    std::string_view stem;
    int* raw = nullptr;
    int least = 0;
    int most = 0;
    bool is_length = false;
    bool may_be_left_out = false; // Of the shipped rules, and is then 0.

    std::string name() const;
    bool is_called(std::string_view wanted) const;
};

// Replays store these by name, in this order. A Tuning's include those of its rows, other than the heroes, the new
// enemies and the loot tables.
std::vector<NamedNumber> numbers_of(Tuning& tuning);
std::vector<NamedNumber> numbers_of(Gift& gift);
std::vector<NamedNumber> numbers_of(Breed& breed);
// What a variant may set: those, and the other rows' too, as purple_extra_charges and bush_heart.
std::vector<NamedNumber> every_number_of(Tuning& tuning);
NamedNumber price_number(Tuning& tuning, Ware ware);

void apply_overrides(std::span<const Override> overrides, std::span<const NamedNumber> numbers);

// In the order of the rules' rows, so that where two set one number the later wins. An id without a row does nothing.
Tuning with_variants(Tuning tuning, const VariantIds& chosen);

// How much of a chain goes to the reserve when a round ends.
inline int chain_banked(const Tuning& tuning, int fairies, bool fallen) {
    return fallen ? fairies * tuning.fallen_bank_percent / 100 : fairies;
}

// The fairies that were brought into a round, and have come home from it, bring friends with them.
inline int friends_won(const Tuning& tuning, int brought, int kept) {
    return std::min(brought, kept) * tuning.friend_percent / 100;
}

// Makes up what a hero brings to what the rules give everyone at the start of a round.
void add_starting_kit(const Tuning& tuning, EnumArray<Item, int>& items, int& arrows);

} // namespace two_swords
