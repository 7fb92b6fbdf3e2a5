// Choosing what links objects, from a list: flags, groups of switches, and where a teleporter leads.
#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/authoring/draft_objects.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace two_swords::editor {
namespace {

using Names = std::set<std::string>;

Names names_in(std::string_view list) {
    Names names;
    for (const std::string_view name : split(list, ','))
        if (!name.empty()) names.insert(canonical(name));
    return names;
}

std::string object_in_words(const Draft& draft, const DraftObject& object) {
    return fmt::format("{} at ({}, {})", object.type, object.spot.cell.x + draft.origin.x,
                       object.spot.cell.y + draft.origin.y);
}

// For a flag, the first object that sets it.
std::string help_on_name(const Draft& draft, const std::string& name, bool is_group, const Names& elsewhere) {
    for (const auto& [key, object] : draft.objects)
        if (is_group ? object->type == "switch" && canonical(object->property("group")) == name
                     : canonical(object->property("sets")) == name || canonical(object->property("asks")) == name)
            return fmt::format("{} the {}.", is_group ? "It has" : "Set by", object_in_words(draft, *object));
    return is_group                   ? "No switch is in it yet."
           : elsewhere.contains(name) ? "Set on another floor."
                                      : "Nothing sets it yet.";
}

Names groups_in(const Draft& draft) {
    Names groups;
    for (const auto& [key, object] : draft.objects)
        groups.merge(names_in(object->property("group")));
    return groups;
}

void show_names(Editor& editor, ObjectKey key, const ObjectProperty& property,
                const std::function<void(const std::string&)>& set) {
    const bool is_group = property.name == "group";
    const bool takes_several = property.type == PropertyType::names;
    const Names elsewhere = is_group ? Names{} : flags_of_other_floors(editor);
    const auto offered = std::make_shared<Names>(is_group ? groups_in(editor.draft()) : flags_in(editor.draft()));
    offered->insert(elsewhere.begin(), elsewhere.end());
    const auto chosen = [&editor, key, property] {
        return names_in(editor.draft().objects.at(key)->property(property.name));
    };
    const auto toggle = [=](const std::string& name) {
        Names names = chosen();
        const bool was_chosen = names.erase(name) > 0;
        if (!takes_several) names.clear();
        if (!was_chosen) names.insert(name);
        offered->insert(name);
        set(fmt::format("{}", fmt::join(names, ",")));
    };
    const auto add_typed = [=](const std::string& typed) {
        for (const std::string& name : names_in(typed))
            if (!chosen().contains(name)) toggle(name);
    };
    show(editor.context,
         {"names", in_words(property.name), std::string{property.help} + '.', [=, &editor] {
              std::vector<MenuRow> rows{
                  action_row(is_group ? "A new group" : "A new flag", "ui/icon_quill", [=, &editor] {
                      prompt(editor.context,
                             {is_group ? "A new group" : "A new flag", "Any name, such as gate.", "", add_typed});
                  })};
              const Names ticked = chosen();
              for (const std::string& name : *offered)
                  rows.push_back(with_help(tick_row(name, "ui/icon_flag", ticked.contains(name), [=] { toggle(name); }),
                                           help_on_name(editor.draft(), name, is_group, elsewhere)));
              rows.push_back(closing_row(editor.context, "Done", "ui/icon_check"));
              return rows;
          }});
}

void show_destinations(Editor& editor, ObjectKey key) {
    const auto row_for = [&editor, key](std::string label, std::optional<ObjectKey> target) {
        return closing_row(
            editor.context, std::move(label), target ? "ui/icon_target" : "editor/eraser", [&editor, key, target] {
                editor.change([&](Draft& draft) { link_teleporter(draft, key, target, editor.tools.symmetry); });
            });
    };
    std::vector<MenuRow> rows;
    for (const auto& [other, object] : editor.draft().objects) {
        if (other == key || object->type != "teleporter") continue;
        rows.push_back(row_for(in_words(object_in_words(editor.draft(), *object)), other));
        rows.back().look.value = object->name;
    }
    const std::string words = rows.empty() ? "Place a second teleporter for this one to lead to." : "";
    rows.push_back(row_for("Nowhere: only a place to arrive", std::nullopt));
    show(editor.context, {"destinations", "It leads to", words, [rows] { return rows; }});
}

} // namespace

std::set<std::string> flags_in(const Draft& draft) {
    Names flags;
    for (const auto& [key, object] : draft.objects)
        for (const char* property : {"flag", "sets", "asks", "ends"})
            flags.merge(names_in(object->property(property)));
    return flags;
}

std::set<std::string> flags_of_other_floors(const Editor& editor) {
    return is_tower_floor(editor.draft()) ? flags_set_beside(editor.level.source(), editor.context.folders) : Names{};
}

MenuRow link_row(Editor& editor, ObjectKey key, const ObjectProperty& property,
                 const std::function<void(const std::string&)>& set) {
    MenuRow row = action_row(in_words(property.name), "", [&editor, key, property, set] {
        property.name == "to" ? show_destinations(editor, key) : show_names(editor, key, property, set);
    });
    const std::string value = editor.draft().objects.at(key)->property(property.name);
    row.look.value = value.empty() ? "-" : value;
    return with_help(row, std::string{property.help});
}

} // namespace two_swords::editor
