#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/authoring/reshaping.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords::editor {
namespace {

using Setter = std::function<void(const std::string&)>;

constexpr std::string_view left_out = "-";
constexpr int most_rooms_in_a_line = 32;

MenuRow choices_row(const ObjectProperty& property, const std::string& value, const Setter& set) {
    std::vector<std::string> choices{property.choices.begin(), property.choices.end()};
    if (!property.required) choices.insert(choices.begin(), "");
    const auto found = std::ranges::find(choices, canonical(value));
    const int index = found == choices.end() ? 0 : static_cast<int>(found - choices.begin());
    const std::string shown = in_words(value.empty() ? choices.front() : value);
    return choice_row(in_words(property.name), "", shown.empty() ? std::string{left_out} : shown,
                      [=](int step) { set(choices[stepped(index, step, static_cast<int>(choices.size()))]); });
}

// Left and right count, and choosing it lets the number be typed.
MenuRow number_row(Context& context, const ObjectProperty& property, const std::string& value, const Setter& set) {
    const auto within = [property](std::int64_t number) {
        return std::to_string(std::clamp<std::int64_t>(number, property.least, property.most));
    };
    MenuRow row = choice_row(in_words(property.name), "", value.empty() ? std::string{left_out} : value, [=](int step) {
        const auto number = parse_integer(value);
        const bool is_dropped = step < 0 && !property.required && number <= property.least;
        set(is_dropped
                ? ""
                : within(number ? std::clamp<std::int64_t>(*number, INT32_MIN, INT32_MAX) + step : property.least));
    });
    row.choose = [=, &context] {
        prompt(context, {in_words(property.name), fmt::format("A number from {} to {}.", property.least, property.most),
                         value, [=, &context](const std::string& typed) {
                             if (const auto number = parse_integer(typed)) return set(within(*number));
                             if (typed.empty() && !property.required) return set("");
                             tell(context, "Not a number", quoted_text(typed) + " is not a whole number.");
                         }});
    };
    return row;
}

MenuRow words_row(Context& context, const ObjectProperty& property, const std::string& value, const Setter& set) {
    const bool is_long = property.name == "text" || property.name == "thanks" || property.name == "after";
    MenuRow row = action_row(in_words(property.name), "", [=, &context] {
        prompt(context, {in_words(property.name), std::string{property.help}, value, set, is_long});
    });
    row.look.value = value.empty() ? left_out : std::string_view{value}.substr(0, value.find('\n'));
    return row;
}

MenuRow property_row(Context& context, const ObjectProperty& property, const std::string& value, const Setter& set) {
    const bool is_on = canonical(value) == "true";
    return with_help(property.type == PropertyType::choice   ? choices_row(property, value, set)
                     : property.type == PropertyType::number ? number_row(context, property, value, set)
                     : property.type == PropertyType::boolean
                         ? tick_row(in_words(property.name), "", is_on, [=] { set(is_on ? "" : "true"); })
                         : words_row(context, property, value, set),
                     std::string{property.help});
}

// What an object goes by while that property is left out. Empty if there is nothing to show.
std::string_view usual_value(const DraftObject& object, std::string_view property, bool is_on_floor) {
    const FloorObject plain;
    if (property == "press") return name_of(plain.press);
    if (property == "look") return name_of(plain.look);
    if (property == "facing") return name_of(plain.facing);
    if (property != "needs") return {};
    if (!object.property("flag").empty()) return name_of(Need::flag);
    return name_of(object.type != "door" ? plain.need : is_on_floor ? Need::key : Need::switches);
}

// With the themes and the enemies of the level's mod, and without what an arena cannot have.
ObjectProperty as_offered(ObjectProperty property, const Editor& editor) {
    if (const auto& mod = editor.preview.level().mod) {
        for (const ModTheme& theme : mod->themes)
            if (property.name == "theme") property.choices.emplace_back(theme.id);
        for (const NewEnemy& enemy : mod->enemies)
            if (property.name == "kind") property.choices.emplace_back(enemy.id);
    }
    if (property.name == "needs" && !is_tower_floor(editor.draft()))
        std::erase_if(property.choices, [](std::string_view need) { return !suits_arena(named<Need>(need).value()); });
    return property;
}

MenuRow done_row(Context& context) {
    return closing_row(context, "Done", "ui/icon_check");
}

std::vector<MenuRow> map_rows(Editor& editor) {
    std::vector<MenuRow> rows;
    for (const ObjectProperty& general : map_properties(is_tower_floor(editor.draft()))) {
        const ObjectProperty property = as_offered(general, editor);
        std::string value = editor.draft().property(property.name);
        if (property.name == "room_width") value = std::to_string(room_size(editor.draft()).x);
        if (property.name == "room_height") value = std::to_string(room_size(editor.draft()).y);
        const Setter set = [&editor, general](const std::string& text) {
            const bool is_file =
                (general.name == "rules" || general.name == "music") && text.find('.') != std::string::npos;
            editor.change([&](Draft& draft) {
                set_map_property(draft, general.name, {text, is_file ? "file" : tiled_type(general.type)});
            });
        };
        rows.push_back(property_row(editor.context, property, value, set));
        if (property.name == "music") rows.back().choose = words_row(editor.context, property, value, set).choose;
    }
    rows.push_back(with_help(action_row("Its own rules", "", [&editor] { show_own_rules(editor); }),
                             "Changes numbers of the rules, for this level only."));
    rows.back().look.value = std::to_string(editor.preview.level().rules.size());
    rows.push_back(done_row(editor.context));
    return rows;
}

MenuRow object_name_row(Editor& editor, ObjectKey key) {
    const ObjectProperty name{"name", PropertyType::name,
                              "What a teleporter calls it, and what a save remembers it by."};
    return property_row(editor.context, name, editor.draft().objects.at(key)->name,
                        [&editor, key](const std::string& text) {
                            editor.change([&](Draft& draft) { rename_object(draft, key, text); });
                        });
}

MenuRow object_plane_row(Editor& editor, ObjectKey key) {
    const Spot spot = editor.draft().objects.at(key)->spot;
    return with_help(
        choice_row("Plane", "", in_words(name_of(spot.plane)),
                   [&editor, key, spot](int step) {
                       editor.change([&](Draft& draft) {
                           move_object(draft, key, {spot.cell, stepped(spot.plane, step)}, editor.tools.symmetry);
                       });
                   }),
        "On the ground, or on a plateau or a bridge.");
}

std::vector<MenuRow> object_rows(Editor& editor, ObjectKey key) {
    // It is asked once more after the object has been removed.
    if (!editor.draft().objects.contains(key)) return {done_row(editor.context)};
    const DraftObject& object = *editor.draft().objects.at(key);
    std::vector<MenuRow> rows;
    const ObjectSort* sort = find_object_sort(object.type);
    for (const ObjectProperty& property : sort ? std::span{sort->properties} : std::span<const ObjectProperty>{}) {
        const bool is_for_floors = property.name == "shuts" || (property.name == "sets" && object.type != "switch");
        if (is_for_floors && !is_tower_floor(editor.draft())) continue;
        const Setter set = [&editor, key, property](const std::string& text) {
            editor.change([&](Draft& draft) {
                set_object_property(draft, key, property.name, {text, tiled_type(property.type)},
                                    editor.tools.symmetry);
            });
        };
        const bool is_link = property.type == PropertyType::name || property.type == PropertyType::names;
        rows.push_back(
            is_link ? link_row(editor, key, property, set)
                    : property_row(editor.context, as_offered(property, editor), object.property(property.name), set));
        if (const std::string_view usual = usual_value(object, property.name, is_tower_floor(editor.draft()));
            !usual.empty() && object.property(property.name).empty())
            rows.back().look.value = fmt::format("({})", in_words(usual));
    }
    if (named<ObjectKind>(object.type)) rows.push_back(object_name_row(editor, key));
    rows.push_back(object_plane_row(editor, key));
    rows.push_back(closing_row(editor.context, "Remove it", "editor/eraser", [&editor, key] {
        editor.change([&](Draft& draft) { remove_object(draft, key, editor.tools.symmetry); });
    }));
    rows.push_back(done_row(editor.context));
    return rows;
}

struct Resizing {
    Point size;
    Point anchor;
};

MenuRow side_row(Context& context, std::string_view name, int& cells, int unit) {
    const char* help = unit == 1 ? "In cells. New ones are bare floor." : "In rooms. New ones are walled all round.";
    return property_row(context,
                        {name,
                         PropertyType::number,
                         help,
                         {},
                         1,
                         std::min(max_map_side / unit, unit == 1 ? max_map_side : most_rooms_in_a_line),
                         true},
                        std::to_string(cells),
                        [&cells](const std::string& text) { cells = static_cast<int>(*parse_integer(text)); });
}

MenuRow anchor_row(std::string label, int& anchor, std::array<std::string_view, 3> sides) {
    return with_help(choice_row(std::move(label), "", std::string{sides.at(anchor)},
                                [&anchor](int step) { anchor = stepped(anchor, step, 3); }),
                     "Where cells are added or cut off.");
}

} // namespace

