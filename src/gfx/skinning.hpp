// A sheet's picture as a skin changes it.
#pragma once

#include <two_swords/gfx/image.hpp>
#include <two_swords/world/skin.hpp>

namespace two_swords {

// A repaint, with where all of its sprite's frames are on the sheet.
struct PlacedRepaint {
    Repaint repaint;
    Rect frames;
};

// A picture that cannot be read is passed over: the checker tells of it.
Image skinned(Image sheet, const Skin& skin, const std::vector<PlacedRepaint>& repaints);

} // namespace two_swords
