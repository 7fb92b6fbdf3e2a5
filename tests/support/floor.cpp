#include "support/floor.hpp"

#include <stdexcept>

namespace two_swords {
namespace {

Setup floor_setup(Carried carried) {
    Setup setup = Arena::plain_setup();
    setup.carried = std::move(carried);
    return setup;
}

Tuning floor_rules() {
    Tuning tuning = luckless_rules();
    tuning.enemy_drop_percent = 0;
    return tuning;
}

} // namespace

Level featured_level(const TextRows& rows) {
    constexpr std::string_view symbols = ".x*cAV<>%L"; // In the order of Feature.
    std::vector<std::string> plain{rows.begin(), rows.end()};
    for (std::string& row : plain)
        std::ranges::replace_if(
            row, [&](char symbol) { return symbols.find(symbol) != std::string_view::npos; }, '.');
    Level level = level_from_text({plain.begin(), plain.end()});
    for (int y = 0; y < level.height; ++y)
        for (int x = 0; x < level.width; ++x)
            if (const auto found = symbols.find(rows[y][x]); found != std::string_view::npos)
                level.edit({x, y}).feature[Plane::lower] = static_cast<Feature>(found);
    finish(level);
    return level;
}

FloorObject object_at(ObjectKind kind, Cell cell, ObjectTexts properties, std::string name) {
    return {kind, std::move(name), {cell}, std::move(properties)};
}

FloorObject enemy_object(EnemyKind kind, Cell cell, ObjectTexts properties) {
    properties["kind"] = name_of(kind);
    return object_at(ObjectKind::enemy, cell, std::move(properties));
}

Level floor_level(const TextRows& rows, std::vector<FloorObject> objects, int room_width, int number) {
    Level level = featured_level(rows);
    Floor floor{number, room_width > 0 ? room_width : level.width, level.height, std::move(objects)};
    finish(floor);
    level.floor = std::make_shared<const Floor>(std::move(floor));
    return level;
}

FloorArena::FloorArena(Level level, Setup setup) : Arena{std::move(level), floor_rules(), std::move(setup)} {}

FloorArena::FloorArena(Level level, Carried carried) : FloorArena{std::move(level), floor_setup(std::move(carried))} {}

bool FloorArena::cross(Button way) {
    p1().hold(way);
    const bool crossed = run_until(EventKind::room_entered, 4_seconds) >= 0;
    p1().release(way);
    run_until([&] { return world.tower.crossing.left == 0; });
    run(4);
    return crossed;
}

const Fixture& FloorArena::fixture(Cell cell) const {
    for (const Fixture& candidate : world.tower.fixtures)
        if (candidate.spot.cell == cell) return candidate;
    throw std::logic_error{"there is no fixture there"};
}

Enemy& FloorArena::enemy(int index) {
    if (index >= enemies()) throw std::logic_error{"there is no such enemy"};
    return world.tower.enemies[index];
}

bool FloorArena::wait_for(EnemyStance stance) {
    return run_until([&] { return enemy().stance == stance; }, 20_seconds) >= 0;
}

} // namespace two_swords
