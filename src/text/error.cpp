#include <two_swords/text/error.hpp>

#include <two_swords/text/text.hpp>

#include <fmt/format.h>

namespace two_swords {

std::string message_about(const std::filesystem::path& file, int line, std::string_view severity,
                          std::string_view cause) {
    return printable(
        fmt::format("{}{}: {}: {}", file.string(), line > 0 ? fmt::format(":{}", line) : "", severity, cause));
}

FileError::FileError(const std::filesystem::path& file, int line, const std::string& cause)
    : std::runtime_error{message_about(file, line, "error", cause)}, file_{file}, line_{line},
      cause_{printable(cause)} {}

} // namespace two_swords
