#include <two_swords/ui/action_art.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr Ticks act_length = 50;
constexpr int stick_arrow_distance = 25;

std::string_view pose_for(PlayerAction action) {
    constexpr EnumArray<PlayerAction, std::string_view> poses{{
        {PlayerAction::up, "walk_up"},
        {PlayerAction::down, "walk_down"},
        {PlayerAction::left, "walk_left"},
        {PlayerAction::right, "walk_right"},
        {PlayerAction::attack, "swing_down"},
        {PlayerAction::bomb, "carry_idle_down"},
        {PlayerAction::magic, "dash_right"},
        {PlayerAction::shield, "shield_down"},
        {PlayerAction::pause, "idle_down"},
    }};
    return poses[action];
}

} // namespace

std::string action_icon(PlayerAction action) {
    switch (action) {
    case PlayerAction::attack: return "ui/icon_swords";
    case PlayerAction::bomb: return "items/bomb";
    case PlayerAction::magic: return "items/magic";
    case PlayerAction::shield: return "ui/icon_shield";
    case PlayerAction::pause: return "touch/icon_pause";
    default: return fmt::format("touch/arrow_{}", name_of(action));
    }
}

void draw_acting_hero(const Ui& ui, Point feet, HeroLook hero, std::optional<PlayerAction> action, int scale) {
    const Paint paint{.scale = scale};
    const Sprite& pose = ui.gfx.sprite(hero.figure(action ? pose_for(*action) : "idle_down"));
    const int frame = action == PlayerAction::attack   ? pose.once(ui.age % act_length)
                      : action == PlayerAction::shield ? 0
                                                       : pose.looped(ui.age);
    ui.gfx.draw(pose, feet, frame, paint);
    if (action == PlayerAction::bomb) draw_icon(ui, "items/bomb", feet - Point{0, 23 * scale}, paint);
}

void draw_stick(Gfx& gfx, Point origin, Point knob, PlayerActions held, int opacity) {
    gfx.draw(gfx.sprite("touch/base"), origin, 0, {.tint = with_alpha(white, opacity)});
    bool moving = false;
    for (Direction way : every<Direction>()) {
        const bool lit = held.has(action_for(way));
        moving = moving || lit;
        gfx.draw(gfx.sprite(action_icon(action_for(way))), origin + toward(way, pixels(stick_arrow_distance)).rounded(),
                 lit ? 1 : 0, {.tint = with_alpha(white, lit ? 255 : opacity)});
    }
    gfx.draw(gfx.sprite("touch/knob"), knob, moving ? 1 : 0, {.tint = with_alpha(white, moving ? 255 : opacity)});
}

} // namespace two_swords
