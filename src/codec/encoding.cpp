#include <two_swords/codec/encoding.hpp>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace two_swords {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t least_room = 2048; // A map may have a great many small chunks.
constexpr std::size_t most_room = std::size_t{64} << 10U;

constexpr auto base64_values = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int digit = 0; digit < 64; ++digit)
        values[base64_digits[digit]] = digit;
    return values;
}();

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

} // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8U | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6)
            text += base64_digits[pending >> (bits - 6) & 63U];
    }
    if (bits > 0) text += base64_digits[pending << (6 - bits) & 63U];
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char digit : text) {
        if (digit == '=' || digit == ' ' || digit == '\n' || digit == '\t' || digit == '\r') continue;
        const int value = base64_values[static_cast<unsigned char>(digit)];
        if (value < 0) return std::nullopt;
        pending = pending << 6U | static_cast<unsigned>(value);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits);
    }
    return bytes;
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
    for (std::size_t wanted = 1; wanted != 0 && output.size() <= most;) {
        const std::size_t used = make_room(output, most);
        ZSTD_outBuffer room{output.data(), output.size(), used};
        wanted = ZSTD_decompressStream(context.get(), &room, &input);
        const bool cut_short = wanted != 0 && input.pos == input.size && room.pos < room.size;
        if (ZSTD_isError(wanted) != 0 || cut_short) return std::nullopt;
        output.resize(room.pos);
    }
    return output;
}

} // namespace two_swords
