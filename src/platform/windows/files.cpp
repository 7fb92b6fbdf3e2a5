#include <two_swords/platform/platform.hpp>

#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace two_swords {
namespace {

// Whatever comes after a dot.
bool names_device(std::string_view name) {
    const std::string stem = canonical(name.substr(0, name.find('.')));
    const bool is_numbered = stem.size() == 4 && stem.back() >= '1' && stem.back() <= '9';
    return is_numbered ? stem.starts_with("com") || stem.starts_with("lpt")
                       : std::ranges::count(std::array{"aux", "con", "nul", "prn"}, stem) > 0;
}

} // namespace

std::FILE* open_for_writing(const std::filesystem::path& file) {
    return _wfopen(file.c_str(), L"wb");
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// Virus scanners and the search index open each new file for a moment, and it cannot be renamed until they let go.
std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    for (int tries_left = 20;; --tries_left, Sleep(5)) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
        const DWORD error = GetLastError();
        if (tries_left == 0 || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            return {static_cast<int>(error), std::system_category()};
    }
}

// A colon would quietly write to a hidden stream of another file, and a last dot or space is quietly dropped.
std::optional<std::string> fault_in_name(const std::filesystem::path& file) {
    for (const std::filesystem::path& part : file.relative_path()) {
        const std::string name = part.string();
        if (name == "." || name == "..") continue;
        if (const std::size_t at = name.find_first_of("<>:\"|?*"); at != std::string::npos)
            return fmt::format("Windows allows no {} in a name", name[at]);
        if (name.ends_with('.') || name.ends_with(' ')) return "Windows allows no name that ends in a dot or a space";
        if (names_device(name)) return fmt::format("Windows keeps the name {} for a device", quoted_text(name));
    }
    return std::nullopt;
}

std::int64_t written_at(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts);
    return std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 | facts.ftLastWriteTime.dwLowDateTime;
}

bool is_read_only(const std::filesystem::path& file) {
    constexpr int writing = 2;
    return _waccess(file.c_str(), writing) != 0;
}

// A file takes its folder's access here, there is no such limit, and the player's folder is not found by a variable.
void copy_access(const std::filesystem::path& /*from*/, std::FILE* /*to*/) {}
void fail_oversized_writes() {}
void mend_home_variables() {}

std::filesystem::path home_folder() {
    const wchar_t* home = _wgetenv(L"USERPROFILE");
    return home ? home : L"";
}

std::filesystem::path null_device() {
    return "NUL";
}

} // namespace two_swords
