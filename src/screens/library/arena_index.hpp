// The list of arenas as far as it is known, and the survey that brings it up to date while a menu is showing it.
#pragma once

#include <two_swords/content/arena_survey.hpp>
#include <two_swords/platform/background.hpp>

namespace two_swords {

class ArenaIndex {
public:
    ArenaIndex(Background& background, const Folders& folders)
        : background_{background}, survey_{std::make_shared<ArenaSurvey>(folders)} {}

    // Has the folders looked through again.
    void refresh();

    // Takes what has been found, and has the next slice read. Nothing is read unless this is called.
    void tick();

    // Another object whenever there is news.
    const std::shared_ptr<const ArenaList>& list() const { return list_; }
    bool is_complete() const { return !is_stale_ && !slice_.is_pending(); }
    int files_left() const { return files_left_; }

private:
    struct Slice {
        std::optional<ArenaList> list;
        int files_left = 0;
    };

    void start_slice();

    Background& background_;
    std::shared_ptr<ArenaSurvey> survey_; // Only for the job to touch, and there is one at a time.
    Job<Slice> slice_;
    std::shared_ptr<const ArenaList> list_ = std::make_shared<const ArenaList>();
    int files_left_ = 0;
    bool is_stale_ = true;
};

} // namespace two_swords
