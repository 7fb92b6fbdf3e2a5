#pragma once

#include "map/viewport.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "tools/swatches.hpp"

#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/content/level_file.hpp>
#include <two_swords/editor/editor_screen.hpp>

namespace two_swords {

// Someone at the editor, who knows where things are on it. What they make is judged by the files that it saves.
struct Author : Sofa {
    Draft first_draft = new_draft(Beginning::empty_arena, "any.tmx", context.folders);
    editor::Viewport view;

    // Through the title's menu, counting up from Quit.
    void start() {
        press({"Up", "Up", "Up", "Up", "Up", "Return"});
        view.fit(first_draft.area());
    }

    void start_on(const std::string& text) {
        const EditedLevel level = EditedLevel::open(data.write("levels/yard.tmx", text), context.folders);
        game.open(make_editor_screen_on(context, level));
        view.fit(level.draft().area());
    }

    void control(const char* key) {
        tap_key(SDL_GetScancodeFromName(key), KMOD_LCTRL);
        wait(2);
    }

    void answer(std::string_view words) {
        REQUIRE(screen() == "prompt");
        type(words);
        press({"Return"});
    }

    void take(const editor::Swatch& swatch) {
        for (const editor::PaletteEntry& entry : editor::palette_for(first_draft).entries)
            if (editor::is_kind_of(swatch, entry.swatch)) return click(entry.area.centre());
        FAIL("it is not on the palette");
    }

    Point at(Cell cell, Plane plane = Plane::lower) const { return view.on_canvas(Spot{cell, plane}).centre(); }
    void point_at(Point place) { game.handle({.motion = {.type = SDL_MOUSEMOTION, .x = place.x, .y = place.y}}); }

    void drag(Point from, Point to, Uint8 button = SDL_BUTTON_LEFT) {
        mouse(SDL_MOUSEBUTTONDOWN, from, button);
        point_at({(from.x + to.x) / 2, (from.y + to.y) / 2});
        wait(1);
        mouse(SDL_MOUSEBUTTONUP, to, button);
        wait(1);
    }

    void close_window() {
        game.handle({.type = SDL_QUIT});
        wait(1);
    }

    std::filesystem::path file(const char* name = "yard.tmx") const { return data.path() / "levels" / name; }
    Level on_disk(const char* name = "yard.tmx") const { return read_level({file(name)}, context.folders).level; }
    Level saved() {
        control("S");
        return on_disk();
    }
    std::size_t count_recoveries() const {
        std::vector<std::string> complaints;
        return find_recoveries(context.folders, complaints).size();
    }
};

} // namespace two_swords
