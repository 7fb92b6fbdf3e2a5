// Words along the foot of a room, which do not stop play: a hint, or what a hero could buy.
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

// Of the stall that a hero is facing, if any.
std::optional<RoomNote> note_on_ware(const World& world, const Input& input);

// On parchment. It holds three lines.
void draw_note(const Ui& ui, Rect area, const RoomNote& note);
constexpr int note_height = 42;

void draw_room_note(const Ui& ui, const RoomNote& note);

} // namespace two_swords
