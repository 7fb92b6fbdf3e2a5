// Another program at the controls, for `simulate --drive`. Each line that it writes has the buttons of every seat that
// it plays, in seat order, as in `right+attack -`.
#pragma once

#include <two_swords/world/command.hpp>

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>

namespace two_swords {

class Driver {
public:
    static constexpr int longest_line = 1024; // In bytes.

    // `source` is what messages call the input.
    Driver(std::istream& input, std::filesystem::path source, Participants seats);

    // Waits for the next line. Nothing once the input has ended. Throws FileError for a bad line.
    std::optional<Commands> read();

private:
    std::optional<std::string> read_line();
    std::string what_a_line_holds() const;

    std::istream& input_;
    std::filesystem::path source_;
    Participants seats_;
    int line_number_ = 0;
};

} // namespace two_swords
