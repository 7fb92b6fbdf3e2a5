#include <two_swords/replay/driver.hpp>

#include "button_words.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <istream>
#include <utility>
#include <vector>

namespace two_swords {

Driver::Driver(std::istream& input, std::filesystem::path source, Participants seats)
    : input_{input}, source_{std::move(source)}, seats_{seats} {}

std::optional<Commands> Driver::read() {
    const std::optional<std::string> line = read_line();
    if (!line) return std::nullopt;

    const auto miscounted = [&] {
        const std::string found = trim(*line).empty() ? "an empty line" : quoted_text(trim(*line));
        return FileError{source_, line_number_, fmt::format("expected {}, not {}", what_a_line_holds(), found)};
    };
    Commands commands;
    std::string_view rest = trim(*line);
    for (Participant who : all_participants) {
        if (!seats_.has(who)) continue;
        if (rest.empty()) throw miscounted();
        commands[who] = parse_buttons(take_word(rest), source_, line_number_);
    }
    if (!rest.empty()) throw miscounted();
    return commands;
}

// Not std::getline, which would go on storing a line that never ends.
std::optional<std::string> Driver::read_line() {
    ++line_number_;
    std::string line;
    for (char byte = 0; input_.get(byte) && byte != '\n'; line += byte)
        if (std::ssize(line) == longest_line)
            throw LimitError{source_, line_number_, fmt::format("the line is longer than {} bytes", longest_line)};
    if (!input_ && line.empty()) return std::nullopt;
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; line.starts_with(mark)) line.erase(0, mark.size());
    return line;
}

std::string Driver::what_a_line_holds() const {
    std::vector<std::string_view> seats;
    for (Participant who : all_participants)
        if (seats_.has(who)) seats.push_back(name_of(who));
    if (seats.empty()) return "an empty line, since every seat has a bot";
    if (seats.size() == 1)
        return fmt::format("the buttons of {}, as in 'right+attack', or '-' for none", seats.front());
    const std::vector<std::string_view> idle(seats.size() - 1, "-");
    return fmt::format("the buttons of {} and then {}, as in 'right+attack {}'",
                       fmt::join(seats.begin(), seats.end() - 1, ", "), seats.back(), fmt::join(idle, " "));
}

} // namespace two_swords
