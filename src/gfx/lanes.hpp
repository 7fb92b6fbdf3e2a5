// The arithmetic of colours, on several pixels at once. The compiler turns it into whatever vector instructions the
// processor has.
#pragma once

#include <two_swords/gfx/image.hpp>

#include <cstring>
#include <utility>

namespace two_swords {

template <int Count>
struct Lanes {
    static constexpr int count = Count;

    // g++ ignores a size that depends on Count in a `using`.
    typedef Colour Pixels __attribute__((vector_size(4 * Count)));
    typedef std::uint16_t Channels
        __attribute__((vector_size(4 * Count))); // Two of each pixel's, with room to multiply.
    typedef std::uint8_t Bytes __attribute__((vector_size(4 * Count)));

    static Pixels all(Colour colour) { return Pixels{} + colour; }

    static Pixels load(const Colour* first) {
        Pixels pixels;
        std::memcpy(&pixels, first, sizeof pixels);
        return pixels;
    }
    static Pixels load(ImageView::IndexedRow row) {
        return [row]<int... Lane>(std::integer_sequence<int, Lane...>) {
            return Pixels{row[Lane]...};
        }(std::make_integer_sequence<int, Count>{});
    }
    static void store(Colour* first, Pixels pixels) { std::memcpy(first, &pixels, sizeof pixels); }

    static Channels blue_and_red(Pixels pixels) { return (Channels)pixels & 0xff; }
    static Channels green_and_alpha(Pixels pixels) { return (Channels)pixels >> 8; }
    static Pixels joined(Channels blue_red, Channels green_alpha) { return (Pixels)(blue_red | green_alpha << 8); }

    // From 0 to 256, so that multiplying and then shifting by eight is exact at both ends.
    static Channels opacity_of(Pixels pixels) {
        const Pixels alpha = (pixels >> 24) + (pixels >> 31);
        return (Channels)(alpha | alpha << 16);
    }

    static Pixels multiplied(Pixels pixels, Pixels tint) {
        return joined(blue_and_red(pixels) * (blue_and_red(tint) + 1) >> 8,
                      green_and_alpha(pixels) * (green_and_alpha(tint) + 1) >> 8);
    }

    static Pixels laid_over(Pixels bottom, Pixels top) {
        const Channels over = opacity_of(top);
        const Channels under = 256 - over;
        return with_alpha(0, 255) | joined((blue_and_red(top) * over + blue_and_red(bottom) * under) >> 8,
                                           (green_and_alpha(top) * over + green_and_alpha(bottom) * under) >> 8);
    }

    static Pixels pasted_on(Pixels bottom, Pixels cutout) {
        const Pixels covered = -(cutout >> 31);
        return (cutout & covered) | (bottom & ~covered);
    }

    static Pixels shone_through(Pixels shape, Pixels light) {
        const Channels strength = opacity_of(shape);
        return joined(blue_and_red(light) * strength >> 8, green_and_alpha(light) * strength >> 8);
    }

    static Pixels lit_by(Pixels bottom, Pixels light) {
        const Bytes room = ~(Bytes)bottom;
        return (Pixels)((Bytes)bottom + ((Bytes)light < room ? (Bytes)light : room));
    }

    // Replaces each of the target's pixels with mix(it, the source's).
    static void mix_row(Colour* target, auto source, int length, auto mix) {
        if (length < Count) {
            for (int x = 0; x < length; ++x)
                target[x] = mix(Pixels{target[x]}, Pixels{source[x]})[0];
            return;
        }
        // The last few may overlap those before, so they are worked out before anything changes.
        const int last = length - Count;
        const Pixels end = mix(load(target + last), load(source + last));
        for (int x = 0; x < last; x += Count)
            store(target + x, mix(load(target + x), load(source + x)));
        store(target + last, end);
    }
};

using Four = Lanes<4>;

// Where a stretched pixel comes from: the source's that lies under its middle.
inline int sampled(int at, int of, int onto) {
    return static_cast<int>((2 * std::int64_t{at} + 1) * of / (2 * std::int64_t{onto}));
}

} // namespace two_swords
