// The settings in use, and their file. The game changes them in place, and so may a person or another window change the
// file, so the two are merged value by value.
#pragma once

#include "saved_file.hpp"

#include <two_swords/saves/settings.hpp>

namespace two_swords {

class SettingsFile {
public:
    // Nothing is read until refresh().
    SettingsFile(const std::filesystem::path& file, std::vector<std::string>& messages);

    Settings& get() { return in_use_; }
    bool is_saved() const { return in_use_ == on_disk_; }
    bool is_absent() const { return file_.is_absent(); }
    bool is_left_alone() const { return file_.is_left_alone(); }

    // Takes what has changed in the file, but for values that have been changed here too.
    void refresh(IfDamaged if_damaged);
    // Only just after refresh().
    void write();

private:
    SavedFile file_;
    Settings in_use_;
    Settings on_disk_;
};

} // namespace two_swords
