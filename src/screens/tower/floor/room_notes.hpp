// Words along the foot of a room, which do not stop play: a hint, what a hero could buy, or what takes two.
#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/world/world.hpp>

#include <optional>
#include <string>

namespace two_swords {

class Input;

struct RoomNote {
    std::string icon;
    std::string words;
};

// As the shop of a war would explain it, but with no talk of rounds.
std::string item_help(Item item, const Tuning& tuning);

// On what a partner needs, or on the stall or the door for two that a hero is facing.
std::optional<RoomNote> note_on(const World& world, const Input& input);

// On parchment. It holds three lines.
void draw_note(const Ui& ui, Rect area, const RoomNote& note);
constexpr int note_height = 42;

void draw_room_note(const Ui& ui, const RoomNote& note);

} // namespace two_swords
