// The game in a web page. The browser owns the loop, so this is called once for each frame, and never waits. It has no
// way to quit, and no network.
#pragma once

#include <two_swords/app/game_host.hpp>
#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/page.hpp>

namespace two_swords {

class PageGame {
public:
    // Opens the title. Throws if the page cannot be drawn in, or a file that the game needs is bad.
    PageGame(const Folders& folders, Page& page);

    Game& game() { return game_; }
    void frame() { loop_.frame(); }

    // One that the player dropped or picked. It need only last for as long as the page does.
    void take_file(const std::filesystem::path& file);

    // The page has gone out of sight, and may be closed with no more warning.
    void save();

private:
    class Canvas {
    public:
        Canvas();
        ~Canvas();
        Canvas(const Canvas&) = delete;
        Canvas& operator=(const Canvas&) = delete;

        SDL_Renderer& renderer() { return *renderer_; }

    private:
        SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
        SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    };

    class Host final : public GameHost {
    public:
        using GameHost::GameHost;
        void draw(float blend) override;
    };

    Storage storage_;
    Canvas canvas_;
    Game game_;
    Host host_{game_};
    FrameLoop loop_{host_};
};

} // namespace two_swords
