#include "support/catch.hpp"

#include <two_swords/codec/gif.hpp>
#include <two_swords/core/random.hpp>

#include <gif_lib.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

using namespace two_swords;

namespace {

using GifPixels = std::vector<std::uint32_t>;

struct ShownFrame {
    GifPixels pixels;
    int centiseconds = 0;

    bool operator==(const ShownFrame&) const = default;
};

// As a browser shows them, each over the one before.
std::vector<ShownFrame> frames_shown_by(std::string_view bytes) {
    const auto read = [](GifFileType* file, GifByteType* into, int count) {
        auto& rest = *static_cast<std::string_view*>(file->UserData);
        const std::size_t size = rest.copy(reinterpret_cast<char*>(into), count);
        rest.remove_prefix(size);
        return static_cast<int>(size);
    };
    GifFileType* file = DGifOpen(&bytes, read, nullptr);
    REQUIRE((file != nullptr && DGifSlurp(file) == GIF_OK));
    std::vector<ShownFrame> frames;
    GifPixels screen(static_cast<std::size_t>(file->SWidth) * file->SHeight);
    for (int index = 0; index < file->ImageCount; ++index) {
        const SavedImage& image = file->SavedImages[index];
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file, index, &control);
        for (std::size_t at = 0; at < screen.size(); ++at)
            if (const int entry = image.RasterBits[at]; entry != control.TransparentColor) {
                const GifColorType colour = image.ImageDesc.ColorMap->Colors[entry];
                screen[at] = colour.Red * 0x10000U + colour.Green * 0x100U + colour.Blue;
            }
        frames.push_back({screen, control.DelayTime});
    }
    DGifCloseFile(file, nullptr);
    return frames;
}

} // namespace

TEST_CASE("a GIF shows frames of few colours exactly, and spends little on what has not changed") {
    Random random{1};
    GifPixels first(std::size_t{200} * 100);
    std::ranges::generate(first, [&] { return 0x010307U * random.below(30); });
    GifPixels second = first;
    for (const std::size_t at : {0, 777, 790, 19'999})
        second[at] = 0xff00ffU;

    GifWriter writer{{200, 100}};
    const std::size_t whole = writer.add(first, 3);
    CHECK(writer.add(second, 4) < whole / 8);
    writer.add(first, 7);
    const bool is_exact =
        frames_shown_by(writer.finish()) == std::vector<ShownFrame>{{first, 3}, {second, 4}, {first, 7}};
    CHECK(is_exact);
}

TEST_CASE("among too many colours for a GIF, one that stands out is kept and the rest stay near") {
    GifPixels shades(std::size_t{64} * 64);
    for (std::uint32_t at = 0; at < shades.size(); ++at)
        shades[at] = at / 4 % 32 * 0x100 + at / 128; // 1,024 dark greens and blues, four pixels of each.
    shades[5] = 0xff2010U;

    GifWriter writer{{64, 64}};
    writer.add(shades, 3);
    const GifPixels shown = frames_shown_by(writer.finish()).at(0).pixels;
    CHECK(shown[5] == 0xff2010U);
    const auto is_near = [](std::uint32_t a, std::uint32_t b) {
        return std::ranges::all_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
            return std::abs(static_cast<int>(a >> shift & 0xffU) - static_cast<int>(b >> shift & 0xffU)) <= 3;
        });
    };
    CHECK(std::ranges::equal(shown, shades, is_near));
}
