#include "actor.hpp"

#include <two_swords/view/terrain_painter.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr Ticks hit_flash_ticks = 5;
constexpr Ticks held_pose_ticks = 4;
constexpr Ticks struck_ticks = 8;
constexpr Ticks choking_ticks = 16;
constexpr Ticks winded_ticks = 24;
constexpr Fixed longest_slip = 64_px;           // Any further is a teleport, and not to be slid along.
constexpr Fixed drawn_pace{Fixed::one * 3 / 2}; // The speed that the walks were drawn for.

Move free_move(const Actor& actor, const Hero& hero, bool running) {
    const bool walking = running && hero.pace > Fixed{};
    if (hero.load != Load::none) return walking ? Move::carry : Move::carry_idle;
    if (running && (hero.leaning > 0 || hero.bumping > 0)) return Move::push;
    if (walking) return Move::walk;
    return actor.winded > 0 ? Move::stagger : Move::idle;
}

Move current_move(const Actor& actor, const Hero& hero, bool running) {
    switch (hero.action) {
    case Action::swing: return Move::swing;
    case Action::stab: return Move::stab;
    case Action::dash: return Move::dash;
    case Action::shield: return hero.has(Item::bright_shield) ? Move::bright_shield : Move::shield;
    case Action::shoot: return Move::bow;
    case Action::lift: return Move::lift;
    case Action::toss: return Move::toss;
    case Action::recoil: return Move::stagger;
    case Action::hurt: return Move::hurt;
    case Action::fallen: return Move::fall;
    case Action::free: break;
    }
    return free_move(actor, hero, running);
}

int current_frame(const Actor& actor, const Hero& hero, Move move) {
    const Sprite& sprite = *actor.sprite;
    if (move == Move::walk || move == Move::carry) return sprite.looped(actor.walked.raw / drawn_pace.raw);
    if (move == Move::shield || move == Move::bright_shield) return actor.struck > 0 ? 1 : 0;
    if (move == Move::fall) return sprite.once(std::max(actor.age, hero.action_age));
    if (hero.action == Action::free || hero.action_length == 0 || move == Move::stagger)
        return sprite.looped(actor.age);
    return sprite.spread(hero.action_age, hero.action_length);
}

void ease_slip(Actor& actor) {
    const Vec slip = actor.slip + std::exchange(actor.jump, {});
    actor.slip_before = actor.slip;
    actor.slip =
        abs(slip.x) + abs(slip.y) > longest_slip || abs(slip.x) + abs(slip.y) < 1_px ? Vec{} : scale(slip, 3, 4);
}

} // namespace

void animate(Actor& actor, const World& world, const Hero& hero, const HeroArt& art, bool running) {
    ease_slip(actor);
    const bool holding = actor.held > 0 && (hero.action == Action::swing || hero.action == Action::stab);
    for (Ticks* timer :
         {&actor.flash, &actor.held, &actor.struck, &actor.winded, &actor.riding, &actor.choking, &actor.health_shown})
        *timer = std::max(*timer - 1, 0);
    if (holding) return;

    const bool won = world.phase == Phase::over && world.winners.has(hero.who) && !hero.fallen();
    const Move move = won ? Move::idle : current_move(actor, hero, running);
    const Sprite* sprite = won ? art.victory : art.moves[move][hero.body.facing];
    actor.age = sprite == actor.sprite ? actor.age + 1 : 0;
    actor.walked = sprite == actor.sprite && running ? actor.walked + hero.pace : Fixed{};
    actor.sprite = sprite;
    actor.frame = won ? sprite->looped(actor.age) : current_frame(actor, hero, move);
}

int ride_lag(const Actor& actor, const Hero& hero) {
    return hero.body.place.plane == Plane::upper ? -actor.riding : actor.riding;
}

void react(PerParticipant<Actor>& actors, const Event& event) {
    if (!event.who) return;
    Actor& actor = actors[*event.who];
    if (event.kind == EventKind::block || event.kind == EventKind::reflect) actor.struck = struck_ticks;
    if (event.kind == EventKind::ride) actor.riding = plateau_rise;
    if (event.kind == EventKind::shield_break) actor.winded = winded_ticks;
    if (event.kind != EventKind::hit) return;
    actor.health_shown = health_shown_ticks;
    actor.health_lost = event.amount;
    actor.loss_colour = event.harm == Harm::mist ? light::mist : white;
    if (event.harm == Harm::mist) actor.choking = choking_ticks;
    if (!is_blow(event.harm)) return;
    actor.flash = hit_flash_ticks;
    const auto attacker = event.attacker.participant();
    if (attacker && (event.harm == Harm::swing || event.harm == Harm::stab)) actors[*attacker].held = held_pose_ticks;
}

} // namespace two_swords
