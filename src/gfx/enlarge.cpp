#include "enlarge.hpp"

#include "lanes.hpp"

#include <algorithm>
#include <vector>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace two_swords {
namespace {

// For pixels that the game will not read again: where it can, this spares the processor from fetching what they
// replace. `first` is at a multiple of their size.
void stream_pixels(Colour* first, Four::Pixels pixels) {
#ifdef __SSE2__
    _mm_stream_si128(reinterpret_cast<__m128i*>(first), (__m128i)pixels);
#else
    Four::store(first, pixels);
#endif
}

void finish_streaming() {
#ifdef __SSE2__
    _mm_sfence();
#endif
}

bool can_stream_to(const Colour* corner, std::size_t stride) {
    return reinterpret_cast<std::uintptr_t>(corner) % sizeof(Four::Pixels) == 0 && stride % Four::count == 0;
}

// A window is a thousand pages of memory, and looking each one up takes the processor as long as filling it. Asking
// for a pixel of each, a few rows early, lets it do both at once.
void look_up_pages(const Colour* corner, std::size_t stride, Rect area, int y) {
    constexpr int ahead = 4;
    constexpr int pixels_in_page = 4096 / sizeof(Colour);
    for (int x = 0; x < area.w && y + ahead < area.h; x += pixels_in_page)
        __builtin_prefetch(corner + (y + ahead) * stride + x, 0, 0);
}

// So many of the image's pixels fill a line of the processor's cache, which is best written in one go.
constexpr int doubled_at_once = 2 * Four::count;

void stream_doubled(Colour* target, Four::Pixels left, Four::Pixels right) {
    stream_pixels(target, Four::Pixels{left[0], left[0], left[1], left[1]});
    stream_pixels(target + 4, Four::Pixels{left[2], left[2], left[3], left[3]});
    stream_pixels(target + 8, Four::Pixels{right[0], right[0], right[1], right[1]});
    stream_pixels(target + 12, Four::Pixels{right[2], right[2], right[3], right[3]});
}

void stream_twice_the_size(const Image& image, Colour* corner, std::size_t stride, Rect area) {
    const int width = image.width;
    for (int y = 0; y < image.height; ++y) {
        look_up_pages(corner, stride, area, 2 * y);
        look_up_pages(corner, stride, area, 2 * y + 1);
        const Colour* row = image.row(y);
        const Colour* coming = image.row(std::min(y + 2, image.height - 1));
        Colour* target = corner + 2 * stride * y;
        for (int x = 0; x < width; x += doubled_at_once, target += 2 * doubled_at_once) {
            __builtin_prefetch(coming + x);
            const Four::Pixels left = Four::load(row + x);
            const Four::Pixels right = Four::load(row + x + Four::count);
            stream_doubled(target, left, right);
            stream_doubled(target + stride, left, right);
        }
    }
    finish_streaming();
}

void widen_row(const Colour* row, int length, int times, Colour* target) {
    int x = 0;
    // Each pixel spills over into the next one's place, which is written after it.
    for (; times <= Four::count && x + Four::count < length; ++x, target += times)
        Four::store(target, Four::all(row[x]));
    for (; x < length; ++x)
        target = std::fill_n(target, times, row[x]);
}

} // namespace

void enlarge(const Image& image, Colour* target, std::size_t stride, Rect area) {
    Colour* const corner = target + area.y * stride + area.x;
    const bool is_double = area.w == 2 * image.width && area.h == 2 * image.height;
    if (is_double && image.width % doubled_at_once == 0 && can_stream_to(corner, stride))
        return stream_twice_the_size(image, corner, stride, area);

    // At any other size a row is stretched once, where the processor's cache has it, and then copied.
    const bool is_whole = area.w % image.width == 0;
    std::vector<int> columns(is_whole ? 0 : area.w);
    for (int x = 0; x < std::ssize(columns); ++x)
        columns[x] = sampled(x, image.width, area.w);

    std::vector<Colour> stretched(area.w);
    const Colour* last_row = nullptr;
    for (int y = 0; y < area.h; ++y) {
        look_up_pages(corner, stride, area, y);
        const Colour* row = image.row(sampled(y, image.height, area.h));
        if (row != last_row && is_whole) widen_row(row, image.width, area.w / image.width, stretched.data());
        if (row != last_row) std::ranges::transform(columns, stretched.begin(), [row](int x) { return row[x]; });
        last_row = row;
        std::ranges::copy(stretched, corner + y * stride);
    }
}

} // namespace two_swords
