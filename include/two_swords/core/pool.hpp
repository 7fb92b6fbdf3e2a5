// A list with a fixed capacity, stored in place: it never allocates, and it keeps its order.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace two_swords {

template <typename T, int Capacity>
class Pool {
public:
    static constexpr int capacity = Capacity;

    Pool() = default;
    Pool(const Pool&) = default;
    ~Pool() = default;

    // A world is copied at every tick, and most of the room in its pools is empty.
    Pool& operator=(const Pool& other) {
        if (this != &other) std::copy(other.begin(), other.end(), begin());
        size_ = other.size_;
        return *this;
    }

    // The item in its new place, or null if there is no room.
    T* add(const T& item) {
        if (full()) return nullptr;
        items_[size_] = item;
        return &items_[size_++];
    }

    void truncate(int size) { size_ = std::min(size_, size); }
    void clear() { size_ = 0; }

    // Calls `test` once on each item, in order, and removes those for which it is true. It may change them.
    template <typename Test>
    void remove_if(Test test) {
        int kept = 0;
        for (int i = 0; i < size_; ++i) {
            if (test(items_[i])) continue;
            if (kept != i) items_[kept] = items_[i];
            ++kept;
        }
        size_ = kept;
    }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    T& operator[](int index) { return assert(index >= 0 && index < size_), items_[index]; }
    const T& operator[](int index) const { return assert(index >= 0 && index < size_), items_[index]; }
    T& back() { return (*this)[size_ - 1]; }
    const T& back() const { return (*this)[size_ - 1]; }
    T* begin() { return items_.data(); }
    const T* begin() const { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* end() const { return items_.data() + size_; }

private:
    int size_ = 0;
    std::array<T, static_cast<std::size_t>(Capacity)> items_;
};

} // namespace two_swords
