#include "staging.hpp"

#include <two_swords/world/tower/queries.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Fixed stage_pace = 1_px;
constexpr Fixed hurried_pace = 2_px;
constexpr Ticks beat_ticks = 30;
constexpr Ticks blow_ticks = 12;
constexpr Ticks roar_ticks = 50;

// Across first, and then along. Returns how far it has gone.
Fixed walk_toward(Body& body, Vec to, Fixed pace) {
    const Vec apart = to - body.place.at;
    const auto way = main_direction(apart.x != 0_px ? Vec{apart.x, {}} : apart);
    if (!way) return {};
    const Fixed gone = std::min(pace, along(apart, *way));
    body.facing = *way;
    body.place.at = body.place.at + toward(*way, gone);
    return gone;
}

bool walk_hero(Hero& hero, Vec to, Fixed pace) {
    hero.action = Action::free;
    hero.pace = walk_toward(hero.body, to, pace);
    for (Fairy& fairy : hero.chain)
        if (!fairy.unfurled) fairy.place = hero.body.place;
    return hero.pace == 0_px;
}

void pose(Enemy& enemy, EnemyStance stance, Ticks length = 0) {
    enemy.stance = stance;
    enemy.stance_age = 0;
    enemy.stance_length = length;
}

bool walk_enemy(Enemy& enemy, Vec to, Fixed pace) {
    enemy.stance = EnemyStance::roam;
    enemy.pace = walk_toward(enemy.body, to, pace);
    return enemy.pace == 0_px;
}

Event event_of(const Enemy& enemy, EventKind kind) {
    return {.kind = kind,
            .place = enemy.body.place,
            .amount = static_cast<int>(enemy.move),
            .enemy = enemy.kind,
            .new_enemy = enemy.new_kind};
}

EnemyMove showiest_move(const World& world, const Enemy& enemy) {
    const auto moves = ways_of(world, enemy).moves.all();
    if (std::ranges::count(moves, EnemyMove::slash) > 0) return EnemyMove::slash;
    return is_boss(enemy.kind) ? EnemyMove::stomp : moves.front();
}

// Near where it fell, but clear of the heroes who felled it, and of the words along the foot of the room.
std::optional<Place> place_to_yield(const World& world, const Place& fell) {
    const Rect room = world.tower.cells;
    std::optional<Place> best;
    for (int y = room.y + 2; y < room.y + room.h * 5 / 8; ++y)
        for (int x = room.x + 2; x < room.right() - 2; ++x) {
            const Spot spot{{x, y}, fell.plane};
            const Place place = world.level->place_of(spot);
            const auto is_crowded_by = [&](const Hero& hero) { return length(hero.body.place.at - place.at) < 36_px; };
            if (world.level->tile(spot.cell).has_footing(spot.plane) && !is_solid(scenery_at(world, spot)) &&
                std::ranges::none_of(world.heroes, is_crowded_by) &&
                (!best || length(place.at - fell.at) < length(best->at - fell.at)))
                best = place;
        }
    return best;
}

} // namespace

Staging::Staging(const World& world, std::optional<Place> fell) : real_{world}, staged_{world}, fell_{fell} {
    for (Hero& hero : staged_.heroes)
        if (!hero.fallen()) hero.action = Action::free;
}

void Staging::direct(std::span<const StageDirection> directions) {
    to_do_.insert(to_do_.end(), directions.begin(), directions.end());
}

void Staging::wind_up() {
    to_do_.clear();
    is_ending_ = true;
}

const Events& Staging::tick() {
    events_.clear();
    ++staged_.tick;
    for (Hero& hero : staged_.heroes) {
        hero.pace = {};
        hero.body.safety = 0;
        ++hero.action_age;
    }
    for (Enemy& enemy : staged_.tower.enemies) {
        enemy.pace = {};
        ++enemy.stance_age;
    }
    if (is_ending_) is_everyone_home_ = go_home();
    if (to_do_.empty()) return events_;
    age_ = perform(to_do_.front()) ? 0 : age_ + 1;
    if (age_ == 0) to_do_.pop_front();
    return events_;
}

Vec Staging::target_of(const StageDirection& direction) const {
    const Rect room = staged_.tower.cells;
    return centre_of(
        {room.x + std::min(direction.cell.x, room.w - 1), room.y + std::min(direction.cell.y, room.h - 1)});
}

