#include <two_swords/platform/system_fonts.hpp>

#include <system_error>

namespace two_swords {

std::vector<std::filesystem::path> system_fonts() {
    std::vector<std::filesystem::path> fonts {
#if defined(_WIN32)
        "C:/Windows/Fonts/segoeui.ttf", "C:/Windows/Fonts/msyh.ttc",
#elif defined(__APPLE__)
        "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
#else
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
            "/usr/share/fonts/TTF/DejaVuSans.ttf", "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
#endif
    };
    std::error_code ignored;
    std::erase_if(fonts, [&](const std::filesystem::path& font) { return !is_regular_file(font, ignored); });
    return fonts;
}

} // namespace two_swords
