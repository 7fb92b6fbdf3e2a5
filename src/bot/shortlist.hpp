// The queue of a best-first search: a heap of bounded size. Ties go by the item, so that every standard library gives
// the same order.
#pragma once

#include <two_swords/core/roomy_vector.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace two_swords {

class Shortlist {
public:
    explicit Shortlist(int capacity) : capacity_{capacity} { heap_.reserve(capacity); }

    bool empty() const { return heap_.empty(); }
    bool full() const { return std::ssize(heap_) == capacity_; }
    void clear() { heap_.clear(); }

    void push(int item, int cost) {
        heap_.emplace_back(cost, item);
        std::push_heap(heap_.begin(), heap_.end(), std::greater{});
    }

    // The item of least cost.
    int take_best() {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
        const int item = heap_.back().second;
        heap_.pop_back();
        return item;
    }

private:
    int capacity_;
    RoomyVector<std::pair<int, int>> heap_;
};

} // namespace two_swords