bool Staging::perform(const StageDirection& direction) {
    if (direction.business == Business::waits) return age_ >= beat_ticks;
    if (direction.business == Business::appears) {
        if (age_ == 0) bring_on(direction.who);
        return age_ >= beat_ticks;
    }
    bool is_done = true;
    for (Hero& hero : staged_.heroes)
        if (direction.who == the_climbers && !hero.fallen()) is_done = perform_as(hero, direction) && is_done;
    for (Enemy& enemy : staged_.tower.enemies)
        if (enemy.object && answers_to(floor_of(staged_).objects[*enemy.object], direction.who)) {
            if (direction.business != Business::vanishes) return perform_as(enemy, direction);
            take_off(enemy.id);
            break;
        }
    return is_done;
}

bool Staging::perform_as(Hero& hero, const StageDirection& direction) {
    switch (direction.business) {
    case Business::walks: {
        // A partner keeps their place beside the first.
        const Vec beside = real_.hero(hero.who).body.place.at - real_.hero(Participant::one).body.place.at;
        return walk_hero(hero, target_of(direction) + beside, stage_pace);
    }
    case Business::faces: hero.body.facing = direction.way; return true;
    case Business::kneels: hero.action = Action::shield; return true;
    case Business::strikes:
    case Business::roars:
        hero.action = age_ < staged_.tuning->swing_ticks ? Action::swing : Action::free;
        hero.action_age = age_;
        hero.action_length = staged_.tuning->swing_ticks;
        if (age_ == 0) events_.add({EventKind::swing, hero.body.place, hero.who, 0, hero.body.facing});
        return age_ >= beat_ticks;
    default: hero.action = Action::free; return true;
    }
}

bool Staging::perform_as(Enemy& enemy, const StageDirection& direction) {
    switch (direction.business) {
    case Business::walks: return walk_enemy(enemy, target_of(direction), stage_pace);
    case Business::faces: enemy.body.facing = direction.way; return age_ >= beat_ticks / 2;
    case Business::kneels: enemy.stance = EnemyStance::recover; return age_ >= beat_ticks;
    case Business::strikes:
        enemy.move = showiest_move(staged_, enemy);
        if (age_ == 0) pose(enemy, EnemyStance::wind_up, beat_ticks);
        if (age_ == beat_ticks) {
            pose(enemy, EnemyStance::strike, blow_ticks);
            events_.add(event_of(enemy, EventKind::enemy_strike));
        }
        if (age_ < beat_ticks + blow_ticks) return false;
        break;
    case Business::roars:
        enemy.move = EnemyMove::summon;
        if (age_ == 0) {
            pose(enemy, EnemyStance::strike, roar_ticks);
            events_.add(event_of(enemy, EventKind::boss_phase));
        }
        if (age_ < roar_ticks) return false;
        break;
    default: break;
    }
    pose(enemy, EnemyStance::roam);
    return true;
}

void Staging::bring_on(std::string_view who) {
    const std::vector<FloorObject>& objects = floor_of(staged_).objects;
    const auto object = std::ranges::find_if(objects, [&](const FloorObject& each) {
        return each.memo.room == staged_.tower.room && answers_to(each, who);
    });
    const auto index = static_cast<int>(object - objects.begin());
    if (object == objects.end() || std::ranges::count(staged_.tower.enemies, index, &Enemy::object) > 0) return;
    const Place own = staged_.level->place_of(object->spot);
    const Enemy figure{.id = ++staged_.last_id,
                       .kind = object->enemy,
                       .new_kind = staged_.tuning->find_new_enemy(object->new_enemy),
                       .object = index,
                       .body = {is_boss(object->enemy) && fell_ ? place_to_yield(staged_, *fell_).value_or(own) : own},
                       .exposed = never};
    if (staged_.tower.enemies.add(figure)) events_.add(event_of(figure, EventKind::enemy_summoned));
}

void Staging::take_off(int id) {
    staged_.tower.enemies.remove_if([&](const Enemy& enemy) {
        if (enemy.id == id) events_.add(event_of(enemy, EventKind::enemy_summoned));
        return enemy.id == id;
    });
}

bool Staging::go_home() {
    bool is_done = true;
    for (Hero& hero : staged_.heroes)
        if (!hero.fallen()) is_done = walk_hero(hero, real_.hero(hero.who).body.place.at, hurried_pace) && is_done;
    std::vector<int> extras;
    for (Enemy& enemy : staged_.tower.enemies) {
        const Enemy* real = std::ranges::find(real_.tower.enemies, enemy.id, &Enemy::id);
        if (real == real_.tower.enemies.end())
            extras.push_back(enemy.id);
        else
            is_done = walk_enemy(enemy, real->body.place.at, hurried_pace) && is_done;
    }
    for (const int id : extras)
        take_off(id);
    return is_done;
}

} // namespace two_swords
