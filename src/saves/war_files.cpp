#include "war_files.hpp"

#include "progress_files.hpp"

#include <two_swords/platform/platform.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

std::string war_file_name(int number) {
    return number == 1 ? "war.xml" : fmt::format("war-{}.xml", number);
}

std::optional<int> war_file_number(const std::string& name) {
    const auto number = name.starts_with("war-") ? parse_integer(name.substr(4, name.find('.') - 4)) : 1;
    if (!number || *number < 1 || *number > most_war_files) return std::nullopt;
    return name == war_file_name(static_cast<int>(*number)) ? std::optional{static_cast<int>(*number)} : std::nullopt;
}

void describe_if_any(SavedNode node, const char* name, std::optional<War>& war) {
    for (const SavedNode child : node.repeated(name, war ? 1 : 0))
        describe(child, war ? *war : war.emplace());
}

} // namespace

void describe(SavedNode root, std::vector<WarChange>& changes) {
    const std::vector<SavedNode> nodes = root.repeated("unsaved_war", changes.size());
    // No game writes more than it has files for.
    changes.resize(std::min<std::size_t>(nodes.size(), most_war_files));
    for (std::size_t index = 0; index < changes.size(); ++index) {
        describe_if_any(nodes[index], "before", changes[index].before);
        describe_if_any(nodes[index], "after", changes[index].after);
    }
}

WarFiles::WarFiles(std::filesystem::path folder, std::vector<std::string>& messages)
    : folder_{std::move(folder)}, messages_{messages} {}

void WarFiles::change(WarChange change) {
    if (!unsaved_.empty() && change.before && unsaved_.back().after == change.before)
        unsaved_.back().after = std::move(change.after);
    else
        unsaved_.push_back(std::move(change));
    list();
}

void WarFiles::inherit(const std::vector<WarChange>& changes) {
    unsaved_.insert(unsaved_.begin(), changes.begin(), changes.end());
    list();
}

void WarFiles::refresh(IfDamaged if_damaged) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder_, error}, end; !error && entry != end; entry.increment(error))
        if (const auto number = war_file_number(entry->path().filename().string())) slot(*number);

    bool any_changed = false;
    for (auto& [number, each] : slots_) {
        std::optional<War> fresh;
        if (!each.file.read_if_changed([&](SavedNode root) { describe(root, fresh.emplace()); }, if_damaged)) continue;
        each.war = std::move(fresh);
        any_changed = true;
    }
    if (any_changed) list();
}

void WarFiles::write() {
    if (unsaved_.empty()) return;
    while (!unsaved_.empty() && write(unsaved_.front()))
        unsaved_.erase(unsaved_.begin());
    list();
}

bool WarFiles::write(const WarChange& change) {
    Slot* place = slot_holding(change.before);
    if (const Slot* twin = slot_holding(change.after); twin || !change.after) {
        if (!place || place == twin) return true;
        if (!place->file.remove()) return false;
        place->war.reset();
        return true;
    }

    War war = *change.after;
    const bool has_forked = !place && std::ranges::any_of(slots_, [&](const auto& each) {
        return each.second.war && each.second.war->seed == war.seed;
    });
    if (!place) place = free_slot();
    if (!place || !place->file.write([&](SavedNode root) { describe(root, war); })) return false;
    place->war = std::move(war);
    if (has_forked)
        messages_.push_back(fmt::format("This war's file was changed elsewhere. Both are kept: yours is in {}.",
                                        place->file.path().filename().string()));
    return true;
}

WarFiles::Slot& WarFiles::slot(int number) {
    return slots_.try_emplace(number, SavedFile{folder_ / war_file_name(number), {"war", 1}, messages_}).first->second;
}

WarFiles::Slot* WarFiles::slot_holding(const std::optional<War>& war) {
    for (auto& [number, each] : slots_)
        if (war && each.war == war && !each.file.is_left_alone()) return &each;
    return nullptr;
}

WarFiles::Slot* WarFiles::free_slot() {
    for (int number = 1; number <= most_war_files; ++number)
        if (Slot& each = slot(number); each.file.is_absent()) return &each;
    if (!std::exchange(has_run_out_, true))
        messages_.push_back(fmt::format("The war was not saved: there are {} unfinished already.", most_war_files));
    return nullptr;
}

void WarFiles::list() {
    std::multimap<std::int64_t, const War*> by_age;
    for (const auto& [number, each] : slots_)
        if (each.war) by_age.emplace(written_at(each.file.path()), &*each.war);
    wars_.clear();
    for (const auto& [time, war] : by_age)
        wars_.push_back(*war);
    for (const WarChange& change : unsaved_) {
        std::erase_if(wars_, [&](const War& war) { return war == change.before || war == change.after; });
        if (change.after) wars_.push_back(*change.after);
    }
    std::ranges::reverse(wars_);
}

} // namespace two_swords
