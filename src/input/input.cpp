#include "menu_keys.hpp"

#include <two_swords/input/input.hpp>
#include <two_swords/input/shortcut_keys.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

static_assert(key_count == SDL_NUM_SCANCODES);

template <typename Counts>
PlayerActions actions_where(const BindingTable& table, Counts counts) {
    PlayerActions actions;
    for (PlayerAction action : every<PlayerAction>())
        actions.set(action, std::ranges::any_of(table[action], counts));
    return actions;
}

Point finger_position(const SDL_TouchFingerEvent& event, const std::function<Point(Point)>& to_canvas) {
    SDL_Window* window = to_canvas ? SDL_GetWindowFromID(event.windowID) : nullptr;
    Point size = touch_area;
    if (window) SDL_GetWindowSize(window, &size.x, &size.y);
    const Point at{static_cast<int>(SDL_lroundf(event.x * static_cast<float>(size.x))),
                   static_cast<int>(SDL_lroundf(event.y * static_cast<float>(size.y)))};
    return window ? to_canvas(at) : at;
}

} // namespace

// If this fails there are no pads, and the keyboard still works.
Input::PadSupport::PadSupport() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input::PadSupport::~PadSupport() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input::Input(Settings& settings, KeyboardLayout printed) : settings_{settings}, layout_{printed} {
    for (Seat seat : every<Seat>())
        players_[seat].last_used.key_set = seat;
}

void Input::start_pads() {
    pad_support_.emplace();
    for (int index = 0; index < SDL_NumJoysticks(); ++index)
        plug(index);
}

void Input::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: handle_finger(event.tfinger); break;
    case SDL_JOYDEVICEADDED: plug(event.jdevice.which); break;
    case SDL_JOYDEVICEREMOVED: unplug(event.jdevice.which); break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_focus();
        break;
    default:
        for (Pad& pad : pads_)
            if (pad.id() == pad_in(event)) handle_pad(pad, event);
    }
}

void Input::tick() {
    if (!pad_support_) start_pads();
    read_sticks();

    unseated_.tick();
    menu_keys_.tick();
    if (menu_keys_.menu().back || unseated_.menu().pause) request_pause({});
    for (Seat seat : every<Seat>()) {
        players_[seat].actions.tick();
        players_[seat].in_shared_menus.tick();
        if (menu(seat).pause) request_pause({PauseCause::pressed, seat});
    }
    pause_ = std::exchange(coming_pause_, std::nullopt);
    press_ = std::exchange(coming_press_, std::nullopt);
}

void Input::swallow() {
    read_sticks();
    for (Player& player : players_) {
        player.actions.swallow();
        player.in_shared_menus.swallow();
    }
    unseated_.swallow();
    menu_keys_.swallow();
    press_.reset();
    coming_press_.reset();
}

Commands Input::commands(const Controllers& controllers) const {
    Commands held;
    for (Participant who : all_participants)
        if (const auto seat = seat_in(controllers[who])) held[who] = command(*seat);
    return held;
}

void Input::rumble(Seat seat, Rumble rumble) {
    if (!settings_.options.rumble || rumble.strength <= 0 || (solo_ && solo_ != seat)) return;
    const LastUsed used = last_used_in(seat);
    if (const Pad* pad = used.device == Device::pad ? find_pad(used.pad) : nullptr) pad->rumble(rumble);
}

MenuInput Input::menu() const {
    return menu_keys_.menu() | unseated_.menu() | players_[Seat::one].in_shared_menus.menu() |
           players_[Seat::two].in_shared_menus.menu();
}

std::vector<std::string> Input::take_messages() {
    return std::exchange(messages_, {});
}

void Input::swap_seats() {
    settings_.bindings = after_swap(settings_.bindings);
    if (!seating_.only_keyboard()) std::swap(players_[Seat::one], players_[Seat::two]);
    seating_.swap();
    swallow();
}

