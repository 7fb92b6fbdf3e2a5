// Whatever the editor opens over itself.
#pragma once

#include "editor.hpp"

#include <two_swords/screens/practice_screen.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/world/tower/object_table.hpp>

namespace two_swords::editor {

using Then = std::function<void()>;

// property_forms.cpp
void show_map_properties(Editor& editor);
void show_object_properties(Editor& editor, ObjectKey key);
void show_resizing(Editor& editor);

// link_forms.cpp
std::set<std::string> flags_in(const Draft& draft);
std::set<std::string> flags_of_other_floors(const Editor& editor);
// For a property that names flags, a group of switches or a teleporter.
MenuRow link_row(Editor& editor, ObjectKey key, const ObjectProperty& property,
                 const std::function<void(const std::string&)>& set);

// rule_forms.cpp
void show_own_rules(Editor& editor);

// playtest_form.cpp
void show_playtest(Editor& editor);

// saving.cpp. `then` is called only if the level does get saved, or the author gives its changes up.
void save(Editor& editor, const Then& then = {});
void save_as(Editor& editor, const Then& then = {});
void download_level(Editor& editor);                 // In a browser.
void after_saving(Editor& editor, const Then& then); // At once, if there is nothing to save.
void after_unsaved_work(Editor& editor, const Then& then);
void ask_before_replacing(Editor& editor, const std::filesystem::path& file, const Then& write);
void keep_work_safe(Editor& editor);
void offer_recovery(Editor& editor);
void notice_disk_change(Editor& editor);
void reload(Editor& editor);

// opening.cpp
void show_beginnings(Editor& editor);
void show_opening(Editor& editor);
void ask_for_tileset(Editor& editor);
// A map, a pack, a level in a pack, or a tileset to add to the open map.
void open_file(Editor& editor, const std::filesystem::path& file);
void open_dropped(Editor& editor, const std::filesystem::path& file);
void choose_file(Editor& editor, const std::string& title,
                 const std::function<void(const std::filesystem::path&)>& chosen);

// pack_form.cpp
void show_packing(Editor& editor);
void show_pack(Editor& editor, const std::filesystem::path& file);

// playing.cpp
void play(Editor& editor, Partner partner);
// A whole round, with a bot on each spawn but one.
void play_on_every_spawn(Editor& editor);
// Starts an analysis, or if there is one of the arena as it is, shows its next heat map.
void analyse(Editor& editor, bool as_duel);
bool can_keep_demo(const Editor& editor);
void keep_demo(Editor& editor);

// help_page.cpp
void show_help(Editor& editor);

} // namespace two_swords::editor
