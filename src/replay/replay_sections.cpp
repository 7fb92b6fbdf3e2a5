#include <two_swords/replay/replay_sections.hpp>

#include <two_swords/codec/encoding.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <zlib.h>

namespace two_swords {
namespace {

constexpr std::string_view replay_magic = "TSREPLAY";
constexpr std::size_t word_size = 4;
constexpr std::size_t format_offset = replay_magic.size();
constexpr std::size_t rules_offset = format_offset + word_size;
constexpr std::size_t size_offset = rules_offset + word_size;
constexpr std::size_t replay_header_size = size_offset + word_size;
constexpr std::size_t most_sections = 256;

std::uint64_t checksum_of(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace

void append_number(std::string& bytes, std::uint64_t value, std::size_t width) {
    for (; width > 0; --width, value >>= 8U)
        bytes += static_cast<char>(value & 0xffU);
}

std::uint64_t number_at(std::string_view bytes, std::size_t offset, std::size_t width) {
    std::uint64_t value = 0;
    for (; width > 0; --width)
        value = value << 8U | static_cast<unsigned char>(bytes.at(offset + width - 1));
    return value;
}

void SectionWriter::add(std::string_view tag, std::string_view content) {
    const std::string packed = compress_zlib(content);
    body_ += tag;
    append_number(body_, packed.size(), word_size);
    body_ += packed;
}

std::string SectionWriter::sealed(std::uint32_t format, int rules_version) const {
    std::string bytes{replay_magic};
    append_number(bytes, format, word_size);
    append_number(bytes, rules_version, word_size);
    append_number(bytes, replay_header_size + body_.size() + word_size, word_size);
    bytes += body_;
    append_number(bytes, checksum_of(bytes), word_size);
    return bytes;
}

SectionReader::SectionReader(std::string_view bytes, std::filesystem::path file) : file_{std::move(file)} {
    check_envelope(bytes);
    std::string_view body = bytes.substr(replay_header_size, bytes.size() - replay_header_size - word_size);
    while (!body.empty()) {
        if (body.size() < 2 * word_size || number_at(body, word_size, word_size) > body.size() - 2 * word_size)
            damaged("a section runs past its end");
        if (sections_.size() == most_sections) damaged("it has too many sections");
        const auto size = static_cast<std::size_t>(number_at(body, word_size, word_size));
        sections_.emplace(body.substr(0, word_size), body.substr(2 * word_size, size));
        body.remove_prefix(2 * word_size + size);
    }
}

void SectionReader::check_envelope(std::string_view bytes) {
    const auto refuse = [&](const std::string& cause) { throw FileError{file_, 0, cause}; };
    if (bytes.empty()) refuse("the file is empty, and not a replay");
    if (!replay_magic.starts_with(bytes.substr(0, replay_magic.size()))) refuse("this is not a Two Swords replay");
    if (bytes.size() < replay_header_size + word_size) refuse("the replay is cut short, within its header");

    const std::uint64_t format = number_at(bytes, format_offset, word_size);
    if (format > replay_format_version)
        refuse(fmt::format("the replay is from a newer version of the game (format {}, and this one reads up to {}); "
                           "update the game",
                           format, replay_format_version));
    const std::uint64_t size = number_at(bytes, size_offset, word_size);
    if (bytes.size() < size) refuse(fmt::format("the replay is cut short: it has {} of {} bytes", bytes.size(), size));
    if (bytes.size() > size) damaged("it is longer than its header says");
    const std::size_t summed = bytes.size() - word_size;
    if (checksum_of(bytes.substr(0, summed)) != number_at(bytes, summed, word_size)) damaged("its checksum is wrong");

    const std::uint64_t rules = number_at(bytes, rules_offset, word_size);
    if (rules > latest_rules_version)
        refuse(fmt::format("the replay is from a newer version of the game (rules {}, and this one knows up to {}); "
                           "update the game",
                           rules, latest_rules_version));
    rules_version_ = static_cast<int>(rules);
}

std::string SectionReader::content(std::string_view tag, std::size_t most) const {
    if (!has(tag)) damaged(fmt::format("it has no {} section", tag));
    auto bytes = expand_zlib(sections_.at(tag), most);
    if (!bytes) damaged(fmt::format("its {} section cannot be unpacked", tag));
    if (bytes->size() > most) damaged(fmt::format("its {} section is too large", tag));
    return std::move(*bytes);
}

void SectionReader::damaged(const std::string& how) const {
    throw FileError{file_, 0, "the replay is damaged: " + how};
}

} // namespace two_swords
