#include "system_folders.hpp"

#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/platform/platform.hpp>

#include <SDL_filesystem.h>

#include <system_error>

namespace two_swords {

std::filesystem::path installed_folder() {
    const SdlHandle<char, SDL_free> base{SDL_GetBasePath()};
    const std::filesystem::path beside = base ? base.get() : ".";
    const std::filesystem::path shared = (beside / TWO_SWORDS_FILES_FROM_PROGRAM).lexically_normal();
    std::error_code ignored;
    return std::filesystem::exists(beside / "assets", ignored) ? beside : shared;
}

std::string advice_on_missing_files(const std::filesystem::path& installed) {
    if (std::error_code ignored; exists(installed / "assets", ignored)) return "";
    return "\nThe game's own files are not with the program. If it came in a zip, unpack all of that first.";
}

std::filesystem::path default_data_folder() {
    mend_home_variables(); // SDL takes them as they come.
    const SdlHandle<char, SDL_free> folder{SDL_GetPrefPath("", "two-swords")};
    return folder ? std::filesystem::path{folder.get()}.parent_path() : null_device();
}

} // namespace two_swords
