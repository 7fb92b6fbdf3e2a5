// Whether a floor can be finished, in whatever order the player spends its keys.
#include "checks.hpp"
#include "foray.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace two_swords {
namespace {

// Every order of keys is tried, until the forays have covered this many cells between them.
constexpr std::size_t most_foray_cells = 4'000'000;

struct KeyOrders {
    std::vector<bool> ever_done; // By index in Floor::objects.
    bool can_leave = false;
    std::optional<int> wasted_on;           // The lock that took the last key, on the shortest way to being stuck.
    std::optional<Spot> point_of_no_return; // One past which a key that was left behind cannot be fetched.
    bool complete = true;
};

bool gives_key(const FloorObject& object) {
    return object.kind == ObjectKind::key || object.reward.key;
}

bool is_lock(const FloorObject& object) {
    return object.kind == ObjectKind::door && object.need == Need::key;
}

Foray with_every_lock_open(Foray foray) {
    for (auto locks = foray.locks_in_reach(); !locks.empty(); locks = foray.locks_in_reach())
        foray.unlock(locks.front());
    return foray;
}

KeyOrders try_key_orders(const Level& level, const Foray& start) {
    const std::vector<FloorObject>& objects = level.floor->objects;
    const auto all_locks = std::ranges::count_if(objects, is_lock);
    KeyOrders orders{std::vector<bool>(objects.size())};
    std::set<std::set<int>> tried;
    std::deque<std::pair<Foray, std::optional<int>>> queue{{start, std::nullopt}};
    for (; !queue.empty(); queue.pop_front()) {
        const auto& [foray, last_lock] = queue.front();
        for (int index = 0; index < std::ssize(objects); ++index)
            if (foray.has_done(index)) orders.ever_done[index] = true;
        orders.can_leave |= foray.has_left();

        // The foray takes every key in reach before it goes on, which a player need not have done.
        if (!orders.point_of_no_return && !foray.has_left() && !foray.locks_in_reach().empty())
            orders.point_of_no_return = foray.find_point_of_no_return();

        std::vector<int> locks = foray.keys_in_hand() > 0 ? foray.locks_in_reach() : std::vector<int>{};
        if (locks.empty() && !foray.has_left() && !orders.wasted_on) orders.wasted_on = last_lock;
        // With a key for every lock that is left, the order cannot matter.
        if (!locks.empty() && foray.keys_in_hand() >= all_locks - std::ssize(foray.unlocked())) locks.resize(1);
        for (const int lock : locks) {
            std::set<int> unlocked = foray.unlocked();
            unlocked.insert(lock);
            if (!tried.insert(std::move(unlocked)).second) continue;
            if (tried.size() * (level.tiles.size() + objects.size() * 8) > most_foray_cells) {
                orders.complete = false;
                return orders;
            }
            queue.emplace_back(foray, lock).first.unlock(lock);
        }
    }
    return orders;
}

// A pair can go wherever one can, and perhaps further, to more locks.
KeyOrders try_key_orders_of_all(const Level& level, const Foray& alone, const std::optional<Foray>& paired) {
    KeyOrders orders = try_key_orders(level, alone);
    if (!paired) return orders;
    const KeyOrders theirs = try_key_orders(level, *paired);
    orders.ever_done = theirs.ever_done;
    orders.complete = orders.complete && theirs.complete;
    if (!orders.wasted_on) orders.wasted_on = theirs.wasted_on;
    if (!orders.point_of_no_return) orders.point_of_no_return = theirs.point_of_no_return;
    return orders;
}

void check_keys(LevelReading& reading, const KeyOrders& orders, const Foray& opened) {
    const std::vector<FloorObject>& objects = reading.level.floor->objects;
    if (orders.point_of_no_return && orders.can_leave)
        reading.report(Severity::warning, {*orders.point_of_no_return, reading.line_of(*orders.point_of_no_return)},
                       "there is no way back from here, and the exit still needs a key",
                       "add a way back, so that a key that was missed can be fetched");
    if (orders.wasted_on && orders.can_leave)
        reading.report(Severity::error, reading.objects[*orders.wasted_on],
                       "a key spent on this door can leave the keys that the exit needs behind their locks",
                       "put a key behind this door or before it, or open it some other way");
    if (!orders.complete)
        return reading.report(Severity::warning, "there are too many orders in which to spend the keys to try them all",
                              "use fewer locked doors, or put them one after another");
    bool is_explained = false;
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (!gives_key(objects[index]) || orders.ever_done[index] || !opened.has_done(index)) continue;
        reading.report(Severity::error, reading.objects[index], "a key is behind its own lock",
                       "move it to this side of the locked door, or add another key there");
        is_explained = true;
    }
    const bool bars_exit = opened.has_left() && !orders.can_leave;
    for (int index = 0; index < std::ssize(objects) && !is_explained; ++index)
        if (is_lock(objects[index]) && !orders.ever_done[index] && opened.has_done(index))
            reading.report(bars_exit ? Severity::error : Severity::warning, reading.objects[index],
                           "there is no key for this locked door", "add a key before it, or give it another need");
    if (bars_exit && reading.problems.first_error() == nullptr)
        reading.report(Severity::error, "there are too few keys to reach the exit", "add a key, or unlock a door");
}

