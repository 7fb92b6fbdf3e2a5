// Unsaved work, kept in recovery/ under the data folder so that a crash or a power cut costs only its last moments.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords {

constexpr int recovery_version = 1;

struct Recovery {
    std::filesystem::path kept_in;
    std::filesystem::path file; // The map that it is a newer state of.
    bool was_named = false;     // If not, `file` is only where it would have been offered to be saved.
    std::string text;
    std::string based_on; // The fingerprint of what `file` held when it was last read or saved. Empty if unknown.
    std::string bytes;    // All of `kept_in`, as it was read.
};

std::string fingerprint_of(std::string_view map);

// One editor's file in recovery/. Another window may take it over or throw it away, so it is written and removed only
// while it holds what this one left there.
class RecoveryCopy {
public:
    explicit RecoveryCopy(std::filesystem::path data_folder) : data_folder_{std::move(data_folder)} {}

    void take_over(const Recovery& recovery);

    // What it is to hold from now on.
    void set(const Recovery& recovery);

    // Does nothing if it is up to date. After a failure it tries again, but throws FileError only once for each set().
    void write();

    void discard();

private:
    bool is_ours() const;

    std::filesystem::path data_folder_;
    std::filesystem::path file_;
    std::string left_there_;
    std::string wanted_;
    bool has_complained_ = false;
};

// The newest first. One that is damaged, or from a newer version, is left where it is, and told of in `complaints`.
std::vector<Recovery> find_recoveries(const Folders& folders, std::vector<std::string>& complaints);

} // namespace two_swords
