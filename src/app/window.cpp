#include "window.hpp"

#include "desktop/error_box.hpp"
#include "desktop/game_window.hpp"

#include <two_swords/app/game_host.hpp>
#include <two_swords/net/network.hpp>
#include <two_swords/platform/interruption.hpp>
#include <two_swords/screens/moments.hpp>
#include <two_swords/text/text.hpp>

#include <exception>
#include <iostream>

namespace two_swords {
namespace {

class WindowHost : public GameHost {
public:
    WindowHost(GameWindow& window, Game& game)
        : GameHost{game}, window_{window}, refresh_rate_{window.refresh_rate()} {}

    int refresh_rate() override { return refresh_rate_; }

    void poll() override {
        game_.poll();
        // Again and again, so that the editor stops asking, and keeps its work.
        if (Interruption::is_pending()) game_.handle({.type = SDL_QUIT});
    }

    void draw(float blend) override {
        window_.follow(game_.context());
        game_.draw(blend);
    }

    void report(const LoopFigures& figures) override {
        GameHost::report(figures);
        refresh_rate_ = window_.refresh_rate(); // The window may have moved to another display.
        window_.note_place(game_.context().storage.settings().placement);
    }

private:
    GameWindow& window_;
    int refresh_rate_;
};

// A GIF that was asked for just before quitting is still wanted.
void finish_moment(Context& context) {
    while (is_saving_moment(context)) {
        work_on_moment(context);
        SDL_Delay(1);
    }
}

// There is no window left for a notice.
void save_at_the_end(Storage& storage, const Folders& folders) {
    if (storage.save()) return;
    const std::string warning = "not everything could be saved in " + printable(folders.data.string());
    std::cerr << "two-swords: warning: " << warning << '\n';
    show_error_box("two-swords: warning: " + warning);
}

} // namespace

void run_in_window(const Launch& launch, const FirstScreen& first_screen) {
    const Interruption interruption;
    Storage storage{launch.folders.data};
    GameWindow window{launch, storage.settings()};
    const NetworkAccess network = real_network();
    Game game{window.renderer(), launch.folders, storage, launch.silent};
    game.context().window.fullscreen_by_flag = fullscreen_by_flag(launch);
    game.context().network = &network;
    window.show(game.context().folders);
    game.open(first_screen(game.context()));
    WindowHost host{window, game};
    try {
        run_loop(host);
    } catch (const std::exception&) {
        // So that a round or a floor under way is still kept.
        game.context().screens.clear();
        game.context().screens.settle();
        save_at_the_end(storage, launch.folders);
        throw;
    }

    window.note_place(storage.settings().placement);
    save_at_the_end(storage, launch.folders);
    finish_moment(game.context());
}

} // namespace two_swords
