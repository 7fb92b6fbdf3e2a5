// Keyboards, pads, joysticks and the touch screen, turned into one Command a tick for each seat and into presses for
// menus. The game hands over every SDL event and calls tick() just before each of its own; all that is read from here
// then stays the same until the next tick().
#pragma once

#include <two_swords/input/labels.hpp>
#include <two_swords/input/menu_input.hpp>
#include <two_swords/input/pad.hpp>
#include <two_swords/input/seating.hpp>
#include <two_swords/input/touch.hpp>
#include <two_swords/input/twins.hpp>
#include <two_swords/progress/controller.hpp>
#include <two_swords/saves/settings.hpp>

#include <SDL.h>

#include <bitset>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace two_swords {

class Typing;

enum class PauseCause : std::uint8_t { pressed, focus_lost, pad_unplugged, pad_joined };

struct PauseReason {
    PauseCause cause = PauseCause::pressed;
    std::optional<Seat> seat; // Whose button or pad it was.
};

// A key or a pad's control going down, whatever it is bound to.
struct Press {
    Control control;
    std::optional<Seat> pad_seat; // Of the pad that it is on.
};

class Input {
public:
    // It follows `settings` as they change, so they must outlive it.
    explicit Input(Settings& settings, KeyboardLayout printed = SDL_GetKeyFromScancode);

    void handle(const SDL_Event& event);
    // The first starts SDL's pad support, which looks through every device and so must not hold up the first frame.
    void tick();

    // Nothing now held counts until it is pressed again, except that a held direction still walks.
    void swallow();
    // For a moment, shared menus do not hear those who were just now fighting, and have yet to see that it has stopped.
    void hush_fighters(std::optional<Seat> except);

    // Play.
    Command command(Seat seat) const { return players_[seat].actions.command(); }
    // For each participant whom a seat controls. The others hold nothing.
    Commands commands(const Controllers& controllers) const;
    // Set for one tick when a round should stop: Escape, Start, lost focus, or a pad that goes or breaks in.
    std::optional<PauseReason> pause() const { return pause_; }
    void rumble(Seat seat, Rumble rumble);

    // Menus.
    MenuInput menu(Seat seat) const { return players_[seat].actions.menu(); }
    // The keys that belong to no seat: Enter, Escape, and arrows that are bound to nothing.
    MenuInput unseated_menu() const { return spare_keys_.menu(); }
    // Everyone together, pads without a seat too, for a menu that the players share.
    MenuInput menu() const;

    // News for the players, such as "A pad took seat 2". Each is given once.
    std::vector<std::string> take_messages();

    // Names of buttons on the device that the seat last used, or for shared menus that anyone last used.
    ButtonLabel label(Seat seat, PlayerAction action) const;
    ButtonLabel label(PlayerAction action) const;
    // All four directions in a word: "WASD", "Arrows", "D-pad".
    ButtonLabel move_label(Seat seat) const;
    ButtonLabel move_label() const;
    KeyboardLayout layout() const { return layout_; }
    std::string key_name(Control key) const { return name_key(key, layout_); }

    // Seats. Each screen says who is playing. One person alone plays by either set of keys or any pad. With more, the
    // keys go to the first two who have no pad. Pads in seats three and four are freed if nobody is there.
    void set_company(Seats people);
    // That seat alone, or else the two of a duel.
    void set_solo(std::optional<Seat> seat) { set_company(seat ? Seats::of(*seat) : duel_seats); }
    // While a game is set up: a pad that none of these people needs takes the vacancy.
    void gather(Seats people, std::optional<Seat> vacancy);
    Seats company() const { return solo_ ? Seats::of(*solo_) : seating_.people(); }
    // The two change devices.
    void swap_seats(Seat first = Seat::one, Seat second = Seat::two);
    PerSeat<Bindings> after_swap(PerSeat<Bindings> bindings, Seat first = Seat::one, Seat second = Seat::two) const;
    // Which of the bindings' two sets of keys is the seat's, if either.
    std::optional<Seat> keys_of(Seat seat) const;
    bool has_device(Seat seat) const { return solo_ == seat || pad(seat) || keys_of(seat) || touch_seat() == seat; }
    std::optional<Seat> solo() const { return solo_; }
    const Pad* pad(Seat seat) const;
    // Seated or not. One that the system shows twice counts once.
    int pads_in_reach() const;
    // Frees the seat's pad, and the touch screen if the seat has it.
    void remove_devices(Seat seat);
    // The next unseated pad to press a button takes this seat, if it has none.
    void invite_pad(std::optional<Seat> seat) { seating_.invite(seat); }
    // A second person joins someone alone. A pad that has only now been picked up is theirs, and so is the next one.
    void invite_friend();
    // From when the seat's pad is unplugged until another device takes over.
    bool lost_pad(Seat seat) const { return players_[seat].lost_pad.has_value(); }
    // Of those seats, the one that the next pad to press a button takes, unless it is known to be another's.
    std::optional<Seat> awaited_seat() const;

