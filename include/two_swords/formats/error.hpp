// What is thrown when a file cannot be used. Its message reads `file:line: error: cause`.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace two_swords {

class FileError : public std::runtime_error {
public:
    // Line 0 means the file as a whole.
    FileError(const std::filesystem::path& file, int line, const std::string& cause);

    const std::filesystem::path& file() const { return file_; }
    int line() const { return line_; }
    const std::string& cause() const { return cause_; }

private:
    std::filesystem::path file_;
    int line_;
    std::string cause_;
};

} // namespace two_swords
