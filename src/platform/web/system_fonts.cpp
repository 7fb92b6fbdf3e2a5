#include <two_swords/platform/system_fonts.hpp>

namespace two_swords {

// A page cannot read the system's fonts, so it brings one.
struct SystemFonts::List {
    std::vector<FontFile> fonts{{"/game/DejaVuSans.ttf"}};
};

SystemFonts::SystemFonts() : list_{std::make_unique<List>()} {}

std::vector<FontFile> SystemFonts::with(char32_t /*character*/) const {
    return list_->fonts;
}

SystemFonts::~SystemFonts() = default;

} // namespace two_swords
