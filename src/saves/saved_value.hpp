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
    bool is_saved() const { return unsaved_.empty(); }

    void change(std::function<void(Value&)> how) {
        how(value_);
        unsaved_.push_back(std::move(how));
    }

    // Returns whether the file had changed. `also` reads whatever else it holds.
    bool refresh(
        IfDamaged if_damaged, const DescribeSaved& also = [](SavedNode) {}) {
        Value fresh;
        if (!file_.read_if_changed([&](SavedNode root) { describe(root, fresh), also(root); }, if_damaged))
            return false;
        for (const auto& how : unsaved_)
            how(fresh);
        value_ = std::move(fresh);
        return true;
    }

    // Only just after refresh(). Returns whether it is on disk.
    bool write(const DescribeSaved& also = [](SavedNode) {}) {
        if (!file_.write([&](SavedNode root) { describe(root, value_), also(root); })) return false;
        unsaved_.clear();
        return true;
    }

private:
    SavedFile file_;
    Value value_;
    std::vector<std::function<void(Value&)>> unsaved_;
};

} // namespace two_swords
