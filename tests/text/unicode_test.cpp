#include "support/catch.hpp"

#include <two_swords/text/unicode.hpp>

#include <string>
#include <string_view>

using namespace two_swords;
using namespace std::string_view_literals;

TEST_CASE("text reads the same in every encoding and with every line ending") {
    const std::string_view bytes = GENERATE("a\xC3\xA9\xE2\x82\xAC\n"sv,
                                            "\xEF\xBB\xBF"
                                            "a\xC3\xA9\xE2\x82\xAC\r\n"sv,
                                            "a\xE9\x80\r"sv,
                                            "\xFF\xFE"
                                            "a\0\xE9\0\xAC\x20\r\0\n\0"sv,
                                            "\xFE\xFF\0a\0\xE9\x20\xAC\0\n"sv, "a\0\xE9\0\xAC\x20\n\0"sv);
    CHECK(decode_text(bytes) == "aé€\n");
}

TEST_CASE("bytes that only look like UTF-8 are Latin-1") {
    CHECK(decode_text("\xE0\x80\xBC") == "à€¼");
    CHECK(decode_text("\xED\xB0\xB0") == "í°°");
}

TEST_CASE("UTF-16 pairs make one character") {
    CHECK(decode_text("\xFF\xFE\x3D\xD8\x00\xDE"sv) == "\xF0\x9F\x98\x80");
}

TEST_CASE("half of a UTF-16 pair costs one unknown character, and nothing after it") {
    CHECK(decode_text("\xFF\xFE\x3D\xD8z\0\x00\xDEz\0\x3D\xD8"sv) == "\uFFFDz\uFFFDz\uFFFD");
}

TEST_CASE("a file's name is UTF-8 or Latin-1, whatever it starts with") {
    CHECK(as_utf8("Zoë") == "Zoë");
    CHECK(as_utf8("Zo\xEB") == "Zoë");
    CHECK(as_utf8("\xFF\xFEzoo") == "ÿþzoo");
}

TEST_CASE("bytes that are not UTF-8 each cost one unknown character, and nothing after them") {
    std::string_view bytes = "é\x80\xe2\x82z€\xf0";
    std::u32string characters;
    while (!bytes.empty())
        characters += take_character(bytes);
    CHECK(characters == U"é\uFFFD\uFFFD\uFFFDz€\uFFFD");
}
