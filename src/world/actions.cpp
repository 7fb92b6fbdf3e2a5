// From buttons to deeds: what attack, bomb, magic and shield start.
#include "rules.hpp"

namespace two_swords {
namespace {

bool would_dash(const World& world, const Hero& hero) {
    return hero.buttons.held.has(Button::attack) && hero.haste > 0 && hero.buttons.steering() &&
           hero.load == Load::none && !hero.has(Status::jinxed) && !in_tube(*world.level, hero.body.place);
}

bool would_shield(const Hero& hero) {
    return hero.buttons.held.has(Button::shield) && hero.shield_down == 0 && hero.load == Load::none;
}

void finish_actions(const World& world, Hero& hero) {
    ++hero.action_age;
    hero.tap_window = std::max(hero.tap_window - 1, 0);
    const bool over = (hero.action_length > 0 && hero.action_age >= hero.action_length) ||
                      (hero.action == Action::shield && !would_shield(hero)) ||
                      (hero.action == Action::dash && (!would_dash(world, hero) || would_shield(hero)));
    if (over) begin_action(hero, Action::free);
    if (hero.ready()) hero.body.facing = take_turn(hero.buttons).value_or(hero.body.facing);
}

// What a press of attack would pick up.
struct Grasp {
    int bomb = 0;
    std::optional<Spot> rock;

    bool empty() const { return bomb == 0 && !rock; }
    bool operator==(const Grasp&) const = default;
};

Grasp find_grasp(const World& world, const Hero& hero) {
    if (!hero.buttons.asks_for(Button::attack) || !hero.ready() || hero.load != Load::none) return {};
    const Tuning& tuning = *world.tuning;
    const Body& body = hero.body;
    const Box ahead = square(body.place.at + toward(body.facing, lattice), tuning.hero_size);
    const auto nearness = [&](const Bomb& bomb) { return std::pair{length(bomb.place.at - body.place.at), bomb.fuse}; };
    const Bomb* nearest = nullptr;
    for (const Bomb& bomb : world.bombs) {
        const bool against = bomb.state == BombState::resting && share_plane(bomb.place, body.place) &&
                             overlap(ahead, square(bomb.place.at, tuning.bomb_size)) &&
                             along(bomb.place.at - body.place.at, body.facing) >= 0_px &&
                             in_the_open(world, body.place, {}, bomb.place);
        if (against && (!nearest || nearness(bomb) < nearness(*nearest))) nearest = &bomb;
    }
    if (nearest) return {nearest->id};
    return {0, hero.has(Item::gauntlet) ? rock_ahead(world, hero, arms_length(tuning)) : std::nullopt};
}

void lift(World& world, Hero& hero, const Grasp& grasp, Events& events) {
    if (grasp.rock) clear_scenery(world, *grasp.rock);
    for (Bomb& bomb : world.bombs) {
        if (bomb.id != grasp.bomb) continue;
        bomb.state = BombState::carried;
        bomb.handled = true;
        bomb.flight = {.thrower = hero.who};
    }
    hero.load = grasp.rock ? Load::rock : Load::bomb;
    hero.tap_window = 0;
    begin_action(hero, Action::lift, world.tuning->lift_ticks);
    events.add(event_at(hero, EventKind::lift));
}

void draw_sword(const World& world, Hero& hero, Events& events) {
    hero.stroke = {};
    if (hero.has(Status::jinxed)) return;
    if (would_dash(world, hero) && !would_shield(hero)) {
        begin_attack(*world.tuning, hero, Action::dash);
        events.add(event_at(hero, EventKind::dash));
        return;
    }
    const bool cramped = in_tube(*world.level, hero.body.place);
    begin_attack(*world.tuning, hero, cramped ? Action::stab : Action::swing, world.tuning->swing_ticks);
    events.add(event_at(hero, cramped ? EventKind::stab : EventKind::swing));
}

bool is_second_tap(const Hero& hero) {
    return hero.buttons.pressed.has(Button::attack) && hero.load == Load::none && hero.tap_window > 0 &&
           !hero.stroke.touched && hero.has(Item::bow) && hero.arrows > 0;
}

void shoot(World& world, Hero& hero, Events& events) {
    --hero.arrows;
    hero.tap_window = 0;
    begin_attack(*world.tuning, hero, Action::shoot, world.tuning->shoot_ticks);
    launch_shot(world, hero, false, events);
}

void use_attack_button(World& world, Hero& hero, Events& events) {
    const bool shoots = is_second_tap(hero);
    if (!(shoots || hero.ready()) || !take_press(hero.buttons, Button::attack)) return;
    if (shoots) return shoot(world, hero, events);
    if (hero.load != Load::none) return toss_load(world, hero, events);
    // A press that has had to wait is no first tap, or whoever hammers the button would loose arrows.
    hero.tap_window = hero.buttons.pressed.has(Button::attack) ? world.tuning->double_tap_ticks + 1 : 0;
    draw_sword(world, hero, events);
}

void use_held_buttons(const World& world, Hero& hero, Events& events) {
    if (hero.action != Action::free) return;
    if (would_shield(hero)) {
        begin_action(hero, Action::shield);
        events.add(event_at(hero, EventKind::shield_raised));
    } else if (would_dash(world, hero)) {
        draw_sword(world, hero, events);
    }
}

bool would_fling(const World& world, const Hero& hero) {
    return world.tuning->fling_speed > 0_px && hero.buttons.held.has(Button::shield) && hero.load == Load::none;
}

void use_bomb_button(World& world, Hero& hero, Events& events) {
    if (hero.remote_bomb != 0) ++hero.remote_held;
    const bool flings = would_fling(world, hero);
    if ((flings ? hero.ready() : !is_helpless(hero)) && take_press(hero.buttons, Button::bomb)) {
        const int bomb = flings ? fling_bomb(world, hero, events) : make_bomb(world, hero, events);
        hero.remote_bomb = hero.has(Item::badge) && hero.buttons.held.has(Button::bomb) ? bomb : 0;
    }
    if (!hero.buttons.released.has(Button::bomb)) return;
    for (Bomb& bomb : world.bombs)
        if (bomb.id == hero.remote_bomb && hero.remote_held >= world.tuning->remote_hold_ticks && !hero.fallen())
            bomb.fuse = 0;
    hero.remote_bomb = 0;
    hero.remote_held = 0;
}

void use_magic_button(const World& world, Hero& hero, Events& events) {
    if (is_helpless(hero) || !take_press(hero.buttons, Button::magic) || hero.magic == 0) return;
    if (hero.action == Action::shield) {
        if (drive_out_spirit(hero, events)) --hero.magic;
        return;
    }
    --hero.magic;
    hero.haste += world.tuning->haste_ticks;
    if (hero.has(Item::flask))
        hero.body.health = std::min(hero.body.health + world.tuning->flask_health, hero.body.max_health);
    events.add(event_at(hero, EventKind::haste));
}

} // namespace

void start_actions(World& world, Events& events) {
    PerParticipant<Grasp> grasps;
    for (Hero& hero : world.heroes) {
        finish_actions(world, hero);
        grasps[hero.who] = find_grasp(world, hero);
    }
    pass_fairies(world, events);
    for (Hero& hero : world.heroes) {
        const Grasp& grasp = grasps[hero.who];
        if (grasp.empty())
            use_attack_button(world, hero, events);
        else if (take_press(hero.buttons, Button::attack) && std::ranges::count(grasps, grasp) == 1)
            lift(world, hero, grasp, events);
        use_held_buttons(world, hero, events);
        use_bomb_button(world, hero, events);
        use_magic_button(world, hero, events);
    }
}

} // namespace two_swords
