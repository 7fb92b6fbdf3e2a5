#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/editor/editor_screen.hpp>

#include <cstdlib>

using namespace two_swords;

namespace {

// Someone who has begun a level, and saves it under a name.
struct Namer : Sofa {
    std::filesystem::path levels = data.path() / "levels";

    Namer() { game.open(make_editor_screen(context)); }

    void control(const char* key) {
        tap_key(SDL_GetScancodeFromName(key), KMOD_LCTRL);
        wait(2);
    }

    void save_as(std::string_view name) {
        control("S");
        REQUIRE(screen() == "prompt");
        type(name);
        press({"Return"});
    }
};

} // namespace

TEST_CASE("a name that would hide the file, or that is only a folder, is refused, and another is asked for") {
    Namer author;
    for (const char* name : {"...and then", "north/", "~"}) {
        INFO(name);
        author.save_as(name);
        CHECK(author.screen() == "message");
        author.press({"Return"});
        CHECK(author.screen() == "prompt");
        author.press({"Escape"});
    }
    CHECK_FALSE(exists(author.levels));

    author.save_as(".yard");
    author.press({"Return", "Home", "Delete", "Return"});
    CHECK(exists(author.levels / "yard.tmx"));
}

TEST_CASE("a name that would make a folder, or hide a level of the game's, is asked about") {
    Namer author;
    const std::string name = GENERATE("north/south", "quarry");
    const auto file = author.levels / (name + ".tmx");
    author.save_as(name);
    REQUIRE(author.screen() == "question");
    author.press({"N"});
    CHECK_FALSE(exists(author.levels));
    author.save_as(name);
    author.press({"Y"});
    CHECK(exists(file));
}

TEST_CASE("a name that starts with ~/ is in the author's home") {
    Namer author;
    const TempFolder home;
    const char* real = std::getenv("HOME");
    const std::string before = real ? real : "";
    setenv("HOME", home.path().c_str(), 1);
    author.save_as("~/mine");
    setenv("HOME", before.c_str(), 1);
    CHECK(exists(home.path() / "mine.tmx"));
    CHECK_FALSE(exists(author.levels));
}
