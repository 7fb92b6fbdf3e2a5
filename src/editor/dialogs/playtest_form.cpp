// What a playtest starts with.
#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/view/hero_look.hpp>
#include <two_swords/world/mod.hpp>

namespace two_swords::editor {
namespace {

void add_loadout_rows(std::vector<MenuRow>& rows, Loadout& loadout, const std::shared_ptr<const Tuning>& rules) {
    const HeroId hero = rules->heroes[loadout.hero].id;
    rows.push_back(choice_row("Hero", HeroLook{hero}.icon(), in_words(name_of(hero)),
                              [&loadout, rules](int step) { loadout.hero = rules->heroes.after(loadout.hero, step); }));
    rows.push_back(choice_row("Fairies", "ui/icon_fairy", std::to_string(loadout.fairies), [&loadout, rules](int step) {
        loadout.fairies = stepped(loadout.fairies, step, rules->chain_limit + 1);
    }));
    for (Item item : every<Item>())
        rows.push_back(tick_row(in_words(name_of(item)), "", loadout.items[item] > 0, [&loadout, item, rules] {
            loadout.items[item] = loadout.items[item] > 0 ? 0 : 1;
            loadout.arrows = loadout.items[Item::bow] > 0 ? rules->shop_arrows : 0;
        }));
}

} // namespace

void show_playtest(Editor& editor) {
    const auto rules = std::make_shared<const Tuning>(rules_for(editor.preview.level(), *editor.context.tuning));
    learn_skins(editor.context.gfx, *rules);
    const bool is_floor = is_tower_floor(editor.draft());
    const std::set<std::string> flags = is_floor ? flags_in(editor.draft()) : std::set<std::string>{};
    show(editor.context,
         {"playtest", "Playtest", "Every play from the editor starts with these.", [&editor, rules, is_floor, flags] {
              Playtest& test = editor.playtest;
              std::vector<MenuRow> rows{
                  closing_row(editor.context, "Play", "editor/play", [&editor] { play(editor, Partner::normal_bot); })};
              if (!is_floor)
                  rows.push_back(tick_row("Show it as for two", "ui/icon_screen", test.is_split,
                                          [&test] { test.is_split = !test.is_split; }));
              for (const std::string& flag : flags)
                  rows.push_back(tick_row(flag, "ui/icon_flag", test.flags.contains(flag), [&test, flag] {
                      if (test.flags.erase(flag) == 0) test.flags.insert(flag);
                  }));
              add_loadout_rows(rows, test.loadout_for(editor.draft()), rules);
              if (is_floor)
                  rows.push_back(tick_row("Two climbers", "tower_icons/pair", test.together,
                                          [&test] { test.together = !test.together; }));
              return rows;
          }});
}

} // namespace two_swords::editor
