#include <two_swords/gfx/compositor.hpp>

#include <algorithm>
#include <array>
#include <cstring>

namespace two_swords {
namespace {

// The compiler turns these into whatever vector instructions the processor has.
using Pixels = Colour __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16))); // Two of each pixel's, with room to multiply.
using Bytes = std::uint8_t __attribute__((vector_size(16)));

constexpr int pixels_at_once = sizeof(Pixels) / sizeof(Colour);
constexpr Colour solid = with_alpha(0, 255);

Channels blue_and_red(Pixels pixels) {
    return (Channels)pixels & 0xff;
}
Channels green_and_alpha(Pixels pixels) {
    return (Channels)pixels >> 8;
}
Pixels joined(Channels blue_red, Channels green_alpha) {
    return (Pixels)(blue_red | green_alpha << 8);
}

// From 0 to 256, so that multiplying and then shifting by eight is exact at both ends.
Channels opacity_of(Pixels pixels) {
    const Pixels alpha = (pixels >> 24) + (pixels >> 31);
    return (Channels)(alpha | alpha << 16);
}

Pixels multiplied(Pixels pixels, Pixels tint) {
    return joined(blue_and_red(pixels) * (blue_and_red(tint) + 1) >> 8,
                  green_and_alpha(pixels) * (green_and_alpha(tint) + 1) >> 8);
}

Pixels laid_over(Pixels bottom, Pixels top) {
    const Channels over = opacity_of(top);
    const Channels under = 256 - over;
    return solid | joined((blue_and_red(top) * over + blue_and_red(bottom) * under) >> 8,
                          (green_and_alpha(top) * over + green_and_alpha(bottom) * under) >> 8);
}

Pixels pasted_on(Pixels bottom, Pixels cutout) {
    const Pixels covered = -(cutout >> 31);
    return (cutout & covered) | (bottom & ~covered);
}

Pixels lit_by(Pixels bottom, Pixels shape, Pixels light) {
    const Channels strength = opacity_of(shape);
    const auto added = (Bytes)joined(blue_and_red(light) * strength >> 8, green_and_alpha(light) * strength >> 8);
    const Bytes room = ~(Bytes)bottom;
    return (Pixels)((Bytes)bottom + (added < room ? added : room));
}

Pixels load_pixels(const Colour* first) {
    Pixels pixels;
    std::memcpy(&pixels, first, sizeof pixels);
    return pixels;
}

void store_pixels(Colour* first, Pixels pixels) {
    std::memcpy(first, &pixels, sizeof pixels);
}

template <typename Mix>
void mix_row(Colour* target, const Colour* source, int length, Mix mix) {
    if (length < pixels_at_once) {
        for (int x = 0; x < length; ++x)
            target[x] = mix(Pixels{target[x]}, Pixels{source[x]})[0];
        return;
    }
    // The last four may overlap those before, so they are worked out before anything changes.
    const int last = length - pixels_at_once;
    const Pixels end = mix(load_pixels(target + last), load_pixels(source + last));
    for (int x = 0; x < last; x += pixels_at_once)
        store_pixels(target + x, mix(load_pixels(target + x), load_pixels(source + x)));
    store_pixels(target + last, end);
}

// Calls draw_row(target, source, length) for the pixels of `shown`, which lies in `to`.
template <typename DrawRow>
void for_each_row(Image& target, Rect shown, const Image& source, Rect from, Rect to, DrawRow draw_row) {
    const Point skipped = shown.corner() - to.corner();
    if (from.w == to.w && from.h == to.h) {
        for (int y = 0; y < shown.h; ++y)
            draw_row(target.row(shown.y + y) + shown.x, source.row(from.y + skipped.y + y) + from.x + skipped.x,
                     shown.w);
        return;
    }

    // Each pixel takes the source's that lies under its middle.
    const auto sampled = [](int at, int of, int onto) {
        return static_cast<int>((2 * std::int64_t{at} + 1) * of / (2 * std::int64_t{onto}));
    };
    constexpr int strip = 256;
    std::array<int, strip> columns;
    std::array<Colour, strip> stretched;
    for (int left = 0; left < shown.w; left += strip) {
        const int length = std::min(strip, shown.w - left);
        for (int x = 0; x < length; ++x)
            columns[x] = from.x + sampled(skipped.x + left + x, from.w, to.w);
        const Colour* last_row = nullptr;
        for (int y = 0; y < shown.h; ++y) {
            const Colour* row = source.row(from.y + sampled(skipped.y + y, from.h, to.h));
            for (int x = 0; x < length && row != last_row; ++x)
                stretched[x] = row[columns[x]];
            last_row = row;
            draw_row(target.row(shown.y + y) + shown.x + left, stretched.data(), length);
        }
    }
}

} // namespace

