// What a floor's objects say: pages of words, and in a scene the directions by which its figures move meanwhile.
#pragma once

#include <two_swords/core/enums.hpp>
#include <two_swords/core/geometry.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

enum class Business : std::uint8_t { walks, faces, strikes, roars, kneels, rises, appears, vanishes, waits };
constexpr auto enum_names(Business) {
    return name_list("walks", "faces", "strikes", "roars", "kneels", "rises", "appears", "vanishes", "waits");
}

constexpr std::string_view the_climbers = "you";

// Such as "{warden walks 4 2}". It is only shown: the world knows nothing of it.
struct StageDirection {
    std::string who; // the_climbers, or the name or kind of an enemy of the room.
    Business business = Business::waits;
    Cell cell;                       // In the room, for a walk.
    Direction way = Direction::down; // To face.
};

// One box of dialogue.
struct SpokenPage {
    std::string speaker; // May be empty.
    std::string words;   // Empty only if there are directions.
    std::vector<StageDirection> directions;
};

// If it is `staged`, whatever in braces reads as a direction is taken out of the words.
std::vector<SpokenPage> pages_of(std::string_view text, bool staged);

// The pieces between any of the separators, without their margins, but for blank ones.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators);

} // namespace two_swords
