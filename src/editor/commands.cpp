#include "commands.hpp"

#include "dialogs/dialogs.hpp"
#include "dialogs/form.hpp"

#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/page.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords::editor {
namespace {

using CommandList = std::vector<EditorCommand>;

constexpr Shortcut with_control(SDL_Keycode key, bool shift = false) {
    return {key, true, shift};
}

EditorCommand only_if(bool enabled, EditorCommand command) {
    command.enabled = enabled;
    return command;
}

EditorCommand repeating(EditorCommand command) {
    command.repeats = true;
    return command;
}

void leave(Editor& editor) {
    after_unsaved_work(editor, [&editor] {
        editor.level.discard_recovery();
        go_to_title(editor.context);
    });
}

void add_file_commands(CommandList& all, Editor& editor) {
    using enum Group;
    const auto on = [&editor](void (*act)(Editor&)) { return [&editor, act] { act(editor); }; };
    all.insert(all.end(),
               {{file,
                 "Menu",
                 "editor/menu",
                 {{SDLK_ESCAPE}},
                 "New, open, save as, packs, and the way out.",
                 on(show_editor_menu)},
                {file, "Save", "editor/save", {with_control(SDLK_s)}, "", [&editor] { save(editor); }},
                {menu,
                 "New level",
                 "editor/new",
                 {with_control(SDLK_n)},
                 "An arena, or a floor for a tower.",
                 on(show_beginnings)},
                {menu,
                 "Open",
                 "editor/open",
                 {with_control(SDLK_o)},
                 "One of your levels, or a copy of one of the game's.",
                 on(show_opening)},
                {menu,
                 "Save as",
                 "editor/save",
                 {with_control(SDLK_s, true)},
                 "Under another name.",
                 [&editor] { save_as(editor); }},
                only_if(editor.level.is_named(), {menu,
                                                  "Reload",
                                                  "editor/undo",
                                                  {with_control(SDLK_r)},
                                                  "Takes the file as it is on disk. It can be undone.",
                                                  on(reload)}),
                only_if(can_keep_demo(editor), {menu,
                                                "Keep as demo",
                                                "ui/icon_screen",
                                                {{SDLK_d}},
                                                "Play the level, and that run can be shown in the list of arenas.",
                                                on(keep_demo)}),
                {menu,
                 "Make a pack",
                 "editor/pack",
                 {with_control(SDLK_b)},
                 "Several levels in one file, to share or to climb.",
                 on(show_packing)},
                {menu,
                 "Add a tileset",
                 "editor/grid",
                 {with_control(SDLK_t)},
                 "A picture or a Tiled tileset of your own, to paint with.",
                 on(ask_for_tileset)},
                {menu,
                 "Playtest with…",
                 "editor/play",
                 {{SDLK_t}},
                 "The hero, items and flags that a play from the editor starts with.",
                 on(show_playtest)}});
    if (editor.context.page)
        all.insert(
            all.end(),
            {{menu,
              "Open from this device",
              "editor/open",
              {},
              "Choose a map's pictures along with it.",
              [&editor] { editor.context.page->pick_files(); }},
             {menu, "Download", "editor/save", {}, "The level, as one file to keep or to send.", on(download_level)}});
    all.push_back({menu, "Quit to title", "ui/icon_door", {{SDLK_F2}}, "Unsaved work is asked about.", on(leave)});
}

void twist(Editor& editor, Twist how) {
    const Rect area = editor.tools.pasted() ? Rect{} : editor.tools.selection().value_or(Rect{});
    if (how == Twist::turn && (area.w > editor.draft().height || area.h > editor.draft().width))
        return editor.context.notices.post("Turned, it would not fit on the map", "editor/select");
    editor.do_and_tell_of_losses([&] { editor.tools.twist(editor.level.document(), how); });
}

void add_editing_commands(CommandList& all, Editor& editor) {
    using enum Group;
    Document& document = editor.level.document();
    Toolbox& tools = editor.tools;
    const bool has_selection = tools.selection().has_value();
    const auto copy = [&editor] {
        editor.tools.copy(editor.draft());
        editor.context.notices.post("Copied. Ctrl+V pastes it.", "editor/select");
    };
    const auto cut = [&] {
        tools.copy(document.draft());
        tools.clear_selected(document);
    };
    all.insert(
        all.end(),
        {repeating(only_if(document.can_undo(),
                           {history, "Undo", "editor/undo", {with_control(SDLK_z)}, "", [&] { document.undo(); }})),
         repeating(only_if(document.can_redo(), {history,
                                                 "Redo",
                                                 "editor/redo",
                                                 {with_control(SDLK_y), with_control(SDLK_z, true)},
                                                 "",
                                                 [&] { document.redo(); }})),
         {keys_only, "Select all", "", {with_control(SDLK_a)}, "", [&] { tools.select(document.draft().area()); }},
         only_if(has_selection, {keys_only, "Copy", "", {with_control(SDLK_c)}, "", copy}),
         only_if(has_selection, {keys_only, "Cut", "", {with_control(SDLK_x)}, "", cut}),
         only_if(tools.can_paste(),
                 {keys_only, "Paste", "", {with_control(SDLK_v)}, "", [&] { tools.begin_pasting(); }})});
    const auto add_twist = [&](const char* label, SDL_Keycode key, Twist how) {
        all.push_back(only_if(has_selection || tools.pasted(),
                              {keys_only, label, "", {{key}}, "", [&editor, how] { twist(editor, how); }}));
    };
    add_twist("Flip across", SDLK_x, Twist::flip_across);
    add_twist("Flip down", SDLK_y, Twist::flip_down);
    add_twist("Turn", SDLK_z, Twist::turn);
}

void add_tool_commands(CommandList& all, Editor& editor) {
    struct Words {
        SDL_Keycode key;
        const char* help;
    };
    static constexpr EnumArray<Tool, Words> words{{
        {Tool::brush, {SDLK_b, "Paints tiles, and places objects. The right button erases."}},
        {Tool::rectangle, {SDLK_r, "Drag from corner to corner."}},
        {Tool::fill, {SDLK_f, "Paints every joined cell that is alike."}},
        {Tool::eraser, {SDLK_e, "Clears a cell on this plane."}},
        {Tool::picker, {SDLK_i, "Takes up what is in a cell. So does Alt with a click."}},
        {Tool::select,
         {SDLK_s, "Drag over an area. Then drag it elsewhere, flip it with X or Y, turn it with Z, or copy, cut or "
                  "delete it."}},
        {Tool::hand, {SDLK_h, "Drag an object to move it, or click it for its properties."}},
        {Tool::rows, {SDLK_w, "Click to insert a row, which on a floor is of rooms. The right button deletes one."}},
        {Tool::columns,
         {SDLK_c, "Click to insert a column, which on a floor is of rooms. The right button deletes one."}},
    }};
    for (Tool tool : every<Tool>())
        all.push_back({Group::toolbox,
                       in_words(name_of(tool)),
                       fmt::format("editor/{}", name_of(tool)),
                       {{words[tool].key}},
                       words[tool].help,
                       [&editor, tool] { editor.tools.take_tool(tool); },
                       editor.tools.tool() == tool});
    all.push_back(repeating(
        {Group::keys_only, "Previous tile", "", {{SDLK_q}}, "", [&editor] { step_through_palette(editor, -1); }}));
    all.push_back(
        repeating({Group::keys_only, "Next tile", "", {{SDLK_a}}, "", [&editor] { step_through_palette(editor, 1); }}));
}

void add_plane_commands(CommandList& all, Editor& editor) {
    Toolbox& tools = editor.tools;
    for (Plane plane : every<Plane>())
        all.push_back({Group::planes, in_words(name_of(plane)) + " plane", fmt::format("editor/{}", name_of(plane)),
                       plane == tools.plane ? std::vector<Shortcut>{} : std::vector<Shortcut>{{SDLK_TAB}},
                       plane == Plane::lower ? "The ground." : "Plateaus, bridges, and what stands on them.",
                       [&tools, plane] { tools.plane = plane; }, tools.plane == plane});
    all.push_back({Group::planes,
                   "Symmetry",
                   fmt::format("editor/symmetry_{}", name_of(tools.symmetry)),
                   {{SDLK_m}},
                   fmt::format("Now {}. Every edit is made on the other side too.", words_for(tools.symmetry)),
                   [&editor] { editor.level.symmetry = editor.tools.symmetry = stepped(editor.tools.symmetry, 1); },
                   tools.symmetry != Symmetry::off});
}

void add_palette_command(CommandList& all, Editor& editor) {
    const bool has_own = !editor.draft().key->own.empty();
    all.push_back({Group::planes,
                   "Your tiles",
                   "ui/icon_book",
                   {{SDLK_o}},
                   has_own ? "Turns the palette's page. So does the wheel." : "Adds a tileset of your own.",
                   [&editor, has_own] { has_own ? turn_palette_page(editor, 1) : ask_for_tileset(editor); },
                   has_own && editor.palette_page > 0});
}

void add_view_commands(CommandList& all, Editor& editor) {
    Viewport& view = editor.view;
    all.insert(all.end(),
               {{Group::view,
                 "View",
                 fmt::format("editor/view_{}", name_of(view.look)),
                 {{SDLK_v}, {SDLK_F3}},
                 "The game's art, a plan of one plane, or both planes in isometric.",
                 [&] { view.look = stepped(view.look, 1); }},
                {Group::view,
                 "Grid",
                 "editor/grid",
                 {{SDLK_g}},
                 "",
                 [&] { view.shows_grid = !view.shows_grid; },
                 view.shows_grid},
                only_if(view.can_zoom(-1), {Group::view,
                                            "Zoom out",
                                            "editor/zoom_out",
                                            {{SDLK_MINUS}, {SDLK_KP_MINUS}},
                                            "Or turn the wheel.",
                                            [&] { view.zoom(-1); }}),
                only_if(view.can_zoom(1), {Group::view,
                                           "Zoom in",
                                           "editor/zoom_in",
                                           {{SDLK_PLUS}, {SDLK_EQUALS}, {SDLK_EQUALS, false, true}, {SDLK_KP_PLUS}},
                                           "To pan, drag with the middle button, or with Space held.",
                                           [&] { view.zoom(1); }}),
                {Group::keys_only, "Centre the map", "", {{SDLK_HOME}}, "", [&editor] {
                     editor.view.fit(editor.draft().area());
                 }}});
}

void add_level_commands(CommandList& all, Editor& editor) {
    using enum Group;
    const bool is_floor = is_tower_floor(editor.draft());
    all.insert(all.end(), {{level,
                            "This level",
                            "ui/icon_quill",
                            {{SDLK_l}},
                            "Its name, author, theme, music and rules.",
                            [&editor] { show_map_properties(editor); }},
                           {level,
                            "Size",
                            "editor/size",
                            {{SDLK_k}},
                            "Makes the map larger or smaller.",
                            [&editor] { show_resizing(editor); }},
                           {playing,
                            is_floor ? "Play" : "Play a bot",
                            is_floor ? "editor/play" : "ui/icon_bot",
                            {{SDLK_p}, {SDLK_F5}},
                            "With the key, you start at the cursor.",
                            [&editor] { play(editor, Partner::normal_bot); }}});
    if (!is_floor)
        all.insert(all.end(), {{playing,
                                "Play alone",
                                "editor/play",
                                {{SDLK_p, false, true}, {SDLK_F6}},
                                "With the key, you start at the cursor.",
                                [&editor] { play(editor, Partner::nobody); }},
                               {playing,
                                "Play on every spawn",
                                "ui/icon_swords",
                                {{SDLK_p, true}, {SDLK_F7}},
                                "A round against bots. With the key, you take the spawn at the cursor.",
                                [&editor] { play_on_every_spawn(editor); }},
                               {playing,
                                "Analyse",
                                "ui/icon_target",
                                {{SDLK_n}, {SDLK_F8}},
                                "Bots play 200 rounds, one on each spawn, and say whether it is fair.",
                                [&editor] { analyse(editor, false); },
                                editor.study.has_value()},
                               {keys_only, "Analyse as a duel", "", {{SDLK_n, false, true}}, "", [&editor] {
                                    analyse(editor, true);
                                }}});
    all.push_back({playing, "Help", "editor/help", {{SDLK_F1}}, "", [&editor] { show_help(editor); }});
}

std::vector<MenuRow> editor_menu_rows(Editor& editor) {
    // In a browser, the folders are none that its user can visit.
    const std::string file = (editor.context.page ? editor.level.file().filename() : editor.level.file()).string();
    std::vector<MenuRow> rows;
    for (const EditorCommand& command : commands_of(editor)) {
        if (command.group != Group::menu && command.label != "Save") continue;
        MenuRow row = closing_row(editor.context, command.label, command.icon, command.run);
        if (!command.shortcuts.empty()) row.look.value = command.shortcuts.front().name();
        row.look.enabled = command.enabled;
        rows.push_back(with_help(row, command.help.empty() ? file : command.help));
    }
    return rows;
}

// Where a layout has no such sign, the key that stands in for it.
std::string name_shortcut_key(SDL_Keycode key) {
    const KeyboardLayout layout = SDL_GetKeyFromScancode;
    if (key == SDLK_MINUS && !has_key(layout, key)) return printed_on({Source::key, SDL_SCANCODE_MINUS}, layout);
    if (key == SDLK_PLUS && !has_key(layout, key) && !has_key(layout, SDLK_EQUALS))
        return printed_on({Source::key, SDL_SCANCODE_EQUALS}, layout);
    return key == SDLK_ESCAPE ? "Esc" : SDL_GetKeyName(key);
}

} // namespace

