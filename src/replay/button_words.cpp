#include "button_words.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

namespace two_swords {

std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, std::min(line.find_first_of(" \t"), line.find("\xC2\xA0")));
    line = trim(line.substr(word.size()));
    return word;
}

Command parse_buttons(std::string_view text, const std::filesystem::path& file, int line) {
    Command buttons;
    if (text == "-") return buttons;
    for (std::string_view word : split(text, '+')) {
        const auto button = parse_name<Button>(word);
        if (!button)
            throw FileError{
                file, line,
                fmt::format("unknown button {}; join any of {} with '+'", quoted_text(word), all_names<Button>())};
        buttons.set(*button);
    }
    return buttons;
}

} // namespace two_swords
