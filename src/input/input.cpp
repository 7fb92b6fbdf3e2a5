#include "menu_keys.hpp"

#include <two_swords/input/input.hpp>
#include <two_swords/input/shortcut_keys.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

static_assert(key_count == SDL_NUM_SCANCODES);

// How long someone goes on pressing after the game has stopped under them.
constexpr Ticks time_to_notice = 30;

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

Input::Input(Settings& settings, KeyboardLayout printed) : settings_{settings}, layout_{printed} {
    for (Seat seat : key_sets)
        players_[seat].last_used.key_set = seat;
    // SDL starts with it on. See Typing.
    SDL_StopTextInput();
}

void Input::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: handle_finger(event.tfinger); break;
    case SDL_MOUSEBUTTONDOWN: anyone_here_ = true; break;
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
    pad_is_new_for_ = std::max(pad_is_new_for_ - 1, 0);
    if (!pad_support_) start_pads();
    for (const PadPress& press : twins_.tick(pads_))
        use_pad(*find_pad(press.pad), press.control);
    read_sticks();

    spare_keys_.tick();
    spare_pads_.tick();
    menu_keys_.tick();
    if (menu_keys_.menu().back) request_pause({});
    for (Seat seat : every<Seat>())
        tick_player(seat);
    pause_ = std::exchange(coming_pause_, std::nullopt);
    press_ = std::exchange(coming_press_, std::nullopt);
}

void Input::tick_player(Seat seat) {
    Player& player = players_[seat];
    player.actions.tick();
    player.in_shared_menus.tick();
    if (menu(seat).pause) request_pause({PauseCause::pressed, seat});
    player.fighting_for = menu(seat).any_button() ? time_to_notice : std::max(player.fighting_for - 1, 0);
    if (player.hushed_for == 0) return;
    --player.hushed_for;
    player.in_shared_menus.swallow();
}

void Input::hush_fighters(std::optional<Seat> except) {
    for (Seat seat : every<Seat>())
        if (seat != except && players_[seat].fighting_for > 0) players_[seat].hushed_for = time_to_notice;
}

void Input::swallow() {
    read_sticks();
    for (Player& player : players_) {
        player.actions.swallow();
        player.in_shared_menus.swallow();
        player.on_keys_here = false;
        player.fighting_for = 0;
    }
    spare_keys_.swallow();
    spare_pads_.swallow();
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
    MenuInput all = menu_keys_.menu() | spare_pads_.menu();
    for (const Player& player : players_)
        all = all | player.in_shared_menus.menu();
    return all;
}

std::vector<std::string> Input::take_messages() {
    return std::exchange(messages_, {});
}

void Input::set_company(Seats people) {
    const Seats before = company();
    solo_.reset();
    vacancy_.reset();
    for (Seat seat : every<Seat>())
        if (people == Seats::of(seat)) solo_ = seat;
    seating_.set_people(people.size() > 1 ? people : duel_seats);
    for (Seat seat : every<Seat>()) {
        if (duel_seats.has(seat) || people.has(seat)) continue;
        seating_.remove_pad(seat);
        if (seating_.touch() == seat) seating_.remove_touch();
        players_[seat].lost_pad.reset();
    }
    if (company() != before) swallow();
}

void Input::gather(Seats people, std::optional<Seat> vacancy) {
    vacancy_ = vacancy;
    seating_.set_people(people);
    if (std::exchange(solo_, std::nullopt)) swallow();
    read_devices(NewlyHeld::is_no_press);
}

void Input::swap_seats(Seat first, Seat second) {
    settings_.bindings = after_swap(settings_.bindings, first, second);
    if (!seating_.is_for_duel() || !seating_.only_keyboard()) std::swap(players_[first], players_[second]);
    seating_.swap(first, second);
    swallow();
}

// Two who have only the keyboard take their keys with them for good. Otherwise the keys find whoever needs them.
PerSeat<Bindings> Input::after_swap(PerSeat<Bindings> bindings, Seat first, Seat second) const {
    if (seating_.is_for_duel() && seating_.keys_of(Seat::one) != Seat::one) return bindings;
    if (seating_.is_for_duel() && seating_.only_keyboard())
        std::swap(bindings[Seat::one].keys, bindings[Seat::two].keys);
    else
        std::swap(bindings[first].pads, bindings[second].pads);
    return bindings;
}

