// The queue of a cheapest-first search whose costs are small whole numbers. Something that costs n goes round the
// queue n times before it comes out, which keeps the order without the expense of a heap.
#pragma once

#include <bit>
#include <optional>
#include <vector>

namespace two_swords {

class Wavefront {
public:
    explicit Wavefront(unsigned capacity) : ring_(std::bit_ceil(capacity)) {}

    bool empty() const { return head_ == tail_; }
    bool full() const { return tail_ - head_ == ring_.size(); }
    void clear() { head_ = tail_; }
    void push(int item, int cost) { ring_[tail_++ & (ring_.size() - 1)] = {item, cost}; }

    // Moves the queue on by one, and returns what has finished waiting, if anything.
    std::optional<int> advance() {
        const Waiting front = ring_[head_++ & (ring_.size() - 1)];
        if (front.turns <= 1) return front.item;
        push(front.item, front.turns - 1);
        return std::nullopt;
    }

private:
    struct Waiting {
        int item = 0;
        int turns = 0;
    };

    std::vector<Waiting> ring_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

} // namespace two_swords
