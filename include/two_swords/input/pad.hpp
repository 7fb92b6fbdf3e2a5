// One open gamepad, or a joystick that SDL has no mapping for, and what is held on it.
#pragma once

#include <two_swords/input/labels.hpp>
#include <two_swords/input/stick.hpp>
#include <two_swords/saves/bindings.hpp>

#include <SDL.h>

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <string>

namespace two_swords {

// SDL's instance id, which no other pad has or will have.
using PadId = SDL_JoystickID;
constexpr PadId no_pad = -1;

struct Rumble {
    int strength = 0; // Percent.
    int milliseconds = 0;
};

// The pad whose button, hat or axis an event is about.
std::optional<PadId> pad_in(const SDL_Event& event);

class Pad {
public:
    static std::optional<Pad> open(int device_index);

    PadId id() const { return id_; }
    const std::string& name() const { return name_; }
    // The same for identical pads, and from one day to the next.
    const std::string& model() const { return model_; }
    // The model and, where the driver gives one, the serial number: the best way to know a pad when it comes back.
    const std::string& identity() const { return identity_; }
    PadFamily family() const { return family_; }
    const BindingTable& default_table() const;

    // Returns the control that the event pressed, if any.
    std::optional<Control> handle(const SDL_Event& event);
    void release_all();

    bool is_down(Control control) const { return down_[control.source][control.index]; }
    bool at_rest() const;
    // From 0 to 1 for half of an axis, and 0 for anything else.
    float push_on(Control control) const;

    // Reads the halves of axes that the table moves by as one stick.
    void update_stick(const BindingTable& table, float dead_zone);
    // Whether the event moves an axis that has moved already since then.
    bool would_lose_motion(const SDL_Event& event) const;
    Tilt tilt() const { return tilt_; }
    PlayerActions held(const BindingTable& table) const;

    void rumble(Rumble rumble) const;

private:
    Pad() = default;

    std::optional<Control> set(Control control, bool down);
    std::optional<Control> move_hat(int hat, unsigned sides);
    std::optional<Control> move_axis(int axis, int value);
    void find_triggers();
    float from_rest(int axis, int value) const;

    std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> joystick_{nullptr, SDL_JoystickClose};
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller_{nullptr, SDL_GameControllerClose};
    PadId id_ = no_pad;
    std::string name_;
    std::string model_;
    std::string identity_;
    PadFamily family_ = PadFamily::unmapped;

    EnumArray<Source, std::bitset<most_pad_controls>> down_;
    std::array<float, most_pad_controls> axes_{};
    std::array<Sint16, most_pad_controls> rests_{};
    std::bitset<most_pad_controls> unread_axes_;
    Tilt tilt_;
    std::optional<Direction> stick_;
};

} // namespace two_swords
