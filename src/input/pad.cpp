#include <two_swords/input/pad.hpp>

#include <algorithm>
#include <cstdlib>

namespace two_swords {
namespace {

// Past the middle, which is where some triggers read until they are first pulled.
constexpr float axis_press_threshold = 0.55F;
constexpr int trigger_rest_threshold = SDL_JOYSTICK_AXIS_MAX * 3 / 4;
constexpr EnumArray<Direction, unsigned> hat_sides{{
    {Direction::up, SDL_HAT_UP},
    {Direction::down, SDL_HAT_DOWN},
    {Direction::left, SDL_HAT_LEFT},
    {Direction::right, SDL_HAT_RIGHT},
}};

constexpr Control hat_side(Direction way, int hat) {
    return {hat_sources[way], hat};
}

// Mapped or not, the left stick is axes 0 and 1.
constexpr Control left_stick(Direction way) {
    return {step_x(way) + step_y(way) < 0 ? Source::axis_low : Source::axis_high, is_horizontal(way) ? 0 : 1};
}

void bind_buttons(BindingTable& table, PlayerAction action, std::initializer_list<int> buttons) {
    for (int button : buttons)
        table[action].push_back({Source::button, button});
}

BindingTable gamepad_defaults() {
    BindingTable table;
    for (Direction way : every<Direction>())
        table[action_for(way)] = {{Source::button, SDL_CONTROLLER_BUTTON_DPAD_UP + static_cast<int>(way)},
                                  left_stick(way)};
    bind_buttons(table, PlayerAction::attack, {SDL_CONTROLLER_BUTTON_A});
    bind_buttons(table, PlayerAction::bomb, {SDL_CONTROLLER_BUTTON_B});
    bind_buttons(table, PlayerAction::magic, {SDL_CONTROLLER_BUTTON_Y});
    bind_buttons(table, PlayerAction::shield,
                 {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER});
    bind_buttons(table, PlayerAction::pause, {SDL_CONTROLLER_BUTTON_START});
    return table;
}

// A guess, good enough to reach the Controls screen: most number their face buttons, then shoulders, then Start.
BindingTable joystick_defaults() {
    BindingTable table;
    for (Direction way : every<Direction>())
        table[action_for(way)] = {left_stick(way), hat_side(way, 0)};
    bind_buttons(table, PlayerAction::attack, {0});
    bind_buttons(table, PlayerAction::bomb, {1});
    bind_buttons(table, PlayerAction::magic, {3});
    bind_buttons(table, PlayerAction::shield, {2, 4, 5});
    bind_buttons(table, PlayerAction::pause, {9, 7});
    return table;
}

PadFamily family_of(SDL_GameController& controller) {
    switch (SDL_GameControllerGetType(&controller)) {
    case SDL_CONTROLLER_TYPE_PS3: return PadFamily::ps3;
    case SDL_CONTROLLER_TYPE_PS4: return PadFamily::ps4;
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::ps5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE) == SDL_TRUE
                   ? PadFamily::nintendo
                   : PadFamily::nintendo_by_place;
    default: return PadFamily::standard;
    }
}

std::string guid_of(SDL_Joystick& joystick) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(&joystick), text.data(), text.size());
    return text.data();
}

} // namespace

std::optional<PadId> pad_in(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return event.cbutton.which;
    case SDL_CONTROLLERAXISMOTION: return event.caxis.which;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP: return event.jbutton.which;
    case SDL_JOYAXISMOTION: return event.jaxis.which;
    case SDL_JOYHATMOTION: return event.jhat.which;
    default: return std::nullopt;
    }
}

std::optional<Pad> Pad::open(int device_index) {
    Pad pad;
    pad.joystick_.reset(SDL_JoystickOpen(device_index));
    // Tilt sensors pose as joysticks, but have no buttons.
    if (!pad.joystick_ || SDL_JoystickNumButtons(pad.joystick_.get()) <= 0) return std::nullopt;
    if (SDL_IsGameController(device_index) == SDL_TRUE) pad.controller_.reset(SDL_GameControllerOpen(device_index));
    if (pad.controller_)
        pad.family_ = family_of(*pad.controller_);
    else
        pad.find_triggers();

    const char* name =
        pad.controller_ ? SDL_GameControllerName(pad.controller_.get()) : SDL_JoystickName(pad.joystick_.get());
    pad.id_ = SDL_JoystickInstanceID(pad.joystick_.get());
    pad.name_ = name ? name : "Pad";
    // A mapping renumbers the controls, so a layout made without one must not outlive the day that SDL gains one.
    pad.model_ = guid_of(*pad.joystick_) + (pad.controller_ ? "" : "-unmapped");
    const char* serial = SDL_JoystickGetSerial(pad.joystick_.get());
    pad.identity_ = pad.model_ + (serial ? serial : "");
    return pad;
}

const BindingTable& Pad::default_table() const {
    static const BindingTable gamepad = gamepad_defaults();
    static const BindingTable joystick = joystick_defaults();
    return controller_ ? gamepad : joystick;
}