std::optional<Seat> Input::keys_of(Seat seat) const {
    return seating_.is_for_duel() && duel_seats.has(seat) ? seat : seating_.keys_of(seat);
}

const Pad* Input::pad(Seat seat) const {
    return find_pad(seating_.pad(seat));
}

void Input::remove_devices(Seat seat) {
    // Or a button that is still down would come as a new press, once the pad has shown again that it is no echo.
    for (Pad& pad : pads_)
        if (pad.id() == seating_.pad(seat)) pad.release_all();
    twins_.forget(seating_.pad(seat));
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
    const Control key{Source::key, place_of(event.keysym)};
    const bool down = event.type == SDL_KEYDOWN;
    if (key.index <= SDL_SCANCODE_UNKNOWN || key.index >= key_count) return;
    if (down && (event.repeat != 0 || asks_for_fullscreen(event.keysym))) return;
    keys_[key.index] = down;
    if (down) note_key(key);
    read_devices();
}

void Input::note_key(Control key) {
    if (!coming_press_) coming_press_ = Press{key};
    const bool menu_key = action_of(menu_keys(), key).has_value();
    if (const auto key_set = key_set_of(key)) {
        note_use(seat_of_keys(*key_set), {Device::keyboard, *key_set});
        players_[seat_of_keys(*key_set)].on_keys_here = true;
    } else if (menu_key) {
        last_used_.device = Device::keyboard;
    } else {
        return;
    }
    anyone_here_ = true;
    on_menu_keys_ = menu_key;
}

void Input::handle_finger(const SDL_TouchFingerEvent& event) {
    const Point at = finger_position(event, to_canvas_);
    if (event.type == SDL_FINGERDOWN) {
        // A laptop's touchpad has fingers too.
        if (SDL_GetNumTouchDevices() > 0 && SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
        const Seat seat = seating_.seat_touch();
        anyone_here_ = true;
        touch_.press(event.fingerId, at, settings_.options.touch_stick);
        note_use(solo_.value_or(seat), {Device::touch, last_used_.key_set});
    } else if (event.type == SDL_FINGERMOTION) {
        touch_.drag(event.fingerId, at, settings_.options.touch_stick);
    } else {
        touch_.lift(event.fingerId);
    }
    read_devices();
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
    if (std::exchange(players_[*seat].lost_pad, std::nullopt) && used.device == Device::keyboard)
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

void Input::read_devices(NewlyHeld newly) {
    const auto down = [&](Control key) { return is_down(key); };
    const auto down_and_unbound = [&](Control key) { return is_down(key) && !key_set_of(key); };
    const auto down_and_not_for_menus = [&](Control key) { return is_down(key) && !action_of(menu_keys(), key); };

    spare_keys_.hold(actions_where(menu_keys(), down_and_unbound));
    spare_pads_.hold(held_on_pads(std::nullopt), newly);
    menu_keys_.hold(actions_where(menu_keys(), down));

    for (Seat seat : every<Seat>()) {
        PlayerActions held = held_on_pads(seat) | (touch_seat() == seat ? touch_.held() : PlayerActions{});
        PlayerActions shared = held;
        for (Seat key_set : key_sets) {
            if (seat_of_keys(key_set) != seat) continue;
            held = held | actions_where(settings_.bindings[key_set].keys, down);
            shared = shared | actions_where(settings_.bindings[key_set].keys, down_and_not_for_menus);
        }
        players_[seat].actions.hold(held, newly);
        players_[seat].in_shared_menus.hold(shared, newly);
    }
}

Seat Input::seat_of_keys(Seat key_set) const {
    return solo_.value_or(seating_.seat_of_keys(key_set));
}

std::optional<Seat> Input::key_set_of(Control key) const {
    for (Seat key_set : key_sets)
        if (action_of(settings_.bindings[key_set].keys, key)) return key_set;
    return std::nullopt;
}

std::optional<Seat> Input::seat_of_key(Control key) const {
    const auto key_set = key_set_of(key);
    return key_set ? std::optional{seat_of_keys(*key_set)} : std::nullopt;
}

bool Input::asks_for_fullscreen(const SDL_Keysym& key) const {
    return is_fullscreen_chord(key) && ((key.mod & KMOD_LALT) != 0 || !key_set_of({Source::key, SDL_SCANCODE_RALT}));
}

} // namespace two_swords
