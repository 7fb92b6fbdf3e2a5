// What is thrown when a file cannot be used. Its message reads `file:line: error: cause`, on one line of
// printable text whatever the file held.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace two_swords {

// Line 0 means the file as a whole.
std::string message_about(const std::filesystem::path& file, int line, std::string_view severity,
                          std::string_view cause);

class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, int line, const std::string& cause);

    const std::filesystem::path& file() const { return file_; }
    int line() const { return line_; }
    const std::string& cause() const { return cause_; }

private:
    std::filesystem::path file_;
    int line_;
    std::string cause_;
};

// A file that is over one of the limits. Nothing more of it is read.
class LimitError : public FileError {
public:
    using FileError::FileError;
};

} // namespace two_swords
