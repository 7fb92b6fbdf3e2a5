#include <two_swords/app/page_game.hpp>

#include <two_swords/screens/title_screen.hpp>

#include <stdexcept>

namespace two_swords {

// The page's style decides the size, which SDL follows for a window that can be resized. Without WebGL it would fill
// only a corner of a dense canvas.
PageGame::Canvas::Canvas() {
    const auto open = [this](Uint32 density, Uint32 kind) {
        window_.reset();
        window_.reset(SDL_CreateWindow("Two Swords", 0, 0, canvas.w, canvas.h, SDL_WINDOW_RESIZABLE | density));
        if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, kind));
        return renderer_ != nullptr;
    };
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        !(open(SDL_WINDOW_ALLOW_HIGHDPI, SDL_RENDERER_ACCELERATED) || open(0, SDL_RENDERER_SOFTWARE)))
        throw std::runtime_error{std::string{"cannot draw in this page: "} + SDL_GetError()};
}

PageGame::Canvas::~Canvas() {
    renderer_.reset();
    window_.reset();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

// The game's wish is passed on once, and then what the browser has really done stands in for it.
void PageGame::Host::draw(float blend) {
    Context& context = game_.context();
    if (!context.window.fullscreen_by_flag) context.page->ask_for_fullscreen(context.options.fullscreen);
    context.window.fullscreen_by_flag = context.page->is_fullscreen();
    game_.draw(blend);
}

PageGame::PageGame(const Folders& folders, Page& page)
    : storage_{folders.data}, game_{canvas_.renderer(), folders, storage_, false} {
    game_.context().page = &page;
    game_.context().window.fullscreen_by_flag = page.is_fullscreen();
    game_.open(make_title_screen(game_.context()));
}

void PageGame::take_file(const std::filesystem::path& file) {
    std::string name = file.string();
    game_.handle({.drop = {.type = SDL_DROPFILE, .file = name.data()}});
}

void PageGame::save() {
    game_.poll(); // Losing the focus pauses a round.
    storage_.save();
}

} // namespace two_swords
