// The rules that a level brings with it. A mod is what its rules file changes in the shipped ones, and so can be laid
// over any others, such as a player's own.
#pragma once

#include <two_swords/world/level.hpp>
#include <two_swords/world/tuning.hpp>

#include <map>

namespace two_swords {

struct FloorObject;

// All that it takes to read a mod again, which is what a saved war keeps of it.
struct ModSource {
    std::string id; // Where its rules file is among the levels, as in "moonfall.pack/rules.xml".
    std::string name;
    std::string rules;
    std::map<std::string, std::string> files; // Those that the rules name, by their paths from its folder.

    bool operator==(const ModSource&) const = default;
};

struct ModTheme {
    std::string id;
    Theme base = Theme::glade;
    Skin skin;
};

struct Mod {
    ModSource source;
    int rules_version = latest_rules_version;
    std::vector<Override> changes;
    std::vector<Gift> heroes; // The new ones, and any of the six that it has other words for.
    std::vector<NewEnemy> enemies;
    std::vector<Variant> variants;
    std::vector<ModTheme> themes;

    // A mod of themes alone does not.
    bool changes_rules() const;
};

// A null mod changes nothing, and nor does the one that those rules have already.
Tuning with_mod(Tuning tuning, const std::shared_ptr<const Mod>& mod);

// For an enemy whose `kind` is one of the mod's. It is kept as its base, with its own id beside that as `new_kind`, so
// that the level needs no rules to be drawn or stored.
void note_new_kind(FloorObject& object, const Mod& mod);

// What a round on that level is played by: its mod, then the variants, and last the numbers that the map sets itself.
Tuning rules_for(const Level& level, Tuning tuning, const VariantIds& variants = {});

// The ways of one of a floor's enemies, which are those of its new kind if it has one.
const EnemyRow& ways_in(const Level& level, const FloorObject& enemy);

} // namespace two_swords
