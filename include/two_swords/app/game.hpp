// The whole game short of its window and clock: it takes SDL's events, ticks and draws. Tests drive it just as the
// main loop does.
#pragma once

#include <two_swords/app/attention.hpp>
#include <two_swords/app/drops.hpp>
#include <two_swords/audio/audio.hpp>
#include <two_swords/gfx/display.hpp>
#include <two_swords/gfx/text.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/screen.hpp>
#include <two_swords/ui/wipe.hpp>

namespace two_swords {

class Game {
public:
    // Throws FileError if the installed rules or fonts cannot be read. It has no screen until open() is called.
    Game(SDL_Renderer& renderer, Folders folders, Storage& storage, bool silent);

    // For example game.open(make_title_screen(game.context())).
    void open(std::unique_ptr<Screen> screen);

    Context& context() { return context_; }
    bool running() const { return !screens_.empty(); }

    // Handles every event in SDL's queue.
    void poll();
    void handle(const SDL_Event& event);
    void tick();
    void draw(float blend);

    // The game speed option while it applies, or the pace that keeps PCs level.
    int speed_percent();
    // Whether to show the mark that says the machine cannot keep up.
    void set_lagging(bool lagging) { lagging_ = lagging; }

private:
    bool use_hotkey(const SDL_KeyboardEvent& key);
    void save_screenshot();
    void settle_screens();
    void pass_on_messages();
    void mind_the_desktop();

    Folders folders_;
    Storage& storage_;
    Display display_;
    Gfx gfx_;
    Text text_;
    Audio audio_;
    Input input_;
    Attention attention_;
    Drops drops_;
    Notices notices_;
    Wipe wipe_;
    Context context_;
    ScreenStack screens_;  // Last, so that screens go before what they use.
    std::int64_t age_ = 0; // In ticks.
    bool lagging_ = false;
    bool wants_screenshot_ = false;
};

} // namespace two_swords
