// A vector whose copies have as much spare room as it has. What is reserved once for a round then lasts through
// snapshots and restored moments, so that no later tick has to allocate.
#pragma once

#include <vector>

namespace two_swords {

template <typename T>
struct RoomyVector : std::vector<T> {
    RoomyVector() = default;
    RoomyVector(const RoomyVector& other) : std::vector<T>{} { *this = other; }
    RoomyVector(RoomyVector&&) noexcept = default;
    RoomyVector& operator=(RoomyVector&&) noexcept = default;
    ~RoomyVector() = default;

    RoomyVector& operator=(const RoomyVector& other) {
        if (this == &other) return *this;
        this->reserve(other.capacity());
        this->assign(other.begin(), other.end());
        return *this;
    }
};

} // namespace two_swords
