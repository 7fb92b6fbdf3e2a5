// Finds the buttons that take a world to a goal, by trying short moves on copies of it, the most promising first.
// Being hurt is not ruled out, only made dear.
#pragma once

#include "escort.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace two_swords {

// What is held on each tick.
using Presses = std::vector<Command>;

// What a goal may call for, beyond walking, waiting and the shield.
enum class Deed : std::uint8_t { swings, throws, shoots, lays, flings, dashes };
constexpr auto enum_names(Deed) {
    return name_list("swings", "throws", "shoots", "lays", "flings", "dashes");
}
using Means = EnumSet<Deed>;

struct Goal {
    std::function<bool(const World&, const Events&)> met;
    std::function<int(const World&)> distance; // Roughly, in pixels still to walk.
    Means means;
};

// Nothing if no way was found within a few thousand tries.
std::optional<Presses> find_presses(const World& start, Lead lead, const Goal& goal);

// The same, but failing that, some safe way to get nearer. It is never empty.
Presses best_effort(const World& start, Lead lead, const Goal& goal, std::size_t tries);

} // namespace two_swords
