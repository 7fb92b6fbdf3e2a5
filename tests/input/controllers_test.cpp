#include "desk.hpp"

#include <two_swords/progress/controller.hpp>

namespace two_swords {

TEST_CASE("a seat's buttons go to whichever participant it controls, and to no other") {
    Desk desk;
    tap_key(SDL_SCANCODE_F);
    desk.frame();
    const Command attack = Command::of(Button::attack);
    CHECK(desk.input.commands(seated()) == Commands{{attack}});
    CHECK(desk.input.commands({{Skill::hard, Seat::two, Recorded{}, Seat::one}}) == Commands{{{{}, {}, {}, attack}}});
}

} // namespace two_swords
