#include "support/catch.hpp"

#include <two_swords/replay/script.hpp>
#include <two_swords/text/error.hpp>

using namespace two_swords;

TEST_CASE("a script gives the buttons that a player holds from a tick on") {
    const Script script =
        parse_script("# tick player buttons\n0  p1 right\n30 p1 right+attack\n30 p2 up\n31 p1 -\n", "s");
    Commands held;
    const auto at = [&](Ticks tick) { return follow_script(script, tick, held), held[Participant::one]; };
    CHECK(at(0) == Command::of(Button::right));
    CHECK(at(29) == Command::of(Button::right));
    CHECK(at(30) == Command::of(Button::right, Button::attack));
    CHECK(at(31).empty());
    CHECK(held[Participant::two] == Command::of(Button::up));
}

TEST_CASE("a script reads the same however it was typed") {
    CHECK(parse_script("\xEF\xBB\xBF\r\n\t5\tP1  Right + Attack # now\r\n", "s") ==
          parse_script("5 p1 right+attack", "s"));
}

TEST_CASE("a bad script line is refused with its number and cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"\n5 p1", "s:2: error: expected a tick, a player and buttons, as in '30 p1 right+attack'; '-' is no buttons"},
        {"-1 p1 up", "s:1: error: the tick must be a whole number from 0, not '-1'"},
        {"9 p1 up\n3 p2 up", "s:2: error: tick 3 comes after tick 9; ticks must be in order"},
        {"0 p5 up", "s:1: error: unknown player 'p5'; use p1, p2, p3 or p4"},
        {"0 p4 up", "s:1: error: the round has no p4; add one with --p4"},
    }));
    CHECK_THROWS_WITH(parse_script(text, "s", 3), message);
}
