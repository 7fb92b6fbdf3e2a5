// The heroes, enemies and themes that a rules file makes, each from one of the game's own.
#include "rules_reading.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::size_t longest_new_id = 32;
constexpr std::size_t most_themes = 16;

void require_room(const XmlFile& xml, const XmlElement& row, std::string_view id, bool is_taken, bool is_full,
                  int most) {
    if (is_taken) xml.fail(row, fmt::format("there is already a <{}> called {}", row.Name(), quoted_text(id)));
    if (is_full) xml.fail(row, fmt::format("this <{}> is over the limit of {} new ones", row.Name(), most));
}

Repertoire read_moves(const XmlFile& xml, const XmlElement& row) {
    std::vector<EnemyMove> moves;
    for (const std::string_view word : split(xml.text(row, "moves"), ',')) {
        const auto move = parse_name<EnemyMove>(word);
        if (!move)
            xml.fail(row, "moves",
                     fmt::format("unknown move {}; use some of {}, with commas between", quoted_text(word),
                                 all_names<EnemyMove>()));
        moves.push_back(*move);
    }
    if (const auto repertoire = Repertoire::of(moves)) return *repertoire;
    xml.fail(row, "moves", fmt::format("an enemy can have at most {} moves", Repertoire::longest));
}

NewEnemy read_new_enemy(const XmlFile& xml, const XmlElement& row, const RulesReading& reading) {
    allow_only(xml, row, {"recolour", "art"});
    NewEnemy enemy{read_new_id(xml, row, "kind", "an enemy", longest_new_id), xml.choice<EnemyKind>(row, "base")};
    enemy.breed = reading.tuning.enemies[enemy.base];
    std::vector<std::string> attributes{"kind", "base", "moves"};
    for (const NamedNumber& number : numbers_of(enemy.breed))
        if (const char* attribute = attributes.emplace_back(number.stem).c_str(); row.Attribute(attribute))
            *number.raw = read_rule_value(xml, row, number, attribute);
    for (const auto& [attribute, trait] : enemy_traits) {
        attributes.emplace_back(attribute);
        enemy.ways.*trait = xml.integer_or(row, attribute, 0, 1, enemy.ways.*trait ? 1 : 0) == 1;
    }
    refuse_misspelling(xml, row, attributes);
    if (row.Attribute("moves")) enemy.ways.moves = read_moves(xml, row);
    const std::string sheet = fmt::format("tower_{}", is_boss(enemy.base) ? name_of(enemy.base) : "enemies");
    enemy.skin = read_skin(xml, row, {sheet}, reading.art);
    return enemy;
}

} // namespace

void read_new_heroes(const XmlFile& xml, const XmlElement& heroes, RulesReading& reading) {
    Heroes& rows = reading.tuning.heroes;
    for (const XmlElement* row : children(heroes, "hero")) {
        if (!is_new_row<StockHero>(*row, "id")) continue;
        allow_only(xml, *row, {"set", "recolour", "art"});
        refuse_misspelling(xml, *row, {"id", "base", "epithet", "gift"});
        const std::string name = read_new_id(xml, *row, "id", "a hero", HeroId::longest_name);
        require_room(xml, *row, name, rows.find(name).has_value(), rows.size() == Heroes::most,
                     Heroes::most - count_of<StockHero>);
        const auto base = xml.choice<StockHero>(*row, "base");
        const std::string figure = fmt::format("hero_{}", name_of(base));
        Gift gift = rows[base];
        gift.skin = read_skin(
            xml, *row, {figure, figure + "_alt", figure + "_third", figure + "_fourth", "portraits", "more_portraits"},
            reading.art);
        gift.id = {name, base, gift.skin.mark()};
        if (row->Attribute("epithet")) gift.epithet = as_label(xml.text(*row, "epithet"));
        if (row->Attribute("gift")) gift.words = as_label(xml.text(*row, "gift"), longest_words);
        reading.new_gifts[name] = read_sets(xml, *row, numbers_of(gift));
        rows.put(std::move(gift));
    }
}

void read_new_enemies(const XmlFile& xml, RulesReading& reading) {
    std::vector<NewEnemy>& enemies = reading.tuning.new_enemies;
    for (const XmlElement* row : children(xml.root(), "enemy")) {
        if (!is_new_row<EnemyKind>(*row, "kind")) continue;
        NewEnemy enemy = read_new_enemy(xml, *row, reading);
        require_room(xml, *row, enemy.id, reading.tuning.find_new_enemy(enemy.id).has_value(),
                     enemies.size() == NewEnemy::most, NewEnemy::most);
        enemies.push_back(std::move(enemy));
    }
}

void read_themes(const XmlFile& xml, RulesReading& reading) {
    for (const XmlElement* row : children(xml.root(), "theme")) {
        allow_only(xml, *row, {"recolour", "art"});
        ModTheme theme{read_new_id(xml, *row, "id", "a theme", longest_new_id), xml.choice<Theme>(*row, "base")};
        const bool is_taken = named<Theme>(theme.id) || std::ranges::count(reading.themes, theme.id, &ModTheme::id) > 0;
        require_room(xml, *row, theme.id, is_taken, reading.themes.size() == most_themes, most_themes);
        const std::string props{name_of(theme.base)};
        theme.skin = read_skin(xml, *row, {props, props + "_terrain", props + "_features"}, reading.art);
        reading.themes.push_back(std::move(theme));
    }
}

} // namespace two_swords
