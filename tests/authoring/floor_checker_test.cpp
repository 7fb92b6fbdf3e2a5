#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "support/sketched_floor.hpp"

#include <two_swords/authoring/checker.hpp>
#include <two_swords/content/pack.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// Each problem's severity, words and column, one to a line.
std::string verdict_on(const LevelSource& source) {
    std::string verdict;
    for (const Problem& problem : check_level(source, shipped_folders()).problems)
        verdict += fmt::format("{}{}: {}{}", verdict.empty() ? "" : "\n", name_of(problem.severity), problem.what,
                               problem.spot ? fmt::format(" @{}", problem.spot->cell.x) : "");
    return verdict.empty() ? "ok" : verdict;
}

std::string verdict_on(const SketchedFloor& floor) {
    return verdict_on(LevelSource::in_memory("floor.tmx", floor.text()));
}

std::string verdict_on_row(const std::string& row, std::map<char, SketchedObject> legend = {}) {
    return verdict_on(SketchedFloor{{row}, std::move(legend)});
}

std::string verdict_on_arena(const TestMap& map) {
    return verdict_on(LevelSource::in_memory("arena.tmx", map.text()));
}

const SketchedObject flagged_door{"door", {{"flag", "bell"}}};
const SketchedObject bell_switch{"switch", {{"sets", "bell"}}};

} // namespace

TEST_CASE("a one-way door before a lock is pointed out, since a key may be left behind it") {
    const SketchedObject one_way{"door", {{"needs", "one_way"}, {"facing", "right"}}};
    CHECK(verdict_on_row("K1w.DE", {{'w', one_way}}) ==
          "warning: there is no way back from here, and the exit still needs a key @3");
    CHECK(verdict_on_row("K1D.wE", {{'w', one_way}}) == "ok");
}

TEST_CASE("the exit must be within reach of one, and keys must not strand a pair either") {
    const std::map<char, SketchedObject> legend{{'p', {"door", {{"needs", "pair"}}}}};
    CHECK(verdict_on_row("1p.E", legend) == "error: the exit cannot be reached @3");
    CHECK(verdict_on(SketchedFloor{{"1E...pP..."}, legend, {{"room_width", "5"}}}) == "ok");
    CHECK(verdict_on_row(".Dp1KDE", legend).starts_with("error: a key spent on this door"));
}

TEST_CASE("a key cannot be put up for sale") {
    CHECK(verdict_on_row("w1E.", {{'w', {"ware", {{"item", "key"}, {"price", "5"}}}}}).starts_with("error: "));
    CHECK(verdict_on_row("w1E.", {{'w', {"ware", {{"item", "bow"}, {"price", "5"}}}}}) == "ok");
}

TEST_CASE("a ward that nothing in its room can break is an error, and one whose supplies may run out a warning") {
    const auto verdict = [](const char* kind, const char* ward) {
        return verdict_on_row("e1E.", {{'e', {"enemy", {{"kind", kind}, {"ward", ward}}}}});
    };
    CHECK(verdict("guard", "parry") == "ok");
    CHECK(verdict("slime", "parry") == "error: the ward 'parry' needs an enemy that slashes @0");
    CHECK(verdict("guard", "rock") == "error: the ward 'rock' needs a rock in its room @0");
    CHECK(verdict("warden", "rock") == "ok");
    CHECK(verdict("warden", "flame") == "error: the ward 'flame' needs a lit torch in its room @0");
    CHECK(verdict("slime", "fling") == "warning: the ward 'fling' needs a spring in its room @0");
}

TEST_CASE("a scene that directs somebody who is not there is pointed out") {
    CHECK(verdict_on_row("s1E.", {{'s', {"scene", {{"text", "{wardn roars} {you kneels}"}}}}}) ==
          "warning: the scene directs 'wardn', who is not in its room @0");
}

TEST_CASE("words that will not come out as they were meant are pointed out") {
    const auto verdict = [](const char* type, const std::string& text) {
        return verdict_on_row("s1E.", {{'s', {type, {{"text", text}}}}});
    };
    CHECK(verdict("scene", "{you walks 3 1} Press {attack}.") == "ok");
    CHECK(verdict("scene", "{you kneel} Hi") == "warning: '{you kneel}' will be shown as it is written @0");
    CHECK(verdict("scene", "{you roars Hi") == "warning: '{you roars Hi' will be shown as it is written @0");
    CHECK(verdict("scene", "{you walks 14 3}") ==
          "warning: the scene has a walk to 14,3, which is outside its room @0");
    CHECK(verdict("hint", "Press {sheild}.") == "warning: '{sheild}' will be shown as it is written @0");
    CHECK(verdict("hint", std::string(165, 'a')) == "ok");
    CHECK(verdict("hint", std::string(166, 'a')) == "warning: the hint is over 165 letters long @0");
}

