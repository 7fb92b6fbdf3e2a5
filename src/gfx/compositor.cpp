#include <two_swords/gfx/compositor.hpp>

#include "lanes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace two_swords {
namespace {

[[gnu::flatten]] void with_four_lanes(auto work) {
    work(Four{});
}

#ifdef TWO_SWORDS_AVX2
[[gnu::flatten, gnu::target("avx2")]] void with_eight_lanes(auto work) {
    work(Lanes<8>{});
}

void with_lanes_for(int width, auto work) {
    width >= 8 && __builtin_cpu_supports("avx2") ? with_eight_lanes(work) : with_four_lanes(work);
}
#else
void with_lanes_for(int /*width*/, auto work) {
    with_four_lanes(work);
}
#endif

void prefetch(const Colour* row) {
    __builtin_prefetch(row);
}
void prefetch(ImageView::IndexedRow row) {
    __builtin_prefetch(row.indices);
}

// Rows lie too far apart for the processor to guess the next, so it is told: of all of a sprite's at once, and of
// anything wider a little ahead.
template <typename Row, typename DrawRow>
void walk_rows(Colour* target, std::ptrdiff_t target_stride, Row source, std::ptrdiff_t source_stride, Rect size,
               DrawRow draw_row) {
    constexpr int widest_sprite = 48;
    if (size.w <= widest_sprite) {
        for (int y = 0; y < size.h; ++y)
            prefetch(source + y * source_stride);
        for (int y = 0; y < size.h; ++y)
            draw_row(target + y * target_stride, source + y * source_stride, size.w);
        return;
    }

    constexpr int ahead = 8;
    constexpr int pixels_in_cache_line = 16;
    for (int y = -ahead; y < size.h; ++y) {
        for (int x = 0; x < size.w && y + ahead < size.h; x += pixels_in_cache_line) {
            __builtin_prefetch(target + (y + ahead) * target_stride + x);
            prefetch(source + ((y + ahead) * source_stride + x));
        }
        if (y >= 0) draw_row(target + y * target_stride, source + y * source_stride, size.w);
    }
}

// Calls draw_row(target, source, length) for the pixels of `shown`, which lies in `to`.
template <typename DrawRow>
void for_each_row(Image& target, Rect shown, ImageView source, Rect from, Rect to, DrawRow draw_row) {
    const Point skipped = shown.corner() - to.corner();
    if (from.w == to.w && (from.h == to.h || from.h == 1)) {
        const int stride = from.h == 1 ? 0 : source.bounds().w;
        return source.with_row(from.x + skipped.x, from.y + (from.h == 1 ? 0 : skipped.y), [&](auto first) {
            walk_rows(target.row(shown.y) + shown.x, target.width, first, stride, shown, draw_row);
        });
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

template <typename L>
void compose_shown(Image& target, Rect shown, const Cutting& from, Rect to, const Paint& paint) {
    using Pixels = typename L::Pixels;
    const auto mix_rows = [&](auto mix) {
        for_each_row(target, shown, from.image, from.part, to,
                     [mix](Colour* row, auto over, int length) { L::mix_row(row, over, length, mix); });
    };

    const Pixels tint = L::all(paint.tint);
    const Pixels light = L::laid_over(Pixels{}, tint);
    const Pixels whitened = L::all(paint.silhouette ? with_alpha(white, 0) : 0);
    const bool has_hard_edges = from.coverage != Coverage::soft && alpha_of(paint.tint) == 255;
    const bool is_plain = paint.tint == white && !paint.silhouette;
    if (paint.additive)
        mix_rows([=](Pixels bottom, Pixels top) { return L::lit_by(bottom, L::shone_through(top, light)); });
    else if (!has_hard_edges && is_plain)
        mix_rows([](Pixels bottom, Pixels top) { return L::laid_over(bottom, top); });
    else if (!has_hard_edges)
        mix_rows([=](Pixels bottom, Pixels top) { return L::laid_over(bottom, L::multiplied(top | whitened, tint)); });
    else if (!is_plain)
        mix_rows([=](Pixels bottom, Pixels top) { return L::pasted_on(bottom, L::multiplied(top | whitened, tint)); });
    else if (from.coverage == Coverage::cutout)
        mix_rows([](Pixels bottom, Pixels top) { return L::pasted_on(bottom, top); });
    else
        mix_rows([](Pixels, Pixels top) { return top; });
}

// A single column, stretched: the top, middle or bottom of a frame.
void compose_stripes(Image& target, Rect shown, const Cutting& from, Rect to) {
    for (int y = shown.y; y < shown.bottom();) {
        const int row = sampled(y - to.y, from.part.h, to.h);
        const int rows = from.part.h == 1 ? shown.h : 1;
        compose(target, {shown.x, y, shown.w, rows}, from.image.at(from.part.x, from.part.y + row));
        y += rows;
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

void compose(Image& target, Rect clip, const Cutting& from, Rect to, const Paint& paint) {
    const Rect shown = intersection(intersection(to, clip), target.bounds());
    if (shown.empty() || from.part.empty() || intersection(from.part, from.image.bounds()) != from.part) return;
    if (from.part.w == 1 && paint.tint == white && !paint.silhouette && !paint.additive)
        return compose_stripes(target, shown, from, to);
    with_lanes_for(shown.w, [&]<typename L>(L) { compose_shown<L>(target, shown, from, to, paint); });
}

void compose(Image& target, Rect area, Colour colour) {
    const Rect shown = intersection(area, target.bounds());
    if (shown.empty() || alpha_of(colour) == 0) return;
    if (shown.w == 1 && alpha_of(colour) == 255) { // The side of an outline.
        for (int y = shown.y; y < shown.bottom(); ++y)
            target.at(shown.x, y) = colour;
        return;
    }
    with_lanes_for(shown.w, [&]<typename L>(L) {
        const auto top = L::all(colour);
        for (int y = shown.y; y < shown.bottom(); ++y) {
            Colour* row = target.row(y) + shown.x;
            if (alpha_of(colour) == 255)
                L::mix_row(row, row, shown.w, [top](auto, auto) { return top; });
            else
                L::mix_row(row, row, shown.w, [top](auto bottom, auto) { return L::laid_over(bottom, top); });
        }
    });
}

Image light_of(const Cutting& shape, Colour tint) {
    Image made{shape.part.w, shape.part.h};
    compose(made, made.bounds(), shape, made.bounds(), {.tint = tint, .additive = true});
    return made;
}

void add_light(Image& target, Rect clip, const Image& light, Point at) {
    const Rect shown = intersection(intersection(light.bounds().moved(at), clip), target.bounds());
    if (shown.empty()) return;
    with_lanes_for(shown.w, [&]<typename L>(L) {
        walk_rows(&target.at(shown.x, shown.y), target.width, light.row(shown.y - at.y) + (shown.x - at.x), light.width,
                  shown, [](Colour* row, const Colour* over, int length) {
                      L::mix_row(row, over, length, [](auto bottom, auto top) { return L::lit_by(bottom, top); });
                  });
    });
}

} // namespace two_swords
