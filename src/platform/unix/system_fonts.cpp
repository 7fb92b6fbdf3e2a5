#include <two_swords/platform/system_fonts.hpp>

#include <fontconfig/fontconfig.h>

namespace two_swords {

struct SystemFonts::List {
    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts{nullptr, FcFontSetDestroy};
};

// The order is the user's own for plain text, and so follows their language where letters have regional forms.
SystemFonts::SystemFonts() : list_{std::make_unique<List>()} {
    if (!list_->config) return;
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted{
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy};
    FcConfigSubstitute(list_->config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    list_->fonts.reset(FcFontSort(list_->config.get(), wanted.get(), FcFalse, nullptr, &result));
}

std::vector<FontFile> SystemFonts::with(char32_t character) const {
    std::vector<FontFile> found;
    for (int i = 0; list_->fonts && i < list_->fonts->nfont; ++i) {
        const FcPattern* font = list_->fonts->fonts[i];
        FcCharSet* letters = nullptr;
        FcBool has_outlines = FcFalse;
        FcChar8* file = nullptr;
        int index = 0;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &letters);
        FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
        FcPatternGetString(font, FC_FILE, 0, &file);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (file && letters && has_outlines == FcTrue && FcCharSetHasChar(letters, character) == FcTrue)
            found.push_back({reinterpret_cast<const char*>(file), index});
    }
    return found;
}

SystemFonts::~SystemFonts() = default;

} // namespace two_swords
