#include "skinning.hpp"

#include <two_swords/codec/image_size.hpp>
#include <two_swords/gfx/sprites.hpp>
#include <two_swords/text/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace two_swords {
namespace {

constexpr double faintest_hue = 0.06; // Any less saturation is grey.

struct Hsl {
    double hue = 0; // In degrees.
    double saturation = 0;
    double lightness = 0;
};

Hsl hsl_of(Colour colour) {
    const double red = red_of(colour) / 255.0;
    const double green = green_of(colour) / 255.0;
    const double blue = blue_of(colour) / 255.0;
    const auto [least, most] = std::minmax({red, green, blue});
    const double chroma = most - least;
    const double lightness = (most + least) / 2;
    if (chroma == 0) return {0, 0, lightness};
    const double sixths = most == red     ? (green - blue) / chroma
                          : most == green ? 2 + (blue - red) / chroma
                                          : 4 + (red - green) / chroma;
    return {60 * sixths, chroma / (1 - std::abs(2 * lightness - 1)), lightness};
}

Colour colour_of(Hsl hsl, int alpha) {
    const auto channel = [&](double twelfths) {
        const double at = std::fmod(twelfths + 24 + hsl.hue / 30, 12);
        const double swing = hsl.saturation * std::min(hsl.lightness, 1 - hsl.lightness);
        return static_cast<Colour>(
            std::lround(255 * (hsl.lightness - swing * std::clamp(std::min(at - 3, 9 - at), -1.0, 1.0))));
    };
    return with_alpha(channel(0) << 16U | channel(8) << 8U | channel(4), alpha);
}

// Takes `from` to `to`, and leaves 0 and 1 where they are, so that outlines stay dark and highlights bright.
double bent(double value, double from, double to) {
    if (value == from) return to;
    return value < from ? value * to / from : 1 - (1 - value) * (1 - to) / (1 - from);
}

bool takes(const Recolour& recolour, Colour colour) {
    if (with_alpha(colour, 0) == with_alpha(recolour.from, 0) || recolour.spread == Recolour::every_hue) return true;
    const Hsl own = hsl_of(colour);
    const Hsl from = hsl_of(recolour.from);
    if (recolour.spread == 0 || (own.saturation < faintest_hue) != (from.saturation < faintest_hue)) return false;
    return own.saturation < faintest_hue || std::abs(std::remainder(own.hue - from.hue, 360)) <= recolour.spread;
}

Image picture_if_sound(const std::string& bytes) {
    try {
        const Point size = size_from_header(bytes, {});
        return size.x * size.y <= SkinParts::most_pixels ? decode_image(bytes, {}) : Image{};
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

Colour recoloured(Colour colour, const Skin& skin) {
    for (const Recolour& recolour : skin.parts().recolours) {
        if (!takes(recolour, colour)) continue;
        const Hsl own = hsl_of(colour);
        const Hsl from = hsl_of(recolour.from);
        const Hsl to = hsl_of(recolour.to);
        const double saturation =
            from.saturation < faintest_hue ? to.saturation : own.saturation * to.saturation / from.saturation;
        return colour_of(
            {own.hue + to.hue - from.hue, std::min(saturation, 1.0), bent(own.lightness, from.lightness, to.lightness)},
            alpha_of(colour));
    }
    return colour;
}

Image skinned(Image sheet, const Skin& skin, const std::vector<PlacedRepaint>& repaints) {
    std::unordered_map<Colour, Colour> known;
    for (Colour& pixel : sheet.pixels) {
        if (alpha_of(pixel) == 0) continue;
        const auto [entry, is_new] = known.try_emplace(pixel);
        if (is_new) entry->second = recoloured(pixel, skin);
        pixel = entry->second;
    }
    std::map<int, Image> pictures;
    for (const auto& [repaint, frames] : repaints) {
        const auto [entry, is_new] = pictures.try_emplace(repaint.picture);
        if (is_new) entry->second = picture_if_sound(skin.parts().pictures.at(repaint.picture));
        const Image& picture = entry->second;
        const Rect from{repaint.corner.x, repaint.corner.y, frames.w, frames.h};
        if (intersection(from, picture.bounds()) != from) continue;
        for (int y = 0; y < frames.h; ++y)
            std::copy_n(picture.row(from.y + y) + from.x, frames.w, sheet.row(frames.y + y) + frames.x);
    }
    return sheet;
}

} // namespace two_swords
