#include "foray.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace two_swords {

std::vector<int> switches_for(const Floor& floor, const FloorObject& object) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(floor.objects); ++index) {
        const FloorObject& other = floor.objects[index];
        if (other.kind == ObjectKind::lever && other.memo.room == object.memo.room &&
            (object.group.empty() || other.group == object.group))
            found.push_back(index);
    }
    return found;
}

bool room_holds(const Level& level, Cell room, Scenery scenery) {
    return any_cell(level.floor->cells_of(room), [&](Cell cell) {
        return level.tile(cell).scenery[Plane::lower] == scenery || level.tile(cell).scenery[Plane::upper] == scenery;
    });
}

Foray::Foray(const Level& level, Spot start, std::vector<bool> flags, bool paired)
    : level_{&level}, start_{start}, paired_{paired}, reached_{level}, flags_{std::move(flags)},
      touched_(floor().objects.size()), done_(floor().objects.size()) {
    Lookup lookup{.fairies = {level.springs.begin(), level.springs.end()}};
    for (int index = 0; index < std::ssize(floor().objects); ++index)
        lookup.objects.emplace(floor().objects[index].spot, index);
    for (const PlacedLoot& placed : level.loot)
        if (placed.loot == Loot::magic) lookup.magic.insert(placed.spot);
    const Cell rooms = count_rooms(level);
    for_each_cell(Rect{0, 0, rooms.x, rooms.y}, [&](Cell room) {
        if (room_holds(level, room, Scenery::rock)) lookup.rooms_with_rocks.insert(room);
    });
    lookup_ = std::make_shared<const Lookup>(std::move(lookup));
    reach(start);
    go_on();
}

std::vector<int> Foray::locks_in_reach() const {
    std::vector<int> locks;
    for (int index = 0; index < std::ssize(floor().objects); ++index) {
        const FloorObject& door = floor().objects[index];
        if (door.kind == ObjectKind::door && door.need == Need::key && touched_[index] && !done_[index] &&
            has_flags(door))
            locks.push_back(index);
    }
    return locks;
}

void Foray::unlock(int door) {
    --keys_;
    unlocked_.insert(door);
    mark_done(door);
    go_on();
}

bool Foray::has_left() const {
    for (std::size_t index = 0; index < done_.size(); ++index)
        if (done_[index] && floor().objects[index].kind == ObjectKind::exit) return true;
    return false;
}

// Walks and does things by turns, until neither gets any further.
void Foray::go_on() {
    for (bool changed = true; changed;) {
        const std::tuple before{has_fairies_, has_magic_};
        for (const Spot spot : std::exchange(waiting_, {}))
            walk_on_from(spot);
        while (!fresh_.empty()) {
            const Spot spot = fresh_.back();
            fresh_.pop_back();
            walk_on_from(spot);
        }
        changed = before != std::tuple{has_fairies_, has_magic_};
        for (int index = 0; index < std::ssize(done_); ++index) {
            if (touched_[index]) changed |= set_flag(floor().objects[index].asks);
            if (done_[index] || !can_do(index)) continue;
            mark_done(index);
            changed = true;
        }
    }
}

void Foray::reach(Spot spot) {
    if (std::exchange(reached_[spot], std::uint8_t{1}) != 0) return;
    fresh_.push_back(spot);
    rooms_.insert(floor().room_of(spot.cell));
    has_fairies_ |= lookup_->fairies.contains(spot);
    has_magic_ |= lookup_->magic.contains(spot);
    for (auto [each, end] = lookup_->objects.equal_range(spot); each != end; ++each)
        touched_[each->second] = true;
}

void Foray::walk_on_from(Spot spot) {
    if (const auto landing = ride_from(*level_, spot)) reach(*landing);
    bool held_up = false;
    for (Direction way : every<Direction>()) {
        const auto next = step_over_terrain(*level_, spot, way);
        if (!next || has_reached(*next)) continue;
        if (ground_allows(spot, way, *next) && objects_allow(way, *next))
            reach(*next);
        else
            held_up = true;
    }
    if (held_up) waiting_.push_back(spot);
}

bool Foray::ground_allows(Spot from, Direction way, Spot to) const {
    const Tile& tile = level_->tile(to.cell);
    const Feature feature = tile.feature[to.plane];
    if (tile.scenery[to.plane] == Scenery::torch || tile.scenery[to.plane] == Scenery::lit_torch) return false;
    // Neither a blast nor a rock crosses a room's edge.
    const Cell room = floor().room_of(to.cell);
    if (feature == Feature::cracked_wall) return has_fairies_ && rooms_.contains(room);
    if (feature == Feature::pit) return lookup_->rooms_with_rocks.contains(room) && rooms_.contains(room);
    // What is left to stop a walker is a slide, which haste overcomes.
    return has_magic_ || walk_from(*level_, from, way);
}