void show_map_properties(Editor& editor) {
    show(editor.context, {"map_properties", "This level", "", [&editor] { return map_rows(editor); }});
}

void show_object_properties(Editor& editor, ObjectKey key) {
    show(editor.context, {"object_properties", in_words(editor.draft().objects.at(key)->type), "",
                          [&editor, key] { return object_rows(editor, key); }});
}

void show_resizing(Editor& editor) {
    const bool by_rooms = is_tower_floor(editor.draft());
    const Point unit = by_rooms ? room_size(editor.draft()) : Point{1, 1};
    const auto plan = std::make_shared<Resizing>(
        Resizing{{(editor.draft().width + unit.x - 1) / unit.x, (editor.draft().height + unit.y - 1) / unit.y}});
    const auto apply = [&editor, plan, by_rooms, unit] {
        const auto edit = [&](Draft& draft) {
            by_rooms ? resize_by_rooms(draft, plan->size, plan->anchor, unit) : resize(draft, plan->size, plan->anchor);
        };
        editor.do_and_tell_of_losses([&] { editor.change(edit); });
        editor.view.fit(editor.draft().area());
    };
    show(editor.context,
         {"resize", "Size", "", [&editor, plan, apply, by_rooms, unit] {
              return std::vector{side_row(editor.context, by_rooms ? "rooms across" : "width", plan->size.x, unit.x),
                                 side_row(editor.context, by_rooms ? "rooms down" : "height", plan->size.y, unit.y),
                                 anchor_row("Columns go", plan->anchor.x, {"Right", "Both sides", "Left"}),
                                 anchor_row("Rows go", plan->anchor.y, {"Below", "Both sides", "Above"}),
                                 closing_row(editor.context, "Resize", "editor/size", apply)};
          }});
}

} // namespace two_swords::editor
