// What the menus put into words, and that it fits where they put it.
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "war/arena_card.hpp"

#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/phrases.hpp>

namespace two_swords {

TEST_CASE("time gone by is rounded down, and time left is rounded up") {
    CHECK(clock_time(67_seconds + 59) == "1:07");
    CHECK(clock_time(7245_seconds) == "2:00:45");
    CHECK(time_left(1) == "0:01");
    CHECK(time_left(0) == "0:00");
    CHECK(time_left(60_seconds) == "1:00");
}

TEST_CASE("an arena with no description is described by what is in it") {
    const auto words_for = [](const TestMap& map) { return describe_contents(read_map_text(map.text()).level); };
    CHECK(words_for({{"1...2"}}) == "A glade with no fairy spring.");
    CHECK(words_for({{"1.F.2", "~...."}}) == "A glade with 1 fairy spring and water.");
    CHECK(words_for({{"1F.F2", "~...S"}}) == "A glade with 2 fairy springs, high ground and water.");
}

TEST_CASE_METHOD(Sofa, "a player's card names all five buttons within its width, however long the keys' names") {
    constexpr int width = 224;
    PerSeat<Bindings> bindings = default_bindings();
    const bool long_names = GENERATE(false, true);
    if (long_names) {
        BindingTable& keys = bindings[Seat::two].keys;
        keys[PlayerAction::up] = keys_called("home");
        keys[PlayerAction::bomb] = keys_called("backspace");
        keys[PlayerAction::magic] = keys_called("semicolon");
    }
    context.input.set_bindings(bindings);

    std::string said;
    for (const std::vector<Hint>& line : button_lines(context.text, context.input, Seat::two, width)) {
        CHECK(hints_width(context.text, line) <= width);
        for (const Hint& each : line)
            said += (long_names ? "" : each.caps.at(0).label + ": ") + each.meaning + ". ";
    }
    CHECK(said == (long_names ? "Move. Attack. Bomb. Magic. Shield. "
                              : "Arrows: Move. Comma: Attack. Period: Bomb. /: Magic. R Shift: Shield. "));
}

} // namespace two_swords
