// A saved file's value, and the changes to it that are not on disk yet. Those are made again to whatever the file has
// come to hold, so nothing that another window or a person put there is lost.
#pragma once

#include "saved_file.hpp"

#include <functional>
#include <utility>
#include <vector>

namespace two_swords {

// `Value` has a describe().
template <typename Value>
class SavedValue {
public:
    explicit SavedValue(SavedFile file) : file_{std::move(file)} {}

    const Value& get() const { return value_; }
    // As last read or written.
    const Value& on_disk() const { return on_disk_; }
    bool is_saved() const { return unsaved_.empty(); }

    void change(std::function<void(Value&)> how) {
        how(value_);
        unsaved_.push_back(std::move(how));
    }

    // One that a game was killed before it could save. It comes before any made here.
    void inherit(std::function<void(Value&)> how) {
        unsaved_.insert(unsaved_.begin(), std::move(how));
        redo_changes();
    }

    // Returns whether the file had changed. `also` reads whatever else it holds.
    bool refresh(
        IfDamaged if_damaged, const DescribeSaved& also = [](SavedNode) {}) {
        Value fresh;
        if (!file_.read_if_changed([&](SavedNode root) { describe(root, fresh), also(root); }, if_damaged))
            return false;
        on_disk_ = std::move(fresh);
        redo_changes();
        return true;
    }

    // Only just after refresh(). Returns whether it is on disk.
    bool write(const DescribeSaved& also = [](SavedNode) {}) {
        if (!file_.write([&](SavedNode root) { describe(root, value_), also(root); })) return false;
        on_disk_ = value_;
        unsaved_.clear();
        return true;
    }

private:
    void redo_changes() {
        value_ = on_disk_;
        for (const auto& how : unsaved_)
            how(value_);
    }

    SavedFile file_;
    Value on_disk_;
    Value value_;
    std::vector<std::function<void(Value&)>> unsaved_;
};

} // namespace two_swords
