#include "lesson_scenes.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/terrain_painter.hpp>

#include <fmt/format.h>

namespace two_swords::scenes {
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

void act_parry(const LessonStage& stage) {
    constexpr Ticks blocked = 56;
    constexpr Ticks struck = 96;
    const Point hero{44, 56};
    if (stage.during(blocked - 12, struck - 14))
        stage.still("hero_yellow/shield_right", hero, stage.during(blocked, blocked + 10) ? 1 : 0);
    else if (!stage.once("hero_yellow/swing_right", hero, struck - 6))
        stage.loop("hero_yellow/idle_right", hero);
    const Point rival{120 - stage.travel(0, 40, 50) + stage.travel(struck, struck + 8, 24), 56};
    if (stage.during(blocked, struck))
        stage.loop("hero_blue/stagger_left", rival);
    else if (!stage.once("hero_blue/swing_left", rival, blocked - 6))
        stage.loop(stage.during(0, 40)                 ? "hero_blue/walk_left"
                   : stage.during(struck, struck + 24) ? "hero_blue/hurt_left"
                                                       : "hero_blue/idle_left",
                   rival);
    stage.once("effects/clash", {56, 49}, blocked);
    stage.once("effects/hit_star", {66, 46}, struck);
}

void act_partners(const LessonStage& stage) {
    const int x = -10 + stage.travel(0, scene_length, 250);
    stage.chain("fairies/p3", {96, 56}, Direction::down, 2);
    stage.loop("hero_blue/idle_up", {96, 42});
    stage.loop("ui/team_1", {96, 11});
    stage.chain("fairies/p1", {x - 18, 60}, Direction::left, 2);
    stage.loop("hero_red/walk_right", {x, 64});
    stage.loop("ui/team_1", {x, 33});
}

void act_pass(const LessonStage& stage) {
    constexpr Ticks caught = 90;
    const int flown = stage.travel(60, caught, 100);
    stage.chain("fairies/p1", {54, 54}, Direction::left, 1);
    stage.loop("hero_red/idle_right", {72, 58});
    stage.loop("hero_blue/idle_left", {104, 58});
    stage.chain("fairies/p3", {122, 54}, Direction::right, stage.during(0, caught) ? 1 : 2);
    if (stage.during(0, caught)) stage.loop("fairies/p1", {38 + flown, 54 - flown * (100 - flown) / 80});
    stage.once("effects/twinkle", {138, 54}, caught);
}

void act_gust(const LessonStage& stage) {
    constexpr Ticks blown = 100;
    stage.ui.gfx.draw(stage.ui.gfx.sprite("hero_blue/fall_right"), stage.corner + Point{26, 58}, stage.ui.age / 7);
    stage.loop(stage.during(blown, blown + 24) ? "hero_red/stagger_left" : "hero_red/idle_left",
               {122 + stage.travel(blown, blown + 8, 16), 58});
    const Point wisp{26 + stage.travel(40, blown - 6, 72), 54};
    if (stage.during(30, scene_length)) stage.loop("crowd/wisp_p2", wisp);
    for (Direction way : every<Direction>())
        if (stage.during(blown, blown + 16))
            stage.loop("crowd/curl", wisp + toward(way, pixels(stage.travel(blown, blown + 16, 32))).rounded());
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

void act_raid(const LessonStage& stage, int flying) {
    const int x = 180 - stage.travel(40, 130, 104);
    const int left = std::clamp((x - 68) / 16, 0, 4 - flying);
    stage.ui.gfx.draw(stage.ui.gfx.sprite("hero_blue/fall_right"), stage.corner + Point{50, 58}, stage.ui.age / 7);
    stage.chain("fairies/p2", {76, 54}, Direction::right, left);
    for (int i = 0; i < flying; ++i) {
        const int flown = stage.travel(10 + 8 * i, 60 + 8 * i, 50);
        stage.loop("fairies/p2", {124 - 16 * i - flown, 54 - flown * flown / 28});
        stage.once("effects/twinkle", {124 - 16 * i, 54}, 10 + 8 * i);
    }
    stage.chain("fairies/p1", {x + 18, 54}, Direction::right, 5 - flying - left);
    stage.loop(stage.during(0, 130) ? "hero_red/walk_left" : "hero_red/victory", {x, 58});
}

// The chain runs off the stage, so that the scene is true for any number of fairies to a rank.
void act_grow(const LessonStage& stage) {
    constexpr Ticks turn = scene_length / 3;
    const int x =
        62 + stage.travel(0, 16, 20) + stage.travel(turn, turn + 16, 20) + stage.travel(2 * turn, 2 * turn + 16, 20);
    const int nth = stage.ui.age / turn;
    const Ticks taken = nth * turn + 14;
    for (int i = stage.during(0, taken) ? nth : nth + 1; i < 3; ++i)
        stage.loop("fairies/stray", {92 + 20 * i, 54});
    stage.chain("fairies/p1", {x - 18, 54}, Direction::left, 8);
    const Ticks swung = taken + 12;
    const int frame = std::min((stage.ui.age - swung) / 3, 4);
    if (stage.ui.age < swung) {
        stage.loop(stage.during(0, taken + 2) ? "hero_red/walk_right" : "hero_red/idle_right", {x, 58});
    } else {
        stage.still("hero_red/swing_right", {x, 58}, frame);
        stage.still(fmt::format("blades/swing{}_right", nth + 1), {x, 58}, frame);
    }
    stage.once("effects/twinkle", {x, 40}, taken);
}

void act_fling(const LessonStage& stage) {
    constexpr Ticks flung = 50;
    constexpr Ticks struck = flung + 20;
    stage.chain("fairies/p1", {36, 54}, Direction::left, stage.during(0, flung) ? 2 : 1);
    stage.once("effects/poof", {20, 54}, flung - 2);
    if (!stage.once("hero_red/throw_right", {54, 58}, flung - 2))
        stage.still(stage.during(20, flung) ? "hero_red/shield_right" : "hero_red/idle_right", {54, 58}, 0);
    stage.loop(stage.during(struck, struck + 30) ? "hero_blue/hurt_left" : "hero_blue/idle_left",
               {142 + stage.travel(struck, struck + 8, 16), 58});
    if (stage.during(flung, struck)) stage.loop("contest/flung", {62 + stage.travel(flung, struck, 72), 46});
    stage.once("contest/small_blast", {136, 54}, struck);
}

void act_dash(const LessonStage& stage) {
    constexpr Ticks off = 60;
    constexpr Ticks struck = 100;
    const int x = 18 + stage.travel(off, struck, 88) - stage.travel(140, scene_length, 36);
    for (int puff = 0; puff < 4; ++puff)
        stage.once("effects/dust", {20 + puff * 20, 60}, off + 2 + puff * 9);
    stage.once("effects/burst", {18, 46}, off - 24);
    stage.loop(stage.during(off, struck + 6)     ? "hero_purple/dash_right"
               : stage.during(140, scene_length) ? "hero_purple/walk_left"
                                                 : "hero_purple/idle_right",
               {x, 58});
    const Point rival{130 + stage.travel(struck, struck + 8, 20) - stage.travel(130, scene_length, 50), 58};
    if (stage.during(0, struck))
        stage.still("hero_yellow/shield_left", rival, 0);
    else
        stage.loop(stage.during(struck, 130) ? "hero_yellow/hurt_left" : "hero_yellow/walk_left", rival);
    stage.once("effects/hit_star", {126, 48}, struck);
    if (stage.during(struck + 20, scene_length)) stage.loop("effects/sweat", {x + 8, 34});
}

void act_safety(const LessonStage& stage) {
    constexpr Ticks struck = 24;
    constexpr Ticks answered = 120;
    const Point hero{94 + stage.travel(struck, struck + 6, 16) - stage.travel(answered - 12, answered, 16), 58};
    const bool is_flickered_out = stage.during(struck + 12, answered) && stage.ui.age / 4 % 2 == 0;
    if (!stage.once("hero_blue/swing_left", hero, answered))
        stage.loop(stage.during(struck, struck + 12) ? "hero_blue/hurt_left" : "hero_blue/idle_left", hero,
                   {.tint = with_alpha(white, is_flickered_out ? 70 : 255)});
    const Point rival{
        68 + stage.travel(54, 66, 16) - stage.travel(86, 100, 16) - stage.travel(answered + 6, answered + 12, 16), 58};
    if (!stage.once("hero_red/swing_right", rival, struck - 6) && !stage.once("hero_red/swing_right", rival, 68))
        stage.loop(stage.during(answered + 6, answered + 24) ? "hero_red/hurt_right" : "hero_red/idle_right", rival);
    stage.once("effects/hit_star", {90, 48}, struck);
    stage.once("effects/hit_star", {72, 48}, answered + 6);
}

void act_prize(const LessonStage& stage) {
    constexpr Ticks landed = 80;
    constexpr Ticks taken = 116;
    if (stage.during(0, taken)) {
        const Point bubble{88, 22 + stage.travel(landed - 12, landed, 24)};
        if (stage.during(0, landed))
            stage.loop("contest/prize_beam", {88, 60}, {.tint = colours::gold, .additive = true});
        stage.loop("contest/prize_mark", {88, 60});
        stage.loop("contest/prize_wings", bubble);
        stage.loop("contest/prize_bubble", bubble);
        stage.loop("items/gem_20", bubble);
    }
    const int x = -12 + stage.travel(30, taken, 92);
    stage.chain("fairies/p1", {x - 18, 56}, Direction::left, stage.during(0, taken) ? 1 : 4);
    stage.loop(stage.during(0, taken) ? "hero_red/walk_right" : "hero_red/victory", {x, 60});
    stage.loop(stage.during(0, taken) ? "hero_blue/walk_left" : "hero_blue/idle_left",
               {190 - stage.travel(50, taken, 62), 60});
    stage.once("effects/burst", {88, 44}, taken);
}

void act_mist(const LessonStage& stage) {
    const int closed = stage.travel(0, scene_length, 48);
    const Rect air{closed, closed * 3 / 4 - 16, 176 - 2 * closed, 128 - closed * 3 / 4 * 2};
    for (Rect bank : {Rect{0, -16, air.x, 128}, Rect{air.right(), -16, air.x, 128}, Rect{air.x, -16, air.w, air.y + 16},
                      Rect{air.x, air.bottom(), air.w, air.y + 16}}) {
        const Clip to_bank{stage.ui.gfx, bank.moved(stage.corner)};
        for (int across : {40, 168})
            stage.loop("contest/mist", {across + stage.ui.age / 8, 48});
    }
    const Rect edge = air.grown(6);
    for (int across = -2; across < 176; across += 18)
        for (int y : {edge.y, edge.bottom()})
            if (across > edge.x && across < edge.right()) stage.loop("contest/billow", {across, y});
    for (int down = -6; down < 112; down += 18)
        for (int side : {edge.x, edge.right()})
            if (down > edge.y && down < edge.bottom()) stage.loop("contest/billow", {side, down});

    const int x = 14 + stage.travel(76, 116, 58);
    stage.loop(stage.during(56, 70)    ? "hero_red/hurt_right"
               : stage.during(76, 116) ? "hero_red/walk_right"
                                       : "hero_red/idle_right",
               {x, 54});
    stage.loop("hero_blue/idle_left", {106, 54});
}

constexpr std::array<std::string_view, 6> lawn{"bb.......,,", "b.........,", "...........",
                                               "...........", ",.........b", ",,.......bb"};
constexpr std::array<std::string_view, 6> lane{
    "..bb...,,..", "...........", ":::::::::::", ":::::::::::", ".......o...", ".,,........"};

} // namespace

const LessonScene attack{lawn, act_attack};
const LessonScene bomb{lawn, act_bomb};
const LessonScene magic{lane, act_magic};
const LessonScene shield{lane, act_shield};
const LessonScene gather{lawn, act_gather};
const LessonScene block{lawn, act_block};
const LessonScene cut{lawn, act_cut};
const LessonScene stairs{{"...........", "...^^^^^^^.", "b..^^^^^^^.", "b..^^S^^^^.", "...........", "..........,"},
                         act_stairs};
const LessonScene bridge{{"....:::....", "^^^.:::.^^^", "^^^=====^^^", "^^^=====^^^", "....:::....", ",,..:::..bb"},
                         act_bridge};
const LessonScene drop{{"...........", "^^^^^.....b", "^^^^^......", "^^^^^......", "^^^^^......", ".........,,"},
                       act_drop};
const LessonScene fire_arrow{lawn, act_fire_arrow};
const LessonScene clash{lane, act_clash};
const LessonScene scour{lawn, [](const LessonStage& stage) { act_raid(stage, 0); }};
const LessonScene parry{lane, act_parry};
const LessonScene grow{lawn, act_grow};
const LessonScene fling{lawn, act_fling};
const LessonScene dash{lane, act_dash};
const LessonScene safety{lane, act_safety};
const LessonScene prize{lawn, act_prize};
const LessonScene partners{lawn, act_partners};
const LessonScene pass{lawn, act_pass};
const LessonScene gust{lawn, act_gust};
const LessonScene mist{lawn, act_mist};
const LessonScene raid{lawn, [](const LessonStage& stage) { act_raid(stage, 2); }};

} // namespace two_swords::scenes
