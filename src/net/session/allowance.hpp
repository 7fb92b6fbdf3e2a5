#pragma once

#include <two_swords/net/network.hpp>

#include <algorithm>

// A limit on how often something may happen: so many a second, with some saved up for a burst.

namespace two_swords {

class Allowance {
public:
    Allowance(int each_second, int most_saved) : each_second_{each_second}, most_{most_saved * parts}, left_{most_} {}

    // Returns false, and spends nothing, if there is not enough.
    bool spend(Millis now, std::int64_t cost = 1) {
        left_ = std::min(left_ + (now - counted_at_).count() * each_second_, most_);
        counted_at_ = now;
        if (left_ < cost * parts) return false;
        left_ -= cost * parts;
        return true;
    }

private:
    static constexpr std::int64_t parts = 1000; // So that each millisecond earns a whole number.

    std::int64_t each_second_;
    std::int64_t most_;
    std::int64_t left_;
    Millis counted_at_{};
};

} // namespace two_swords
