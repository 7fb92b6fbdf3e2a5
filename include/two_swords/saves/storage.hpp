// All that the game keeps in the player's folder from one launch to the next. It is read once, at the start, and each
// part is written when asked. What is in memory stays right even if the disk fails, and the player is told.
#pragma once

#include <two_swords/progress/climbs.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/saves/saved_file.hpp>
#include <two_swords/saves/settings.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

class Storage {
public:
    // Makes the folder and writes settings.xml, on first launch.
    explicit Storage(const std::filesystem::path& folder);
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;

    Settings& settings() { return settings_; }
    // Does nothing if they have not changed since they were last read or saved.
    void save_settings();

    const Records& records() const { return records_; }
    void save_records(Records records);

    // The unfinished war, if there is one.
    const std::optional<War>& war() const { return war_; }
    void save_war(War war);
    void forget_war();

    const Climbs& climbs() const { return climbs_; }
    // Into its slot, or if it is over into the hall of fame.
    void save_climb(const Climb& climb);

    // What has gone wrong since the last call, as sentences for the player.
    std::vector<std::string> take_messages();

private:
    std::vector<std::string> messages_;
    SavedFile settings_file_;
    SavedFile records_file_;
    SavedFile war_file_;
    SavedFile climbs_file_;
    Settings settings_;
    Settings saved_settings_;
    Records records_;
    std::optional<War> war_;
    Climbs climbs_;
};

} // namespace two_swords
