#include "desktop/game_window.hpp"
#include "desktop/placing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/app/game.hpp>
#include <two_swords/platform/desktop.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/text.hpp>

#include <array>

namespace two_swords {
namespace {

constexpr std::array laptop_screen{Rect{0, 0, 1366, 768}};
constexpr std::array two_monitors{Rect{0, 0, 1920, 1080}, Rect{1920, 0, 2560, 1440}};

// One run of the game in its window, as far as the first frame.
struct WindowedRun {
    explicit WindowedRun(const TempFolder& data, const Launch& flags = {})
        : storage{data.path()}, window{flags, storage.settings()},
          game{window.renderer(), shipped_folders(data.path()), storage, true} {
        context.window.fullscreen_by_flag = fullscreen_by_flag(flags);
        window.show(context.folders);
        window.follow(context);
    }

    SDL_Window* handle() { return SDL_RenderGetWindow(&window.renderer()); }
    bool is_fullscreen() { return (SDL_GetWindowFlags(handle()) & SDL_WINDOW_FULLSCREEN) != 0; }

    Rect place() {
        Rect now;
        SDL_GetWindowPosition(handle(), &now.x, &now.y);
        SDL_GetWindowSize(handle(), &now.w, &now.h);
        return now;
    }

    void drag_to(Rect to) {
        SDL_SetWindowPosition(handle(), to.x, to.y);
        SDL_SetWindowSize(handle(), to.w, to.h);
    }

    void quit() {
        window.note_place(storage.settings().placement);
        storage.save();
    }

    Storage storage;
    GameWindow window;
    Game game;
    Context& context = game.context();
};

} // namespace

TEST_CASE("a window of any scale fits the desktop that it opens on") {
    CHECK(opening_place({}, 4, laptop_screen) == Rect{43, 24, 1280, 720});
    CHECK(opening_place({}, 1, laptop_screen) == Rect{363, 204, 640, 360});
    CHECK(opening_place({}, 2, std::array{Rect{0, 30, 1024, 570}}) == Rect{6, 31, 1013, 569});
}

TEST_CASE("a window opens on the monitor where it was left, or on the first if that one has gone") {
    const Placement left{.corner = Point{2000, 100}, .size = Point{2200, 1300}};
    CHECK(opening_place(left, 2, two_monitors) == Rect{2000, 100, 2200, 1300});
    CHECK(opening_place(left, 2, laptop_screen) == Rect{43, 24, 1280, 720});
    CHECK(opening_place({.corner = Point{-600, 700}}, 2, laptop_screen) == Rect{0, 48, 1280, 720});
}

TEST_CASE("a scale typed into the settings counts for more than an older dragged size") {
    CHECK(wanted_window_size({.size = Point{900, 700}, .scale = 2}, 3) == Point{1920, 1080});
}

TEST_CASE("a window that was dragged opens there again, and a change of scale keeps its middle") {
    const TempFolder data;
    {
        WindowedRun first{data};
        first.drag_to({2000, 400, 900, 700});
        first.quit();
    }
    WindowedRun second{data};
    CHECK(second.place() == Rect{2000, 400, 900, 700});
    second.context.options.scale = 1;
    second.window.follow(second.context);
    CHECK(second.place() == Rect{2130, 570, 640, 360});
}

TEST_CASE("what the flags ask of the window is for that run only") {
    const TempFolder data;
    const bool fullscreen = GENERATE(true, false);
    {
        WindowedRun flagged{data, {.fullscreen = fullscreen, .window_size = Point{800, 600}}};
        CHECK(flagged.is_fullscreen() == fullscreen);
        flagged.quit();
    }
    CHECK(Storage{data.path()}.settings() == Settings{});
}

TEST_CASE("the player can leave the full screen that a flag asked for") {
    const TempFolder data;
    WindowedRun run{data, {.fullscreen = true}};
    run.context.toggle_fullscreen();
    run.window.follow(run.context);
    CHECK_FALSE(run.is_fullscreen());
    run.context.options.fullscreen = true;
    run.window.follow(run.context);
    CHECK(run.is_fullscreen());
}

TEST_CASE("a broken or huge icon gives way to the installed one") {
    const TempFolder data;
    const auto icon = data.write("assets/icon.png", read_file("assets/icon.png").substr(0, 100));
    if (GENERATE(true, false)) save_png(Image{1025, 1, white}, icon);
    WindowedRun run{data};
    const std::vector<std::string> messages = run.context.folders.refused->take_messages();
    REQUIRE(messages.size() == 1);
    CHECK(messages.front().starts_with("Your assets/icon.png: "));
}

TEST_CASE("the game does not ask the desktop to stop compositing") {
    const Video video;
    CHECK(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE) == SDL_FALSE);
}

TEST_CASE("an emulated OpenGL is known by its name") {
    CHECK(is_emulated_opengl("llvmpipe (LLVM 15.0.6, 256 bits)"));
    CHECK_FALSE(is_emulated_opengl("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
}

TEST_CASE("a virtual machine's graphics device does not count as a real one") {
    const TempFolder root;
    const auto plug_in = [&](const std::string& device, const std::string& driver) {
        root.write("dev/dri/" + device, "");
        const auto folder = root.write("sys/class/drm/" + device + "/device/uevent", "").parent_path();
        std::filesystem::create_symlink("../../bus/pci/drivers/" + driver, folder / "driver");
    };
    plug_in("renderD128", GENERATE("virtio-pci", "vmwgfx"));
    CHECK_FALSE(has_real_graphics(root.path()));
    plug_in("renderD129", "amdgpu");
    CHECK(has_real_graphics(root.path()));
}

} // namespace two_swords
