// The game as it is in a browser, with a stand-in for the page. tools/ports/web.py tries the real one.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"

#include <two_swords/app/page_game.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/text/text.hpp>

#include <map>

namespace two_swords {
namespace {

struct StandInPage final : Page {
    void pick_files() override { ++pickers; }
    void download(const std::string& name, std::string_view bytes) override { downloads[name] = bytes; }
    void ask_for_fullscreen(bool wanted) override { requests.push_back(wanted); }
    bool is_fullscreen() override { return fullscreen; }

    int pickers = 0;
    std::map<std::string, std::string> downloads;
    std::vector<bool> requests;
    bool fullscreen = false;
};

struct Tab {
    TempFolder data;
    TempFolder dropped;
    StandInPage page;
    PageGame shown{shipped_folders(data.path()), page};
    Game& game = shown.game();

    std::string screen() { return std::string{game.context().screens.top().name()}; }

    void wait(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            game.poll();
            game.tick();
        }
    }

    // For work in the background.
    void wait_until(auto is_done) {
        for (int tries = 60'000; !is_done(); --tries, SDL_Delay(1)) {
            REQUIRE(tries > 0);
            wait(1);
        }
    }

    void press(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            tap_key(SDL_GetScancodeFromName(key));
            wait(2);
        }
    }

    void drop(const std::filesystem::path& file) {
        const std::size_t notices = game.context().notices.waiting().size();
        shown.take_file(file);
        wait_until([&] { return game.context().notices.waiting().size() != notices; });
    }

    // The title's menu, counted up from the bottom.
    void open_replays() {
        press({"Up", "Up", "Up", "Up", "Up", "Up", "Return"});
        wait_until([&] { return screen() == "replays"; });
    }

    void open_editor() {
        press({"Up", "Up", "Up", "Up", "Up", "Return"});
        REQUIRE(screen() == "editor");
    }
};

} // namespace

TEST_CASE_METHOD(Tab, "in a page the title offers a picker, and no way to quit") {
    press({"Escape", "Escape", "Up", "Return"});
    CHECK(page.pickers == 1);
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(Tab, "the page is asked for full screen once, and the game follows what the browser does") {
    shown.frame();
    press({"F11"});
    shown.frame();
    shown.frame();
    CHECK(page.requests == std::vector{true});
    CHECK_FALSE(game.context().is_fullscreen());

    page.fullscreen = true;
    shown.frame();
    CHECK(game.context().is_fullscreen());

    page.fullscreen = false; // The player has left it in the browser's own way.
    shown.frame();
    press({"F11"});
    shown.frame();
    CHECK(page.requests == std::vector{true, true});
}

TEST_CASE_METHOD(Tab, "in a page a screenshot is downloaded, and takes no room in the saves") {
    press({"F10"});
    shown.frame();
    REQUIRE(page.downloads.size() == 1);
    CHECK(decode_image(page.downloads.begin()->second, "a.png").bounds() == canvas);
    CHECK(is_empty(data.path() / "screenshots"));
}

TEST_CASE_METHOD(Tab, "a dropped replay is listed at once, is kept only once, and can be downloaded again") {
    const std::string bytes = read_file("tests/replays/glade-2.replay");
    open_replays();
    shown.take_file(dropped.write("Best ever.REPLAY", bytes));
    drop(dropped.write("again.replay", bytes));
    wait_until([&] {
        press({"H"});
        return !page.downloads.empty();
    });
    CHECK(list_replays(game.context().folders).size() == 1);
    CHECK((page.downloads.begin()->second == bytes));
}

TEST_CASE_METHOD(Tab, "a dropped replay that is damaged is refused by name") {
    drop(dropped.write("cut.replay", read_file("tests/replays/glade-2.replay").substr(0, 200)));
    CHECK(game.context().notices.waiting().at(0).words.starts_with("Not added. cut.replay: the replay is cut short"));
    CHECK(list_replays(game.context().folders).empty());
}

TEST_CASE_METHOD(Tab, "a dropped file of another kind is refused, with the kinds that are taken") {
    drop(dropped.write("notes.txt", "Buy milk"));
    CHECK(game.context().notices.waiting().at(0).words ==
          "Not added. notes.txt: this is not a level (.tmx, .tmj), a pack (.pack, .zip) or a replay (.replay)");
}

TEST_CASE_METHOD(Tab,
                 "a map that is dropped on the editor is copied among the player's own, with what came beside it") {
    const std::string map = TestMap{.lower = {"1....2"}}.text();
    open_editor();
    shown.take_file(dropped.write("alone/yard.tmx", map));
    CHECK(read_file(data.path() / "levels/yard.tmx") == map);

    dropped.write("two/notes.txt", "Mine");
    shown.take_file(dropped.write("two/yard.tmx", map));
    CHECK(read_file(data.path() / "levels/yard/notes.txt") == "Mine");
}

TEST_CASE_METHOD(Tab, "what the editor cannot open is not kept among the levels") {
    open_editor();
    shown.take_file(dropped.write("notes.txt", "Hello"));
    CHECK_FALSE(exists(data.path() / "levels/notes.txt"));
}

TEST_CASE_METHOD(Tab, "the editor's Download gives one file that plays anywhere, with the level's own art") {
    open_editor();
    shown.take_file(dropped.write("map/yard.tmx", TestMap{.lower = {"1....2"}}.text()));
    const bool has_own_art = GENERATE(false, true);
    if (has_own_art) shown.take_file(dropped.write("art/sheet.png", read_file("tests/tiled/json/sheet.png")));
    press({"Escape", "Up", "Up", "Return"});

    REQUIRE(page.downloads.size() == 1);
    const auto& [name, bytes] = *page.downloads.begin();
    CHECK(name == (has_own_art ? "yard.pack" : "yard.tmx"));
    const TempFolder elsewhere;
    CHECK(load_level(levels_in(elsewhere.write(name, bytes)).at(0), shipped_folders()).width == 6);
}

} // namespace two_swords
