#include <two_swords/gfx/text.hpp>

#include <two_swords/gfx/surface.hpp>
#include <two_swords/platform/system_fonts.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>

#include <SDL_ttf.h>

#include <unordered_map>

namespace two_swords {
namespace {

using Font = SdlHandle<TTF_Font, TTF_CloseFont>;

constexpr std::string_view ellipsis = "…";
constexpr std::size_t most_glyph_pictures = 4096;

constexpr EnumArray<Face, const char*> face_files{{{Face::plain, "assets/fonts/two-swords.ttf"},
                                                   {Face::bold, "assets/fonts/two-swords-bold.ttf"},
                                                   {Face::heading, "assets/fonts/two-swords-heading.ttf"}}};

// One character in one colour, with a pixel of room all round for its edge.
Image render_glyph(TTF_Font& font, char32_t character, Colour colour, TextEdge edge) {
    const Surface mask{TTF_RenderGlyph32_Solid(&font, character, {255, 255, 255, 255})};
    if (!mask) return {1, 1};
    Image image{mask->w + 2, mask->h + 2};
    const auto stamp = [&](Point offset, Colour with) {
        for (int y = 0; y < mask->h; ++y)
            for (int x = 0; x < mask->w; ++x)
                if (static_cast<const std::uint8_t*>(mask->pixels)[y * mask->pitch + x] != 0)
                    image.at(x + offset.x, y + offset.y) = with;
    };
    if (edge == TextEdge::shadow) stamp({2, 2}, colours::ink);
    if (edge == TextEdge::outline)
        for (int around = 0; around < 9; ++around)
            stamp({around % 3, around / 3}, colours::ink);
    stamp({1, 1}, colour);
    return image;
}

int aligned_x(Rect area, Align align) {
    return area.x + area.w * static_cast<int>(align) / 2;
}

} // namespace

class Text::Glyphs {
public:
    struct Shape {
        TTF_Font* font = nullptr;
        char32_t character = 0;
        int advance = 0;
        Point offset; // Of its picture, from the pen at the top of the capitals.
    };

    explicit Glyphs(const Folders& folders) {
        for (Face face : every<Face>()) {
            const std::filesystem::path file = folders.find(face_files[face]);
            faces_[face].reset(TTF_OpenFont(file.string().c_str(), line_height(face)));
            if (!faces_[face]) throw FileError{file, 0, std::string{"cannot read this font: "} + TTF_GetError()};
            // The outlines lie on the pixel grid already, and hinting would only move them off it.
            TTF_SetFontHinting(faces_[face].get(), TTF_HINTING_NONE);
        }
    }

    const Shape& shape(char32_t character, Face face) {
        const auto [entry, is_new] = shapes_[face].try_emplace(character);
        if (is_new) entry->second = find_shape(character < ' ' ? U' ' : character, face);
        return entry->second;
    }

    const Image& picture(const Shape& glyph, const TextStyle& style) {
        if (pictures_.size() >= most_glyph_pictures) pictures_.clear();
        const Colour colour = with_alpha(style.colour, 255);
        const std::uint64_t key = std::uint64_t{colour} << 32U | std::uint64_t{glyph.character} << 4U |
                                  index_of(style.face) << 2U | index_of(style.edge);
        Image& cached = pictures_[key];
        if (cached.pixels.empty()) cached = render_glyph(*glyph.font, glyph.character, colour, style.edge);
        return cached;
    }

private:
    struct FontLibrary {
        FontLibrary() { TTF_Init(); }
        ~FontLibrary() { TTF_Quit(); }
        FontLibrary(const FontLibrary&) = delete;
        FontLibrary& operator=(const FontLibrary&) = delete;
    };

    TTF_Font* font_with(char32_t character, Face face) {
        if (TTF_GlyphIsProvided32(faces_[face].get(), character) != 0) return faces_[face].get();
        std::vector<Font>& fallbacks = fallbacks_[face];
        if (fallbacks.empty())
            for (const std::filesystem::path& file : system_fonts())
                fallbacks.emplace_back(TTF_OpenFont(file.string().c_str(), capital_height(face) + 3));
        for (const Font& font : fallbacks)
            if (font && TTF_GlyphIsProvided32(font.get(), character) != 0) return font.get();
        return nullptr;
    }

    Shape find_shape(char32_t character, Face face) {
        TTF_Font* font = font_with(character, face);
        Shape found = font ? Shape{font, character} : Shape{faces_[face].get(), unknown_character};
        int left = 0;
        int top = 0;
        TTF_GlyphMetrics32(found.font, found.character, &left, nullptr, nullptr, &top, &found.advance);
        found.offset = {std::min(left, 0) - 1, capital_height(face) - std::max(TTF_FontAscent(found.font), top) - 1};
        return found;
    }

    FontLibrary library_;
    EnumArray<Face, Font> faces_;
    EnumArray<Face, std::vector<Font>> fallbacks_;
    EnumArray<Face, std::unordered_map<char32_t, Shape>> shapes_;
    std::unordered_map<std::uint64_t, Image> pictures_;
};

Text::Text(Gfx& gfx) : gfx_{gfx}, glyphs_{std::make_unique<Glyphs>(gfx.folders())} {}
Text::~Text() = default;

int Text::width(std::string_view line, Face face) {
    int advance = 0;
    while (!line.empty())
        advance += glyphs_->shape(take_character(line), face).advance;
    return std::max(advance - 1, 0); // Without the gap after the last letter.
}

int Text::draw(std::string_view line, Point at, const TextStyle& style) {
    const int scale = style.scale;
    const int whole_width = width(line, style.face) * scale;
    const Paint paint{.tint = with_alpha(white, alpha_of(style.colour))};
    at.x -= aligned_x({0, 0, whole_width, 0}, style.align);
    while (!line.empty()) {
        const Glyphs::Shape& glyph = glyphs_->shape(take_character(line), style.face);
        if (glyph.character != ' ') {
            const Image& picture = glyphs_->picture(glyph, style);
            gfx_.draw({picture, picture.bounds(), Coverage::cutout},
                      {at.x + glyph.offset.x * scale, at.y + glyph.offset.y * scale, picture.width * scale,
                       picture.height * scale},
                      paint);
        }
        at.x += glyph.advance * scale;
    }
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

std::string_view Text::fitting(std::string_view line, int max_width, Face face) {
    std::string_view rest = line;
    for (int advance = 0; !rest.empty();) {
        const std::size_t taken = line.size() - rest.size();
        advance += glyphs_->shape(take_character(rest), face).advance;
        if (advance - 1 > max_width) return line.substr(0, taken);
    }
    return line;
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
