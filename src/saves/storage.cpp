#include <two_swords/saves/storage.hpp>

#include "progress_files.hpp"
#include "saved_value.hpp"
#include "settings_file.hpp"
#include "tournament_file.hpp"
#include "war_files.hpp"

#include <two_swords/platform/folder_lock.hpp>
#include <two_swords/platform/safe_write.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Ticks ticks_between_syncs = 30;
// Another window holds the lock for a few writes, unless it has been stopped.
constexpr std::chrono::seconds lock_patience{2};

// What a file would give back for it, which is what to look for in one.
template <typename Value>
Value as_saved(const Value& value) {
    tinyxml2::XMLDocument document;
    return read_from<Value>(written_in(document, value));
}

// What is to become of the files that go with the records.
struct Journal {
    std::vector<WarChange> wars;
    std::optional<TournamentChange> tournament;

    bool empty() const { return wars.empty() && !tournament; }
};

void describe_journal(SavedNode root, Journal& journal) {
    describe(root, journal.wars);
    describe(root, journal.tournament);
}

} // namespace

struct Storage::Files {
    Files(const std::filesystem::path& data, std::vector<std::string>& messages)
        : folder{data}, settings{data / "settings.xml", messages},
          records{{data / "profiles.xml", {"profiles", 1}, messages}}, wars{data, messages},
          climbs{{data / "climbs.xml", {"climbs", 1}, messages}},
          tournament{{data / "tournament.xml", tournament_format(), messages}} {}

    bool is_saved() const {
        return settings.is_saved() && records.is_saved() && wars.unsaved().empty() && climbs.is_saved() &&
               tournament.is_saved();
    }

    // All of these need the folder's lock. `by_default` is for a file that has no progress waiting to be written to it.
    void refresh(IfDamaged by_default);
    void write_progress();
    void insist_on_settings();

    std::filesystem::path folder;
    SettingsFile settings;
    SavedValue<Records> records;
    WarFiles wars;
    SavedValue<Climbs> climbs;
    SavedValue<Tournament> tournament;
    bool has_journal = false; // See write_progress().
};

void Storage::Files::refresh(IfDamaged by_default) {
    const auto if_damaged = [&](bool is_saved) { return is_saved ? by_default : IfDamaged::mend; };
    settings.refresh(by_default);
    Journal journal;
    if (records.refresh(if_damaged(records.is_saved()), [&](SavedNode root) { describe_journal(root, journal); })) {
        has_journal = !journal.empty();
        wars.inherit(journal.wars);
        if (journal.tournament)
            tournament.inherit([change = *journal.tournament](Tournament& saved) {
                if (saved == change.before) saved = change.after;
            });
    }
    wars.refresh(if_damaged(wars.unsaved().empty()));
    climbs.refresh(if_damaged(climbs.is_saved()));
    tournament.refresh(if_damaged(tournament.is_saved()));
}

// Two files cannot be replaced at once. So the write that counts a round in the records also holds a journal of what is
// to become of its war or tournament. Whoever next has the lock and still finds a journal there carries it out.
void Storage::Files::write_progress() {
    const auto write_records = [this] {
        Journal journal{wars.unsaved()};
        if (!tournament.is_saved()) journal.tournament = {tournament.on_disk(), tournament.get()};
        if (records.write([&](SavedNode root) { describe_journal(root, journal); })) has_journal = !journal.empty();
    };
    if (!records.is_saved()) write_records();
    wars.write();
    if (!tournament.is_saved()) tournament.write();
    if (has_journal) write_records();
    if (!climbs.is_saved()) climbs.write();
}

void Storage::Files::insist_on_settings() {
    if (settings.is_saved()) return;
    settings.refresh(IfDamaged::mend);
    settings.write();
}

Storage::Storage(const std::filesystem::path& folder) : files_{std::make_unique<Files>(folder, messages_)} {
    std::error_code ignored;
    create_directories(folder, ignored);
    const FolderLock lock{folder, lock_patience};
    files_->refresh(lock.is_busy() ? IfDamaged::leave : IfDamaged::mend);
    if (!wars().empty()) war_ = wars().front();
    if (lock.is_busy()) return;
    files_->write_progress();
    if (files_->settings.is_absent()) files_->settings.write();
    for (const char* inner : {"", "replays", "recovery", "screenshots", "moments"})
        remove_abandoned_writes(folder / inner);
}

Storage::~Storage() = default;

void Storage::tick() {
    if (++age_ % ticks_between_syncs != 0) return;
    if (const FolderLock lock{files_->folder, {}}; !lock.is_busy()) {
        files_->refresh(IfDamaged::leave);
        files_->write_progress();
        // A window that is dragged is no reason to set aside a file that somebody is editing.
        if (!files_->settings.is_saved() && !files_->settings.is_left_alone()) files_->settings.write();
    }
}

bool Storage::save() {
    if (const FolderLock lock{files_->folder, lock_patience}; !lock.is_busy()) {
        files_->refresh(IfDamaged::leave);
        files_->write_progress();
        files_->insist_on_settings();
    } else if (!files_->is_saved()) {
        messages_.emplace_back("Saving must wait: another copy of the game is holding the data folder.");
    }
    return files_->is_saved();
}

Settings& Storage::settings() {
    return files_->settings.get();
}

const Records& Storage::records() const {
    return files_->records.get();
}

void Storage::save_records(std::function<void(Records&)> change) {
    files_->records.change(std::move(change));
    save();
}

const std::vector<War>& Storage::wars() const {
    return files_->wars.wars();
}

const std::optional<War>& Storage::war() const {
    static const std::optional<War> none;
    return std::ranges::any_of(wars(), [&](const War& war) { return war == war_; }) ? war_ : none;
}

void Storage::take_up(const War& war) {
    war_ = war;
}

void Storage::change_war(const War& war) {
    if (war != war_) replace_war(war);
}

void Storage::replace_war(const War& war) {
    const std::optional<War> after = victor(war) ? std::nullopt : std::optional{as_saved(war)};
    files_->wars.change({std::exchange(war_, after), after});
}

void Storage::save_war(const War& war) {
    replace_war(war);
    save();
}

void Storage::save_round(const War& war) {
    replace_war(war);
    save_records([war](Records& records) { record_last_round(records, war); });
}

const Climbs& Storage::climbs() const {
    return files_->climbs.get();
}

void Storage::take_up(const Climb& climb) {
    climb_ = climb;
}

void Storage::save_climb(const Climb& climb) {
    const Climb after = climb.over() ? climb : as_saved(Climbs{{climb}}).slots.front();
    files_->climbs.change(
        [before = std::exchange(climb_, after), after](Climbs& climbs) { record_climb(climbs, after, before); });
    save();
}

const Tournament& Storage::tournament() const {
    return files_->tournament.get();
}

void Storage::save_tournament(const Tournament& tournament) {
    files_->tournament.change([drawn = as_saved(tournament)](Tournament& saved) { saved = drawn; });
    save();
}

void Storage::change_tournament(const TournamentAction& action) {
    // Not to one that another window has drawn meanwhile.
    files_->tournament.change([action, seed = tournament().seed](Tournament& saved) {
        if (saved.seed == seed) saved.apply(action);
    });
}

void Storage::save_tournament_round(const War& match, TournamentRound begun) {
    change_tournament(last_round_of(match, begun));
    save_records([match](Records& records) { record_quick_round(records, match); });
}

std::vector<std::string> Storage::take_messages() {
    return std::exchange(messages_, {});
}

} // namespace two_swords
