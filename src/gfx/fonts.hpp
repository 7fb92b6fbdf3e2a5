// The game's three faces, and behind them the system's fonts, which are not looked for until a letter needs one.
#pragma once

#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/gfx/text.hpp>
#include <two_swords/platform/system_fonts.hpp>

#include <SDL_ttf.h>

#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>

namespace two_swords {

// From the pen, on the baseline, with y going up. All are 0 for a letter that cannot be read.
struct LetterBox {
    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    int advance = 0;

    int longest_side() const { return std::max({right - left, top - bottom, advance}); }
};

LetterBox box_of_letter(TTF_Font& font, char32_t character);

// Whether the letter is of an alphabet that can be read in whole pixels, at the size of the game's own capitals.
bool suits_pixels(char32_t character);

class Fonts {
public:
    // Throws FileError if an installed face cannot be read.
    explicit Fonts(const Folders& folders);

    TTF_Font& own(Face face) { return *faces_[face].font; }
    // The face itself if it has the character, or else one of the system's. Null if none has.
    TTF_Font* with(char32_t character, Face face);

private:
    static void close_font(TTF_Font* font);
    using Font = SdlHandle<TTF_Font, close_font>;

    struct FontLibrary {
        FontLibrary();
        ~FontLibrary();
        FontLibrary(const FontLibrary&) = delete;
        FontLibrary& operator=(const FontLibrary&) = delete;
    };

    // It is read from memory, so that nothing done to its file afterwards can harm it.
    struct OwnFace {
        std::unique_ptr<std::string> bytes;
        Font font;
    };

    static OwnFace read_face(const std::filesystem::path& file, Face face);
    TTF_Font* find_in_system(char32_t character, Face face);

    FontLibrary library_;
    EnumArray<Face, OwnFace> faces_;
    std::optional<SystemFonts> system_;
    std::map<std::pair<FontFile, int>, Font> opened_; // By size too.
    EnumArray<Face, std::unordered_map<char32_t, TTF_Font*>> chosen_;
};

} // namespace two_swords
