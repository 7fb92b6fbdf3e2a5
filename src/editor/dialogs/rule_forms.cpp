// The numbers of the rules that a level sets for itself.
#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

namespace two_swords::editor {
namespace {

constexpr std::size_t most_rules_offered = 60;

struct RuleOffer {
    std::string name;
    std::string usual;
    std::string range;
};

// Those with that in their names.
std::vector<RuleOffer> rules_like(const Editor& editor, std::string_view part) {
    Tuning rules = with_mod(*editor.context.tuning, editor.preview.level().mod);
    std::vector<RuleOffer> offers;
    for (const NamedNumber& number : every_number_of(rules))
        if (number.name().find(part) != std::string::npos)
            offers.push_back({number.name(),
                              fmt::format("{:g}", number.is_length ? 1.0 * *number.raw / Fixed::one : *number.raw),
                              range_in_words(number)});
    return offers;
}

void ask_for_value(Editor& editor, const std::string& name) {
    const std::string property = std::string{rule_prefix} + name;
    std::string help = "There is no such rule. Leave it blank to remove it.";
    for (const RuleOffer& offer : rules_like(editor, name))
        if (offer.name == name)
            help = fmt::format("Usually {}. Type {}, or nothing for the usual.", offer.usual, offer.range);
    prompt(editor.context,
           {in_words(name), help, editor.draft().property(property), [&editor, property](const std::string& typed) {
                editor.change([&](Draft& draft) {
                    set_map_property(draft, property, {typed, parse_integer(typed) ? "int" : ""});
                });
            }});
}

void show_rules_like(Editor& editor, const std::string& typed) {
    std::vector<RuleOffer> offers = rules_like(editor, canonical(typed));
    if (offers.empty())
        return tell(editor.context, "No such rule", fmt::format("No rule has {} in its name.", quoted_text(typed)));
    const std::string words =
        offers.size() > most_rules_offered ? fmt::format("The first {} of {}.", most_rules_offered, offers.size()) : "";
    offers.resize(std::min(offers.size(), most_rules_offered));
    std::vector<MenuRow> rows;
    for (const RuleOffer& offer : offers) {
        rows.push_back(closing_row(editor.context, in_words(offer.name), "",
                                   [&editor, name = offer.name] { ask_for_value(editor, name); }));
        rows.back().look.value = offer.usual;
    }
    show(editor.context, {"rule_names", "Which rule?", words, [rows] { return rows; }});
}

std::vector<MenuRow> own_rule_rows(Editor& editor) {
    std::vector<MenuRow> rows{action_row("Change a rule", "ui/icon_quill", [&editor] {
        prompt(editor.context, {"Which rule?", "Part of its name, such as damage, speed, hearts or start.", "",
                                [&editor](const std::string& typed) { show_rules_like(editor, typed); }});
    })};
    for (const auto& [property, value] : *editor.draft().properties) {
        if (!property.starts_with(rule_prefix)) continue;
        const std::string name = property.substr(rule_prefix.size());
        rows.push_back(action_row(in_words(name), "", [&editor, name] { ask_for_value(editor, name); }));
        rows.back().look.value = value;
    }
    rows.push_back(closing_row(editor.context, "Done", "ui/icon_check"));
    return rows;
}

} // namespace

void show_own_rules(Editor& editor) {
    show(editor.context,
         {"own_rules", "Its own rules", "These hold in this level only. A heart is 4 health, and a second is 60 ticks.",
          [&editor] { return own_rule_rows(editor); }});
}

} // namespace two_swords::editor
