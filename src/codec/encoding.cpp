#include <two_swords/codec/encoding.hpp>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <memory>
#include <new>

namespace two_swords {
namespace {

namespace dataflow = boost::archive::iterators;

constexpr std::size_t least_room = 2048; // A map may have a great many small chunks.
constexpr std::size_t most_room = std::size_t{64} << 10U;

// Adds room at the end of `output`, and says where it starts.
std::size_t make_room(std::string& output, std::size_t most) {
    const std::size_t used = output.size();
    output.resize(std::min(used + std::clamp(used, least_room, most_room), most + 1));
    return used;
}

std::string deflated(std::string_view bytes, int window_bits) {
    constexpr int usual_memory_level = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_bits, usual_memory_level, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> ends_stream{&stream, deflateEnd};
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw std::bad_alloc{};
    packed.resize(stream.total_out);
    return packed;
}

// The data may be several frames, one after another.
bool starts_with_zstd_frame(std::string_view bytes) {
    return ZSTD_isError(ZSTD_findFrameCompressedSize(bytes.data(), bytes.size())) == 0;
}

} // namespace

std::string to_base64(std::string_view bytes) {
    using Encoder = dataflow::base64_from_binary<dataflow::transform_width<std::string_view::iterator, 6, 8>>;
    std::string text{Encoder{bytes.begin()}, Encoder{bytes.end()}};
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::optional<std::string> from_base64(std::string_view text) {
    using Decoder = dataflow::transform_width<dataflow::binary_from_base64<const char*>, 8, 6>;
    std::string digits{text};
    std::erase_if(digits, [](char c) { return c == '=' || c == ' ' || c == '\n' || c == '\t' || c == '\r'; });
    const std::size_t size = digits.size() * 6 / 8;
    digits.append((4 - digits.size() % 4) % 4, '='); // The decoder runs past the end of an unfinished group.
    try {
        std::string bytes{Decoder{digits.data()}, Decoder{digits.data() + digits.size()}};
        bytes.resize(size);
        return bytes;
    } catch (const dataflow::dataflow_exception&) {
        return std::nullopt;
    }
}

std::string compress_zlib(std::string_view bytes) {
    return deflated(bytes, MAX_WBITS);
}

std::string compress_gzip(std::string_view bytes) {
    constexpr int gzip_header = MAX_WBITS + 16;
    return deflated(bytes, gzip_header);
}

std::string compress_zstd(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
    packed.resize(size);
    return packed;
}

std::optional<std::string> expand_zlib(std::string_view bytes, std::size_t most) {
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, either_header) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ends_stream{&stream, inflateEnd};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());

    std::string output;
    for (int status = Z_OK; status != Z_STREAM_END && output.size() <= most;) {
        const std::size_t used = make_room(output, most);
        stream.next_out = reinterpret_cast<Bytef*>(output.data() + used);
        stream.avail_out = static_cast<uInt>(output.size() - used);
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) return std::nullopt;
        output.resize(output.size() - stream.avail_out);
    }
    return output;
}

std::optional<std::string> expand_zstd(std::string_view bytes, std::size_t most) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    if (!context) throw std::bad_alloc{};
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};

    std::string output;
    std::size_t filled = 0;
    for (bool is_done = false; !is_done && filled <= most;) {
        if (filled == output.size()) make_room(output, most);
        ZSTD_outBuffer room{output.data(), output.size(), filled};
        const std::size_t wanted = ZSTD_decompressStream(context.get(), &room, &input);
        const bool cut_short = wanted != 0 && input.pos == input.size && room.pos < room.size;
        if (ZSTD_isError(wanted) != 0 || cut_short) return std::nullopt;
        filled = room.pos;
        is_done = wanted == 0 && !starts_with_zstd_frame(bytes.substr(input.pos));
    }
    output.resize(filled);
    return output;
}

} // namespace two_swords
