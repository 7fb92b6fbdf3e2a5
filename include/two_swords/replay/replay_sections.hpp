// The envelope of a replay: a header with its versions and size, tagged sections packed by zlib, and a checksum.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace two_swords {

// Little-endian.
void append_number(std::string& bytes, std::uint64_t value, std::size_t width);
std::uint64_t number_at(std::string_view bytes, std::size_t offset, std::size_t width);

class SectionWriter {
public:
    // A tag is four letters.
    void add(std::string_view tag, std::string_view content);
    std::string sealed(std::uint32_t format, int rules_version) const;

private:
    std::string body_;
};

// Everything here throws FileError about the file.
class SectionReader {
public:
    // `bytes` must outlive this.
    SectionReader(std::string_view bytes, std::filesystem::path file);

    int rules_version() const { return rules_version_; }
    bool has(std::string_view tag) const { return sections_.contains(tag); }
    // Stops unpacking at `most` bytes.
    std::string content(std::string_view tag, std::size_t most) const;

    [[noreturn]] void damaged(const std::string& how) const;

private:
    void check_envelope(std::string_view bytes);

    std::filesystem::path file_;
    int rules_version_ = 0;
    std::map<std::string_view, std::string_view> sections_;
};

} // namespace two_swords
