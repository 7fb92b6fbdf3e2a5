#include <two_swords/formats/error.hpp>

#include <fmt/core.h>

namespace two_swords {

FileError::FileError(const std::filesystem::path& file, int line, const std::string& cause)
    : std::runtime_error{line > 0 ? fmt::format("{}:{}: error: {}", file.string(), line, cause)
                                  : fmt::format("{}: error: {}", file.string(), cause)},
      file_{file}, line_{line}, cause_{cause} {}

} // namespace two_swords
