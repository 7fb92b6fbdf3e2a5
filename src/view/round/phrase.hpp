// A short formatted line that lives on the stack, for text that is drawn every frame.
#pragma once

#include <two_swords/core/ticks.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace two_swords {

class Phrase {
public:
    template <typename... Values>
    explicit Phrase(fmt::format_string<const Values&...> pattern, const Values&... values) {
        size_ = std::min(fmt::format_to_n(letters_.data(), letters_.size(), pattern, values...).size, letters_.size());
    }

    operator std::string_view() const { return {letters_.data(), size_}; }

private:
    std::array<char, 96> letters_{};
    std::size_t size_ = 0;
};

// As a countdown says them.
constexpr int seconds_of(Ticks ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

} // namespace two_swords
