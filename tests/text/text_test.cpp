#include "support/catch.hpp"

#include <two_swords/text/text.hpp>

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

TEST_CASE("a number is the whole text or nothing") {
    CHECK(parse_integer(" +12 ") == 12);
    CHECK(parse_decimal("1e3") == 1000.0);
    for (std::string_view bad : {"", "12abc", "1e3", "1.5", "+-1", "99999999999999999999"})
        CHECK_FALSE(parse_integer(bad));
    for (std::string_view bad : {"nan", "inf", "1,5"})
        CHECK_FALSE(parse_decimal(bad));
}

TEST_CASE("a name is read without regard to case, spaces or dashes") {
    CHECK(canonical(" Tall Grass ") == "tall_grass");
    CHECK(canonical("TALL-GRASS") == "tall_grass");
}

TEST_CASE("a stranger's text cannot disturb a terminal or flood a message") {
    CHECK(quoted_text("a\x1b[2Jb") == "'a?[2Jb'");
    CHECK(printable("é\xC2\x9B\xE2\x80\xA8\xF7\xA3€") == "é????€");
    CHECK(as_label("\x1b aéé\n", 6) == "aé");
    CHECK(as_label("\xEF\xBB\xBFIda") == "Ida");
    CHECK(quoted_text(std::string(1000, 'x')).size() < 70);
}
