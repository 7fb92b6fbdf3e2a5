// UTF-8 text in the game's pixel faces. Each glyph is rendered once, with its colour and edge, so drawing a line is
// only plain copies. Characters that the faces lack come from the system's fonts, joined and ordered as their
// language writes them.
#pragma once

#include <two_swords/gfx/colours.hpp>
#include <two_swords/gfx/gfx.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

enum class Face : std::uint8_t { plain, bold, heading };
constexpr auto enum_names(Face) {
    return name_list("plain", "bold", "heading");
}

enum class Align : std::uint8_t { left, centre, right };
enum class TextEdge : std::uint8_t { none, shadow, outline };

struct TextStyle {
    Face face = Face::plain;
    Colour colour = colours::bright;
    Align align = Align::left;
    TextEdge edge = TextEdge::shadow;
    int scale = 1;
};

constexpr int capital_height(Face face) {
    return face == Face::heading ? 10 : 7;
}
constexpr int line_height(Face face) {
    return face == Face::heading ? 16 : 12;
}

class Typesetter;

class Text {
public:
    // Throws FileError if an installed face cannot be read.
    explicit Text(Gfx& gfx);
    ~Text();

    // `at` is the top of the capitals, at the line's left, middle or right. Returns the width.
    int draw(std::string_view line, Point at, const TextStyle& style = {});

    // Midway down the area, and cut short with an ellipsis if it is wider.
    void draw_in(std::string_view line, Rect area, const TextStyle& style = {});

    // As many lines as the area holds, from its top; the last ends in an ellipsis if there is more. Returns the height.
    int draw_wrapped(std::string_view words, Rect area, const TextStyle& style = {});

    // The lines on a clear picture that is just large enough, with a pixel to spare all round. It is not scaled.
    Image picture_of(std::span<const std::string_view> lines, const TextStyle& style);

    int width(std::string_view line, Face face = Face::plain);
    std::string shortened(std::string_view line, int max_width, Face face = Face::plain);

    // Breaks at line feeds and spaces, and inside a word only if that alone is too wide.
    std::vector<std::string_view> wrap(std::string_view words, int max_width, Face face = Face::plain);

private:
    std::string_view fitting(std::string_view line, int max_width, Face face);
    std::string_view fitting_shaped(std::string_view line, int max_width, Face face);

    Gfx& gfx_;
    std::unique_ptr<Typesetter> type_;
};

} // namespace two_swords
