#include "particles.hpp"

#include "round/phrase.hpp"

namespace two_swords {
namespace {

constexpr int room_for_essentials = 192;
constexpr Ticks callout_life = 56;
constexpr Ticks longest_fade = 3_seconds;

void fly(Particle& particle) {
    particle.was = particle.at;
    particle.at.ground = particle.at.ground + particle.velocity;
    particle.velocity = scale(particle.velocity, 15, 16);
    particle.at.height += particle.rise;
    particle.rise -= particle.gravity;
    if (particle.gravity == Fixed{} || particle.at.height >= Fixed{}) return;
    particle.at.height = {};
    particle.rise = -particle.rise / 3;
    particle.velocity = scale(particle.velocity, 1, 2);
}

Paint paint_of(const Particle& particle) {
    Paint paint = particle.paint;
    const Ticks span = std::min(particle.life, longest_fade);
    const Ticks left = particle.life - particle.age;
    if (particle.fades && left < span) paint.tint = with_alpha(paint.tint, alpha_of(paint.tint) * left / span);
    return paint;
}

// A room's doors are on its rim, and what is said there must not be cut off by the frame.
Point kept_inside(const Lens& lens, Point at, int width) {
    if (lens.zoom == 1) return at;
    const Rect room = lens.area.grown(-4);
    return {std::clamp(at.x, room.x + width / 2, room.right() - width / 2), std::max(at.y, room.y)};
}

} // namespace

void Particles::add(Particle particle) {
    if (!particle.essential && particles_.size() >= decltype(particles_)::capacity - room_for_essentials) return;
    if (particle.life == 0) particle.life = particle.sprite->duration();
    particle.was = particle.at;
    particles_.add(particle);
}

void Particles::add(Callout callout) {
    // Those that come together are stacked, so that each can be read.
    for (const Callout& earlier : callouts_)
        if (earlier.age < 16 && earlier.hidden_from == callout.hidden_from &&
            length(earlier.at.ground - callout.at.ground) < 32_px)
            callout.at.height =
                std::max(callout.at.height, earlier.at.height + 16_px + callout.at.ground.y - earlier.at.ground.y);
    callouts_.add(callout);
}

void Particles::clear() {
    particles_.clear();
    callouts_.clear();
}

void Particles::advance() {
    particles_.remove_if([](Particle& particle) {
        fly(particle);
        return ++particle.age >= particle.life;
    });
    callouts_.remove_if([](Callout& callout) { return ++callout.age >= callout_life; });
}

void Particles::put_on(Stage& stage, const Scene& scene) const {
    for (const Particle& particle : particles_) {
        if (particle.age < 0 || !scene.may_show(particle.hidden_from) || (scene.plain() && !particle.essential))
            continue;
        const bool calm = scene.options.reduced_flashing;
        const Position at = scene.blend(particle.was, particle.at);
        const int frame =
            particle.still.value_or(particle.sprite->looped(std::max(particle.age, calm ? particle.glare : 0)));
        stage.add({particle.sprite, at, frame, particle.tier, paint_of(particle), -5});
        if (particle.glow != 0 && !calm)
            stage_glow(stage, scene, at, with_alpha(particle.glow, 255 - 255 * particle.age / particle.life));
    }
}

void Particles::draw_callouts(Text& text, const Scene& scene) const {
    for (const Callout& callout : callouts_) {
        if (!scene.may_show(callout.hidden_from)) continue;
        const Position at = scene.blend(callout.at, callout.at).raised(std::min(callout.age, 20) / 2);
        const Phrase words =
            callout.amount ? Phrase{"{:+}{}", *callout.amount, callout.words} : Phrase{"{}", callout.words};
        text.draw(words, kept_inside(scene.lens, scene.lens.to_canvas(at), text.width(words, Face::bold)),
                  {Face::bold, callout.colour, Align::centre, TextEdge::outline});
    }
}

} // namespace two_swords
