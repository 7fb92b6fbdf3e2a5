// settings.xml: the options, each player's bindings, and the window's place.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/saves/bindings.hpp>
#include <two_swords/saves/options.hpp>
#include <two_swords/xml/saved_node.hpp>

#include <string>

namespace two_swords {

// Where the player last left the window. It is not among the options, since one window should not follow another.
struct Placement {
    std::optional<Point> corner; // On the desktop, across all its displays.
    std::optional<Point> size;
    int scale = Options{}.scale; // The size counts only while the option is still this.
    bool maximised = false;

    bool operator==(const Placement&) const = default;
};

struct OnlineSettings {
    static constexpr int longest_delay = 12;

    std::string name;               // Empty for a number.
    std::optional<int> input_delay; // In ticks. Nothing to go by the ping.
    std::string invitation;         // The last that was taken up, so that coming back needs no typing.

    bool operator==(const OnlineSettings&) const = default;
};

struct Settings {
    Options options;
    PerSeat<Bindings> bindings = default_bindings();
    Placement placement;
    OnlineSettings online;

    bool operator==(const Settings&) const = default;
};

void describe(SavedNode root, Settings& settings);

} // namespace two_swords