// Beside a pad the keys can stay as they are, since whoever is alone on the keyboard has both sets.
PerSeat<Bindings> Input::after_swap(PerSeat<Bindings> bindings) const {
    if (seating_.only_keyboard())
        std::swap(bindings[Seat::one].keys, bindings[Seat::two].keys);
    else
        std::swap(bindings[Seat::one].pads, bindings[Seat::two].pads);
    return bindings;
}

void Input::set_solo(std::optional<Seat> seat) {
    if (std::exchange(solo_, seat) != seat) swallow();
}

const Pad* Input::pad(Seat seat) const {
    return find_pad(seating_.pad(seat));
}

void Input::remove_devices(Seat seat) {
    seating_.remove_pad(seat);
    if (touch_seat() == seat) seating_.remove_touch();
    swallow();
}

void Input::set_bindings(const PerSeat<Bindings>& bindings) {
    settings_.bindings = bindings;
    swallow();
}

std::optional<Seat> Input::touch_seat() const {
    return solo_ && seating_.touch() ? solo_ : seating_.touch();
}

void Input::handle_key(const SDL_KeyboardEvent& event) {
    const Control key{Source::key, event.keysym.scancode};
    const bool down = event.type == SDL_KEYDOWN;
    if (key.index <= SDL_SCANCODE_UNKNOWN || key.index >= key_count) return;
    if (down && (event.repeat != 0 || is_fullscreen_chord(event.keysym))) return;
    keys_[key.index] = down;
    if (down) note_key(key);
    read_devices();
}

void Input::note_key(Control key) {
    if (!coming_press_) coming_press_ = Press{key};
    const bool menu_key = action_of(menu_keys(), key).has_value();
    if (const auto key_set = key_set_of(key))
        note_use(seat_of_keys(*key_set), {Device::keyboard, *key_set});
    else if (menu_key)
        last_used_.device = Device::keyboard;
    else
        return;
    on_menu_keys_ = menu_key;
}

void Input::handle_pad(Pad& pad, const SDL_Event& event) {
    // A flick may be over before the next tick.
    if (pad.would_lose_motion(event)) read_sticks();
    if (const auto pressed = pad.handle(event)) {
        if (pressed->source == Source::button && !seating_.seat_of(pad.id())) give_seat(pad);
        if (!coming_press_) coming_press_ = Press{*pressed, seating_.seat_of(pad.id())};
        note_use(seat_of(pad), {Device::pad, last_used_.key_set, pad.id()});
    }
    read_devices();
}

