#include <two_swords/net/event_memory.hpp>

#include <algorithm>
#include <cstdlib>

namespace two_swords {

bool EventMemory::Told::may_be(Ticks when, const Event& event) const {
    return kind == event.kind && who == event.who && subject == event.subject && std::abs(tick - when) <= leeway;
}

void EventMemory::rewind() {
    for (Told& told : told_)
        told.has_recurred = false;
}

bool EventMemory::guess(Ticks tick, const Event& event) {
    const auto same =
        std::ranges::find_if(told_, [&](const Told& told) { return !told.has_recurred && told.may_be(tick, event); });
    if (same == told_.end()) {
        told_.push_back({tick, event.kind, event.who, event.subject});
        return true;
    }
    same->tick = tick;
    same->has_recurred = true;
    return false;
}

bool EventMemory::confirm(Ticks tick, const Event& event) {
    const auto same = std::ranges::find_if(told_, [&](const Told& told) { return told.may_be(tick, event); });
    if (same == told_.end()) return true;
    told_.erase(same);
    return false;
}

void EventMemory::forget_before(Ticks confirmed) {
    std::erase_if(told_, [&](const Told& told) { return told.tick + leeway < confirmed; });
}

} // namespace two_swords