    // Keys.
    std::optional<Seat> seat_of_key(Control key) const;
    // Alt+Enter, unless that Alt is one of a player's buttons.
    bool asks_for_fullscreen(const SDL_Keysym& key) const;
    // Null unless someone is typing.
    const Typing* typing() const { return typing_; }
    void set_typing(const Typing* typing) { typing_ = typing; }

    // Calibration.
    std::optional<Press> press() const { return press_; }
    bool is_down(Control key) const { return key.source == Source::key && keys_[key.index]; }
    const PerSeat<Bindings>& bindings() const { return settings_.bindings; }
    void set_bindings(const PerSeat<Bindings>& bindings);

    // Touch. The seat is empty, and nothing should be drawn, until the screen is touched.
    const Touch& touch() const { return touch_; }
    std::optional<Seat> touch_seat() const;
    // How to get from the window's coordinates to the canvas's. Without it the canvas fills the window.
    void set_canvas_mapping(std::function<Point(Point)> to_canvas) { to_canvas_ = std::move(to_canvas); }

private:
    // What labels are taken from.
    struct LastUsed {
        Device device = Device::keyboard;
        Seat key_set = Seat::one;
        PadId pad = no_pad;
    };
    struct Player {
        ActionTracker actions;
        ActionTracker in_shared_menus; // The same without arrows and Enter, whose meaning there is fixed.
        LastUsed last_used;
        std::optional<std::string> lost_pad; // Its identity.
        bool on_keys_here = false;           // Whether they have pressed a key on this screen.
        Ticks fighting_for = 0;
        Ticks hushed_for = 0;
    };
    struct PadSupport {
        PadSupport();
        ~PadSupport();
        PadSupport(const PadSupport&) = delete;
        PadSupport& operator=(const PadSupport&) = delete;
    };

    void handle_key(const SDL_KeyboardEvent& event);
    void handle_pad(Pad& pad, const SDL_Event& event);
    void handle_finger(const SDL_TouchFingerEvent& event);
    void start_pads();
    void plug(int device_index);
    void unplug(PadId id);
    void free_seat(Seat seat);
    void use_pad(const Pad& pad, Control pressed);
    void welcome(const Pad& pad);
    bool is_keyboard_shared() const;
    void tick_player(Seat seat);
    void lose_focus();
    void note_use(std::optional<Seat> seat, const LastUsed& used);
    void note_key(Control key);
    void request_pause(PauseReason reason);
    void read_sticks();
    void read_devices(NewlyHeld newly = NewlyHeld::is_press);

    Seat seat_of_keys(Seat key_set) const;
    std::optional<Seat> seat_of(const Pad& pad) const;
    std::optional<Seat> seat_kept_for(const Pad& pad) const;
    PlayerActions held_on_pads(std::optional<Seat> seat) const;
    const Pad* find_pad(PadId id) const;
    const BindingTable& table_of(const Pad& pad) const;
    std::optional<Seat> key_set_of(Control key) const;
    LastUsed last_used_in(Seat seat) const;
    ButtonLabel label_on(const LastUsed& used, std::optional<PlayerAction> action) const;

    Settings& settings_;
    KeyboardLayout layout_;
    std::optional<PadSupport> pad_support_;
    std::bitset<key_count> keys_;
    std::vector<Pad> pads_;
    Twins twins_;
    const Typing* typing_ = nullptr;
    Touch touch_;
    std::function<Point(Point)> to_canvas_;

    Seating seating_;
    std::set<PadId> turned_away_; // They have been told that there is no seat.
    bool anyone_here_ = false;    // Whether anything has been pressed since launch.
    Ticks pad_is_new_for_ = 0;    // After one has joined someone alone at the keys.
    std::optional<Seat> solo_;
    std::optional<Seat> vacancy_;
    PerSeat<Player> players_;
    ActionTracker spare_keys_;
    ActionTracker spare_pads_;
    ActionTracker menu_keys_;
    LastUsed last_used_;
    bool on_menu_keys_ = true; // Whether the last key pressed was an arrow, Enter or Escape.

    std::optional<PauseReason> pause_, coming_pause_;
    std::optional<Press> press_, coming_press_;
    std::vector<std::string> messages_;
};

} // namespace two_swords
