// The numbers of the rules that a level sets for itself.
#include "dialogs.hpp"
#include "form.hpp"

#include <two_swords/content/mod_file.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

#include <cmath>

namespace two_swords::editor {
namespace {

constexpr std::size_t most_rules_offered = 60;

struct RuleOffer {
    std::string name;
    std::string usual;
    NamedNumber kind; // For its range alone.
};

bool is_rule_like(std::string_view name, std::string_view part) {
    const bool is_of_bombs = name.starts_with("blast_") || name.starts_with("fuse_");
    return name.find(part) != std::string::npos || (is_of_bombs && part.starts_with("bomb"));
}

// Those with that in their names, that would do something in this level.
std::vector<RuleOffer> rules_like(const Editor& editor, std::string_view part) {
    Tuning rules = with_mod(*editor.context.tuning, editor.preview.level().mod);
    std::vector<RuleOffer> offers;
    for (const NamedNumber& number : every_number_of(rules))
        if (is_rule_like(number.name(), part) && counts_in_level(number.name(), is_tower_floor(editor.draft())))
            offers.push_back({number.name(),
                              fmt::format("{:g}", number.is_length ? std::round(100.0 * *number.raw / Fixed::one) / 100
                                                                   : *number.raw),
                              {.least = number.least, .most = number.most, .is_length = number.is_length}});
    return offers;
}

void ask_for_value(Editor& editor, const std::string& name) {
    const std::string property = std::string{rule_prefix} + name;
    std::string help = "No such rule counts here. Leave it blank to remove it.";
    std::optional<NamedNumber> kind;
    for (const RuleOffer& offer : rules_like(editor, name)) {
        if (offer.name != name) continue;
        kind = offer.kind;
        help = fmt::format("Usually {}. Type {}, or nothing for the usual.", offer.usual, range_in_words(offer.kind));
    }
    const auto set = [&editor, property, kind](const std::string& typed) {
        if (kind && !typed.empty() && !parse_rule_value(typed, *kind))
            return tell(editor.context, "Not changed",
                        fmt::format("{} is not {}.", quoted_text(typed), range_in_words(*kind)));
        editor.change([&](Draft& draft) {
            set_map_property(draft, property, {typed, parse_integer(typed) ? "int" : ""});
        });
    };
    prompt(editor.context, {in_words(name), help, editor.draft().property(property), set});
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
        prompt(editor.context, {"Which rule?", "Part of its name, such as damage, blast, speed, hearts or start.", "",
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
    show(editor.context, {"own_rules", "Its own rules",
                          "These hold in this level only. A heart is 4 health, and a second is 60 ticks. The game's "
                          "assets/rules.xml explains each.",
                          [&editor] { return own_rule_rows(editor); }});
}

} // namespace two_swords::editor
