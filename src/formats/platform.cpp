#include "platform.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace two_swords {

#ifdef _WIN32

std::FILE* open_for_writing(const std::filesystem::path& file) {
    return _wfopen(file.c_str(), L"wb");
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// Windows has no way to sync a folder, and journals the rename.
void sync_folder(const std::filesystem::path& /*folder*/) {}

#else

std::FILE* open_for_writing(const std::filesystem::path& file) {
    return std::fopen(file.c_str(), "wb");
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

#endif

} // namespace two_swords
