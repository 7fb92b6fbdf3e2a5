#include <two_swords/codec/gif.hpp>

#include "palette.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>
#include <stdexcept>
#include <string_view>

namespace two_swords {
namespace {

constexpr int gif_depth = 8;
constexpr int gif_colours = 256;
constexpr std::uint8_t see_through = gif_colours - 1;

// Where a view scrolls, pixels stay the same here and there by chance. Leaving those out would only break up the
// patterns that the compression lives on.
constexpr std::size_t shortest_skip = 24;

[[noreturn]] void fail_to_encode(int error) {
    const char* cause = GifErrorString(error);
    throw std::runtime_error{std::string{"the GIF could not be encoded: "} + (cause ? cause : "giflib gave no reason")};
}

// No exception may pass through giflib, which takes a short write as an error.
int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
    try {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    } catch (const std::bad_alloc&) {
        return 0;
    }
}

void skip_unchanged(std::span<std::uint8_t> indices, std::span<const std::uint32_t> now,
                    std::span<const std::uint32_t> before) {
    for (std::size_t start = 0, end = 0; start < before.size(); start = ++end) {
        while (end < before.size() && now[end] == before[end])
            ++end;
        if (end - start >= shortest_skip) std::ranges::fill(indices.subspan(start, end - start), see_through);
    }
}

} // namespace

struct GifWriter::Stream {
    struct Close {
        void operator()(GifFileType* open) const { EGifCloseFile(open, nullptr); }
    };

    std::string bytes;
    std::unique_ptr<GifFileType, Close> file;

    void check(int result) const {
        if (result != GIF_OK) fail_to_encode(file->Error);
    }

    void put_endless_loop() const {
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
        check(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(file.get(), for_ever.size(), for_ever.data()));
        check(EGifPutExtensionTrailer(file.get()));
    }

    void put_control(int centiseconds) const {
        const GraphicsControlBlock control{
            .DisposalMode = DISPOSE_DO_NOT, .DelayTime = centiseconds, .TransparentColor = see_through};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(file.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    }

    void put_picture(IndexedPicture& picture) const {
        std::array<GifColorType, gif_colours> colours{};
        std::ranges::transform(picture.palette, colours.begin(), [](std::uint32_t colour) {
            return GifColorType{static_cast<GifByteType>(colour >> 16U), static_cast<GifByteType>(colour >> 8U),
                                static_cast<GifByteType>(colour)};
        });
        const ColorMapObject map{.ColorCount = gif_colours, .BitsPerPixel = gif_depth, .Colors = colours.data()};
        check(EGifPutImageDesc(file.get(), 0, 0, file->SWidth, file->SHeight, false, &map));
        check(EGifPutLine(file.get(), picture.indices.data(), static_cast<int>(picture.indices.size())));
    }
};

GifWriter::GifWriter(Point size) : stream_{std::make_unique<Stream>()} {
    int error = 0;
    stream_->file.reset(EGifOpen(&stream_->bytes, append_gif_bytes, &error));
    if (!stream_->file) fail_to_encode(error);
    EGifSetGifVersion(stream_->file.get(), true);
    stream_->check(EGifPutScreenDesc(stream_->file.get(), size.x, size.y, gif_depth, 0, nullptr));
    stream_->put_endless_loop();
}

GifWriter::~GifWriter() = default;

std::size_t GifWriter::add(std::vector<std::uint32_t> pixels, int centiseconds) {
    const std::size_t before = stream_->bytes.size();
    IndexedPicture picture = index_colours(pixels, see_through);
    skip_unchanged(picture.indices, pixels, shown_);
    shown_ = std::move(pixels);
    stream_->put_control(centiseconds);
    stream_->put_picture(picture);
    return stream_->bytes.size() - before;
}

std::string GifWriter::finish() {
    if (int error = 0; EGifCloseFile(stream_->file.release(), &error) != GIF_OK) fail_to_encode(error);
    return std::move(stream_->bytes);
}

} // namespace two_swords
