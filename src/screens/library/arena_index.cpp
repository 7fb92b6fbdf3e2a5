#include "arena_index.hpp"

#include <utility>

namespace two_swords {

void ArenaIndex::refresh() {
    is_stale_ = true;
    start_slice();
}

void ArenaIndex::tick() {
    if (std::optional<Slice> slice = slice_.take()) {
        files_left_ = slice->files_left;
        if (slice->list) list_ = std::make_shared<const ArenaList>(std::move(*slice->list));
    }
    start_slice();
}

void ArenaIndex::start_slice() {
    if (slice_.is_pending() || (!is_stale_ && files_left_ == 0)) return;
    slice_ = background_.start([survey = survey_, afresh = std::exchange(is_stale_, false)] {
        if (afresh) survey->begin();
        return Slice{survey->read_on(), survey->files_left()};
    });
}

} // namespace two_swords
