// The editor from a pad, and its prompts on real keyboards.
#include "dialogs/form.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"

#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/editor/editor_screen.hpp>

using namespace two_swords;

namespace {

struct PadAuthor : Sofa {
    VirtualPad pad;
    std::filesystem::path file = data.write(
        "levels/yard.tmx",
        TestMap{.lower = {"#########", "#1......#", "#.......#", "#.......#", "#.......#", "#......2#", "#########"}}
            .text());

    // With the cursor at (2, 2).
    PadAuthor() {
        game.open(make_editor_screen_on(context, EditedLevel::open(file, context.folders)));
        wait(1);
        for (int step = 0; step < 9; ++step)
            press(pad, {"dpup", "dpleft"});
        press(pad, {"dpdown", "dpright", "dpdown", "dpright"});
    }

    // By the menu's first row.
    Level saved() {
        picture();
        press(pad, {"start", "a"});
        return read_level({file}, context.folders).level;
    }
    Terrain saved_at(Cell cell) { return saved().tile(cell).terrain[Plane::lower]; }

    // From the wall in the palette, along the toolbar.
    void choose_from_toolbar(int place) {
        press(pad, {"y", "dpup", "dpup", "dpleft", "dpleft", "dpleft", "dpleft"});
        for (; place > 0; --place)
            press(pad, {"dpright"});
        picture();
        press(pad, {"a"});
    }
};

constexpr int toolbar_undo = 2;
constexpr int toolbar_rectangle = 5;

} // namespace

TEST_CASE_METHOD(PadAuthor, "a pad chooses a tile from the palette, or with its shoulders") {
    press(pad, {"y", "dpright", "a", "a", "dpright", "leftshoulder", "a", "dpright", "rightshoulder", "a"});
    const Terrain chosen = saved_at({2, 2});
    CHECK((chosen != Terrain::wall && chosen != Terrain::floor));
    CHECK(saved_at({3, 2}) == Terrain::wall);
    CHECK(saved_at({4, 2}) == chosen);
}

TEST_CASE_METHOD(PadAuthor, "a pad chooses a tool and drags with it, erases, and undoes") {
    choose_from_toolbar(toolbar_rectangle);
    pad.button(SDL_CONTROLLER_BUTTON_A, true);
    wait(1);
    press(pad, {"dpright", "dpright", "dpdown"});
    pad.button(SDL_CONTROLLER_BUTTON_A, false);
    wait(1);
    press(pad, {"x"});
    CHECK(saved_at({2, 3}) == Terrain::wall);
    CHECK(saved_at({4, 3}) == Terrain::floor);

    choose_from_toolbar(toolbar_undo);
    CHECK(saved_at({4, 3}) == Terrain::wall);
}

TEST_CASE_METHOD(Sofa, "a key held from before a prompt opened types nothing in it") {
    std::string answer;
    editor::prompt(context, {"Name", "", "Yard", [&](const std::string& typed) { answer = typed; }, true});
    wait(2);
    tap_key_as(SDL_SCANCODE_F, SDLK_f, "f", true);
    tap_key_as(SDL_SCANCODE_S, SDLK_s, "s");
    tap_key_as(SDL_SCANCODE_S, SDLK_s, "s", true);
    press({"Return"});
    CHECK(answer == "Yardss");
    CHECK_FALSE(SDL_IsTextInputActive());
}
