// settings.xml: the options, and each player's bindings.
#pragma once

#include <two_swords/formats/bindings.hpp>
#include <two_swords/formats/options.hpp>
#include <two_swords/formats/xml.hpp>

#include <vector>

namespace two_swords {

struct Settings {
    Options options;
    PerSeat<Bindings> bindings = default_bindings();

    bool operator==(const Settings&) const = default;
};

constexpr const char* settings_root = "settings";
constexpr int settings_version = 1;

// A bad value is left at its default and added to `problems`. The root's version is the caller's to check.
Settings read_settings(const XmlFile& file, std::vector<FileError>& problems);

// Writes into the root element, empty or as it was read, and leaves alone whatever in it is unknown.
void write_settings(const Settings& settings, XmlElement& root);

} // namespace two_swords
