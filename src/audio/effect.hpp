// Every sound effect, and how each is treated. An effect's file is assets/sounds/NAME.wav.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>

namespace two_swords {

// clang-format off
enum class Effect : std::uint8_t {
    swing, stab, dash, beam, bow, shield_up, hit, hit_behind, fall, rise, clash, block, guard_break, reflect,
    arrow_hit, bomb_placed, fuse, blast, bump,
    lift, toss, land, splash, rock_push, rock_chip, rock_break, bush, grass, ignite, regrow,
    fairy, chain_cut, spring, loot, gem_1, gem_5, gem_20, heart, great_heart, arrows, magic, haste, triad, vanish,
    spirit, exorcism, poison, mystery, status_end,
    blade_grew, blade_shrank, fling, prize_announced, prize_landed, prize_taken, prize_faded, mist_rises,
    mist, fairy_fled, fairy_passed, wisp_rose, gust, blown,
    pit, crack, crumble, wall_break, ride, room, teleport, door_open, door_shut, locked, switch_on, switch_off,
    reveal, key, chest, prize, talk, save, exit, rank, wind_up, hop, charge, snip, haunt, summon, enemy_hit, dazed,
    enemy_fall, boss_roar, boss_fall,
    move, confirm, back, refuse, buy, ready, pause, tally, settle, countdown, go
};
constexpr auto enum_names(Effect) {
    return name_list(
        "swing", "stab", "dash", "beam", "bow", "shield_up", "hit", "hit_behind", "fall", "rise", "clash", "block",
        "guard_break", "reflect", "arrow_hit", "bomb_placed", "fuse", "blast", "bump",
        "lift", "toss", "land", "splash", "rock_push", "rock_chip", "rock_break", "bush", "grass", "ignite", "regrow",
        "fairy", "chain_cut", "spring", "loot", "gem_1", "gem_5", "gem_20", "heart", "great_heart", "arrows", "magic",
        "haste", "triad", "vanish", "spirit", "exorcism", "poison", "mystery", "status_end",
        "blade_grew", "blade_shrank", "fling", "prize_announced", "prize_landed", "prize_taken", "prize_faded",
        "mist_rises", "mist", "fairy_fled", "fairy_passed", "wisp_rose", "gust", "blown",
        "pit", "crack", "crumble", "wall_break", "ride", "room", "teleport", "door_open", "door_shut", "locked",
        "switch_on", "switch_off", "reveal", "key", "chest", "prize", "talk", "save", "exit", "rank", "wind_up",
        "hop", "charge", "snip", "haunt", "summon", "enemy_hit", "dazed", "enemy_fall", "boss_roar", "boss_fall",
        "move", "confirm", "back", "refuse", "buy", "ready", "pause", "tally", "settle", "countdown", "go");
}
// clang-format on

// Who keeps a voice when there are too few.
enum class Importance : std::uint8_t { background, normal, vital };

struct EffectTraits {
    Importance importance = Importance::normal;
    bool varied = false; // Heard so often that one pitch would wear on the ear.
    int reach = 400;     // Pixels from a hero at which it has faded to nothing.
};

EffectTraits traits_of(Effect effect);

// How strongly something sounds in each speaker, from 0 to 1.
struct Stereo {
    float left = 1;
    float right = 1;

    bool operator==(const Stereo&) const = default;
};

// An effect, ready to be played.
struct Sound {
    Effect effect = Effect::swing;
    int cents = 0; // Above the pitch of its file, in hundredths of a semitone.
    Stereo gain;
};

} // namespace two_swords
