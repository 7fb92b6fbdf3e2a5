#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"

#include <two_swords/screens/round_screen.hpp>

namespace two_swords {

TEST_CASE_METHOD(Sofa, "on a small arena PageDown goes round stacked, side by side and shared") {
    const auto level = std::make_shared<const Level>(level_from_text({"1......2"}));
    game.open(make_round_screen(context, {{.level = level, .tuning = context.tuning}}));
    const Options before = context.options;
    press({"PageDown"});
    CHECK((context.options.always_split && context.options.split == Split::stacked));
    storage.save();
    CHECK(Storage{data.path()}.settings().options.always_split);
    press({"PageDown"});
    CHECK((context.options.always_split && context.options.split == Split::side_by_side));
    press({"PageDown"});
    CHECK(context.options == before);
}

TEST_CASE_METHOD(Sofa, "on a large arena PageDown only turns the split") {
    Level level = Level::blank(60, 60);
    level.spawns = {Spawn{{{5, 5}}}, Spawn{{{9, 9}}}};
    game.open(make_round_screen(context, {{.level = std::make_shared<const Level>(level), .tuning = context.tuning}}));
    press({"PageDown"});
    CHECK(context.options == Options{.split = Split::stacked});
}

} // namespace two_swords
