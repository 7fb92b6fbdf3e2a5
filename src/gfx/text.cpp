#include <two_swords/gfx/text.hpp>

#include "typesetter.hpp"

#include <two_swords/text/text.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::string_view ellipsis = "…";

int aligned_x(Rect area, Align align) {
    return area.x + area.w * static_cast<int>(align) / 2;
}

// The length of the text up to the end of each of its first characters.
std::vector<std::size_t> character_ends(std::string_view text, int most) {
    std::vector<std::size_t> ends;
    for (std::string_view rest = text; !rest.empty() && std::ssize(ends) < most;) {
        take_character(rest);
        ends.push_back(text.size() - rest.size());
    }
    return ends;
}

} // namespace

Text::Text(Gfx& gfx) : gfx_{gfx}, type_{std::make_unique<Typesetter>(gfx.folders())} {}
Text::~Text() = default;

int Text::width(std::string_view line, Face face) {
    type_->forget_if_full();
    int advance = 0;
    type_->for_each_piece(line, face, [&](const Typesetter::Piece& piece) { advance += piece.advance; });
    return std::max(advance - 1, 0); // Without the gap after the last letter.
}

int Text::draw(std::string_view line, Point at, const TextStyle& style) {
    const int scale = style.scale;
    const int whole_width = width(line, style.face) * scale;
    const Paint paint{.tint = with_alpha(white, alpha_of(style.colour))};
    at.x -= aligned_x({0, 0, whole_width, 0}, style.align);
    type_->for_each_piece(line, style.face, [&](const Typesetter::Piece& piece) {
        if (piece.run.characters != U" ") {
            const Image& picture = type_->picture(piece, style);
            gfx_.draw({picture, picture.bounds(), piece.run.is_shaped() ? Coverage::soft : Coverage::cutout},
                      {at.x + piece.offset.x * scale, at.y + piece.offset.y * scale, picture.width * scale,
                       picture.height * scale},
                      paint);
        }
        at.x += piece.advance * scale;
    });
    return whole_width;
}

void Text::draw_in(std::string_view line, Rect area, const TextStyle& style) {
    const Point at{aligned_x(area, style.align), area.y + (area.h - capital_height(style.face) * style.scale) / 2};
    const int room = area.w / style.scale;
    if (width(line, style.face) <= room)
        draw(line, at, style);
    else
        draw(shortened(line, room, style.face), at, style);
}

int Text::draw_wrapped(std::string_view words, Rect area, const TextStyle& style) {
    const std::vector<std::string_view> lines = wrap(words, area.w / style.scale, style.face);
    const int step = line_height(style.face) * style.scale;
    Rect row{area.x, area.y, area.w, capital_height(style.face) * style.scale};
    for (std::string_view line : lines) {
        const bool is_last = row.bottom() + step > area.bottom();
        draw_in(is_last ? words.substr(line.data() - words.data()) : line, row, style);
        row.y += step;
        if (is_last) break;
    }
    return row.y - area.y;
}

Image Text::picture_of(std::span<const std::string_view> lines, const TextStyle& style) {
    Rect room{1, line_height(style.face) - capital_height(style.face) - 2, 0, 0};
    for (const std::string_view line : lines)
        room.w = std::max(room.w, width(line, style.face));
    Image whole{room.w + 2, static_cast<int>(lines.size()) * line_height(style.face) + 2};
    for (const std::string_view line : lines) {
        Point pen{aligned_x({room.x, 0, room.w - width(line, style.face), 0}, style.align), room.y};
        type_->for_each_piece(line, style.face, [&](const Typesetter::Piece& piece) {
            if (piece.run.characters != U" ") {
                const Image& picture = type_->picture(piece, style);
                blit(whole, pen + piece.offset, picture, picture.bounds());
            }
            pen.x += piece.advance;
        });
        room.y += line_height(style.face);
    }
    return whole;
}

std::string_view Text::fitting(std::string_view line, int max_width, Face face) {
    std::string_view rest = line;
    for (int advance = 0; !rest.empty();) {
        const std::size_t taken = line.size() - rest.size();
        const char32_t character = take_character(rest);
        if (!type_->has(character, face)) return fitting_shaped(line, max_width, face);
        advance += type_->piece_of(character, face).advance;
        if (advance - 1 > max_width) return line.substr(0, taken);
    }
    return line;
}

// Letters that join have no width of their own, so whole beginnings of the line are tried.
std::string_view Text::fitting_shaped(std::string_view line, int max_width, Face face) {
    const std::vector<std::size_t> ends = character_ends(line, max_width + 1);
    const auto too_long = std::ranges::partition_point(
        ends, [&](std::size_t end) { return width(line.substr(0, end), face) <= max_width; });
    return line.substr(0, too_long == ends.begin() ? 0 : *std::prev(too_long));
}

std::string Text::shortened(std::string_view line, int max_width, Face face) {
    if (width(line, face) <= max_width) return std::string{line};
    if (width(ellipsis, face) > max_width) return {};
    return std::string{trim(fitting(line, max_width - width(ellipsis, face) - 1, face))}.append(ellipsis);
}

std::vector<std::string_view> Text::wrap(std::string_view words, int max_width, Face face) {
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        const std::string_view paragraph = words.substr(0, words.find('\n'));
        std::size_t length = fitting(paragraph, max_width, face).size();
        if (length < paragraph.size()) {
            std::string_view after_first = paragraph;
            take_character(after_first);
            const std::size_t space = paragraph.rfind(' ', length);
            length = space != std::string_view::npos ? space : std::max(length, paragraph.size() - after_first.size());
        }
        lines.push_back(words.substr(0, length));
        words.remove_prefix(length);
        if (words.starts_with(' ') || words.starts_with('\n')) words.remove_prefix(1);
    }
    return lines;
}

} // namespace two_swords
