#include "game_window.hpp"

#include "placing.hpp"

#include <two_swords/codec/image_size.hpp>
#include <two_swords/gfx/display.hpp>
#include <two_swords/gfx/surface.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/context.hpp>

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace two_swords {
namespace {

constexpr int largest_icon_side = 1024;

// Less the desktop's panels.
Rect room_on_display(int display) {
    // A display that shows nothing claims a size, but has room for anything.
    if (shows_nothing(SDL_GetCurrentVideoDriver())) return {0, 0, 16384, 16384};
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(display, &room) != 0 || SDL_RectEmpty(&room)) SDL_GetDisplayBounds(display, &room);
    return {room.x, room.y, room.w, room.h};
}

std::vector<Rect> rooms_on_displays() {
    std::vector<Rect> rooms{room_on_display(0)};
    for (int display = 1; display < SDL_GetNumVideoDisplays(); ++display)
        rooms.push_back(room_on_display(display));
    return rooms;
}

Uint32 fullscreen_flag(bool fullscreen) {
    return fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
}

Image load_icon(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    if (const Point size = size_from_header(bytes, file); std::max(size.x, size.y) > largest_icon_side)
        throw FileError{file, 0, fmt::format("the icon is over the limit of {} pixels a side", largest_icon_side)};
    return decode_image(bytes, file);
}

} // namespace

std::optional<bool> fullscreen_by_flag(const Launch& launch) {
    return launch.fullscreen || launch.window_size ? std::optional{launch.fullscreen} : std::nullopt;
}

GameWindow::GameWindow(const Launch& launch, const Settings& settings)
    : applied_{settings.options}, fullscreen_{fullscreen_by_flag(launch).value_or(applied_.fullscreen)},
      maximised_{settings.placement.maximised && !launch.window_size}, is_size_given_{launch.window_size},
      place_{opening_place(settings.placement, applied_.scale, rooms_on_displays())} {
    if (launch.window_size) place_ = centred_on(place_.centre(), *launch.window_size);
    open();
    if (!is_emulated_opengl(*renderer_)) return;
    renderer_.reset();
    window_.reset();
    Video::do_without_opengl();
    open();
}

void GameWindow::open() {
    constexpr Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_.reset(SDL_CreateWindow("Two Swords", place_.x, place_.y, place_.w, place_.h, flags));
    if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, applied_.vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!renderer_) throw std::runtime_error{fmt::format("cannot open a window: {}", SDL_GetError())};
}

void GameWindow::show(const Folders& folders) {
    const Image icon = load_overridable(folders, "assets/icon.png", load_icon);
    SDL_SetWindowIcon(window_.get(), as_surface(icon).get());
    SDL_ShowWindow(window_.get());
    SDL_PumpEvents();
    // Only now is the title bar's height known. Left alone, the window would creep down by that much at each launch.
    if (!is_size_given_) move_to(kept_in_room(place_, room()));
    place_ = place();
    if (maximised_) SDL_MaximizeWindow(window_.get());
    if (fullscreen_) SDL_SetWindowFullscreen(window_.get(), fullscreen_flag(true));
}

void GameWindow::follow(Context& context) {
    const Options& options = context.options;
    if (options.fullscreen != applied_.fullscreen) context.window.fullscreen_by_flag.reset();
    if (std::exchange(fullscreen_, context.is_fullscreen()) != context.is_fullscreen())
        SDL_SetWindowFullscreen(window_.get(), fullscreen_flag(fullscreen_));
    if (std::exchange(context.window.wants_scale, false) || options.scale != applied_.scale) rescale(options.scale);
    if (options.vsync != applied_.vsync) SDL_RenderSetVSync(renderer_.get(), options.vsync ? 1 : 0);
    applied_ = options;
    if (fullscreen_ || std::exchange(seen_, place()) == place()) return;
    context.window.size = {place().w, place().h};
    context.window.room = {room().w, room().h};
}

void GameWindow::note_place(Placement& placement) {
    if (has_flag(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) return;
    const Rect now = place();
    if (!fullscreen_ && std::exchange(maximised_, has_flag(SDL_WINDOW_MAXIMIZED)) != has_flag(SDL_WINDOW_MAXIMIZED))
        placement.maximised = maximised_;
    if (fullscreen_ || maximised_) {
        // Its size says nothing now, but it may have been sent to another display.
        if (!now.contains(place_.centre()) && !room().contains(place_.centre())) {
            place_ = centred_on(now.centre(), {place_.w, place_.h});
            placement.corner = place_.corner();
        }
    } else if (now != place_) {
        placement.corner = now.corner();
        if (now.w != place_.w || now.h != place_.h) {
            placement.size = {now.w, now.h};
            placement.scale = applied_.scale;
        }
        place_ = now;
    }
}

void GameWindow::rescale(int scale) {
    if (has_flag(SDL_WINDOW_MAXIMIZED)) SDL_RestoreWindow(window_.get());
    move_to(kept_in_room(centred_on(place().centre(), scaled_canvas(scale)), room()));
}

// Each call may wait for the window manager, so none is made for nothing.
void GameWindow::move_to(Rect wanted) {
    if (wanted.w != place().w || wanted.h != place().h) SDL_SetWindowSize(window_.get(), wanted.w, wanted.h);
    if (wanted.corner() != place().corner()) SDL_SetWindowPosition(window_.get(), wanted.x, wanted.y);
}

Rect GameWindow::place() const {
    Rect now;
    SDL_GetWindowPosition(window_.get(), &now.x, &now.y);
    SDL_GetWindowSize(window_.get(), &now.w, &now.h);
    return now;
}

// On the display that the window is on, less what its own frame takes.
Rect GameWindow::room() const {
    const Rect whole = room_on_display(std::max(SDL_GetWindowDisplayIndex(window_.get()), 0));
    Point before;
    Point after;
    SDL_GetWindowBordersSize(window_.get(), &before.y, &before.x, &after.y, &after.x);
    return {whole.x + before.x, whole.y + before.y, std::max(whole.w - before.x - after.x, 1),
            std::max(whole.h - before.y - after.y, 1)};
}

int GameWindow::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate;
}

} // namespace two_swords
