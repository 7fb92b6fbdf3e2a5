#include <two_swords/bot/bot.hpp>

#include "mind.hpp"

#include <two_swords/core/hash.hpp>

namespace two_swords {
namespace {

Command most_urgent_command(const Turn& turn) {
    for (const auto urge :
         {use_load, shield_from_danger, fling, use_bow, fight, sidestep, cut_chain_in_reach, exorcise, strike_switch})
        if (const auto command = urge(turn)) return *command;
    return follow_plan(turn);
}

Command play_hero(const Turn& turn) {
    turn.mind.chart.keep_up(turn.world);
    watch_passages(turn);
    forget_what_is_taken(turn);
    update_mood(turn);
    update_stance(turn);
    steer_compass(turn);
    update_plan(turn);

    Command command = most_urgent_command(turn);
    // With the shield up, the same button would fling.
    if (!command.has(Button::shield) || turn.me.buttons.held.has(Button::bomb))
        command.set(Button::bomb, passes_fairy(turn) || holds_bomb_button(turn));
    if (!command.has(Button::shield)) command.set(Button::magic, wants_haste(turn));
    return command;
}

} // namespace

Mind::Mind(Participant own, const Style& own_style, const Setup& setup)
    : who{own}, style{own_style}, fairies_score{setup.fairy_goal > 0},
      random{mix(mix(setup.seed) ^ hash_text(name_of(own)))}, perception{own_style.reaction}, chart{*setup.level},
      compass{chart} {}

Bot::Bot(Participant who, Skill skill, const Setup& setup) : Bot{who, style_of(skill), setup} {}
Bot::Bot(Participant who, const Style& style, const Setup& setup) : mind_{std::make_unique<Mind>(who, style, setup)} {}
Bot::Bot(const Bot& other) : mind_{std::make_unique<Mind>(*other.mind_)} {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(const Bot& other) {
    return *this = Bot{other};
}
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Command Bot::decide(const World& world) {
    Mind& mind = *mind_;
    const Hero& me = world.hero(mind.who);
    if ((me.fallen() && !me.wisp) || world.phase == Phase::over) {
        mind.intent = "rest";
        return {};
    }

    const Glance& seen = mind.perception.perceive(world, mind.who, mind.now);
    const bool mid_step = me.stride.progress > 0_px && !me.stride.retreating;
    Turn turn{mind, world, me, seen, mind.now - seen.taken, mid_step ? me.stride.goal : me.trail[0]};
    turn.rival = foresee_rival(turn);
    const Command command = me.wisp ? haunt(turn) : play_hero(turn);
    ++mind.now;
    return command;
}

std::string_view Bot::intent() const {
    return mind_->intent;
}

} // namespace two_swords
