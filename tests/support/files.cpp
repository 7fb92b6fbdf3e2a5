#include "support/files.hpp"

#include <fstream>
#include <random>
#include <string>

namespace two_swords {

TempFolder::TempFolder() {
    std::random_device entropy;
    do
        path_ = std::filesystem::temp_directory_path() / ("two-swords-test-" + std::to_string(entropy()));
    while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    auto file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

} // namespace two_swords