Coverage coverage_of(const Image& image, Rect part) {
    bool has_clear = false;
    for (int y = part.y; y < part.bottom(); ++y)
        for (const Colour pixel : std::span{image.row(y) + part.x, image.row(y) + part.right()}) {
            if (alpha_of(pixel) != 0 && alpha_of(pixel) != 255) return Coverage::soft;
            has_clear |= alpha_of(pixel) == 0;
        }
    return has_clear ? Coverage::cutout : Coverage::opaque;
}

[[gnu::flatten]] void compose(Image& target, Rect clip, const Cutting& from, Rect to, const Paint& paint) {
    const Rect shown = intersection(intersection(to, clip), target.bounds());
    if (shown.empty() || from.part.empty() || intersection(from.part, from.image.bounds()) != from.part) return;
    const auto mix_rows = [&](auto mix) {
        for_each_row(target, shown, from.image, from.part, to,
                     [mix](Colour* row, const Colour* over, int length) { mix_row(row, over, length, mix); });
    };

    const Pixels tint = Pixels{} + paint.tint;
    const Pixels light = laid_over(Pixels{}, tint);
    const Pixels whitened = Pixels{} + (paint.silhouette ? with_alpha(white, 0) : 0);
    const bool has_hard_edges = from.coverage != Coverage::soft && alpha_of(paint.tint) == 255;
    const bool is_plain = paint.tint == white && !paint.silhouette;
    if (paint.additive)
        mix_rows([=](Pixels bottom, Pixels top) { return lit_by(bottom, top, light); });
    else if (!has_hard_edges && is_plain)
        mix_rows([](Pixels bottom, Pixels top) { return laid_over(bottom, top); });
    else if (!has_hard_edges)
        mix_rows([=](Pixels bottom, Pixels top) { return laid_over(bottom, multiplied(top | whitened, tint)); });
    else if (!is_plain)
        mix_rows([=](Pixels bottom, Pixels top) { return pasted_on(bottom, multiplied(top | whitened, tint)); });
    else if (from.coverage == Coverage::cutout)
        mix_rows([](Pixels bottom, Pixels top) { return pasted_on(bottom, top); });
    else
        for_each_row(target, shown, from.image, from.part, to,
                     [](Colour* row, const Colour* over, int length) { std::copy_n(over, length, row); });
}

[[gnu::flatten]] void compose(Image& target, Rect area, Colour colour) {
    const Rect shown = intersection(area, target.bounds());
    if (shown.empty()) return;
    const Pixels top = Pixels{} + colour;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        Colour* row = target.row(y) + shown.x;
        if (alpha_of(colour) == 255)
            mix_row(row, row, shown.w, [top](Pixels, Pixels) { return top; });
        else
            mix_row(row, row, shown.w, [top](Pixels bottom, Pixels) { return laid_over(bottom, top); });
    }
}

void widen_row(std::span<const Colour> row, int times, Colour* target) {
    std::size_t x = 0;
    for (; times == 2 && x + pixels_at_once <= row.size(); x += pixels_at_once) {
        const Pixels four = load_pixels(&row[x]);
        store_pixels(target + 2 * x, Pixels{four[0], four[0], four[1], four[1]});
        store_pixels(target + 2 * x + pixels_at_once, Pixels{four[2], four[2], four[3], four[3]});
    }
    // Each pixel spills over into the next one's place, which is written after it.
    for (; times <= pixels_at_once && x + pixels_at_once < row.size(); ++x)
        store_pixels(target + times * x, Pixels{} + row[x]);
    for (; x < row.size(); ++x)
        std::fill_n(target + times * x, times, row[x]);
}

} // namespace two_swords
