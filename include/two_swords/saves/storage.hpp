// All that the game keeps in the player's folder from one launch to the next. The disk has the last word: a change is
// made to what the files hold at that moment, with other windows locked out. One that cannot be saved stays in memory
// and is tried again, and the player is told.
#pragma once

#include <two_swords/progress/climbs.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/progress/tournament.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/saves/settings.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

class Storage {
public:
    // Makes the folder and writes settings.xml, on first launch.
    explicit Storage(const std::filesystem::path& folder);
    ~Storage();
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;

    // Twice a second, saves what has changed here and takes in what has changed on disk. References to what the
    // records, wars, climbs and tournament contain do not outlast this, or any saving.
    void tick();
    // The same, now. Returns whether everything is on disk.
    bool save();

    // To be changed in place.
    Settings& settings();

    const Records& records() const;
    void save_records(std::function<void(Records&)> change);

    // The unfinished wars, the latest first. There is more than one only if several windows have been open.
    const std::vector<War>& wars() const;
    // The one that the next war saved here will replace, so long as nobody else has changed it. At launch, the latest.
    const std::optional<War>& war() const;
    void take_up(const War& war);
    // The first of these leaves the writing to tick(). A war that is won is not kept.
    void change_war(const War& war);
    void save_war(const War& war);
    // After an EndRound: the war and the records, so that not even a kill can count the round in only one of them.
    void save_round(const War& war);

    const Climbs& climbs() const;
    // The saved climb that the next one of its climber and tower will replace, unless somebody else changes it.
    void take_up(const Climb& climb);
    // One that is over goes to the hall of fame.
    void save_climb(const Climb& climb);

    // The latest, even if it is won. It has no competitors if there has been none.
    const Tournament& tournament() const;
    // A new one, in its place.
    void save_tournament(const Tournament& tournament);
    // This leaves the writing to tick().
    void change_tournament(const TournamentAction& action);
    // After an EndRound in a make_bout_match(): the tournament and the records, both or neither.
    void save_tournament_round(const War& match, TournamentRound begun);

    // What has gone wrong since the last call, as sentences for the player.
    std::vector<std::string> take_messages();

private:
    struct Files;

    void replace_war(const War& war);

    std::vector<std::string> messages_;
    std::unique_ptr<Files> files_;
    std::optional<War> war_;
    std::optional<Climb> climb_;
    Ticks age_ = 0;
};

} // namespace two_swords
