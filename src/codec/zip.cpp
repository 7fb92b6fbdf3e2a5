#include <two_swords/codec/zip.hpp>

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <unzip.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace two_swords {
namespace {

constexpr unsigned zip_flag_encrypted = 1U;
constexpr unsigned zip_flag_utf8 = 1U << 11U;

// What minizip reads or writes in place of a file.
struct ZipMemory {
    std::string bytes;
    std::size_t at = 0;

    static ZipMemory& of(voidpf stream) { return *static_cast<ZipMemory*>(stream); }

    static uLong read(voidpf /*opaque*/, voidpf stream, void* to, uLong size) {
        ZipMemory& memory = of(stream);
        const std::size_t count = memory.bytes.copy(static_cast<char*>(to), size, memory.at);
        memory.at += count;
        return static_cast<uLong>(count);
    }

    static uLong write(voidpf /*opaque*/, voidpf stream, const void* from, uLong size) {
        ZipMemory& memory = of(stream);
        memory.bytes.replace(memory.at, size, static_cast<const char*>(from), size);
        memory.at += size;
        return size;
    }

    static long seek(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
        ZipMemory& memory = of(stream);
        const std::size_t start = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? memory.at
                                                                     : memory.bytes.size();
        if (offset > memory.bytes.size() - start) return -1;
        memory.at = start + static_cast<std::size_t>(offset);
        return 0;
    }

    zlib_filefunc64_def functions() {
        const auto nothing_wrong = [](voidpf, voidpf) { return 0; };
        return {[](voidpf opaque, const void*, int) { return opaque; },
                read,
                write,
                [](voidpf, voidpf stream) -> ZPOS64_T { return of(stream).at; },
                seek,
                nothing_wrong,
                nothing_wrong,
                this};
    }
};

class ZipReader {
public:
    ZipReader(std::string_view bytes, const std::filesystem::path& file) : memory_{std::string{bytes}}, file_{&file} {
        zlib_filefunc64_def functions = memory_.functions();
        zip_.reset(unzOpen2_64("", &functions));
        require(zip_ != nullptr);
    }

    // What the directory says is held to the limits before anything is unpacked.
    std::vector<ZipEntry> read(std::size_t most) {
        std::size_t room = most;
        for_each_file([&](const std::string&, const unz_file_info64& info) {
            if (info.uncompressed_size > room)
                throw LimitError{
                    *file_, 0,
                    fmt::format("the pack is over the size limit of {} MiB, packed or unpacked; split it in two",
                                most >> 20U)};
            room -= info.uncompressed_size;
        });
        std::vector<ZipEntry> entries;
        for_each_file([&](const std::string& name, const unz_file_info64& info) {
            entries.push_back({name, unpack(name, info)});
        });
        return entries;
    }

private:
    void require(bool is_sound) const {
        if (!is_sound)
            throw FileError{*file_, 0,
                            "the pack is damaged or cut short; get a new copy, or make it again with `level pack`"};
    }

    template <typename Visit>
    void for_each_file(Visit visit) {
        unz_global_info64 directory{};
        require(unzGetGlobalInfo64(zip_.get(), &directory) == UNZ_OK);
        if (directory.number_entry > most_zip_entries)
            throw LimitError{*file_, 0, "the pack is over the limit of 20,000 files; split it in two"};
        for (std::size_t count = 0; count < directory.number_entry; ++count) {
            require((count == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) == UNZ_OK);
            unz_file_info64 info{};
            std::array<char, 1025> name{};
            require(unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size(), nullptr, 0, nullptr, 0) ==
                    UNZ_OK);
            if (info.size_filename >= name.size())
                throw LimitError{*file_, 0, "a name in the pack is over the limit of 1,024 bytes; shorten it"};
            const std::string whole{name.data(), info.size_filename};
            if (!whole.ends_with('/') && !whole.ends_with('\\')) visit(whole, info);
        }
    }

    std::string unpack(const std::string& name, const unz_file_info64& info) {
        if ((info.flag & zip_flag_encrypted) != 0)
            throw FileError{*file_, 0, quoted_text(name) + " in the pack has a password; zip it again without one"};
        if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
            throw FileError{*file_, 0,
                            quoted_text(name) +
                                " in the pack is compressed in an unknown way; zip it again with Deflate"};
        std::string bytes(static_cast<std::size_t>(info.uncompressed_size), '\0');
        require(unzOpenCurrentFile(zip_.get()) == UNZ_OK);
        require(unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) == std::ssize(bytes));
        require(unzCloseCurrentFile(zip_.get()) == UNZ_OK); // This is what checks the CRC.
        return bytes;
    }

    ZipMemory memory_;
    const std::filesystem::path* file_;
    std::unique_ptr<void, decltype(&unzClose)> zip_{nullptr, unzClose};
};

} // namespace

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

std::vector<ZipEntry> read_zip(std::string_view bytes, const std::filesystem::path& file, std::size_t most) {
    return ZipReader{bytes, file}.read(most);
}

std::string write_zip(const std::vector<ZipEntry>& entries) {
    constexpr uLong first_of_january_1980 = 0x21UL << 16U;
    constexpr uLong made_on_unix = 3U << 8U | 20U;
    constexpr uLong ordinary_file = 0100644UL << 16U;
    ZipMemory memory;
    zlib_filefunc64_def functions = memory.functions();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    zip_fileinfo info{};
    info.dosDate = first_of_january_1980;
    info.external_fa = ordinary_file;
    const auto add = [&](const ZipEntry& entry) {
        return zipOpenNewFileInZip4(zip, entry.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                    Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0,
                                    made_on_unix, zip_flag_utf8) == ZIP_OK &&
               zipWriteInFileInZip(zip, entry.bytes.data(), static_cast<unsigned>(entry.bytes.size())) == ZIP_OK &&
               zipCloseFileInZip(zip) == ZIP_OK;
    };
    const bool is_whole = zip && std::ranges::all_of(entries, add);
    if (zipClose(zip, nullptr) != ZIP_OK || !is_whole) throw std::bad_alloc{}; // Nothing else can fail in memory.
    return std::move(memory.bytes);
}

} // namespace two_swords