void Input::handle_finger(const SDL_TouchFingerEvent& event) {
    const Point at = finger_position(event, to_canvas_);
    if (event.type == SDL_FINGERDOWN) {
        // A laptop's touchpad has fingers too.
        if (SDL_GetNumTouchDevices() > 0 && SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
        const Seat seat = seating_.seat_touch();
        touch_.press(event.fingerId, at, settings_.options.touch_stick);
        note_use(solo_.value_or(seat), {Device::touch, last_used_.key_set});
    } else if (event.type == SDL_FINGERMOTION) {
        touch_.drag(event.fingerId, at, settings_.options.touch_stick);
    } else {
        touch_.lift(event.fingerId);
    }
    read_devices();
}

void Input::plug(int device_index) {
    if (!pad_support_ || find_pad(SDL_JoystickGetDeviceInstanceID(device_index))) return;
    if (auto pad = Pad::open(device_index)) pads_.push_back(std::move(*pad));
}

void Input::unplug(PadId id) {
    const auto seat = seating_.seat_of(id);
    const bool in_use = solo_ ? last_used_.device == Device::pad && last_used_.pad == id : seat.has_value();
    if (in_use) {
        const Seat whose = solo_ ? *solo_ : *seat;
        players_[whose].lost_pad = true;
        coming_pause_ = {PauseCause::pad_unplugged, whose};
        messages_.push_back(fmt::format("Player {}'s pad was unplugged", number_of(whose)));
    }
    if (seat) {
        seating_.remove_pad(*seat);
        seating_.invite(seat);
    }
    std::erase_if(pads_, [&](const Pad& pad) { return pad.id() == id; });
    if (last_used_.device == Device::pad && last_used_.pad == id) {
        // Hints should name something that is still in reach.
        last_used_.pad = seat ? seating_.pad(other(*seat)) : no_pad;
        on_menu_keys_ = last_used_.pad == no_pad;
    }
    read_devices();
}

void Input::give_seat(const Pad& pad) {
    // With both pads gone, the first to come back should not need to know which left last.
    if (lost_pad(Seat::one) && lost_pad(Seat::two)) seating_.invite(Seat::one);
    const auto seat = seating_.seat_pad(pad.id());
    if (!seat) return;
    if (!solo_) messages_.push_back(fmt::format("A pad took seat {}", number_of(*seat)));
    // Coming back should not also resume the round.
    if (std::exchange(players_[solo_.value_or(*seat)].lost_pad, false)) swallow();
}

void Input::lose_focus() {
    keys_.reset();
    touch_.release_all();
    for (Pad& pad : pads_)
        pad.release_all();
    swallow();
    request_pause({PauseCause::focus_lost});
}

void Input::note_use(std::optional<Seat> seat, const LastUsed& used) {
    last_used_ = used;
    on_menu_keys_ = false;
    if (!seat) return;
    LastUsed& own = players_[*seat].last_used;
    own = {used.device, used.device == Device::keyboard ? used.key_set : own.key_set, used.pad};
    if (std::exchange(players_[*seat].lost_pad, false) && used.device == Device::keyboard)
        messages_.push_back(fmt::format("The keyboard took seat {}", number_of(*seat)));
    if (used.device != Device::touch && touch_seat() == seat) {
        seating_.remove_touch();
        touch_.release_all();
    }
}

void Input::request_pause(PauseReason reason) {
    if (!coming_pause_) coming_pause_ = reason;
}

// Not after every event, because one axis arrives before the other, and half a move points the wrong way.
void Input::read_sticks() {
    for (Pad& pad : pads_)
        pad.update_stick(table_of(pad), static_cast<float>(settings_.options.dead_zone) / 100);
    read_devices();
}

void Input::read_devices() {
    const auto down = [&](Control key) { return is_down(key); };
    const auto down_and_unbound = [&](Control key) { return is_down(key) && !key_set_of(key); };
    const auto down_and_not_for_menus = [&](Control key) { return is_down(key) && !action_of(menu_keys(), key); };

    PlayerActions unseated = actions_where(menu_keys(), down_and_unbound);
    for (const Pad& pad : pads_)
        if (!seat_of(pad)) unseated = unseated | pad.held(table_of(pad));
    unseated_.hold(unseated);
    menu_keys_.hold(actions_where(menu_keys(), down));

    for (Seat seat : every<Seat>()) {
        PlayerActions held = touch_seat() == seat ? touch_.held() : PlayerActions{};
        for (const Pad& pad : pads_)
            if (seat_of(pad) == seat) held = held | pad.held(table_of(pad));
        PlayerActions shared = held;
        for (Seat key_set : every<Seat>()) {
            if (seat_of_keys(key_set) != seat) continue;
            held = held | actions_where(settings_.bindings[key_set].keys, down);
            shared = shared | actions_where(settings_.bindings[key_set].keys, down_and_not_for_menus);
        }
        players_[seat].actions.hold(held);
        players_[seat].in_shared_menus.hold(shared);
    }
}

Seat Input::seat_of_keys(Seat key_set) const {
    if (solo_) return *solo_;
    return seating_.has_pad(key_set) && !seating_.has_pad(other(key_set)) ? other(key_set) : key_set;
}

std::optional<Seat> Input::key_set_of(Control key) const {
    for (Seat key_set : every<Seat>())
        if (action_of(settings_.bindings[key_set].keys, key)) return key_set;
    return std::nullopt;
}

std::optional<Seat> Input::seat_of(const Pad& pad) const {
    return solo_ ? solo_ : seating_.seat_of(pad.id());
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

} // namespace two_swords
