// What a hero brings onto a floor of the Tower besides a loadout: what they have done so far, and what it has earned
// them. It goes by names, never by numbers in a list, so that it still means the same after a floor has been edited.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace two_swords {

// One thing that stays done: an opened door or chest, a taken key or treasure, a broken wall, a beaten boss.
struct Memo {
    int floor = 1;
    Cell room;        // Counted in rooms.
    std::string what; // The object's name, or else its type and its cell within the room: "door 4,0".

    bool operator==(const Memo&) const = default;
};

struct Carried {
    std::vector<Memo> memos;
    std::vector<std::string> flags;
    int experience = 0;
    int score = 0;
    Memo save_point; // Where to start. If it is no save point of this floor, the spawn is.

    bool has_flag(const std::string& flag) const { return std::ranges::find(flags, flag) != flags.end(); }
    void set_flag(const std::string& flag) {
        if (!has_flag(flag)) flags.push_back(flag);
    }

    bool operator==(const Carried&) const = default;
};

} // namespace two_swords
