#include <two_swords/gfx/compositor.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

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

Pixels shone_through(Pixels shape, Pixels light) {
    const Channels strength = opacity_of(shape);
    return joined(blue_and_red(light) * strength >> 8, green_and_alpha(light) * strength >> 8);
}

Pixels lit_by(Pixels bottom, Pixels light) {
    const Bytes room = ~(Bytes)bottom;
    return (Pixels)((Bytes)bottom + ((Bytes)light < room ? (Bytes)light : room));
}

Pixels load_pixels(const Colour* row, int x) {
    Pixels pixels;
    std::memcpy(&pixels, row + x, sizeof pixels);
    return pixels;
}

Pixels load_pixels(ImageView::IndexedRow row, int x) {
    return Pixels{row[x], row[x + 1], row[x + 2], row[x + 3]};
}

void store_pixels(Colour* first, Pixels pixels) {
    std::memcpy(first, &pixels, sizeof pixels);
}

template <typename Row, typename Mix>
void mix_row(Colour* target, Row source, int length, Mix mix) {
    if (length < pixels_at_once) {
        for (int x = 0; x < length; ++x)
            target[x] = mix(Pixels{target[x]}, Pixels{source[x]})[0];
        return;
    }
    // The last four may overlap those before, so they are worked out before anything changes.
    const int last = length - pixels_at_once;
    const Pixels end = mix(load_pixels(target, last), load_pixels(source, last));
    for (int x = 0; x < last; x += pixels_at_once)
        store_pixels(target + x, mix(load_pixels(target, x), load_pixels(source, x)));
    store_pixels(target + last, end);
}

// Each pixel takes the source's that lies under its middle.
int sampled(int at, int of, int onto) {
    return static_cast<int>((2 * std::int64_t{at} + 1) * of / (2 * std::int64_t{onto}));
}

void copy_row(Colour* target, const Colour* source, int length) {
    std::copy_n(source, length, target);
}

void copy_row(Colour* target, ImageView::IndexedRow source, int length) {
    mix_row(target, source, length, [](Pixels, Pixels top) { return top; });
}

void widen_row(const Colour* row, int length, int times, Colour* target) {
    int x = 0;
    for (; times == 2 && x + pixels_at_once <= length; x += pixels_at_once, target += 2 * pixels_at_once) {
        const Pixels four = load_pixels(row, x);
        store_pixels(target, Pixels{four[0], four[0], four[1], four[1]});
        store_pixels(target + pixels_at_once, Pixels{four[2], four[2], four[3], four[3]});
    }
    // Each pixel spills over into the next one's place, which is written after it.
    for (; times <= pixels_at_once && x + pixels_at_once < length; ++x, target += times)
        store_pixels(target, Pixels{} + row[x]);
    for (; x < length; ++x)
        target = std::fill_n(target, times, row[x]);
}

// Calls draw_row(target, source, length) for the pixels of `shown`, which lies in `to`.
template <typename DrawRow>
void for_each_row(Image& target, Rect shown, ImageView source, Rect from, Rect to, DrawRow draw_row) {
    const Point skipped = shown.corner() - to.corner();
    if (from.w == to.w && from.h == to.h) {
        for (int y = 0; y < shown.h; ++y)
            source.with_row(from.x + skipped.x, from.y + skipped.y + y,
                            [&](auto row) { draw_row(target.row(shown.y + y) + shown.x, row, shown.w); });
        return;
    }

    constexpr int strip = 256;
    std::array<int, strip> columns;
    std::array<Colour, strip> stretched;
    for (int left = 0; left < shown.w; left += strip) {
        const int length = std::min(strip, shown.w - left);
        for (int x = 0; x < length; ++x)
            columns[x] = from.x + sampled(skipped.x + left + x, from.w, to.w);
        int last_row = -1;
        for (int y = 0; y < shown.h; ++y) {
            const int row = from.y + sampled(skipped.y + y, from.h, to.h);
            if (std::exchange(last_row, row) != row)
                source.with_row(0, row, [&](auto pixels) {
                    for (int x = 0; x < length; ++x)
                        stretched[x] = pixels[columns[x]];
                });
            draw_row(target.row(shown.y + y) + shown.x + left, std::as_const(stretched).data(), length);
        }
    }
}

} // namespace

