#include "device.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/audio/audio.hpp>

#include <cstdlib>
#include <string>

namespace two_swords {
namespace {

constexpr Participants both = Participants::of(Participant::one, Participant::two);

// Player 1 swings at the air, out of earshot of player 2.
Heard lone_swing(const Audience& audience) {
    const Tape tape;
    const Options options;
    Audio audio{shipped_folders(), options, false};
    const std::string corridor = "1" + std::string(40, '.') + "2";
    Arena arena{corridor};
    arena.p1().hold(Button::attack);
    Events events;
    for (Ticks tick = 0; tick < 1_seconds; ++tick) {
        step(arena.world, arena.commands, events);
        audio.hear(arena.world, events, audience);
        audio.tick();
    }
    return tape.listen();
}

} // namespace

TEST_CASE("side by side, a swing in a round comes mostly out of that player's speaker") {
    const Heard heard = lone_swing({both, Participants::of(Participant::one), Participants::of(Participant::two)});
    CHECK(heard.right > 0);
    CHECK(heard.left > 2 * heard.right);
}

TEST_CASE("with the views stacked, a swing in a round comes out of both speakers alike") {
    const Heard heard = lone_swing({both});
    CHECK(heard.left > 0);
    CHECK(std::abs(heard.left - heard.right) < heard.left / 20);
}

TEST_CASE("a swing in a round is not heard by someone who watches only the distant rival") {
    CHECK(lone_swing({Participants::of(Participant::two)}).left == 0);
}

} // namespace two_swords
