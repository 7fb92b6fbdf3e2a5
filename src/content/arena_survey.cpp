#include <two_swords/content/arena_survey.hpp>

#include "catalogue_reading.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace two_swords {
namespace {

// Work is counted in cells rather than timed, so that a slice is the same on any machine.
constexpr std::size_t work_in_a_slice = 64'000;
constexpr std::size_t work_of_opening = 500;
constexpr std::size_t work_of_stamping = 20;

// A new list waits for news of one file in this many, so that making all of them costs a few times the last.
constexpr std::size_t files_to_one_of_news = 8;

// Returns how many were dropped.
std::size_t keep_only(LevelFileReports& reports, const std::vector<std::filesystem::path>& files) {
    return std::erase_if(reports, [&](const auto& known) {
        return !std::ranges::binary_search(files, std::filesystem::path{known.first});
    });
}

// The entry keeps its report alive.
SharedEntry shared_entry(const std::shared_ptr<const LevelFileReport>& report, const CatalogueEntry& entry) {
    return {report, &entry};
}

// An arena in the draw. A map is not read until it comes up.
struct ArenaTicket {
    std::filesystem::path map;
    SharedEntry packed;
};

class ArenaLottery {
public:
    ArenaLottery(const Folders& folders, const ArenaList& known) : folders_{&folders}, known_{&known} {
        const std::vector<std::filesystem::path> own = own_level_files(folders);
        for (const std::filesystem::path& file : own)
            enter(file);
        for (const std::filesystem::path& file : installed_level_files(folders)) {
            const std::filesystem::path namesake = folders.data / "levels" / file.filename();
            if (!std::ranges::binary_search(own, namesake) || !report_of(namesake)->replaces_namesake()) enter(file);
        }
    }

    bool empty() const { return tickets_.empty(); }

    // Takes a ticket out. Nothing if its level cannot be played.
    std::optional<LoadedArena> draw(Random& luck) {
        std::swap(tickets_[luck.below(static_cast<int>(tickets_.size()))], tickets_.back());
        const ArenaTicket ticket = std::move(tickets_.back());
        tickets_.pop_back();
        const LevelSource source = ticket.packed ? ticket.packed->source : LevelSource{ticket.map};
        LevelReading reading = read_level(source, *folders_);
        auto entry = describe_arena(source, reading);
        if (!entry || !entry->playable()) return std::nullopt;
        return LoadedArena{ticket.packed ? ticket.packed : std::make_shared<const CatalogueEntry>(std::move(*entry)),
                           std::make_shared<const Level>(std::move(reading.level))};
    }

private:
    std::shared_ptr<const LevelFileReport> report_of(const std::filesystem::path& file) const {
        const auto found = known_->packs.find(file.native());
        if (found != known_->packs.end() && found->second->is_up_to_date(file)) return found->second;
        return std::make_shared<const LevelFileReport>(report_on(file, *folders_));
    }

    void enter(const std::filesystem::path& file) {
        if (has_map_extension(file)) return tickets_.push_back({.map = file});
        const auto report = report_of(file);
        for (const CatalogueEntry& entry : report->arenas)
            if (entry.playable()) tickets_.push_back({.packed = shared_entry(report, entry)});
    }

    const Folders* folders_;
    const ArenaList* known_;
    std::vector<ArenaTicket> tickets_;
};

} // namespace

void ArenaSurvey::begin() {
    const std::vector<std::filesystem::path> own = own_level_files(folders_);
    const std::vector<std::filesystem::path> installed = installed_level_files(folders_);
    news_ += keep_only(own_, own) + keep_only(installed_, installed);

    std::set<std::filesystem::path> installed_names;
    for (const std::filesystem::path& file : installed)
        installed_names.insert(file.filename());
    const auto urgency_of = [&](const std::filesystem::path& file) {
        return file.stem() == first_arena ? 2 : installed_names.contains(file.filename()) ? 1 : 0;
    };
    files_.clear();
    next_ = 0;
    for (const std::filesystem::path& file : own)
        files_.push_back({file, false, urgency_of(file)});
    for (const std::filesystem::path& file : installed)
        files_.push_back({file, true, urgency_of(file)});
    std::ranges::stable_sort(files_, std::greater{}, &File::urgency);
}

std::optional<ArenaList> ArenaSurvey::read_on() {
    for (std::size_t work = 0; work < work_in_a_slice && files_left() > 0;) {
        const File& file = files_[next_++];
        work += look_at(file);
        // The next file may take seconds, which what is more urgent should not wait for.
        if (news_ > 0 && files_left() > 0 && files_[next_].urgency < file.urgency) break;
    }
    if (news_ == 0 || (files_left() > 0 && news_ * files_to_one_of_news < own_.size() + installed_.size())) return {};
    news_ = 0;
    return list();
}

// Returns the work that it took.
std::size_t ArenaSurvey::look_at(const File& file) {
    std::shared_ptr<const LevelFileReport>& report = (file.is_installed ? installed_ : own_)[file.path.native()];
    if (report && report->is_up_to_date(file.path)) return work_of_stamping;
    report = std::make_shared<const LevelFileReport>(report_on(file.path, folders_));
    ++news_;
    return work_of_opening * std::max<std::size_t>(report->arenas.size(), 1) + report->cells_read;
}

ArenaList ArenaSurvey::list() const {
    ArenaList list;
    std::multimap<decltype(listing_order({})), SharedEntry> in_order;
    const auto add = [&](const LevelFileReports::value_type& known) {
        if (known.second->is_pack) list.packs.insert(known);
        for (const CatalogueEntry& entry : known.second->arenas)
            in_order.emplace(listing_order(entry), shared_entry(known.second, entry));
    };
    std::ranges::for_each(own_, add);
    for (const auto& known : installed_) {
        const auto namesake =
            own_.find((folders_.data / "levels" / std::filesystem::path{known.first}.filename()).native());
        if (namesake == own_.end() || !namesake->second->replaces_namesake()) add(known);
    }
    list.arenas.reserve(in_order.size());
    for (auto& [order, entry] : in_order)
        list.arenas.push_back(std::move(entry));
    return list;
}

std::optional<LoadedArena> draw_arena(const Folders& folders, Random luck, ArenaNeeds needs, const ArenaList& known) {
    for (ArenaLottery lottery{folders, known}; !lottery.empty();)
        if (auto arena = lottery.draw(luck); arena && needs.are_met_by(*arena->entry)) return arena;
    return std::nullopt;
}

} // namespace two_swords
