// The keyboard as a typewriter, for as long as this lives. The system's text input is off at all other times, because
// an input method takes the keys that it spells with, and the game would never see them.
#pragma once

#include <two_swords/input/input.hpp>

#include <string>

namespace two_swords {

class Typing {
public:
    // With a seat, other people may be playing on their own part of the keyboard meanwhile.
    explicit Typing(Input& input, std::optional<Seat> seat = {});
    ~Typing();
    Typing(const Typing&) = delete;
    Typing& operator=(const Typing&) = delete;

    std::optional<Seat> seat() const { return seat_; }

    // Give it every event. Returns what the event typed, which is mostly nothing.
    std::string read(const SDL_Event& event);
    // What an input method has not finished spelling.
    const std::string& composing() const { return composing_; }

    // Whether the key goes on working another player's controls.
    bool leaves_to_others(const SDL_Keysym& key) const;
    // Whether that player's keys do nothing for now, because some of them are needed to type.
    bool holds_up(Seat seat) const;

private:
    // The last key to go down, if its text is not wanted.
    enum class Stray : std::uint8_t { none, held_over, anothers };

    bool shares_keyboard(Seat seat) const;
    std::optional<Seat> other_owner_of(const SDL_Keysym& key) const;
    Stray note_key(const SDL_KeyboardEvent& event);

    Input& input_;
    std::optional<Seat> seat_;
    std::string composing_;
    std::bitset<key_count> pressed_here_;
    Stray stray_ = Stray::none;
};

} // namespace two_swords
