// A value that its copies share until one of them is changed. It is what lets the editor keep every earlier state of
// a map: a state costs only the rows and objects in which it differs from the one before.
#pragma once

#include <memory>
#include <utility>

namespace two_swords {

template <typename T>
class Shared {
public:
    Shared() : value_{std::make_shared<T>()} {}
    explicit Shared(T value) : value_{std::make_shared<T>(std::move(value))} {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    T& edit() {
        if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
        return *value_;
    }

    bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    std::shared_ptr<T> value_;
};

} // namespace two_swords
