#include <two_swords/platform/terminal.hpp>

#include <unistd.h>

namespace two_swords {

void attach_to_terminal() {}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace two_swords
