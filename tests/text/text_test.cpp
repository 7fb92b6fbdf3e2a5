#include "support/catch.hpp"

#include <two_swords/text/text.hpp>

using namespace two_swords;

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
