// Pretend keys, pads and fingers. They only put events in SDL's queue, as real ones do, so whatever is under test
// must be running already, and sees them when it next polls.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <SDL.h>

#include <stdexcept>
#include <string_view>

namespace two_swords {

// SDL knows no layout until its video has started.
inline SDL_Keycode us_layout(SDL_Scancode key) {
    const char* name = SDL_GetScancodeName(key);
    const SDL_Keycode code = SDL_GetKeyFromName(name);
    return code == SDLK_UNKNOWN ? SDL_SCANCODE_TO_KEYCODE(key) : code;
}

inline void push_key(SDL_Scancode key, bool down, Uint16 modifiers = KMOD_NONE) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                 .state = static_cast<Uint8>(down),
                 .keysym = {.scancode = key, .sym = us_layout(key), .mod = modifiers}};
    SDL_PushEvent(&event);
}

// It is held for one tick and released for the next, so allow two.
inline void tap_key(SDL_Scancode key, Uint16 modifiers = KMOD_NONE) {
    push_key(key, true, modifiers);
    push_key(key, false, modifiers);
}

// The keys alone, with no text.
inline void tap_letters(std::string_view capitals) {
    for (char letter : capitals)
        tap_key(static_cast<SDL_Scancode>(SDL_SCANCODE_A + (letter - 'A')));
}

// A key on some other layout, and then the text that the system makes of it, if it is making any.
inline void tap_key_as(SDL_Scancode place, SDL_Keycode meaning, std::string_view text = {}, bool repeat = false) {
    SDL_Event key{.key = {.type = SDL_KEYDOWN, .repeat = static_cast<Uint8>(repeat), .keysym = {place, meaning}}};
    SDL_Event typed{.text = {.type = SDL_TEXTINPUT}};
    text.copy(typed.text.text, sizeof typed.text.text - 1);
    SDL_PushEvent(&key);
    if (!text.empty() && SDL_IsTextInputActive() == SDL_TRUE) SDL_PushEvent(&typed);
    key.type = SDL_KEYUP;
    SDL_PushEvent(&key);
}

inline void push_window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)};
    SDL_PushEvent(&event);
}

// `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP, and `at` is on a canvas that fills the window.
inline void push_finger(SDL_EventType type, SDL_FingerID finger, Point at) {
    SDL_Event event{};
    event.tfinger = {
        .type = type, .fingerId = finger, .x = static_cast<float>(at.x) / 640, .y = static_cast<float>(at.y) / 360};
    SDL_PushEvent(&event);
}

// Plugged in for as long as it lives. Like a real one, its triggers (axes 4 and 5) rest at -32768.
class VirtualPad {
public:
    enum class Kind : std::uint8_t { gamepad, unmapped_joystick };

    struct UsbId {
        Uint16 vendor;
        Uint16 product;
    };

    explicit VirtualPad(Kind kind = Kind::gamepad, UsbId id = {}) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        const bool mapped = kind == Kind::gamepad;
        const SDL_VirtualJoystickDesc description{
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = static_cast<Uint16>(mapped ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN),
            .naxes = 6,
            .nbuttons = 15,
            .nhats = static_cast<Uint16>(mapped ? 0 : 1),
            .vendor_id = id.vendor,
            .product_id = id.product,
            .userdata = &rumble_,
            .Rumble = [](void* strength, Uint16 low, Uint16) { return *static_cast<int*>(strength) = low, 0; }};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (!joystick_) throw std::runtime_error{SDL_GetError()};
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    }
    ~VirtualPad() {
        unplug();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    // Until the game has polled once and opened a new gamepad, it misses what is pressed.
    void button(int which, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, which, static_cast<Uint8>(down));
        SDL_JoystickUpdate();
    }
    void tap(int which) {
        button(which, true);
        button(which, false);
    }
    void axis(int which, int value) {
        SDL_JoystickSetVirtualAxis(joystick_, which, static_cast<Sint16>(value));
        SDL_JoystickUpdate();
    }
    // In percent of the way to the rim.
    void stick(int x, int y) {
        SDL_JoystickSetVirtualAxis(joystick_, 0, static_cast<Sint16>(x * SDL_JOYSTICK_AXIS_MAX / 100));
        axis(1, y * SDL_JOYSTICK_AXIS_MAX / 100);
    }
    void hat(Uint8 sides) {
        SDL_JoystickSetVirtualHat(joystick_, 0, sides);
        SDL_JoystickUpdate();
    }

    void unplug() {
        if (!joystick_) return;
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(joystick_);
        joystick_ = nullptr;
    }

    // Of the heavy motor, from 0 to 65535.
    int rumble() const { return rumble_; }

private:
    SDL_Joystick* joystick_ = nullptr;
    int rumble_ = 0;
};

} // namespace two_swords
