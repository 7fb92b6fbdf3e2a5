#include "replay_setup.hpp"

#include <two_swords/content/saved_mods.hpp>
#include <two_swords/world/chain.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr int largest_holding = 999'999;
constexpr std::size_t most_new_rows = 3 * NewEnemy::most; // From the player's rules, the tower's and the floor's.
constexpr int largest_score = 999'999'999;

void describe_numbers(SavedNode node, const std::vector<NamedNumber>& numbers) {
    for (const NamedNumber& number : numbers) {
        if (node.reading()) *number.raw = std::clamp(0, number.least, number.most);
        node.number(number.name().c_str(), *number.raw, number.least, number.most);
    }
}

void describe_new_heroes(SavedNode node, Heroes& heroes) {
    std::vector<Gift> rows{heroes.begin() + count_of<StockHero>, heroes.end()};
    node.list("new_hero", rows, [](SavedNode row, Gift& hero) {
        describe_hero_id(row, "id", hero.id);
        row.label("epithet", hero.epithet);
        describe_numbers(row, numbers_of(hero));
        describe_skin(row, hero.skin);
    });
    if (rows.size() > most_participants) return node.complain("it has too many heroes");
    for (Gift& hero : rows)
        heroes.put(std::move(hero));
}

void describe_new_enemy(SavedNode node, NewEnemy& enemy) {
    node.label("id", enemy.id);
    node.choice("base", enemy.base);
    if (node.reading()) enemy.ways = row_of(enemy.base);
    for (const auto& [name, trait] : enemy_traits)
        node.flag(name, enemy.ways.*trait);
    std::vector<EnemyMove> moves{enemy.ways.moves.all().begin(), enemy.ways.moves.all().end()};
    node.list("move", moves, [](SavedNode row, EnemyMove& move) { row.choice("id", move); });
    enemy.ways.moves = Repertoire::of(moves).value_or(enemy.ways.moves);
    describe_numbers(node, numbers_of(enemy.breed));
    describe_skin(node, enemy.skin);
}

void describe_loadout(SavedNode node, Loadout& loadout) {
    describe_hero_id(node, "hero", loadout.hero);
    node.number("fairies", loadout.fairies, 0, longest_chain);
    node.number("arrows", loadout.arrows, 0, largest_holding);
    node.number("gems", loadout.gems, 0, largest_holding);
    node.number("extra_hearts", loadout.extra_hearts, -99, 99);
    describe_optional(node, "health", loadout.health, 0, largest_holding);
    describe_counts(node.child("items"), loadout.items, largest_holding);
    node.list("status", loadout.statuses, [](SavedNode row, Status& status) { row.choice("id", status); });
}

void describe_stored_memo(SavedNode node, Memo& memo) {
    node.number("floor", memo.floor, 0, highest_floor_stored);
    node.number("x", memo.room.x, 0, max_map_side);
    node.number("y", memo.room.y, 0, max_map_side);
    node.text("what", memo.what);
}

void describe_stored_carried(SavedNode node, Carried& carried) {
    node.number("experience", carried.experience, 0, largest_score);
    node.number("score", carried.score, 0, largest_score);
    describe_stored_memo(node.child("save_point"), carried.save_point);
    node.list("memo", carried.memos, describe_stored_memo);
    node.list("flag", carried.flags, [](SavedNode row, std::string& flag) { row.text("name", flag); });
}

} // namespace

void describe_optional(SavedNode node, const char* name, std::optional<int>& value, int least, int most) {
    int number = value.value_or(least - 1);
    if (node.reading() || value) node.number(name, number, least, most);
    if (number >= least) value = number;
}

void describe_headcount(SavedNode node, int& heroes) {
    bool alone = heroes == 1;
    node.flag("alone", alone);
    if (alone)
        heroes = 1;
    else if (node.reading() || heroes > 2)
        node.number("heroes", heroes, 2, most_participants);
}

void describe_team(SavedNode node, Participant who, Team& team) {
    if (node.reading()) team = own_team(who);
    if (node.reading() || team != own_team(who)) node.choice("team", team);
}

std::span<const Participant> stored_participants(int heroes) {
    return std::span{all_participants}.first(std::max(heroes, 2));
}

void describe_setup(SavedNode node, Setup& setup, const Level& level) {
    node.choice("mode", setup.mode);
    int heroes = setup.roster.size();
    describe_headcount(node, heroes);
    setup.roster.resize(heroes);
    node.number("seed", setup.seed);
    node.number("fairy_goal", setup.fairy_goal, 0, largest_holding);
    for (Participant who : setup.roster.participants()) {
        const SavedNode entrant = node.child("loadout", "seat", name_of(who));
        describe_loadout(entrant, setup.roster[who].loadout);
        describe_team(entrant, who, setup.roster[who].team);
    }
    if (heroes > level.spawns.size()) node.complain("its level has too few spawns for its heroes");
    if (heroes > 2 && setup.mode != Mode::duel) node.complain("its mode does not suit so many heroes");
    if (setup.mode == Mode::tower) describe_stored_carried(node.child("carried"), setup.carried);
    if ((setup.mode == Mode::tower) != (level.floor != nullptr)) node.complain("its mode does not suit its level");
}

void describe_tuning(SavedNode node, Tuning& tuning) {
    describe_numbers(node, numbers_of(tuning));
    if (node.reading() || !tuning.changed_by.empty()) node.label("changed_by", tuning.changed_by);
    for (StockHero hero : every<StockHero>())
        describe_numbers(node.child("hero", "id", name_of(hero)), numbers_of(tuning.heroes[hero]));
    describe_new_heroes(node, tuning.heroes);
    node.list("new_enemy", tuning.new_enemies, describe_new_enemy);
    if (tuning.new_enemies.size() > most_new_rows) node.complain("it has too many kinds of enemy");
    for (LootTable table : every<LootTable>())
        describe_counts(node.child("loot", "table", name_of(table)), tuning.loot[table], heaviest_weight);
    if (tuning.loot[LootTable::mystery][Loot::mystery] != 0) node.complain("a mystery box cannot hold another");
}

} // namespace two_swords
