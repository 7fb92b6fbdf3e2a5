#include <two_swords/progress/adviser.hpp>

#include <two_swords/world/tower/queries.hpp>

#include <algorithm>
#include <vector>

namespace two_swords {
namespace {

constexpr int enough_trouble = 5;
constexpr Ticks stuck_after = 40_seconds;
constexpr Ticks least_gap = 15_seconds;

// One failure is no reason to spoil a puzzle. It takes a few small ones, or two or three that hurt.
int trouble_in(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::fall: return enough_trouble;
    case EventKind::pit_fall:
    case EventKind::ward_held: return 2;
    case EventKind::switch_off: return floor_of(world).objects[event.subject].timer > 0 ? 2 : 0;
    case EventKind::room_entered:
    case EventKind::door_refused:
    case EventKind::enemy_block:
    case EventKind::chain_cut:
    case EventKind::hit: return 1;
    default: return 0;
    }
}

bool is_a_task(const FloorObject& object) {
    if (object.kind == ObjectKind::door) return object.need != Need::one_way && !object.shuts;
    return object.kind == ObjectKind::chest || object.kind == ObjectKind::key;
}

// A room that has no task is itself the puzzle, and is never solved.
bool is_solved(const World& world) {
    const auto is_task = [&](const Fixture& fixture) { return is_a_task(object_of(world, fixture)); };
    const auto is_left = [&](const Fixture& fixture) {
        const FloorObject& object = object_of(world, fixture);
        const bool is_won = object.kind == ObjectKind::chest && object.need != Need::nothing && fixture.present;
        return (is_task(fixture) || object.kind == ObjectKind::exit) && !is_won && !world.tower.done[fixture.object];
    };
    return std::ranges::any_of(world.tower.fixtures, is_task) && std::ranges::none_of(world.tower.fixtures, is_left);
}

bool applies(const World& world, const FloorObject& hint) {
    const auto is_set = [&](int flag) { return world.tower.flags[flag]; };
    return hint.kind == ObjectKind::hint && hint.memo.room == world.tower.room &&
           std::ranges::all_of(hint.flags, is_set) && !(hint.ends ? is_set(*hint.ends) : is_solved(world));
}

// The gentlest first. A ward comes before the room, and has hints of its own.
std::vector<std::string> hints_for(const World& world) {
    for (const Enemy& enemy : world.tower.enemies)
        if (const auto ward = is_boss(enemy.kind) ? ward_worn(world, enemy) : ward_of(world, enemy))
            return {std::string{row_of(*ward).nudge}, std::string{row_of(*ward).hint}};
    std::vector<std::string> hints;
    for (const FloorObject& object : floor_of(world).objects)
        if (hints.empty() && applies(world, object))
            std::ranges::transform(object.sayings[Saying::text], std::back_inserter(hints), &SpokenPage::words);
    return hints;
}

} // namespace

std::optional<std::string> Adviser::watch(const World& world, const Events& events) {
    int& trouble = troubles_[world.tower.room];
    for (const Event& event : events) {
        trouble += trouble_in(world, event);
        if (event.kind == EventKind::room_entered) stayed_ = quiet_for_ = 0;
        if (event.kind == EventKind::ward_broken || event.kind == EventKind::boss_phase) trouble = stayed_ = 0;
    }
    quiet_for_ = std::max(quiet_for_ - 1, 0);
    const bool is_due = ++stayed_ >= stuck_after || trouble >= enough_trouble;
    if (!is_due || quiet_for_ > 0 || world.tower.crossing.left > 0 || world.phase == Phase::over) return std::nullopt;
    trouble = stayed_ = 0;
    const std::vector<std::string> hints = hints_for(world);
    if (hints.empty() || given_[hints.front()] >= hints.size()) return std::nullopt;
    return ask(world);
}

std::optional<std::string> Adviser::ask(const World& world) {
    const std::vector<std::string> hints = hints_for(world);
    if (hints.empty()) return std::nullopt;
    troubles_[world.tower.room] = stayed_ = 0;
    quiet_for_ = least_gap;
    return hints[std::min(given_[hints.front()]++, hints.size() - 1)];
}

bool Adviser::has_advice(const World& world) {
    return !hints_for(world).empty();
}

} // namespace two_swords
