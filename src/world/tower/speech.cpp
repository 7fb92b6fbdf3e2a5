#include <two_swords/world/tower/speech.hpp>

#include <algorithm>
#include <charconv>
#include <optional>

namespace two_swords {
namespace {

std::string_view without_margins(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

bool read_coordinate(std::string_view word, int& number) {
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc{} && end == word.data() + word.size() && number >= 0;
}

std::optional<StageDirection> direction_in(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    const std::vector<std::string_view> words = pieces_of(text, " ,");
    const auto business = words.size() >= 2 ? named<Business>(words[1]) : std::nullopt;
    if (!business) return std::nullopt;
    StageDirection direction{std::string{words[0]}, *business};
    bool is_whole = words.size() == 2;
    if (business == Business::walks)
        is_whole = words.size() == 4 && read_coordinate(words[2], direction.cell.x) &&
                   read_coordinate(words[3], direction.cell.y);
    if (business == Business::faces) {
        const auto way = words.size() == 3 ? named<Direction>(words[2]) : std::nullopt;
        direction.way = way.value_or(direction.way);
        is_whole = way.has_value();
    }
    return is_whole ? std::optional{direction} : std::nullopt;
}

void take_directions(std::string& text, std::vector<StageDirection>& directions) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos) return;
        if (auto direction = direction_in(text.substr(open + 1, close - open - 1))) {
            directions.push_back(std::move(*direction));
            text.erase(open, close + 1 - open);
        } else {
            open = close;
        }
    }
}

} // namespace

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const auto piece = without_margins(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::vector<SpokenPage> pages_of(std::string_view text, bool staged) {
    std::vector<SpokenPage> pages;
    for (std::string_view written : pieces_of(text, "|\n")) {
        SpokenPage& page = pages.emplace_back();
        std::string said{written};
        if (staged) take_directions(said, page.directions);
        std::string_view piece = without_margins(said);
        if (const std::size_t close = piece.find(']'); piece.starts_with('[') && close != std::string_view::npos) {
            page.speaker = without_margins(piece.substr(1, close - 1));
            piece = without_margins(piece.substr(close + 1));
        }
        page.words = piece;
    }
    return pages;
}

} // namespace two_swords
