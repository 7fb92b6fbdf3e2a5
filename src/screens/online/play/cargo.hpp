#pragma once

#include <two_swords/net/messages.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/progress/climb.hpp>
#include <two_swords/tiled/level_source.hpp>

#include <memory>
#include <string>
#include <vector>

// What travels from the host: its rules, and the arena or tower that is played. The host too plays by what it has
// packed, so that every PC has read the same bytes. Everything here throws FileError.

namespace two_swords {

struct Cargo {
    Parcel parcel;
    std::uint64_t mark = 0; // A hash of its bytes.
    Tower tower;            // For an arena, only a list of one level.

    const std::shared_ptr<const Level>& level() const { return tower.floors.front(); }
};

Cargo pack_cargo(const std::string& name, bool is_tower, const std::vector<LevelSource>& levels,
                 const Folders& folders);
Cargo unpack_cargo(Parcel parcel, const Folders& folders);

// Of the data folder's rules.xml.
HostsRules pack_house_rules(const Folders& folders);
std::shared_ptr<const Tuning> unpack_rules(const HostsRules& rules, const Folders& folders);

// All but its level's art and tune, which the parcel has.
std::string bare_replay(Recording recording);

} // namespace two_swords
