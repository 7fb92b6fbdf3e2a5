#include "duel.hpp"
#include "support/catch.hpp"
#include "support/obstacle_course.hpp"

namespace two_swords {
namespace {

// The rival takes up a place beyond a moat, where they cannot touch the bot or its fairies.
std::vector<Command> commands_facing(Skill skill, bool vanished, Button first_way, int fairies) {
    Level level = open_field();
    for (int y = 0; y < level.height; ++y)
        level.edit({14, y}).terrain[Plane::lower] = Terrain::water;
    level.spawns[Participant::two].spot.cell.x = 15;
    level.springs.push_back({{6, 3}});
    Style style = style_of(skill);
    style.daring = style.cunning = 99;
    Duel duel{style, level};
    duel.p1().give(Item::bow).give(Item::badge).with_fairies(3);
    duel.p2().with_fairies(fairies).hold(first_way);
    for (int hoods = 0; vanished && hoods < 5; ++hoods)
        duel.p2().give(Status::vanished);
    std::vector<Command> sent = duel.play(1_seconds);
    duel.p2().release(first_way);
    std::ranges::copy(duel.play(40_seconds), std::back_inserter(sent));
    return sent;
}

std::vector<Command> commands_on_course(std::uint64_t seed) {
    Setup setup = Arena::plain_setup();
    setup.seed = seed;
    return Duel{style_of(Skill::normal), obstacle_course(1), setup}.play(20_seconds);
}

} // namespace

TEST_CASE("a vanished rival's position and chain do not affect a bot's commands") {
    const Skill skill = GENERATE(Skill::easy, Skill::normal, Skill::hard);
    CHECK((commands_facing(skill, true, Button::up, 0) == commands_facing(skill, true, Button::down, 6)));
    CHECK((commands_facing(skill, false, Button::up, 0) != commands_facing(skill, false, Button::down, 6)));
}

TEST_CASE("a bot cannot tell what the world's next random number will be") {
    Duel duel{relentless(), open_field()};
    Duel other_luck = duel;
    other_luck.world.random.state += 1;
    CHECK((duel.play(10_seconds) == other_luck.play(10_seconds)));
}

TEST_CASE("no bot reacts to the rival in less than ten ticks, whatever its style asks for") {
    Style style = relentless();
    style.reaction = GENERATE(0, quickest_reaction, slowest_reaction);
    Duel duel{style, open_field()};
    duel.p1()->magic = 0;
    duel.play(60);
    // The rival steps aside, at each moment of the bot's approach in turn.
    Ticks quickest = never;
    for (int moment = 0; moment < 80; ++moment, duel.play(1)) {
        Duel calm = duel;
        Duel surprised = duel;
        surprised.p2().hold(Button::up);
        calm.play(1);
        surprised.play(1);
        Ticks delay = 0;
        while (delay < 1_seconds && calm.play_tick() == surprised.play_tick())
            ++delay;
        quickest = std::min(quickest, delay);
    }
    CHECK(quickest >= std::max(style.reaction, 10));
    CHECK(quickest <= std::max(style.reaction, 10) + 15);
}

TEST_CASE("a bot plays the same from the same seed, and otherwise from another") {
    CHECK((commands_on_course(7) == commands_on_course(7)));
    CHECK((commands_on_course(7) != commands_on_course(8)));
}

TEST_CASE("a copy of a bot plays on as the original does") {
    Duel duel{style_of(Skill::hard), obstacle_course(2)};
    duel.play(5_seconds);
    Duel copy = duel;
    const std::vector<Command> sent = duel.play(10_seconds);
    CHECK((copy.play(10_seconds) == sent));
}

TEST_CASE("a bot carries on when the world is put back to an earlier moment") {
    Duel duel{plain_hunter(), obstacle_course(3)};
    const World start = duel.world;
    REQUIRE(duel.wins(120_seconds));
    duel.world = start;
    CHECK(duel.wins(120_seconds));
}

} // namespace two_swords
