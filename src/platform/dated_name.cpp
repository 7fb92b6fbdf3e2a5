#include <two_swords/platform/dated_name.hpp>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>

namespace two_swords {

std::filesystem::path unused_dated_name(const std::filesystem::path& folder, std::string_view extension) {
    const std::time_t now = std::time(nullptr);
    const std::string stamp = fmt::format("{:%Y-%m-%d_%H-%M-%S}", *std::localtime(&now));
    std::filesystem::path file = folder / fmt::format("{}{}", stamp, extension);
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(file, ignored); ++copy)
        file = folder / fmt::format("{}_{}{}", stamp, copy, extension);
    return file;
}

} // namespace two_swords
