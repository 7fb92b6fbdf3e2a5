#include "window.hpp"

#include "loop.hpp"

#include <two_swords/app/game.hpp>
#include <two_swords/gfx/surface.hpp>
#include <two_swords/platform/interruption.hpp>
#include <two_swords/platform/platform.hpp>

#include <fmt/format.h>

#include <exception>
#include <stdexcept>
#include <thread>

namespace two_swords {
namespace {

struct Video {
    Video() {
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
            throw std::runtime_error{fmt::format("cannot open a display: {}", SDL_GetError())};
        // With no display SDL falls back to a driver that shows nothing, and the game would seem to hang.
        const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if ((driver == "offscreen" || driver == "dummy") && (!asked_for || *asked_for == 0)) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
            throw std::runtime_error{
                "there is no display to open a window on; 'simulate' and 'level' work without one"};
        }
        // SDL would otherwise draw through an emulated OpenGL, at several times the cost in time and memory. The
        // environment still overrides these hints.
        if (driver == "x11" && !has_graphics_processor()) {
            SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }
    ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

class Window {
public:
    Window(const Launch& launch, const Options& options) : applied_{options} {
        const Point size = launch.window_size.value_or(Point{canvas.w * options.scale, canvas.h * options.scale});
        window_.reset(SDL_CreateWindow("Two Swords", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | fullscreen_flag(options)));
        if (window_)
            renderer_.reset(SDL_CreateRenderer(window_.get(), -1, options.vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
        if (!renderer_) throw std::runtime_error{fmt::format("cannot open a window: {}", SDL_GetError())};

        const Image icon = load_image(launch.folders.find("assets/icon.png"));
        SDL_SetWindowIcon(window_.get(), as_surface(icon).get());
    }

    SDL_Renderer& renderer() { return *renderer_; }

    void follow(const Options& options) {
        if (options.fullscreen != applied_.fullscreen) SDL_SetWindowFullscreen(window_.get(), fullscreen_flag(options));
        if (options.scale != applied_.scale) {
            SDL_SetWindowSize(window_.get(), canvas.w * options.scale, canvas.h * options.scale);
            SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
        }
        if (options.vsync != applied_.vsync) SDL_RenderSetVSync(renderer_.get(), options.vsync ? 1 : 0);
        applied_ = options;
    }

    int refresh_rate() const {
        SDL_DisplayMode mode{};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
        return mode.refresh_rate;
    }

private:
    static Uint32 fullscreen_flag(const Options& options) {
        return options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    }

    Video video_;
    SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Options applied_;
};

class WindowHost : public LoopHost {
public:
    WindowHost(Window& window, Game& game) : window_{window}, game_{game}, refresh_rate_{window.refresh_rate()} {}

    Nanoseconds now() override { return std::chrono::steady_clock::now().time_since_epoch(); }
    void sleep(Nanoseconds duration) override { std::this_thread::sleep_for(duration); }
    int refresh_rate() override { return refresh_rate_; }
    int speed_percent() override { return game_.speed_percent(); }
    bool running() override { return game_.running(); }
    void tick() override { game_.tick(); }

    void poll() override {
        game_.poll();
        // Again and again, so that the editor stops asking, and keeps its work.
        if (Interruption::is_pending()) game_.handle({.type = SDL_QUIT});
    }

    void draw(float blend) override {
        window_.follow(game_.context().options);
        game_.draw(blend);
    }

    void report(const LoopFigures& figures) override {
        using Milliseconds = std::chrono::duration<double, std::milli>;
        game_.set_lagging(figures.fell_behind);
        game_.context().timings =
            fmt::format("{} fps  {} tps  tick {:.2f} ms  frame {:.2f} ms", figures.frames, figures.ticks,
                        Milliseconds{figures.tick_time}.count(), Milliseconds{figures.frame_time}.count());
        refresh_rate_ = window_.refresh_rate(); // The window may have moved to another display.
    }

private:
    Window& window_;
    Game& game_;
    int refresh_rate_;
};

} // namespace

void run_in_window(const Launch& launch, const FirstScreen& first_screen) {
    const Interruption interruption;
    Storage storage{launch.folders.data};
    Options& options = storage.settings().options;
    const bool saved_fullscreen = options.fullscreen;
    options.fullscreen = launch.fullscreen || (saved_fullscreen && !launch.window_size);
    const bool launched_fullscreen = options.fullscreen;

    Window window{launch, options};
    Game game{window.renderer(), launch.folders, storage, launch.silent};
    game.open(first_screen(game.context()));
    WindowHost host{window, game};
    try {
        run_loop(host);
    } catch (const std::exception&) {
        // So that a round or a floor under way is still kept.
        game.context().screens.clear();
        game.context().screens.settle();
        throw;
    }

    // A flag is for this run only.
    if (options.fullscreen == launched_fullscreen) options.fullscreen = saved_fullscreen;
    storage.save_settings();
}

} // namespace two_swords
