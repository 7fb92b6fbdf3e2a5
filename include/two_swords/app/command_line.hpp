// The program's commands and flags, as docs/command-line.md describes them.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace two_swords {

constexpr int exit_success = 0;
constexpr int exit_bad_file = 1;
constexpr int exit_bad_usage = 2;

// Runs the program with these arguments, its own name left out, and returns the exit status.
int run_command_line(std::vector<std::string> arguments, const std::string& version, std::istream& in,
                     std::ostream& out, std::ostream& err);

} // namespace two_swords
