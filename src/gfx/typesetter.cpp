#include "typesetter.hpp"

#include <two_swords/gfx/surface.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr std::size_t most_bytes_of_type = std::size_t{4} << 20U;
// One letter of a font may be any size, whatever the others are.
constexpr int largest_letter = 64;

// How much of each pixel the letters cover, as its alpha. The pixel faces have no soft edges, but dense writing would
// be a blot without them.
Surface render_mask(const TextRun& run) {
    constexpr SDL_Color ink{255, 255, 255, 255};
    if (!run.is_shaped()) return Surface{TTF_RenderGlyph32_Solid(run.font, run.characters.front(), ink)};
    const auto render = suits_pixels(run.characters.front()) ? TTF_RenderUTF8_Solid : TTF_RenderUTF8_Blended;
    return Surface{render(run.font, prepare_to_shape(run).c_str(), ink)};
}

int coverage_at(const SDL_Surface& mask, int x, int y) {
    const std::uint8_t* row = static_cast<const std::uint8_t*>(mask.pixels) + std::ptrdiff_t{y} * mask.pitch;
    if (mask.format->BytesPerPixel == 1) return row[x] != 0 ? 255 : 0;
    // Thickened, or strokes thinner than a pixel would look grey beside the game's own.
    return std::min(alpha_of(reinterpret_cast<const Colour*>(row)[x]) * 3 / 2, 255);
}

Image render_run(const TextRun& run, Colour colour, TextEdge edge) {
    const Surface mask = run.characters.empty() ? nullptr : render_mask(run);
    if (!mask) return {1, 1};
    Image image{mask->w + 2, mask->h + 2};
    const auto stamp = [&](Point offset, Colour with) {
        for (int y = 0; y < mask->h; ++y)
            for (int x = 0; x < mask->w; ++x) {
                Colour& pixel = image.at(x + offset.x, y + offset.y);
                pixel = blend(pixel, with_alpha(with, coverage_at(*mask, x, y)));
            }
    };
    if (edge == TextEdge::shadow) stamp({2, 2}, colours::ink);
    if (edge == TextEdge::outline)
        for (int around = 0; around < 9; ++around)
            stamp({around % 3, around / 3}, colours::ink);
    stamp({1, 1}, colour);
    return image;
}

} // namespace

bool Typesetter::is_plain(std::string_view line, Face face) {
    while (!line.empty())
        if (!has(take_character(line), face)) return false;
    return true;
}

const Typesetter::Piece& Typesetter::piece_of(char32_t character, Face face) {
    if (const Piece* known = known_ascii(character, face)) return *known;
    const auto [entry, is_new] = characters_[face].try_emplace(character);
    if (is_new) entry->second = measure({{std::max(character, U' ')}, &fonts_.own(face)}, face);
    if (character < ascii_count) ascii_[face][character] = &entry->second;
    return entry->second;
}

const std::vector<Typesetter::Piece>& Typesetter::shaped(std::string_view line, Face face) {
    if (const auto found = lines_[face].find(line); found != lines_[face].end()) return found->second;
    std::vector<Piece> pieces;
    for (TextRun& run : runs_of(line, face, fonts_))
        pieces.push_back(measure(std::move(run), face));
    bytes_kept_ += 3 * line.size() + pieces.size() * sizeof(Piece);
    return lines_[face].emplace(line, std::move(pieces)).first->second;
}

Typesetter::Piece Typesetter::measure(TextRun run, Face face) {
    Piece piece{std::move(run)};
    TTF_Font& font = *piece.run.font;
    int top = TTF_FontAscent(&font);
    for (const char32_t character : piece.run.characters) {
        const LetterBox box = box_of_letter(font, character);
        if (box.longest_side() > largest_letter) return {};
        top = std::max(top, box.top);
    }
    piece.offset = {-1, capital_height(face) - top - 1};
    if (!piece.run.is_shaped()) {
        const LetterBox box = box_of_letter(font, piece.run.characters.front());
        piece.advance = box.advance;
        piece.offset.x += std::min(box.left, 0);
    } else {
        TTF_SizeUTF8(&font, prepare_to_shape(piece.run).c_str(), &piece.advance, nullptr);
    }
    return piece;
}

const Image& Typesetter::picture(const Piece& piece, const TextStyle& style) {
    const Colour colour = with_alpha(style.colour, 255);
    const auto [entry, is_new] = piece.pictures.try_emplace(std::uint64_t{colour} << 2U | index_of(style.edge));
    if (is_new) {
        entry->second = render_run(piece.run, colour, style.edge);
        bytes_kept_ += entry->second.pixels.size() * sizeof(Colour);
    }
    return entry->second;
}

void Typesetter::forget_if_full() {
    if (bytes_kept_ <= most_bytes_of_type) return;
    characters_ = {};
    ascii_ = {};
    lines_ = {};
    bytes_kept_ = 0;
}

} // namespace two_swords
