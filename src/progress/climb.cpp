#include <two_swords/progress/climb.hpp>

#include <two_swords/progress/second_climb.hpp>
#include <two_swords/world/mod.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

int floor_count(const Tower& tower) {
    return static_cast<int>(tower.floors.size());
}

// As if every chest had been opened, every favour done, and every enemy beaten once, but no secret found and nothing
// bought.
void skip_floor(Climb& climb, const Level& level, const Tuning& tuning) {
    Loadout& loadout = climb.loadout;
    for (const FloorObject& object : level.floor->objects) {
        if (object.secret || object.kind == ObjectKind::ware || level.floor->takes_two(object.memo.room)) continue;
        const Reward& reward = object.reward;
        if (reward.item)
            loadout.items[*reward.item] =
                std::min(loadout.items[*reward.item] + reward.count, tuning.most_held(*reward.item));
        if (reward.loot == Loot::great_heart) loadout.extra_hearts += reward.count;
        if (object.kind == ObjectKind::enemy) {
            const auto kind = tuning.find_new_enemy(object.new_enemy);
            climb.carried.experience +=
                (kind ? tuning.new_enemies[*kind].breed : tuning.enemies[object.enemy]).experience;
        }
        for (const auto flag : {object.sets, object.asks})
            if (flag) climb.carried.set_flag(level.floor->flags[*flag]);
    }
    loadout.extra_hearts += static_cast<int>(std::ranges::count(level.loot, Loot::great_heart, &PlacedLoot::loot));
    loadout.extra_hearts = std::min(loadout.extra_hearts, tuning.most_hearts_in_tower());
    if (loadout.items[Item::bow] > 0) loadout.arrows = tuning.shop_arrows;
}

// One walled room with a spring in each corner, in the look of the floor just left.
std::shared_ptr<const Level> make_bonus_level(const Level& below, const Tuning& tuning) {
    Floor floor;
    floor.number = below.floor->number;
    const Cell last{floor.room_width - 1, floor.room_height - 1};
    Level level = Level::blank(floor.room_width, floor.room_height);
    for_each_cell(level.area(), [&](Cell cell) {
        if (!level.area().grown(-1).contains({cell.x, cell.y})) level.edit(cell).terrain[Plane::lower] = Terrain::wall;
    });
    level.name = "Fairy Catching";
    level.theme = below.theme;
    level.skin = below.skin;
    level.time_limit = tuning.bonus_ticks;
    level.spawns[Participant::one] = {{{last.x / 2, last.y / 2}}};
    level.springs = {{{2, 2}}, {{last.x - 2, 2}}, {{2, last.y - 2}}, {{last.x - 2, last.y - 2}}};
    level.floor = std::make_shared<const Floor>(std::move(floor));
    finish(level);
    return std::make_shared<const Level>(std::move(level));
}

void make_bonus_stage(Setup& setup, const Level& below) {
    Tuning tuning = *setup.tuning;
    tuning.spring_ticks = std::max(tuning.bonus_spring_ticks, 1);
    tuning.stray_speed = tuning.bonus_stray_speed;
    setup.level = make_bonus_level(below, tuning);
    setup.tuning = std::make_shared<const Tuning>(std::move(tuning));
    for (Entrant& entrant : setup.roster)
        entrant.loadout.fairies = 0;
    setup.carried = {.experience = setup.carried.experience, .score = setup.carried.score};
}

void resume_floor(Setup& setup, const Climb& climb) {
    if (climb.health_left > 0) setup.roster[Participant::one].loadout.health = climb.health_left;
    if (climb.partner && climb.partner->health_left > 0)
        setup.roster[Participant::two].loadout.health = climb.partner->health_left;
    if (climb.clock_left == 0) return;
    Level level = *setup.level;
    level.time_limit = std::min(level.time_limit.value_or(setup.tuning->time_limit), climb.clock_left);
    setup.level = std::make_shared<const Level>(std::move(level));
}

Roster roster_of(const Climb& climb) {
    Roster roster = climbers(climb.partner.has_value());
    roster[Participant::one].loadout = climb.loadout;
    if (climb.partner)
        roster[Participant::two].loadout = {.hero = climb.partner->hero,
                                            .fairies = climb.partner->fairies,
                                            .items = climb.loadout.items,
                                            .arrows = climb.partner->arrows,
                                            .extra_hearts = climb.loadout.extra_hearts};
    return roster;
}

Tuning rules_on(const Level& floor, const Climb& climb, const Tower& tower, const Tuning& tuning) {
    Tuning rules = rules_for(floor, rules_of(tower, tuning));
    if (climb.revisited > 0) rules.exit_score = rules.second_score = 0; // It has scored once.
    return climb.second_seed > 0 ? hardened(std::move(rules)) : rules;
}

} // namespace

Tuning rules_of(const Tower& tower, const Tuning& tuning) {
    return tower.floors.empty() ? tuning : with_mod(tuning, tower.floors.front()->mod);
}

Climb begin_climb(const Tower& tower, const ClimbTerms& terms, const Tuning& tuning, int first_floor) {
    Climb climb{terms.climber, tower.id, terms.seed, terms.bonus_stages};
    climb.floor = climb.first_floor = std::clamp(first_floor, 1, floor_count(tower));
    climb.lives = std::clamp(terms.lives, 1, most_lives);
    climb.loadout.hero = terms.hero;
    climb.second_seed = terms.second_seed;
    const Tower climbed = rearranged(tower, terms.second_seed);
    for (int floor = 1; floor < climb.floor; ++floor)
        skip_floor(climb, *climbed.floors[floor - 1], rules_on(*climbed.floors[floor - 1], climb, climbed, tuning));
    climb.partner = terms.partner;
    if (climb.partner) climb.partner->arrows = climb.loadout.arrows;
    return climb;
}

Setup climb_setup(const Climb& climb, const Tower& tower, const std::shared_ptr<const Tuning>& tuning) {
    const int floor = std::clamp(climb.floor_in_play(), 1, floor_count(tower));
    Setup setup{.level = tower.floors[floor - 1],
                .tuning = std::make_shared<const Tuning>(rules_on(*tower.floors[floor - 1], climb, tower, *tuning)),
                .mode = Mode::tower,
                .roster = roster_of(climb),
                .seed = climb.seed + static_cast<std::uint64_t>(climb.attempts),
                .carried = climb.carried};
    if (climb.stage == ClimbStage::bonus)
        make_bonus_stage(setup, *tower.floors[std::max(floor - 2, 0)]);
    else
        resume_floor(setup, climb);
    return setup;
}

std::vector<QuestEntry> quest_log(const Tower& tower, const Carried& carried) {
    std::vector<QuestEntry> log;
    for (const auto& level : tower.floors) {
        const Floor& floor = *level->floor;
        const auto is_set = [&](int flag) { return carried.has_flag(floor.flags[flag]); };
        const bool reached =
            std::ranges::any_of(carried.memos, [&](const Memo& memo) { return memo.floor >= floor.number; });
        for (const FloorObject& quest : floor.objects) {
            if (quest.kind != ObjectKind::quest) continue;
            const bool done = quest.ends && is_set(*quest.ends);
            if (!done && !(quest.flags.empty() ? reached : std::ranges::all_of(quest.flags, is_set))) continue;
            QuestEntry& entry = log.emplace_back(QuestEntry{quest.title, "", done});
            for (const SpokenPage& page : quest.sayings[Saying::text])
                entry.words.append(entry.words.empty() ? "" : " ").append(page.words);
        }
    }
    std::ranges::stable_sort(log, {}, &QuestEntry::done);
    return log;
}

} // namespace two_swords
