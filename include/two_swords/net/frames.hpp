#pragma once

#include <two_swords/net/messages.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Messages on a stream: each is its length in four bytes, and then its text.

namespace two_swords {

// In bytes.
constexpr std::size_t largest_from_stranger = std::size_t{4} << 10U;
constexpr std::size_t largest_from_guest = std::size_t{1} << 20U;
constexpr std::size_t largest_from_host = std::size_t{48} << 20U;

std::string framed(Message message);

class FrameReader {
public:
    void add(std::string_view bytes);
    // The text of the next message, once it is all here. Throws NetError as soon as its length is over `most`.
    std::optional<std::string> take(std::size_t most);
    // How much has been added and not taken.
    std::size_t size() const { return bytes_.size() - start_; }
    // Percent of the next message, or 100 if none has begun.
    int progress() const;

private:
    std::optional<std::size_t> next_length() const;

    std::string bytes_;
    std::size_t start_ = 0;
};

} // namespace two_swords
