// What a mod does to the game's art, to make a hero, an enemy or a theme of its own: some colours moved, and some
// sprites painted afresh. It is only data, and the rules never look at it. A SpriteLibrary that has been given a skin
// makes any sheet in it, when asked for by the name that skinned_sheet() gives.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

// Every colour whose hue is near that of `from` changes as much as `from` must to become `to`.
struct Recolour {
    static constexpr int every_hue = 180;

    std::uint32_t from = 0; // 0xAARRGGBB
    std::uint32_t to = 0;
    int spread = 30; // In degrees of hue. With 0, only `from` itself changes.
};

struct Repaint {
    std::string sprite; // Such as "hero_blue/walk_up".
    int picture = 0;    // Which of the skin's.
    Point corner;       // Of the first frame, there.
};

struct SkinParts {
    static constexpr int most_recolours = 32;
    static constexpr int most_pictures = 8;
    static constexpr int most_pixels = 2048 * 2048; // In a picture.

    std::vector<Recolour> recolours;   // Of those that take a colour, the first decides.
    std::vector<std::string> pictures; // As their files' bytes.
    std::vector<Repaint> repaints;
};

// Stands for a skin in a sheet's name and in a saved file. The same parts always have the same one, and none have 0.
using SkinMark = std::uint32_t;

class Skin {
public:
    Skin() = default;
    explicit Skin(SkinParts parts);

    SkinMark mark() const { return mark_; }
    const SkinParts& parts() const;

    bool operator==(const Skin& other) const { return mark_ == other.mark_; }

private:
    std::shared_ptr<const SkinParts> parts_;
    SkinMark mark_ = 0;
};

constexpr char skin_sign = '@';

// "hero_blue@1234", or with no skin just "hero_blue".
std::string skinned_sheet(std::string_view sheet, SkinMark mark);

} // namespace two_swords
