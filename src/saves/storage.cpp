#include <two_swords/saves/storage.hpp>

#include "progress_files.hpp"

#include <utility>

namespace two_swords {
namespace {

template <typename Saved>
DescribeSaved described(Saved& saved) {
    return [&saved](SavedNode root) { describe(root, saved); };
}

} // namespace

Storage::Storage(const std::filesystem::path& folder)
    : settings_file_{folder / "settings.xml", {"settings", 1}, messages_},
      records_file_{folder / "profiles.xml", {"profiles", 1}, messages_},
      war_file_{folder / "war.xml", {"war", 1}, messages_},
      climbs_file_{folder / "climbs.xml", {"climbs", 1}, messages_} {
    if (!settings_file_.load(described(settings_)) && settings_file_.is_absent())
        settings_file_.save(described(settings_));
    saved_settings_ = settings_;
    records_file_.load(described(records_));
    climbs_file_.load(described(climbs_));
    if (War war; war_file_.load(described(war))) war_ = std::move(war);
}

void Storage::save_settings() {
    // A failure is not tried again until the next change, so that the player is told of it once.
    if (settings_ == saved_settings_) return;
    saved_settings_ = settings_;
    settings_file_.save(described(saved_settings_));
}

void Storage::save_records(Records records) {
    records_ = std::move(records);
    records_file_.save(described(records_));
}

void Storage::save_war(War war) {
    war_ = std::move(war);
    war_file_.save(described(*war_));
}

void Storage::forget_war() {
    war_.reset();
    war_file_.remove();
}

void Storage::save_climb(const Climb& climb) {
    record_climb(climbs_, climb);
    climbs_file_.save(described(climbs_));
}

std::vector<std::string> Storage::take_messages() {
    return std::exchange(messages_, {});
}

} // namespace two_swords