std::optional<Control> Pad::handle(const SDL_Event& event) {
    // A mapped pad reports everything twice, once as a joystick.
    const bool mapped_event = event.type >= SDL_CONTROLLERAXISMOTION;
    if (mapped_event != (controller_ != nullptr)) return std::nullopt;
    switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN: return set({Source::button, event.cbutton.button}, true);
    case SDL_CONTROLLERBUTTONUP: return set({Source::button, event.cbutton.button}, false);
    case SDL_JOYBUTTONDOWN: return set({Source::button, event.jbutton.button}, true);
    case SDL_JOYBUTTONUP: return set({Source::button, event.jbutton.button}, false);
    case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis.axis, event.caxis.value);
    case SDL_JOYAXISMOTION: return move_axis(event.jaxis.axis, event.jaxis.value);
    case SDL_JOYHATMOTION: return move_hat(event.jhat.hat, event.jhat.value);
    default: return std::nullopt;
    }
}

void Pad::release_all() {
    down_ = {};
    axes_ = {};
    stick_.reset();
}

bool Pad::at_rest() const {
    return std::ranges::all_of(down_, [](const auto& controls) { return controls.none(); });
}

bool Pad::would_lose_motion(const SDL_Event& event) const {
    if (event.type != (controller_ ? SDL_CONTROLLERAXISMOTION : SDL_JOYAXISMOTION)) return false;
    const int axis = controller_ ? event.caxis.axis : event.jaxis.axis;
    return axis < most_pad_controls && unread_axes_[axis];
}

void Pad::update_stick(const BindingTable& table, float dead_zone) {
    unread_axes_.reset();
    EnumArray<Direction, float> push;
    for (Direction way : every<Direction>())
        for (Control control : table[action_for(way)])
            push[way] = std::max(push[way], push_on(control));
    tilt_ = tilt_of(push[Direction::right] - push[Direction::left], push[Direction::down] - push[Direction::up]);
    stick_ = steer(tilt_, dead_zone, stick_);
}

PlayerActions Pad::held(const BindingTable& table) const {
    PlayerActions held;
    if (stick_) held.set(action_for(*stick_));
    for (PlayerAction action : every<PlayerAction>())
        for (Control control : table[action])
            if (is_down(control) && !(is_move(action) && is_axis(control))) held.set(action);
    return held;
}

void Pad::rumble(Rumble rumble) const {
    const auto heavy = static_cast<Uint16>(0xffff * std::clamp(rumble.strength, 0, 100) / 100);
    SDL_JoystickRumble(joystick_.get(), heavy, heavy / 2, static_cast<Uint32>(rumble.milliseconds));
}

std::optional<Control> Pad::set(Control control, bool down) {
    if (control.index >= most_pad_controls || is_down(control) == down) return std::nullopt;
    down_[control.source][control.index] = down;
    return down ? std::optional{control} : std::nullopt;
}

std::optional<Control> Pad::move_hat(int hat, unsigned sides) {
    std::optional<Control> pressed;
    for (Direction way : every<Direction>())
        if (const auto side = set(hat_side(way, hat), (sides & hat_sides[way]) != 0)) pressed = side;
    return pressed;
}

std::optional<Control> Pad::move_axis(int axis, int value) {
    if (axis >= most_pad_controls) return std::nullopt;
    const float position = from_rest(axis, value);
    if (position != axes_[axis]) unread_axes_[axis] = true;
    axes_[axis] = position;
    std::optional<Control> pressed;
    for (const Control half : {Control{Source::axis_low, axis}, Control{Source::axis_high, axis}})
        if (set(half, is_pushed(push_on(half), axis_press_threshold, is_down(half)))) pressed = half;
    return pressed;
}

// An unmapped axis that is first seen at one end is a trigger, unless it is one of the stick's two.
void Pad::find_triggers() {
    const int axes = std::min(SDL_JoystickNumAxes(joystick_.get()), most_pad_controls);
    for (int axis = 2; axis < axes; ++axis) {
        const Sint16 value = SDL_JoystickGetAxis(joystick_.get(), axis);
        if (std::abs(value) > trigger_rest_threshold) rests_[axis] = value;
    }
}

// From -1 to 1, with a trigger's whole travel as one half.
float Pad::from_rest(int axis, int value) const {
    // Some say nothing until after they have been opened.
    Sint16 first = 0;
    if (!controller_ && axis >= 2) SDL_JoystickGetAxisInitialState(joystick_.get(), axis, &first);
    const int rest = std::abs(first) > trigger_rest_threshold ? first : rests_[axis];
    return static_cast<float>(value - rest) / static_cast<float>(SDL_JOYSTICK_AXIS_MAX + std::abs(rest));
}

float Pad::push_on(Control control) const {
    if (!is_axis(control)) return 0;
    return std::max(0.0F, control.source == Source::axis_high ? axes_[control.index] : -axes_[control.index]);
}

} // namespace two_swords
