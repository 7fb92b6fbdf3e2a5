#include "fonts.hpp"

#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>
#include <hb.h>

#include <mutex>

namespace two_swords {
namespace {

constexpr EnumArray<Face, const char*> face_files{{{Face::plain, "assets/fonts/two-swords.ttf"},
                                                   {Face::bold, "assets/fonts/two-swords-bold.ttf"},
                                                   {Face::heading, "assets/fonts/two-swords-heading.ttf"}}};

std::mutex font_library_mutex;

// A level's text may be drawn in the background. FreeType lets threads use fonts of their own, but not open or close
// them at the same time.
template <typename Step>
auto one_at_a_time(Step step) {
    const std::scoped_lock lock{font_library_mutex};
    return step();
}

// A font that is cut short may still open, and then have no letters to give.
void require_legible(TTF_Font& font, const std::filesystem::path& file, Face face) {
    const int largest = 3 * line_height(face);
    for (const char32_t letter : {U'A', U'z', U'9'}) {
        if (TTF_GlyphIsProvided32(&font, letter) == 0) continue;
        const LetterBox box = box_of_letter(font, letter);
        if (box.right <= box.left) throw FileError{file, 0, "this font is damaged, and its letters cannot be drawn"};
        if (std::max(box.longest_side(), TTF_FontHeight(&font)) > largest)
            throw FileError{file, 0, fmt::format("this font's letters are over the limit of {} pixels", largest)};
    }
}

} // namespace

LetterBox box_of_letter(TTF_Font& font, char32_t character) {
    LetterBox box;
    TTF_GlyphMetrics32(&font, character, &box.left, &box.right, &box.bottom, &box.top, &box.advance);
    return box;
}

bool suits_pixels(char32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_LATIN || script == HB_SCRIPT_GREEK || script == HB_SCRIPT_CYRILLIC;
}

Fonts::FontLibrary::FontLibrary() {
    one_at_a_time(TTF_Init);
}

Fonts::FontLibrary::~FontLibrary() {
    one_at_a_time(TTF_Quit);
}

void Fonts::close_font(TTF_Font* font) {
    one_at_a_time([font] { TTF_CloseFont(font); });
}

Fonts::Fonts(const Folders& folders) {
    for (Face face : every<Face>())
        faces_[face] = load_overridable(folders, face_files[face],
                                        [face](const std::filesystem::path& file) { return read_face(file, face); });
}

Fonts::OwnFace Fonts::read_face(const std::filesystem::path& file, Face face) {
    OwnFace read{std::make_unique<std::string>(read_file(file))};
    if (read.bytes->empty()) throw FileError{file, 0, "the file is empty"};
    SDL_RWops* stream = SDL_RWFromConstMem(read.bytes->data(), static_cast<int>(read.bytes->size()));
    read.font.reset(one_at_a_time([&] { return TTF_OpenFontRW(stream, 1, line_height(face)); }));
    if (!read.font) throw FileError{file, 0, std::string{"cannot read this font: "} + TTF_GetError()};
    // The outlines lie on the pixel grid already, and hinting would only move them off it.
    TTF_SetFontHinting(read.font.get(), TTF_HINTING_NONE);
    require_legible(*read.font, file, face);
    return read;
}

TTF_Font* Fonts::with(char32_t character, Face face) {
    const auto [entry, is_new] = chosen_[face].try_emplace(character, &own(face));
    if (is_new && TTF_GlyphIsProvided32(&own(face), character) == 0) entry->second = find_in_system(character, face);
    return entry->second;
}

TTF_Font* Fonts::find_in_system(char32_t character, Face face) {
    if (!system_) system_.emplace();
    // Other writing has more strokes to a letter, and needs the whole height of the line.
    const int size = suits_pixels(character) ? capital_height(face) + 3 : capital_height(face) + 5;
    for (const FontFile& file : system_->with(character)) {
        const auto [entry, is_new] = opened_.try_emplace({file, size});
        if (is_new)
            entry->second.reset(
                one_at_a_time([&] { return TTF_OpenFontIndex(file.path.string().c_str(), size, file.index); }));
        if (entry->second && TTF_GlyphIsProvided32(entry->second.get(), character) != 0) return entry->second.get();
    }
    return nullptr;
}

} // namespace two_swords
