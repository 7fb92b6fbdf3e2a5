#include <two_swords/platform/system_fonts.hpp>

#include <windows.h>

#include <array>

namespace two_swords {

struct SystemFonts::List {
    std::vector<FontFile> fonts;
};

// Every Windows comes with these.
SystemFonts::SystemFonts() : list_{std::make_unique<List>()} {
    std::array<wchar_t, MAX_PATH> windows{};
    GetWindowsDirectoryW(windows.data(), MAX_PATH);
    for (const char* name : {"segoeui.ttf",  // European scripts, Arabic and Hebrew.
                             "msyh.ttc",     // Chinese.
                             "YuGothR.ttc",  // Japanese.
                             "malgun.ttf",   // Korean.
                             "Nirmala.ttf",  // Indic scripts, in Windows 10,
                             "Nirmala.ttc",  // and in 11.
                             "LeelawUI.ttf", // Thai, Lao and Khmer.
                             "ebrima.ttf",   // African scripts.
                             "seguisym.ttf"})
        list_->fonts.push_back({std::filesystem::path{windows.data()} / "Fonts" / name});
}

std::vector<FontFile> SystemFonts::with(char32_t /*character*/) const {
    return list_->fonts;
}

SystemFonts::~SystemFonts() = default;

} // namespace two_swords
