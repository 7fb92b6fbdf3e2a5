// Where the program starts on a desktop. On Windows SDL calls this, with the arguments turned into UTF-8.
#include <two_swords/app/command_line.hpp>
#include <two_swords/platform/terminal.hpp>

#include <SDL_main.h>

#include <iostream>

int main(int argc, char* argv[]) {
    two_swords::attach_to_terminal();
    return two_swords::run_command_line({argv + 1, argv + argc}, TWO_SWORDS_VERSION, std::cin, std::cout, std::cerr);
}
