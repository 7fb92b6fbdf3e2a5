// The ground as it now stands, for a bot that must find its own way. docs/command-line.md has the legend.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace two_swords {

struct World;

nlohmann::ordered_json map_json(const World& world);

} // namespace two_swords
