// What is said in the Tower, a box at a time, beside the speaker's portrait. The world waits meanwhile.
#pragma once

#include "staging.hpp"
#include "tower/outside.hpp"

#include <two_swords/core/seat.hpp>
#include <two_swords/progress/climb.hpp>
#include <two_swords/ui/screen.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <functional>

namespace two_swords {

class Input;

struct Remark {
    std::string speaker;
    std::string portrait; // A sprite, or empty.
    std::string words;    // With none, nothing is shown until its directions have been carried out.
    std::vector<StageDirection> directions;
};

struct Dialogue {
    std::vector<Remark> remarks;
    bool is_scene = false; // It is set under a black bar with its title.
    std::string title;
    bool at_top = false;                  // Of the room, to leave the hero in sight.
    std::optional<Hour> outside;          // If given, it is told over the Tower's picture instead of the room.
    Ascent climbers;                      // Who is seen there.
    Seats hearers = Seats::of(Seat::one); // Whose buttons are named.
    std::shared_ptr<Staging> staging;     // If given, it takes the directions.
    std::function<void()> on_tick;        // If given, it keeps the room below alive.
    std::unique_ptr<Screen> next;         // If given, it takes the dialogue's place.
};

// One of an object's texts, with a portrait for each speaker who can be found in the tower.
std::vector<Remark> remarks_of(const Tower& tower, const FloorObject& object, Saying saying, HeroLook hero,
                               const std::string& climber);

// With the hearers' own buttons in place of "{attack}" and the like.
std::string with_buttons_named(std::string words, const Input& input, Seats hearers);

std::unique_ptr<Screen> make_dialogue_screen(Context& context, Dialogue dialogue);

} // namespace two_swords