bool Foray::objects_allow(Direction way, Spot to) {
    for (auto [each, end] = lookup_->objects.equal_range(to); each != end; ++each) {
        const FloorObject& object = floor().objects[each->second];
        const bool is_faced =
            object.kind == ObjectKind::chest || object.kind == ObjectKind::npc || object.kind == ObjectKind::ware;
        if (object.kind == ObjectKind::door || (is_faced && rooms_.contains(object.memo.room)))
            touched_[each->second] = true;
    }
    return objects_let_pass(way, to);
}

bool Foray::objects_let_pass(Direction way, Spot to) const {
    const auto [first, end] = lookup_->objects.equal_range(to);
    return std::all_of(first, end, [&](const auto& entry) {
        const FloorObject& object = floor().objects[entry.second];
        const bool done = done_[entry.second];
        switch (object.kind) {
        case ObjectKind::door: return object.need == Need::one_way ? object.facing == way && has_flags(object) : done;
        case ObjectKind::chest: return object.need != Need::nothing; // It may not have appeared.
        case ObjectKind::npc: return object.leaves && done;
        case ObjectKind::lever: return object.press != SwitchPress::strike;
        default: return object.kind != ObjectKind::ware;
        }
    });
}

// As things now stand.
std::vector<Spot> Foray::steps_from(Spot spot) const {
    std::vector<Spot> steps;
    if (const auto landing = ride_from(*level_, spot)) steps.push_back(*landing);
    for (Direction way : every<Direction>())
        if (const auto next = step_over_terrain(*level_, spot, way);
            next && ground_allows(spot, way, *next) && objects_let_pass(way, *next))
            steps.push_back(*next);
    for (auto [each, end] = lookup_->objects.equal_range(spot); each != end; ++each)
        if (const auto to = floor().objects[each->second].to; to && done_[each->second])
            steps.push_back(floor().objects[*to].spot);
    return steps;
}

std::optional<Spot> Foray::find_point_of_no_return() const {
    std::vector<Spot> in_order{start_};
    std::set<Spot> seen{start_};
    std::multimap<Spot, Spot> comes_from;
    for (std::size_t next = 0; next < in_order.size(); ++next)
        for (const Spot from = in_order[next]; const Spot to : steps_from(from)) {
            comes_from.emplace(to, from);
            if (seen.insert(to).second) in_order.push_back(to);
        }

    std::vector<Spot> open{start_};
    for (std::size_t index = 0; index < done_.size(); ++index)
        if (done_[index] && floor().objects[index].kind == ObjectKind::exit)
            open.push_back(floor().objects[index].spot);
    std::set<Spot> safe{open.begin(), open.end()};
    for (std::size_t next = 0; next < open.size(); ++next)
        for (auto [each, end] = comes_from.equal_range(open[next]); each != end; ++each)
            if (safe.insert(each->second).second) open.push_back(each->second);
    const auto first = std::ranges::find_if(in_order, [&](Spot spot) { return !safe.contains(spot); });
    return first == in_order.end() ? std::nullopt : std::optional{*first};
}

bool Foray::has_flags(const FloorObject& object) const {
    return std::ranges::all_of(object.flags, [&](int flag) { return flags_[flag]; });
}

bool Foray::need_is_met(const FloorObject& object) const {
    if (!has_flags(object)) return false;
    if (object.need == Need::fairies) return has_fairies_;
    if (object.need == Need::pair) return paired_;
    if (object.need == Need::torches) return rooms_.contains(object.memo.room);
    if (object.need == Need::switches)
        return std::ranges::all_of(switches_for(floor(), object), [&](int lever) { return done_[lever]; });
    return object.need != Need::key;
}

bool Foray::can_do(int index) const {
    const FloorObject& object = floor().objects[index];
    const bool in_room = rooms_.contains(object.memo.room);
    switch (object.kind) {
    case ObjectKind::enemy: return in_room;
    case ObjectKind::scene: return in_room && need_is_met(object);
    case ObjectKind::lever:
        if (object.press == SwitchPress::rock) return in_room && lookup_->rooms_with_rocks.contains(object.memo.room);
        return object.press == SwitchPress::strike ? in_room : touched_[index];
    case ObjectKind::door:
        if (object.need == Need::one_way) return has_reached(object.spot);
        return (in_room || touched_[index]) && need_is_met(object);
    default: return touched_[index] && need_is_met(object);
    }
}

void Foray::mark_done(int index) {
    const FloorObject& object = floor().objects[index];
    done_[index] = true;
    set_flag(object.sets);
    if (object.kind == ObjectKind::key) ++keys_;
    if (object.reward.key) keys_ += object.reward.count;
    has_fairies_ |= object.reward.fairy;
    has_magic_ |= object.kind == ObjectKind::save_point || object.reward.loot == Loot::magic;
    if (object.to) reach(floor().objects[*object.to].spot);
}

bool Foray::set_flag(std::optional<int> flag) {
    if (!flag || flags_[*flag]) return false;
    flags_[*flag] = true;
    return true;
}

} // namespace two_swords