Shortcut Shortcut::of(const SDL_Keysym& pressed) {
    return {latin_key_of(pressed), (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (pressed.mod & KMOD_SHIFT) != 0};
}

std::string Shortcut::name() const {
    return fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "", name_shortcut_key(key));
}

std::vector<EditorCommand> commands_of(Editor& editor) {
    CommandList all;
    add_file_commands(all, editor);
    add_editing_commands(all, editor);
    add_tool_commands(all, editor);
    add_plane_commands(all, editor);
    add_palette_command(all, editor);
    add_view_commands(all, editor);
    add_level_commands(all, editor);
    if (editor.context.page) // A browser keeps these for a new window and a new tab.
        for (EditorCommand& command : all)
            for (const SDL_Keycode key : {SDLK_n, SDLK_t})
                std::erase(command.shortcuts, with_control(key));
    return all;
}

void step_through_palette(Editor& editor, int step) {
    const std::vector<PaletteEntry> entries = editor.palette().entries;
    const auto now = std::ranges::find_if(
        entries, [&](const auto& entry) { return is_kind_of(editor.tools.swatch(), entry.swatch); });
    const int place = now == entries.end()
                          ? 0
                          : stepped(static_cast<int>(now - entries.begin()), step, static_cast<int>(entries.size()));
    editor.tools.take_swatch(entries[place].swatch);
}

void turn_palette_page(Editor& editor, int step) {
    const int pages = count_palette_pages(editor.draft());
    editor.palette_page = stepped(editor.palette_page % pages, step, pages);
}

void show_editor_menu(Editor& editor) {
    const std::size_t quitting = editor_menu_rows(editor).size() - 1;
    show(editor.context,
         {"editor_menu", "Editor", "", [&editor] { return editor_menu_rows(editor); }, {{SDLK_F2, quitting}}});
}

} // namespace two_swords::editor