TEST_CASE("a door for two in a room that one can enter is pointed out") {
    CHECK(verdict_on_row("1Ed.", {{'d', {"door", {{"needs", "pair"}}}}}) ==
          "warning: this door makes its room a room for two, but one climber can get in @2");
}

TEST_CASE("a floor needs one spawn and an exit, and no spring") {
    CHECK(verdict_on_row("1..E") == "ok");
    CHECK(verdict_on_row("1...") == "error: the floor has no exit");
    CHECK(verdict_on_row("...E").starts_with("error: "));
}

TEST_CASE("an exit that cannot be reached is an error") {
    CHECK(verdict_on_row("1.#E") == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("1.tE") == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("1.cE", {{'c', {"chest", {{"item", "heart"}}}}}) == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("1brE") == "ok");
    CHECK(verdict_on_row("E1#E") == "warning: the exit cannot be reached @3");
    CHECK(verdict_on_row("E1#P") == "warning: nobody can reach the save_point @3");
}

TEST_CASE("keys must come before their locks") {
    CHECK(verdict_on_row("1KDKDE") == "ok");
    CHECK(verdict_on_row("1DKE") == "error: a key is behind its own lock @2");
    CHECK(verdict_on_row("1KDDKE") == "error: a key is behind its own lock @4");
    CHECK(verdict_on_row("KD1E") == "error: a key is behind its own lock @0");
    CHECK(verdict_on_row("1.DE") == "error: there is no key for this locked door @2");
    CHECK(verdict_on_row("sD1KDe", {{'s', bell_switch}, {'e', {"exit", {{"flag", "bell"}}}}}) ==
          "error: there are too few keys to reach the exit");
    CHECK(verdict_on_row(".D1E") == "warning: there is no key for this locked door @1");
    CHECK(verdict_on_row("c1DDE", {{'c', {"chest", {{"item", "key"}, {"count", "2"}}}}}) == "ok");
}

TEST_CASE("a floor must be winnable in whatever order its keys are spent") {
    CHECK(verdict_on_row(".D1KDEK").starts_with("error: a key spent on this door can leave"));
    CHECK(verdict_on_row(".D1KDEK").ends_with("@1"));
    CHECK(verdict_on_row("KD1KDE") == "ok");
    CHECK(verdict_on_row("KKDD1KKDDE").starts_with("error: a key spent on this door"));
    CHECK(verdict_on_row("KDKD1KDKDE") == "ok");
}

TEST_CASE("a door opens only if what it needs can be reached first") {
    const std::map<char, SketchedObject> legend{{'d', flagged_door},
                                                {'s', bell_switch},
                                                {'g', {"door", {{"needs", "switches"}}}},
                                                {'f', {"door", {{"needs", "fairies"}}}},
                                                {'e', {"exit", {{"flag", "bell"}}}}};
    CHECK(verdict_on_row("1sdE", legend) == "ok");
    CHECK(verdict_on_row("1dsE", legend) == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("s1sgE", legend) == "ok");
    CHECK(verdict_on_row("s1gsE", legend) == "error: the exit cannot be reached @4");
    CHECK(verdict_on_row("F1fE", legend) == "ok");
    CHECK(verdict_on_row("1fFE", legend) == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("s#1e", legend) == "error: the exit can never wake @3");
}

TEST_CASE("routes go through one-way doors and teleporters only forward") {
    const std::map<char, SketchedObject> legend{{'w', {"door", {{"needs", "one_way"}, {"facing", "right"}}}},
                                                {'a', {"teleporter", {{"to", "far"}}}},
                                                {'z', {"teleporter", {}, "far"}}};
    CHECK(verdict_on_row("1w.E", legend) == "ok");
    CHECK(verdict_on_row("Ew.1", legend) == "error: the exit cannot be reached @0");
    CHECK(verdict_on_row("1a#zE", legend) == "ok");
    CHECK(verdict_on_row("1z#aE", legend) == "error: the exit cannot be reached @4");
}

