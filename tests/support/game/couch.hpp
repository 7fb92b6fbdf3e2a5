// The whole game in a window of its own, launched at the title, and the people on the couch in front of it. They reach
// it only through SDL's event queue.
#pragma once

#include "support/devices.hpp"
#include "support/files.hpp"

#include <netsim/internet.hpp>
#include <two_swords/app/game.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

class Couch {
public:
    // With rows and any extra, as in support/maps.hpp, that is the only arena installed. Without, the game is as
    // shipped.
    explicit Couch(const std::vector<std::string>& only_arena = {}, std::uint64_t seed = 1,
                   const std::string& extra = {});

    // Closes the game, if it is running, and launches it again.
    void restart();
    // With no goodbye to anybody.
    void kill_and_restart();
    // In place of a simulated network on which it is alone. That one must outlive it, and is not kept in time.
    void connect_to(netsim::Internet& internet, const std::string& host);
    // In the player's own rules.xml, from the next restart.
    void change_rule(const std::string& name, int value);

    void tick();
    void run(Ticks ticks);
    // Throws if that screen has not come to the top within the limit.
    void wait_for(std::string_view wanted, Ticks limit = 1_seconds);

    // Empty once the game has ended.
    std::string screen();
    Game& game() { return *game_; }
    Storage& storage() { return *storage_; }
    SDL_Window& window() { return *window_; }
    const TempFolder& data() const { return data_; }

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    TempFolder data_;
    TempFolder installed_;
    Folders folders_;
    Random seeds_;
    SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    netsim::Internet own_internet_;
    NetworkAccess network_;
    std::optional<Storage> storage_;
    std::optional<Game> game_;
    Ticks clock_ = 0;
};

// One person, with a pad or their own part of the keyboard.
class Person {
public:
    // Scancodes or pad buttons.
    using Buttons = EnumArray<PlayerAction, int>;

    static constexpr Buttons pad_buttons{{
        {PlayerAction::up, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {PlayerAction::down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        {PlayerAction::left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        {PlayerAction::right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {PlayerAction::attack, SDL_CONTROLLER_BUTTON_A},
        {PlayerAction::bomb, SDL_CONTROLLER_BUTTON_B},
        {PlayerAction::magic, SDL_CONTROLLER_BUTTON_Y},
        {PlayerAction::shield, SDL_CONTROLLER_BUTTON_X},
        {PlayerAction::pause, SDL_CONTROLLER_BUTTON_START},
    }};

    static Person on_keys(Couch& couch, Seat seat);
    static Person on_pad(Couch& couch, VirtualPad& pad);

    // `set` only sends the event; `hold` also gives the game time to see it.
    void set(PlayerAction action, bool down);
    void hold(PlayerAction action, bool down);
    void press(PlayerAction action, int times = 1);
    // Moves down a menu and confirms. A negative number of rows goes up, and round to the bottom.
    void choose(int rows_down);

    Buttons buttons;
    int presses = 0;

private:
    Person(Couch& couch, VirtualPad* pad, const Buttons& own) : buttons{own}, couch_{couch}, pad_{pad} {}

    Couch& couch_;
    VirtualPad* pad_;
};

void push_text(std::string_view text);

} // namespace two_swords