Coverage coverage_of(ImageView image, Rect part) {
    bool has_clear = false;
    for (int y = part.y; y < part.bottom(); ++y)
        for (int x = part.x; x < part.right(); ++x) {
            const int alpha = alpha_of(image.at(x, y));
            if (alpha != 0 && alpha != 255) return Coverage::soft;
            has_clear |= alpha == 0;
        }
    return has_clear ? Coverage::cutout : Coverage::opaque;
}

[[gnu::flatten]] void compose(Image& target, Rect clip, const Cutting& from, Rect to, const Paint& paint) {
    const Rect shown = intersection(intersection(to, clip), target.bounds());
    if (shown.empty() || from.part.empty() || intersection(from.part, from.image.bounds()) != from.part) return;
    const auto mix_rows = [&](auto mix) {
        for_each_row(target, shown, from.image, from.part, to,
                     [mix](Colour* row, auto over, int length) { mix_row(row, over, length, mix); });
    };

    const Pixels tint = Pixels{} + paint.tint;
    const Pixels light = laid_over(Pixels{}, tint);
    const Pixels whitened = Pixels{} + (paint.silhouette ? with_alpha(white, 0) : 0);
    const bool has_hard_edges = from.coverage != Coverage::soft && alpha_of(paint.tint) == 255;
    const bool is_plain = paint.tint == white && !paint.silhouette;
    if (paint.additive)
        mix_rows([=](Pixels bottom, Pixels top) { return lit_by(bottom, shone_through(top, light)); });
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
                     [](Colour* row, auto over, int length) { copy_row(row, over, length); });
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

Image light_of(const Cutting& shape, Colour tint) {
    const Pixels light = laid_over(Pixels{}, Pixels{} + tint);
    Image made{shape.part.w, shape.part.h};
    for_each_row(made, made.bounds(), shape.image, shape.part, made.bounds(), [=](Colour* row, auto over, int length) {
        mix_row(row, over, length, [=](Pixels, Pixels top) { return shone_through(top, light); });
    });
    return made;
}

[[gnu::flatten]] void add_light(Image& target, Rect clip, const Image& light, Point at) {
    const Rect shown = intersection(intersection(light.bounds().moved(at), clip), target.bounds());
    for (int y = shown.y; y < shown.bottom() && !shown.empty(); ++y)
        mix_row(target.row(y) + shown.x, light.row(y - at.y) + (shown.x - at.x), shown.w,
                [](Pixels bottom, Pixels top) { return lit_by(bottom, top); });
}

// Each row is stretched where the processor's cache has it, and then copied, since only a long copy can write to memory
// without first reading it.
void enlarge(const Image& image, Colour* target, std::size_t stride, Rect area) {
    const bool is_whole = area.w % image.width == 0;
    std::vector<int> columns(is_whole ? 0 : area.w);
    for (int x = 0; x < std::ssize(columns); ++x)
        columns[x] = sampled(x, image.width, area.w);

    std::vector<Colour> stretched(area.w);
    const Colour* last_row = nullptr;
    for (int y = 0; y < area.h; ++y) {
        const Colour* row = image.row(sampled(y, image.height, area.h));
        if (row != last_row && is_whole) widen_row(row, image.width, area.w / image.width, stretched.data());
        if (row != last_row) std::ranges::transform(columns, stretched.begin(), [row](int x) { return row[x]; });
        last_row = row;
        std::ranges::copy(stretched, target + (area.y + y) * stride + area.x);
    }
}

} // namespace two_swords