void check_exits(LevelReading& reading, const Foray& opened) {
    const std::vector<FloorObject>& objects = reading.level.floor->objects;
    if (std::ranges::find(objects, ObjectKind::exit, &FloorObject::kind) == objects.end())
        return reading.report(Severity::error, "the floor has no exit", "add an object of type 'exit'");
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (objects[index].kind != ObjectKind::exit || opened.has_done(index)) continue;
        const Severity severity = opened.has_left() ? Severity::warning : Severity::error;
        if (opened.has_touched(index))
            reading.report(severity, reading.objects[index], "the exit can never wake",
                           "open a way to the switches, spring or flags that it needs");
        else
            reading.report(severity, reading.objects[index], "the exit cannot be reached",
                           "open a way to it, and to whatever the doors before it need");
    }
}

void check_out_of_reach(LevelReading& reading, const Foray& opened) {
    const std::vector<FloorObject>& objects = reading.level.floor->objects;
    for (int index = 0; index < std::ssize(objects); ++index) {
        const FloorObject& object = objects[index];
        const bool must_be_met = object.kind == ObjectKind::key || object.kind == ObjectKind::chest ||
                                 object.kind == ObjectKind::npc || object.kind == ObjectKind::save_point ||
                                 object.kind == ObjectKind::ware;
        if (must_be_met && !opened.has_touched(index))
            reading.report(Severity::warning, reading.objects[index],
                           fmt::format("nobody can reach the {}", name_of(object.kind)),
                           "move it, open a way to it, or correct its plane");
    }
}

void check_rooms_for_two(LevelReading& reading, const Foray& alone) {
    const std::vector<FloorObject>& objects = reading.level.floor->objects;
    for (int index = 0; index < std::ssize(objects); ++index)
        if (const FloorObject& door = objects[index];
            door.kind == ObjectKind::door && door.need == Need::pair && alone.has_entered(door.memo.room))
            reading.report(Severity::warning, reading.objects[index],
                           "this door makes its room a room for two, but one climber can get in",
                           "put it in the edge cell of the room that takes two, and close any other way in");
}

} // namespace

void check_floor_routes(LevelReading& reading, std::vector<bool> flags_from_elsewhere) {
    const std::optional<LevelReading::Marker>& spawn = reading.spawns[Participant::one];
    const Cell rooms = count_rooms(reading.level);
    if (!spawn || rooms.x * rooms.y > most_floor_rooms) return;
    const Foray start{reading.level, spawn->spot, flags_from_elsewhere};
    std::optional<Foray> paired;
    if (std::ranges::count(reading.level.floor->objects, Need::pair, &FloorObject::need) > 0)
        paired.emplace(reading.level, spawn->spot, std::move(flags_from_elsewhere), true);
    const Foray opened = with_every_lock_open(start);
    check_exits(reading, opened);
    check_keys(reading, try_key_orders_of_all(reading.level, start, paired), opened);
    // Otherwise these would be only more news of the same blockage.
    if (!opened.has_left()) return;
    check_out_of_reach(reading, paired ? with_every_lock_open(*paired) : opened);
    check_rooms_for_two(reading, opened);
}

} // namespace two_swords
