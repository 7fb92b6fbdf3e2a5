// The practice dummy: a rival who does one simple thing for as long as it is told to.
#pragma once

#include <two_swords/world/world.hpp>

namespace two_swords {

enum class DummyOrder : std::uint8_t { stand, shield, swing, walk };
constexpr auto enum_names(DummyOrder) {
    return name_list("stand", "shield", "swing", "walk");
}

// The buttons of participant two.
Command dummy_command(const World& world, DummyOrder order);

} // namespace two_swords
