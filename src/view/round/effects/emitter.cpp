#include "emitter.hpp"

namespace two_swords {
namespace {

// The index-th of `count` directions that are spread around the circle, loosely.
Vec spray(Random& dice, int index, int count, Fixed most) {
    const int degrees = (index * 360 + dice.below(360)) / count;
    const Vec half_turn = turned(Direction::right, degrees % 180 - 90, scale(most, dice.between(50, 100), 100));
    return degrees < 180 ? half_turn : Vec{} - half_turn;
}

} // namespace

Emitter::Emitter(Particles& particles, const RoundArt& art, const Position& at, Ticks tick, Participants hidden_from)
    : particles_{&particles}, art_{&art}, at_{at}, tick_{tick}, hidden_from_{hidden_from} {}

Emitter Emitter::raised(int by) const {
    return {*particles_, *art_, at_.raised(by), tick_, hidden_from_};
}

Emitter Emitter::moved(Direction way, int by) const {
    return {*particles_, *art_, at_.moved(toward(way, pixels(by))), tick_, hidden_from_};
}

Emitter Emitter::also_hidden_from(Participants more) const {
    return {*particles_, *art_, at_, tick_, hidden_from_ | more};
}

Random Emitter::dice(Fx fx) const {
    std::uint64_t seed = index_of(fx);
    for (int value : {tick_, at_.ground.x.raw, at_.ground.y.raw})
        seed = mix(seed + value);
    return {seed};
}

void Emitter::emit(Particle particle, Vec offset) const {
    particle.at = at_.moved(offset);
    particle.hidden_from = hidden_from_;
    if (particle.sprite == art_->effects[Fx::dust]) particle.tier = Tier::standing; // Behind whoever raised it.
    particles_->add(particle);
}

void Emitter::flash(Fx fx, Colour tint, Colour glow) const {
    emit({.sprite = art_->effects[fx], .paint = {tint}, .essential = true, .glow = glow});
}

void Emitter::scatter(Fx fx, int count, int speed, Colour tint) const {
    Random random = dice(fx);
    for (int index = 0; index < count; ++index)
        emit({.sprite = art_->effects[fx], .velocity = spray(random, index, count, pixels(speed)), .paint = {tint}});
}

void Emitter::toss(Fx fx, int count, Fixed rise, Fixed gravity) const {
    Random random = dice(fx);
    for (int index = 0; index < count; ++index) {
        Particle bit{
            .sprite = art_->effects[fx], .velocity = spray(random, index, count, 3_px / 2), .gravity = gravity};
        bit.rise = scale(rise, random.between(60, 120), 100);
        bit.age = random.below(16);
        bit.life = bit.age + random.between(24, 40);
        emit(bit);
    }
}

void Emitter::debris(Fx fx, int count) const {
    toss(fx, count, 2_px, 1_px / 5);
}
void Emitter::flutter(Fx fx, int count) const {
    toss(fx, count, 1_px, 1_px / 18);
}

void Emitter::drift(Fx fx, int count, int reach, Colour tint) const {
    Random random = dice(fx);
    for (int index = 0; index < count; ++index) {
        const Vec offset = spray(random, index, count, pixels(reach));
        emit({.sprite = art_->effects[fx], .rise = scale(1_px, random.between(20, 55), 100), .paint = {tint}}, offset);
    }
}

void Emitter::say(std::string_view words, Colour colour, std::optional<int> amount) const {
    constexpr int above_heads = 44; // And above the hearts that show there.
    particles_->add(Callout{words, amount, colour, at_.grounded().raised(above_heads), hidden_from_});
}

} // namespace two_swords
