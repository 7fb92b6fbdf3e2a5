// A hash over named fields. A field that is zero adds nothing, so a field added later, and zero wherever the old
// behaviour holds, leaves every old hash as it was.
#pragma once

#include <two_swords/core/random.hpp>

#include <cstdint>
#include <string_view>

namespace two_swords {

// FNV-1a.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;
    for (char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    return hash;
}

class Hasher {
public:
    template <typename Number>
    constexpr void add(std::string_view name, Number value) {
        const auto bits = static_cast<std::uint64_t>(value);
        if (bits != 0) hash_ = mix(mix(hash_ ^ hash_text(name)) + bits);
    }

    // Starts the next of several things that have the same fields.
    constexpr void begin(std::string_view name) { add(name, 1); }

    constexpr std::uint64_t result() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

} // namespace two_swords
