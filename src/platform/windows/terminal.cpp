#include <two_swords/platform/terminal.hpp>

#include "wide_text.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <iostream>
#include <sstream>
#include <tuple>

namespace two_swords {
namespace {

// A console takes bytes to be in its own code page, which belongs to the shell. UTF-16 needs none.
class ConsoleText final : public std::stringbuf {
public:
    explicit ConsoleText(HANDLE console) : console_{console} {}

private:
    int sync() override {
        const std::wstring wide = widened(view());
        str("");
        DWORD written = 0;
        WriteConsoleW(console_, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
        return 0;
    }

    HANDLE console_;
};

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return GetConsoleMode(stream, &mode) != 0;
}

bool is_redirected(DWORD which) {
    return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN;
}

void connect_output(std::ostream& stream, std::FILE* file, DWORD which, bool was_redirected) {
    if (is_console(GetStdHandle(which))) {
        stream.rdbuf(new ConsoleText{GetStdHandle(which)}); // The stream is flushed after everything else has gone.
        stream << std::unitbuf;
    } else if (was_redirected) {
        _setmode(_fileno(file), _O_BINARY); // So that scripts read the same bytes on every system.
    } else {
        std::ignore = std::freopen("NUL", "wb", file); // Or printing would count as a failure.
    }
}

} // namespace

// Attaching leaves a stream that goes to a file or a pipe as it is.
void attach_to_terminal() {
    const bool has_input = is_redirected(STD_INPUT_HANDLE);
    const bool has_output = is_redirected(STD_OUTPUT_HANDLE);
    const bool has_errors = is_redirected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0 && !has_input) std::ignore = std::freopen("CONIN$", "r", stdin);
    connect_output(std::cout, stdout, STD_OUTPUT_HANDLE, has_output);
    connect_output(std::cerr, stderr, STD_ERROR_HANDLE, has_errors);
}

bool errors_go_to_terminal() {
    return is_console(GetStdHandle(STD_ERROR_HANDLE));
}

} // namespace two_swords
