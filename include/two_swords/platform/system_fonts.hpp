// The system's own fonts, for the letters that the game's lack. Making one of these reads the system's list of them.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace two_swords {

struct FontFile {
    std::filesystem::path path;
    int index = 0; // Among the fonts in that file.

    auto operator<=>(const FontFile&) const = default;
};

class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    // Those that may have the character and can be drawn at any size, in the order in which to try them.
    std::vector<FontFile> with(char32_t character) const;

private:
    struct List;
    std::unique_ptr<List> list_;
};

} // namespace two_swords
