// The prize: a winged bubble that hangs over a mark on the ground, drops onto it, and waits there.
#include "scene.hpp"

#include <two_swords/gfx/colours.hpp>

namespace two_swords {
namespace {

constexpr int hanging_height = 38;
constexpr int waiting_height = 14;
constexpr Ticks prize_drop_ticks = 14;
constexpr Ticks prize_fade_warning = 3_seconds;
constexpr Ticks escort_period = 240;
constexpr int escort_radius = 19;

int height_of_prize(const Scene& scene, const Prize& prize) {
    const Ticks dropped = std::max(prize_drop_ticks - prize.lands_in, 0);
    const int drop = (hanging_height - waiting_height) * dropped * dropped / (prize_drop_ticks * prize_drop_ticks);
    return hanging_height - drop + scene.sway(2, 90);
}

// The bubble is a little see-through for as long as it cannot be taken, and blinks before it goes.
Paint prize_paint(const Scene& scene, const Prize& prize) {
    if (prize.lands_in > 0) return {with_alpha(white, 215)};
    const bool fading = prize.left < prize_fade_warning && scene.blink(prize.left < 1_seconds ? 4 : 8);
    return fading ? scene.faded(110) : Paint{};
}

} // namespace

const Sprite& picture_of(const RoundArt& art, const Prize& prize) {
    if (prize.gear) return *art.contest.gear[*prize.gear];
    return prize.loot == Loot::nothing ? *art.stray : *art.loot[prize.loot];
}

void stage_prize(Stage& stage, const Scene& scene) {
    if (!scene.world.prize) return;
    const Prize& prize = *scene.world.prize;
    const SpritesBy<Token>& tokens = scene.art.contest.tokens;
    const Position ground = scene.locate(prize.place, prize.place);
    const bool waiting = prize.lands_in == 0;
    Position at = ground.raised(height_of_prize(scene, prize));
    if (!waiting) at.plane = Plane::upper; // It hangs higher than a tube or a bridge.
    const Paint paint = prize_paint(scene, prize);
    const auto add = [&](const Sprite* sprite, const Position& place, const Paint& with, Colour x_ray = 0) {
        stage.add({sprite, place, sprite->looped(scene.clock), waiting ? Tier::standing : Tier::air, with, 0, x_ray});
    };

    const Sprite* mark = tokens[Token::prize_mark];
    stage.add({mark, ground, mark->looped(scene.clock), Tier::ground, waiting ? paint : Paint{}});
    if (waiting)
        stage_shadow(stage, scene, Fx::shadow_large, ground);
    else
        add(tokens[Token::prize_beam], ground, {with_alpha(colours::gold, 170 + scene.sway(50, 60)), false, true});
    stage_glow(stage, scene, at, colours::gold);
    add(tokens[Token::prize_wings], at, paint);
    add(tokens[Token::prize_bubble], at, paint);
    add(&picture_of(scene.art, prize), at, waiting ? paint : Paint{}, colours::gold);
    // They wheel round the rim, where they can be counted and hide nothing.
    for (int fairy = 0; fairy < prize.fairies; ++fairy) {
        const int phase = fairy * escort_period / prize.fairies;
        const Vec aside{pixels(scene.sway(escort_radius, escort_period, phase)), {}};
        add(scene.art.stray,
            at.moved(aside).raised(scene.sway(escort_radius, escort_period, phase + escort_period / 4)), paint);
    }
}

} // namespace two_swords
