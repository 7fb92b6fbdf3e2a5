// The colours of the palette (assets/source/palette.txt) that text and menus are drawn in, named by their use.
#pragma once

#include <two_swords/gfx/image.hpp>
#include <two_swords/world/ids.hpp>

namespace two_swords {

namespace colours {

constexpr Colour ink = 0xff14101f;
constexpr Colour night = 0xff251d38;
constexpr Colour dusk = 0xff3a3052;
constexpr Colour faint = 0xff8a8ca6; // What cannot be chosen.
constexpr Colour soft = 0xffb2b5c4;  // Explanations.
constexpr Colour bright = 0xfffffbee;
constexpr Colour parchment = 0xffe6c88c;
constexpr Colour sepia = 0xff3d2430; // Writing on parchment.
constexpr Colour gold = 0xfffde066;
constexpr Colour good = 0xff8fc456;
constexpr Colour bad = 0xfff26b50;
constexpr Colour sun = 0xfff7b538;
constexpr Colour moon = 0xff74c6ee;
constexpr Colour star = 0xffc27ce0;
constexpr Colour leaf = 0xfff26b50;

} // namespace colours

constexpr Colour colour_of(Participant who) {
    return std::array{colours::sun, colours::moon, colours::star, colours::leaf}[index_of(who)];
}

} // namespace two_swords
