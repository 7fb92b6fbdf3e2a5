#include "lessons.hpp"

#include <two_swords/view/terrain_painter.hpp>

namespace two_swords {
namespace {

void act_attack(const LessonStage& stage) {
    stage.loop(stage.during(0, 46) ? "glade/bush" : "glade/bush_cut", {72, 56});
    if (stage.during(46, 126)) stage.loop("items/gem_5", {72, 54});
    stage.once("effects/poof", {72, 54}, 46);
    const Point hero{50 + stage.travel(110, 126, 22), 56};
    if (!stage.once("hero_red/swing_right", hero, 40))
        stage.loop(stage.during(110, 126) ? "hero_red/walk_right" : "hero_red/idle_right", hero);
    stage.once("effects/twinkle", {72, 40}, 126);
}

void act_bomb(const LessonStage& stage) {
    const int x = 78 + stage.travel(50, 76, 40);
    stage.loop(stage.during(0, 120) ? "glade/rock" : "effects/scorch", {24, 56});
    if (stage.during(30, 120))
        stage.loop(stage.ui.age > 80 && stage.ui.age / 5 % 2 == 0 ? "items/bomb_red" : "items/bomb", {42, 56});
    stage.chain("fairies/p1", {x - 18, 52}, Direction::left, stage.during(0, 30) ? 2 : 1);
    stage.loop(stage.during(50, 76) ? "hero_red/walk_right" : "hero_red/idle_right", {x, 56});
    stage.once("effects/poof", {42, 54}, 28);
    stage.once("effects/blast", {42, 54}, 120);
}

void act_magic(const LessonStage& stage) {
    const int x = 12 + stage.travel(0, 50, 28) + stage.travel(120, scene_length, 104);
    for (int puff = 0; puff < 5; ++puff)
        stage.once("effects/dust", {36 + puff * 22, 60}, 122 + puff * 9);
    stage.loop(stage.during(0, 50)     ? "hero_purple/walk_right"
               : stage.during(50, 120) ? "hero_purple/idle_right"
                                       : "hero_purple/dash_right",
               {x, 56});
    stage.once("effects/burst", {40, 46}, 96);
}

void act_shield(const LessonStage& stage) {
    if (!stage.once("hero_blue/bow_left", {114, 56}, 40)) stage.loop("hero_blue/idle_left", {114, 56});
    stage.ui.gfx.draw(stage.ui.gfx.sprite("hero_yellow/shield_right"), stage.corner + Point{36, 56},
                      stage.during(66, 76) ? 1 : 0);
    if (stage.during(50, 66)) stage.loop("items/arrow_left", {102 - stage.travel(50, 66, 48), 49});
    stage.once("effects/clash", {49, 49}, 66);
}

void act_gather(const LessonStage& stage) {
    const int x = -10 + stage.travel(0, scene_length, 270);
    const int taken = std::clamp((x - 20) / 40, 0, 3);
    for (int i = taken; i < 3; ++i)
        stage.loop("fairies/stray", {66 + 40 * i, 58});
    for (int i = 0; i < 3; ++i)
        stage.once("effects/twinkle", {66 + 40 * i, 56}, 47 + 27 * i);
    stage.loop("glade/spring", {104, 30});
    stage.chain("fairies/p1", {x - 18, 58}, Direction::left, 1 + taken);
    stage.loop("hero_red/walk_right", {x, 62});
}

void act_block(const LessonStage& stage) {
    stage.chain("fairies/p1", {100, -12}, Direction::down, 5);
    stage.chain("fairies/p1", {100, 68}, Direction::down, 2);
    stage.chain("fairies/p1", {84, 84}, Direction::left, 2);
    stage.loop("hero_red/idle_right", {50, 88});
    stage.loop(stage.during(0, 60) ? "hero_blue/walk_left" : "hero_blue/push_left",
               {196 - stage.travel(0, 60, 80), 44});
    if (stage.during(80, scene_length)) stage.loop("effects/sweat", {126, 20});
}

void act_cut(const LessonStage& stage) {
    constexpr Ticks cut = 56;
    const bool whole = stage.during(0, cut);
    if (!stage.once("hero_blue/swing_down", {92, 40}, cut - 6)) stage.loop("hero_blue/idle_down", {92, 40});
    stage.chain("fairies/p1", {124, 60}, Direction::left, whole ? 6 : 2);
    for (int i = 0; i < 4 && !whole; ++i)
        stage.loop("fairies/stray", {92 - 16 * i - stage.travel(cut, scene_length, 6 * i),
                                     60 + stage.travel(cut, 130, i % 2 == 0 ? 16 : -20)});
    stage.once("effects/burst", {92, 60}, cut);
    stage.loop(whole ? "hero_red/idle_right" : "hero_red/idle_left", {142, 64});
}

void act_stairs(const LessonStage& stage) {
    const Point hero{24 + stage.travel(0, 44, 64) + stage.travel(84, 114, 40),
                     90 - stage.travel(44, 84, 42 + plateau_rise)};
    if (stage.during(0, 112)) stage.loop("items/gem_20", {136, 34});
    stage.loop(stage.during(44, 84)   ? "hero_green/walk_up"
               : stage.during(0, 114) ? "hero_green/walk_right"
                                      : "hero_green/victory",
               hero);
}

void act_bridge(const LessonStage& stage) {
    const int y = -24 + stage.travel(0, scene_length, 170);
    for (Rect open : {Rect{0, -16, 176, 48 - plateau_rise - 3}, Rect{0, 64 - plateau_rise + 3, 176, 96}}) {
        const Clip beside_deck{stage.ui.gfx, open.moved(stage.corner)};
        stage.loop("hero_blue/walk_down", {88, y});
    }
    const int x = -10 + stage.travel(0, scene_length, 260);
    stage.chain("fairies/p1", {x - 18, 34}, Direction::left, 3);
    stage.loop("hero_red/walk_right", {x, 38});
}

void act_drop(const LessonStage& stage) {
    const int flight = stage.travel(50, 86, 36);
    stage.loop(stage.during(92, 130) ? "hero_blue/hurt_left" : "hero_blue/idle_right",
               {132 + stage.travel(92, 102, 20), 66});
    if (!stage.once("hero_red/throw_right", {44, 52}, 50))
        stage.loop(stage.during(0, 50) ? "hero_red/carry_idle_right" : "hero_red/idle_right", {44, 52});
    if (stage.during(0, 92)) stage.loop("items/bomb", {44 + 2 * flight, 26 - flight * 2 + flight * flight / 12});
    stage.once("effects/blast", {116, 62}, 92);
}

void act_fire_arrow(const LessonStage& stage) {
    const int x = 44 + stage.travel(30, 56, 84);
    if (!stage.once("hero_orange/bow_right", {30, 58}, 20)) stage.loop("hero_orange/idle_right", {30, 58});
    stage.loop("glade/lit_torch", {80, 58});
    if (stage.during(30, 56)) stage.loop(x < 80 ? "items/arrow_right" : "items/burning_arrow_right", {x, 50});
    for (int i = 0; i < 3; ++i) {
        const Point bush{136 + i / 2 * 16, 56 - (i + 1) / 2 * 16};
        stage.loop(stage.during(0, 120 + 18 * i) ? "glade/bush" : "effects/ash", bush);
        if (stage.during(56 + 18 * i, 120 + 18 * i)) stage.loop("effects/fire", bush);
    }
}

void act_clash(const LessonStage& stage) {
    const int apart = 70 - stage.travel(0, 40, 50) + stage.travel(52, 60, 16);
    const bool walking = stage.during(0, 40);
    if (!stage.once("hero_green/swing_right", {88 - apart, 58}, 44))
        stage.loop(walking ? "hero_green/walk_right" : "hero_green/idle_right", {88 - apart, 58});
    if (!stage.once("hero_purple/swing_left", {88 + apart, 58}, 44))
        stage.loop(walking ? "hero_purple/walk_left" : "hero_purple/idle_left", {88 + apart, 58});
    stage.once("effects/clash", {88, 50}, 50);
}

void act_scour(const LessonStage& stage) {
    const int x = 180 - stage.travel(20, 110, 104);
    const int left = std::clamp((x - 68) / 16, 0, 4);
    stage.ui.gfx.draw(stage.ui.gfx.sprite("hero_blue/fall_right"), stage.corner + Point{50, 58}, stage.ui.age / 7);
    stage.chain("fairies/p2", {76, 54}, Direction::right, left);
    stage.chain("fairies/p1", {x + 18, 54}, Direction::right, 5 - left);
    stage.loop(stage.during(0, 110) ? "hero_red/walk_left" : "hero_red/victory", {x, 58});
}

constexpr std::array<std::string_view, 6> lawn{"bb.......,,", "b.........,", "...........",
                                               "...........", ",.........b", ",,.......bb"};
constexpr std::array<std::string_view, 6> lane{
    "..bb...,,..", "...........", ":::::::::::", ":::::::::::", "...........", ".,,....o..."};

constexpr auto button_lesson_table = std::to_array<Lesson>({
    {"Attack", "Swing your sword. Beside a bomb, lift it, and press again to throw. With a bow, tap twice to shoot.",
     lawn, act_attack, PlayerAction::attack},
    {"Bomb", "The last fairy of your chain turns into a bomb, right where it is. No fairy, no bomb!", lawn, act_bomb,
     PlayerAction::bomb},
    {"Magic", "Spend a charge on a burst of double speed. Hold Attack as you run to dash, sword first.", lane,
     act_magic, PlayerAction::magic},
    {"Shield", "Hold it to stop swings and arrows from the front. You can turn behind it, but not walk.", lane,
     act_shield, PlayerAction::shield},
});

constexpr auto chain_lesson_table = std::to_array<Lesson>({
    {"Gather it",
     "Touch a stray and it follows you. The chain that you end a round with is banked, and a Fairies war goes to the "
     "first to bank enough.",
     lawn, act_gather},
    {"Mind it",
     "Both chains stop both heroes. Wall your rival in, but leave yourself a way out: you cannot back through your "
     "own. Trapped? Push until it snaps.",
     lawn, act_block},
    {"Cut theirs",
     "A sword, an arrow, a rock or a blast cuts a rival's chain. All behind the cut go stray, and belong to whoever "
     "gets there first.",
     lawn, act_cut},
});

constexpr auto plane_lesson_table = std::to_array<Lesson>({
    {"Stairs",
     "An arena has a low ground and a high ground. Stairs are the only way between them on foot, and nobody falls off "
     "an edge.",
     {"...........", "...^^^^^^^.", "b..^^^^^^^.", "b..^^S^^^^.", "...........", "..........,"},
     act_stairs},
    {"Bridges",
     "You touch only what is on your own level. One hero can cross a bridge, chain and all, while the other walks "
     "under it.",
     {"....:::....", "^^^.:::.^^^", "^^^=====^^^", "^^^=====^^^", "....:::....", ",,..:::..bb"},
     act_bridge},
    {"High ground",
     "Swords and arrows stay on their level, but what you throw flies over the edge and falls. Look up now and then.",
     {"...........", "^^^^^.....b", "^^^^^......", "^^^^^......", "^^^^^......", ".........,,"},
     act_drop},
});

constexpr auto trick_lesson_table = std::to_array<Lesson>({
    {"Play with fire",
     "Shoot an arrow through a lit torch. It hits harder, and sets bushes and tall grass alight, with whoever is "
     "hiding there.",
     lawn, act_fire_arrow},
    {"Cross blades",
     "Swing as your rival swings, and the blades clash with nobody hurt. Better still, get round them: a blow from "
     "behind hurts half as much again.",
     lane, act_clash},
    {"Scour the field",
     "When your rival falls, you have a few seconds to take their chain. Bombs still burn, though, and a second fall "
     "makes it a draw.",
     lawn, act_scour},
});

} // namespace

void LessonStage::loop(std::string_view sprite, Point at) const {
    if (sprite.starts_with("hero_")) draw_icon(ui, "effects/shadow_medium", corner + at + Point{0, 3});
    draw_icon(ui, sprite, corner + at);
}

bool LessonStage::once(std::string_view sprite, Point at, Ticks start) const {
    if (!during(start, start + ui.gfx.sprite(sprite).duration())) return false;
    LessonStage{{ui.gfx, ui.text, ui.age - start}, corner}.loop(sprite, at);
    return true;
}

void LessonStage::chain(std::string_view fairy, Point first, Direction way, int count) const {
    for (int i = 0; i < count; ++i)
        draw_icon({ui.gfx, ui.text, ui.age + 4 * i}, fairy,
                  corner + first + toward(way, pixels(i * tile_size)).rounded());
}

Level stage_level(const Lesson& lesson) {
    // A margin that repeats the map's edge keeps the walls beyond the level out of the picture.
    const int width = static_cast<int>(lesson.map.front().size());
    const int height = static_cast<int>(lesson.map.size());
    Level level = Level::blank(width + 2 * stage_margin, height + 2 * stage_margin);

    for (int y = 0; y < level.height; ++y)
        for (int x = 0; x < level.width; ++x) {
            Tile& tile = level.edit({x, y});
            switch (
                lesson.map[std::clamp(y - stage_margin, 0, height - 1)][std::clamp(x - stage_margin, 0, width - 1)]) {
            case ':': tile.terrain[Plane::lower] = Terrain::path; break;
            case 'S': tile.terrain[Plane::lower] = Terrain::stairs; break;
            case '^': tile.terrain[Plane::upper] = Terrain::floor; break;
            case '=': tile.terrain[Plane::upper] = Terrain::bridge; break;
            case 'b': tile.scenery[Plane::lower] = Scenery::bush; break;
            case 'o': tile.scenery[Plane::lower] = Scenery::rock; break;
            case ',': tile.scenery[Plane::lower] = Scenery::tall_grass; break;
            default: break;
            }
        }
    finish(level);
    return level;
}

std::span<const Lesson> button_lessons() {
    return button_lesson_table;
}
std::span<const Lesson> chain_lessons() {
    return chain_lesson_table;
}
std::span<const Lesson> plane_lessons() {
    return plane_lesson_table;
}
std::span<const Lesson> trick_lessons() {
    return trick_lesson_table;
}

} // namespace two_swords
