// The unfinished wars: war.xml, and war-2.xml and so on when two windows have each had one. A file is only ever written
// over by the war that came of the one in it.
#pragma once

#include "saved_file.hpp"

#include <two_swords/progress/war.hpp>

#include <map>
#include <optional>
#include <vector>

namespace two_swords {

constexpr int most_war_files = 99;

// Making one twice does no more than making it once.
struct WarChange {
    std::optional<War> before; // Nothing for a war that replaces none.
    std::optional<War> after;  // Nothing for one that is won.
};

// As children of the root of some other file.
void describe(SavedNode root, std::vector<WarChange>& changes);

class WarFiles {
public:
    WarFiles(std::filesystem::path folder, std::vector<std::string>& messages);

    // As they will be once every change is saved, the latest first.
    const std::vector<War>& wars() const { return wars_; }
    const std::vector<WarChange>& unsaved() const { return unsaved_; }

    void change(WarChange change);
    // Those that a game was killed before it could save. They come before any made here.
    void inherit(const std::vector<WarChange>& changes);

    void refresh(IfDamaged if_damaged);
    // Only just after refresh().
    void write();

private:
    struct Slot {
        SavedFile file;
        std::optional<War> war;
    };

    Slot& slot(int number);
    Slot* slot_holding(const std::optional<War>& war);
    Slot* free_slot();
    bool write(const WarChange& change);
    void list();

    std::filesystem::path folder_;
    std::vector<std::string>& messages_;
    std::map<int, Slot> slots_;
    std::vector<WarChange> unsaved_;
    std::vector<War> wars_;
    bool has_run_out_ = false;
};

} // namespace two_swords
