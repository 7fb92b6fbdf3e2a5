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
// replace.
void stream_pixels(Colour* first, Four::Pixels pixels) {
#ifdef __SSE2__
    if (reinterpret_cast<std::uintptr_t>(first) % sizeof pixels == 0)
        return _mm_stream_si128(reinterpret_cast<__m128i*>(first), (__m128i)pixels);
#endif
    Four::store(first, pixels);
}

void finish_streaming() {
#ifdef __SSE2__
    _mm_sfence();
#endif
}

// Meanwhile it asks for the row that will be wanted next.
void stream_doubled_row(Colour* target, const Colour* row, const Colour* next_row, int length) {
    for (int x = 0; x < length; x += Four::count, target += 2 * Four::count) {
        __builtin_prefetch(next_row + x);
        const Four::Pixels four = Four::load(row + x);
        stream_pixels(target, Four::Pixels{four[0], four[0], four[1], four[1]});
        stream_pixels(target + Four::count, Four::Pixels{four[2], four[2], four[3], four[3]});
    }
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
    const auto source_row = [&](int y) { return image.row(sampled(std::min(y, area.h - 1), image.height, area.h)); };
    const auto target_row = [&](int y) { return target + (area.y + y) * stride + area.x; };
    if (area.w == 2 * image.width && image.width % Four::count == 0) {
        for (int y = 0; y < area.h; ++y)
            stream_doubled_row(target_row(y), source_row(y), source_row(y + 2), image.width);
        return finish_streaming();
    }

    // At any other size a row is stretched once, where the processor's cache has it, and then copied.
    const bool is_whole = area.w % image.width == 0;
    std::vector<int> columns(is_whole ? 0 : area.w);
    for (int x = 0; x < std::ssize(columns); ++x)
        columns[x] = sampled(x, image.width, area.w);

    std::vector<Colour> stretched(area.w);
    const Colour* last_row = nullptr;
    for (int y = 0; y < area.h; ++y) {
        const Colour* row = source_row(y);
        if (row != last_row && is_whole) widen_row(row, image.width, area.w / image.width, stretched.data());
        if (row != last_row) std::ranges::transform(columns, stretched.begin(), [row](int x) { return row[x]; });
        last_row = row;
        std::ranges::copy(stretched, target_row(y));
    }
}

} // namespace two_swords
