// Every sprite that a round can show, looked up by name once, so that a missing one is reported before play begins
// and a frame never searches for one.
#pragma once

#include "contest_art.hpp"
#include "crowd_art.hpp"
#include "tower_art.hpp"

#include <two_swords/view/hero_look.hpp>
#include <two_swords/world/world.hpp>

namespace two_swords {

// A hero's animations, each drawn in four directions.
enum class Move : std::uint8_t {
    idle,
    walk,
    swing,
    stab,
    dash,
    shield,
    bright_shield,
    bow,
    lift,
    carry_idle,
    carry,
    toss,
    push,
    hurt,
    stagger,
    fall
};
constexpr auto enum_names(Move) {
    return name_list("idle", "walk", "swing", "stab", "dash", "shield", "bright_shield", "bow", "lift", "carry_idle",
                     "carry", "throw", "push", "hurt", "stagger", "fall");
}

// The theme's scenery.
enum class Prop : std::uint8_t {
    bush,
    bush_cut,
    rock,
    rock_cracked,
    tall_grass,
    tall_grass_rustle,
    tall_grass_cut,
    torch,
    lit_torch,
    spring
};
constexpr auto enum_names(Prop) {
    return name_list("bush", "bush_cut", "rock", "rock_cracked", "tall_grass", "tall_grass_rustle", "tall_grass_cut",
                     "torch", "lit_torch", "spring");
}

enum class Fx : std::uint8_t {
    ash,
    badge,
    ball_and_chain,
    blade,
    blast,
    bubble,
    burst,
    clash,
    dizzy_star,
    droplet,
    dust,
    ember,
    fire,
    glow,
    great_badge,
    great_burst,
    halo,
    hit_star,
    leaf,
    mote,
    poof,
    rubble,
    scorch,
    shadow_small,
    shadow_medium,
    shadow_large,
    sights,
    smoke,
    spark,
    splash,
    splinter,
    sweat,
    triad_piece,
    twinkle
};
constexpr auto enum_names(Fx) {
    return name_list("ash", "badge", "ball_and_chain", "blade", "blast", "bubble", "burst", "clash", "dizzy_star",
                     "droplet", "dust", "ember", "fire", "glow", "great_badge", "great_burst", "halo", "hit_star",
                     "leaf", "mote", "poof", "rubble", "scorch", "shadow_small", "shadow_medium", "shadow_large",
                     "sights", "smoke", "spark", "splash", "splinter", "sweat", "triad_piece", "twinkle");
}

enum class HudIcon : std::uint8_t { heart, gem, arrow, magic, clock, win, bomb };
constexpr auto enum_names(HudIcon) {
    return name_list("heart", "gem", "arrow", "magic", "clock", "win", "bomb");
}

struct HeroArt {
    HeroLook look;
    EnumArray<Move, SpritesBy<Direction>> moves;
    const Sprite* victory = nullptr;
    const Sprite* icon = nullptr;
};

struct RoundArt {
    RoundArt(Gfx& gfx, const World& world);

    // Whether this is still the art for that world, whose heroes and level may change in practice.
    bool suits(const World& world) const;

    // The author's own sprite for what the level has at that spot, or else the theme's.
    const Sprite* scenery_at(Spot spot, Prop prop) const;

    struct OwnScenery {
        std::unique_ptr<Sheet> sheet;
        Sprite sprite;
    };

    std::shared_ptr<const Level> level;
    std::map<Spot, OwnScenery> own_scenery;
    Theme theme;
    PerParticipant<HeroArt> heroes;
    SpritesBy<Prop> props;
    SpritesBy<Fx> effects;
    SpritesBy<HudIcon> icons;
    SpritesBy<Loot> loot;
    SpritesBy<Status> statuses;
    SpritesBy<Participant> fairies;
    SpritesBy<Participant> fairy_icons;
    SpritesBy<Participant> rings;
    SpritesBy<Direction> arrows;
    SpritesBy<Direction> burning_arrows;
    SpritesBy<Direction> beams;
    SpritesBy<Direction> pointers;
    const Sprite* stray;
    const Sprite* bomb;
    const Sprite* red_bomb;
    ContestArt contest;
    CrowdArt crowd;
    TowerArt tower;
};

// The colours of light that effects are tinted with.
namespace light {

constexpr Colour fire = 0xffea8228;
constexpr Colour harm = 0xffd0383e;
constexpr Colour magic = 0xffc27ce0;
constexpr Colour mist = 0xffecb8f4;
constexpr Colour stray = 0xffff7fb0;
constexpr Colour spring = 0xff70dcb0;

} // namespace light

} // namespace two_swords
