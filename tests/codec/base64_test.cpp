#include "support/catch.hpp"

#include <two_swords/codec/encoding.hpp>

#include <string>

namespace two_swords {

TEST_CASE("base64 is padded, and reads back at every length and with every byte") {
    CHECK(to_base64("").empty());
    CHECK(to_base64("f") == "Zg==");
    CHECK(to_base64("fo") == "Zm8=");
    CHECK(to_base64("foo") == "Zm9v");
    CHECK(to_base64("\xFB\xFF\xFE") == "+//+");
    std::string bytes;
    for (int byte = 255; byte >= 0; --byte) {
        CHECK(from_base64(to_base64(bytes)) == bytes);
        bytes += static_cast<char>(byte);
    }
}

TEST_CASE("base64 may be wrapped, indented or left unpadded") {
    CHECK(from_base64("\r\n\tZm9v\n  Yg==\n") == "foob");
    CHECK(from_base64("Zm9vYg") == "foob");
    CHECK(from_base64("Zm9vY") == "foo");
}

TEST_CASE("base64 with a foreign character anywhere in it is refused") {
    for (const char* text : {"?m9v", "Zm-v", "Zm9v?", "Zm9vYg==?", "Zm9\xC3\xA9"})
        CHECK_FALSE(from_base64(text));
}

} // namespace two_swords
