#include <two_swords/app/command_line.hpp>

#include <SDL_main.h>

#include <iostream>

int main(int argc, char* argv[]) {
    return two_swords::run_command_line({argv + 1, argv + argc}, TWO_SWORDS_VERSION, std::cin, std::cout, std::cerr);
}
