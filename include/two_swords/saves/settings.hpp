// settings.xml: the options, and each player's bindings.
#pragma once

#include <two_swords/saves/bindings.hpp>
#include <two_swords/saves/options.hpp>
#include <two_swords/xml/saved_node.hpp>

namespace two_swords {

struct Settings {
    Options options;
    PerSeat<Bindings> bindings = default_bindings();

    bool operator==(const Settings&) const = default;
};

void describe(SavedNode root, Settings& settings);

} // namespace two_swords
