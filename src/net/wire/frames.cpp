#include <two_swords/net/frames.hpp>

#include <two_swords/net/network.hpp>
#include <two_swords/replay/replay_sections.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr std::size_t length_width = 4;

} // namespace

std::string framed(Message message) {
    const std::string text = message_to_text(std::move(message));
    std::string bytes;
    append_number(bytes, text.size(), length_width);
    return bytes + text;
}

void FrameReader::add(std::string_view bytes) {
    if (start_ > 0) bytes_ = bytes_.substr(std::exchange(start_, 0));
    bytes_ += bytes;
}

std::optional<std::size_t> FrameReader::next_length() const {
    if (size() < length_width) return std::nullopt;
    return static_cast<std::size_t>(number_at(bytes_, start_, length_width));
}

std::optional<std::string> FrameReader::take(std::size_t most) {
    const std::optional<std::size_t> length = next_length();
    if (length > most) throw NetError{fmt::format("a message is over the limit of {} KiB", most >> 10U)};
    if (!length || size() < length_width + *length) return std::nullopt;
    std::string text = bytes_.substr(start_ + length_width, *length);
    start_ += length_width + *length;
    if (size() == 0) *this = {};
    return text;
}

int FrameReader::progress() const {
    const std::optional<std::size_t> length = next_length();
    if (!length) return 100;
    return static_cast<int>(std::min<std::uint64_t>(std::uint64_t{100} * size() / (length_width + *length), 100));
}

} // namespace two_swords
