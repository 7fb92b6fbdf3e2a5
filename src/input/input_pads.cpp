// The part of Input that follows pads as they come, take seats and go.
#include <two_swords/input/input.hpp>
#include <two_swords/input/typing.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {

// If this fails there are no pads, and the keyboard still works.
Input::PadSupport::PadSupport() {
    // Without it a DualShock 4 or a DualSense does not rumble over Bluetooth.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input::PadSupport::~PadSupport() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Input::start_pads() {
    pad_support_.emplace();
    for (int index = 0; index < SDL_NumJoysticks(); ++index)
        plug(index);
}

void Input::plug(int device_index) {
    if (!pad_support_ || find_pad(SDL_JoystickGetDeviceInstanceID(device_index))) return;
    auto pad = Pad::open(device_index);
    if (!pad) return;
    pads_.push_back(std::move(*pad));
    if (const auto seat = awaited_seat(); seat && !solo_)
        messages_.push_back(fmt::format("Player {}: press a button on your pad", number_of(*seat)));
}

void Input::unplug(PadId id) {
    const Pad* leaving = find_pad(id);
    if (!leaving) return;
    const auto seat = seating_.seat_of(id);
    const bool was_last_used = last_used_.device == Device::pad && last_used_.pad == id;
    if (solo_ ? was_last_used : seat && company().has(*seat)) {
        const Seat whose = solo_ ? *solo_ : *seat;
        players_[whose].lost_pad = leaving->identity();
        coming_pause_ = {PauseCause::pad_unplugged, whose};
        messages_.push_back(fmt::format("Player {}'s pad was unplugged", number_of(whose)));
    }
    if (seat) free_seat(*seat);
    twins_.forget(id);
    std::erase_if(pads_, [&](const Pad& pad) { return pad.id() == id; });
    if (was_last_used) {
        // Hints should name something that is still in reach.
        last_used_.pad = seat ? seating_.pad(other(*seat)) : no_pad;
        on_menu_keys_ = last_used_.pad == no_pad;
    }
    read_devices(NewlyHeld::is_no_press);
}

void Input::free_seat(Seat seat) {
    // Whoever was alone on the keyboard may have taken to either set of keys, and keeps it.
    const Seat typist = seat_of_keys(Seat::one);
    const LastUsed used = last_used_in(typist);
    const bool is_busy = !solo_ && typist != seat && used.device == Device::keyboard;
    seating_.lose_pad(seat, is_busy ? std::optional{used.key_set} : std::nullopt);
}

void Input::handle_pad(Pad& pad, const SDL_Event& event) {
    // A flick may be over before the next tick.
    if (pad.would_lose_motion(event)) read_sticks();
    if (const auto pressed = pad.handle(event); pressed && twins_.hear(pad, *pressed, pads_)) use_pad(pad, *pressed);
    read_devices();
}

void Input::use_pad(const Pad& pad, Control pressed) {
    // A stick takes no seat, since it may only be drifting.
    if (!is_axis(pressed)) {
        // One that was left in a bot's seat can stand in for one that has been unplugged.
        const std::optional<Seat> seat = seating_.seat_of(pad.id());
        if (seat && !seating_.people().has(*seat) && awaited_seat()) seating_.remove_pad(*seat);
        if (!seating_.seat_of(pad.id())) welcome(pad);
    }
    if (!coming_press_) coming_press_ = Press{pressed, seating_.seat_of(pad.id())};
    note_use(seat_of(pad), {Device::pad, last_used_.key_set, pad.id()});
}

// The press that joins does nothing else, unless there is nobody to take by surprise.
void Input::welcome(const Pad& pad) {
    const bool is_alone = solo_ ? !lost_pad(*solo_) : !anyone_here_;
    const bool breaks_in = is_keyboard_shared();
    if (solo_ && anyone_here_ && last_used_.device == Device::keyboard) pad_is_new_for_ = 10_seconds;
    anyone_here_ = true;
    std::optional<Seat> seat = seating_.seat_for_pad(seat_kept_for(pad));
    const bool is_newcomer = vacancy_ && (!seat || (breaks_in && has_device(*seat) && !lost_pad(*seat)));
    if (is_newcomer) seat = std::exchange(vacancy_, std::nullopt);
    if (seat) {
        seating_.seat_pad(pad.id(), *seat);
        players_[*seat].last_used.device = Device::pad; // Even if, for now, it works the seat of someone alone.
        if (!solo_) messages_.push_back(fmt::format("A pad took seat {}", number_of(*seat)));
        // That seat's keys now work another hero, which must not come as news in mid-fight.
        if (breaks_in && !is_newcomer) request_pause({PauseCause::pad_joined, seat});
    } else if (!solo_) {
        if (!turned_away_.insert(pad.id()).second) return;
        messages_.emplace_back(seating_.people().size() == count_of<Seat> ? "Every seat has a pad already"
                                                                          : "That pad must wait for the next game");
    }
    if (!is_alone) read_devices(NewlyHeld::is_no_press);
}

void Input::invite_friend() {
    set_company(duel_seats);
    if (std::exchange(pad_is_new_for_, 0) > 0 && pad(Seat::one) && !pad(Seat::two)) swap_seats();
    invite_pad(Seat::two);
}

// By two people, who have both pressed their keys on this screen.
bool Input::is_keyboard_shared() const {
    return std::ranges::count_if(players_, &Player::on_keys_here) > 1;
}

std::optional<Seat> Input::seat_kept_for(const Pad& pad) const {
    if (solo_) return std::nullopt;
    // Someone who is typing has their hands full.
    if (typing_ && typing_->seat()) return other(*typing_->seat());
    for (Seat seat : every<Seat>())
        if (players_[seat].lost_pad == pad.identity()) return seat;
    if (awaited_seat() || vacancy_ || seating_.is_for_duel()) return awaited_seat();
    // As when a saved war is taken up again: in the order that they press, but for anyone who is on the keys.
    for (Seat seat : every<Seat>())
        if (company().has(seat) && !seating_.has_pad(seat) && !players_[seat].on_keys_here) return seat;
    return std::nullopt;
}

std::optional<Seat> Input::awaited_seat() const {
    for (Seat seat : every<Seat>())
        if (lost_pad(seat) && company().has(seat)) return seat;
    return std::nullopt;
}

std::optional<Seat> Input::seat_of(const Pad& pad) const {
    return solo_ ? solo_ : seating_.seat_of(pad.id());
}

int Input::pads_in_reach() const {
    return static_cast<int>(std::ranges::count_if(pads_, [&](const Pad& pad) { return !twins_.has_echoed(pad.id()); }));
}

const Pad* Input::find_pad(PadId id) const {
    const auto found = std::ranges::find(pads_, id, &Pad::id);
    return found == pads_.end() ? nullptr : &*found;
}

const BindingTable& Input::table_of(const Pad& pad) const {
    const auto seat = seating_.seat_of(pad.id());
    const BindingTable* own = seat ? settings_.bindings[*seat].layout_for(pad.model()) : nullptr;
    return own ? *own : pad.default_table();
}

PlayerActions Input::held_on_pads(std::optional<Seat> seat) const {
    PlayerActions held;
    for (const Pad& pad : pads_)
        if (seat_of(pad) == seat && !twins_.is_echo(pad.id())) held = held | pad.held(table_of(pad));
    return held;
}

} // namespace two_swords