TEST_CASE("a pit needs a rock, a cracked wall a spring, and walking against a slide magic") {
    CHECK(verdict_on_row("1.OE") == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("1rOE") == "ok");
    CHECK(verdict_on(SketchedFloor{{"1r...O.E"}, {}, {{"room_width", "4"}}}) == "error: the exit cannot be reached @7");
    CHECK(verdict_on_row("1XFE") == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("1FXE") == "ok");
    CHECK(verdict_on_row("1.>E") == "ok");
    CHECK(verdict_on_row("1.<E") == "error: the exit cannot be reached @3");
    CHECK(verdict_on_row("1P<E") == "ok");
}

TEST_CASE("a lift joins the planes, on a floor and in an arena") {
    CHECK(verdict_on(SketchedFloor{.rows = {"1L.LE"}, .upper = {"  .  "}}) == "ok");
    CHECK(verdict_on(SketchedFloor{.rows = {"1..LE"}, .upper = {"  .  "}}) == "error: the exit cannot be reached @4");
    CHECK(verdict_on_arena({{"1FL.LF2"}, {"   .   "}}) == "ok");
}

TEST_CASE("in an arena a pit parts the spawns, and a cracked wall does not") {
    CHECK(verdict_on_arena({{"1FOF2"}}) == "error: there is no route between the spawns, even through scenery @4");
    CHECK(verdict_on_arena({{"1FXF2"}}) == "ok");
    CHECK(verdict_on_arena({{"1F<>F2"}}).starts_with("error: there is no route between the spawns"));
}

TEST_CASE("a reference to something that is not there is an error") {
    CHECK(verdict_on_row("1aE.", {{'a', {"teleporter", {{"to", "far"}}}}}) ==
          "error: there is no teleporter named 'far' @1");
    CHECK(verdict_on_row("1.dE", {{'d', flagged_door}}) == "error: nothing sets the flag 'bell' @2");
    CHECK(verdict_on_row("1q.E", {{'q', {"quest", {{"title", "Ring"}, {"ends", "bell"}}}}}) ==
          "error: nothing sets the flag 'bell' @1");
    CHECK(verdict_on_row("1sgE", {{'s', {"switch", {{"group", "red"}}}},
                                  {'g', {"door", {{"needs", "switches"}, {"group", "blue"}}}}}) ==
          "error: the door needs switches of the group 'blue', but its room has none @2");
    CHECK(verdict_on_row("1.gE", {{'g', {"door", {{"needs", "torches"}}}}}) ==
          "error: the door needs torches, but its room has none @2");
    CHECK(verdict_on_row("1s.E", {{'s', {"switch", {{"press", "rock"}}}}}) ==
          "error: the switch needs a rock, but its room has none @1");
}

TEST_CASE("a flag may be set on another floor of the same folder or pack") {
    const std::string below = SketchedFloor{{"1s.E"}, {{'s', bell_switch}}}.text();
    const std::string above = SketchedFloor{{"1.dE"}, {{'d', flagged_door}}}.text();
    const TempFolder folder;
    const auto file = folder.write("2.tmx", above);
    folder.write(".1.tmx", below); // Hidden, so no part of the tower.
    CHECK(verdict_on(LevelSource{file}) == "error: nothing sets the flag 'bell' @2");
    folder.write("1.tmx", below);
    CHECK(verdict_on(LevelSource{file}) == "ok");

    Pack pack{.levels = {LevelSource::in_memory("1.tmx", below), LevelSource::in_memory("2.tmx", above)}};
    for (LevelSource& level : pack.levels)
        level.packed = shared_files({});
    const auto packed = folder.write("elsewhere/two.pack", pack_to_text(pack, "two.pack"));
    CHECK(verdict_on(levels_in(packed).at(1)) == "ok");
}

TEST_CASE("checking a folder's floors together reads their neighbours only once") {
    const std::string above = SketchedFloor{{"1.dE"}, {{'d', flagged_door}}}.text();
    const TempFolder folder;
    const auto below = folder.write("1.tmx", SketchedFloor{{"1s.E"}, {{'s', bell_switch}}}.text());
    KnownFlags known;
    CHECK(check_level({folder.write("2.tmx", above)}, shipped_folders(), size_from_header, &known).passes());
    remove(below);
    const LevelSource third{folder.write("3.tmx", above)};
    CHECK(check_level(third, shipped_folders(), size_from_header, &known).passes());
    CHECK_FALSE(check_level(third, shipped_folders()).passes());
}

TEST_CASE("a floor with too many orders of keys to try says so") {
    const SketchedFloor floor{
        {"1KKKKKKKKKKKKKKKE...............", "D#D#D#D#D#D#D#D#D#D#D#D#D#D#D#D#", ".#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#"}};
    CHECK(verdict_on(floor) == "warning: there are too many orders in which to spend the keys to try them all");
}

} // namespace two_swords
