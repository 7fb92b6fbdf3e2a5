#include <two_swords/world/mod.hpp>

#include <two_swords/world/tower/floor.hpp>

#include <utility>

namespace two_swords {
namespace {

// Each takes the place of the row with its id, or else goes at the end.
template <typename Row>
void lay_rows_over(std::vector<Row>& rows, const std::vector<Row>& newer) {
    for (const Row& row : newer) {
        const auto old = std::ranges::find(rows, row.id, &Row::id);
        old == rows.end() ? void(rows.push_back(row)) : void(*old = row);
    }
}

void note_change_by(Tuning& tuning, const std::string& name) {
    if (tuning.changed_by != name) tuning.changed_by += (tuning.changed_by.empty() ? "" : " and ") + name;
}

} // namespace

bool Mod::changes_rules() const {
    return rules_version != latest_rules_version || !changes.empty() || !heroes.empty() || !enemies.empty() ||
           !variants.empty();
}

Tuning with_mod(Tuning tuning, const std::shared_ptr<const Mod>& mod) {
    if (!mod || !mod->changes_rules() || tuning.mod == mod->source.id) return tuning;
    tuning.mod = mod->source.id;
    note_change_by(tuning, mod->source.name);
    tuning.rules_version = std::min(tuning.rules_version, mod->rules_version);
    for (const Gift& hero : mod->heroes)
        tuning.heroes.put(hero);
    lay_rows_over(tuning.new_enemies, mod->enemies);
    lay_rows_over(tuning.variants, mod->variants);
    apply_overrides(mod->changes, every_number_of(tuning));
    return tuning;
}

void note_new_kind(FloorObject& object, const Mod& mod) {
    const auto kind = object.properties.find("kind");
    if (kind == object.properties.end()) return;
    const auto row = std::ranges::find(mod.enemies, kind->second, &NewEnemy::id);
    if (row == mod.enemies.end()) return;
    object.properties["new_kind"] = row->id;
    kind->second = name_of(row->base);
}

Tuning rules_for(const Level& level, Tuning tuning, const VariantIds& variants) {
    tuning = with_variants(with_mod(std::move(tuning), level.mod), variants);
    if (level.rules.empty()) return tuning;
    if (!level.mod || !level.mod->changes_rules()) note_change_by(tuning, level.name);
    apply_overrides(level.rules, every_number_of(tuning));
    return tuning;
}

const EnemyRow& ways_in(const Level& level, const FloorObject& enemy) {
    if (enemy.new_enemy.empty()) return row_of(enemy.enemy);
    return std::ranges::find(level.mod->enemies, enemy.new_enemy, &NewEnemy::id)->ways;
}

} // namespace two_swords
