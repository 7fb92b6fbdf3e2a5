// Where the program starts in a browser: the functions that the page calls, and those of the page that the game calls.
// The other halves are in packaging/web/.
#include <two_swords/app/page_game.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/state_json.hpp>

#include <exception>
#include <optional>

extern "C" {
void page_pick_files();
void page_download(const char* name, const char* bytes, std::size_t size);
void page_ask_for_fullscreen(bool wanted);
bool page_is_fullscreen();
void page_fail(const char* message);
}

namespace two_swords {
namespace {

class BrowserPage final : public Page {
public:
    void pick_files() override { page_pick_files(); }
    void download(const std::string& name, std::string_view bytes) override {
        page_download(name.c_str(), bytes.data(), bytes.size());
    }
    void ask_for_fullscreen(bool wanted) override { page_ask_for_fullscreen(wanted); }
    bool is_fullscreen() override { return page_is_fullscreen(); }
};

Folders folders_in_page() {
    return {.data = "/data", .installed = "/game"};
}

BrowserPage browser_page;
std::optional<PageGame> page_game;

void with_game(auto work) {
    try {
        if (page_game) work(*page_game);
    } catch (const std::exception& error) {
        page_fail(error.what());
    }
}

} // namespace

extern "C" void game_start() {
    try {
        page_game.emplace(folders_in_page(), browser_page);
    } catch (const std::exception& error) {
        page_fail(error.what());
    }
}

// Returns the name of the screen that is on top, until the next call.
extern "C" const char* game_frame() {
    static std::string screen;
    with_game([](PageGame& game) {
        game.frame();
        screen = game.game().context().screens.top().name();
    });
    return screen.c_str();
}

extern "C" void game_take_file(const char* file) {
    with_game([file](PageGame& game) { game.take_file(file); });
}

extern "C" void game_save() {
    with_game([](PageGame& game) { game.save(); });
}

// What `replay --verify` would print, until the next call.
extern "C" const char* game_verify(const char* file) {
    static std::string outcome;
    try {
        Playback playback{load_replay(file, folders_in_page())};
        verify_replay(playback, file);
        outcome = state_json(playback.world());
    } catch (const std::exception& error) {
        outcome = error.what();
    }
    return outcome.c_str();
}

} // namespace two_swords
