#include "support/catch.hpp"

#include <two_swords/core/enums.hpp>
#include <two_swords/core/geometry.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>

using namespace two_swords;

namespace {

enum class Slope : std::uint8_t { right, down, left_2 };

enum class Turn : std::uint8_t { right, left };
constexpr auto enum_names(Turn) {
    return name_list("right", "left");
}

struct Sign {
    Turn way;
    int size = 1;
};

} // namespace

TEST_CASE("a table's rows are found by their keys, in whatever order they are written") {
    constexpr EnumArray<Turn, Sign> signs{{{Turn::left, {Turn::right, 2}}, {Turn::right, {Turn::left}}}};
    CHECK(signs[Turn::right].way == Turn::left);
    CHECK(signs[Turn::left].size == 2);
}

TEST_CASE("a table that repeats one key in place of another says which is missing") {
    using Signs = EnumArray<Turn, std::string>;
    CHECK_THROWS_WITH((Signs{{{Turn::left, "a"}, {Turn::left, "b"}}}), "a table has no row for right");
}

TEST_CASE("a value's namesake is found by id, not by position") {
    CHECK(namesake<Direction>(Turn::right) == Direction::right);
    CHECK(namesake<Direction>(Turn::left) == Direction::left);
}

TEST_CASE("the compiler tells where an enum ends, so that a forgotten id is caught") {
    STATIC_REQUIRE(is_enumerator<Slope::left_2>());
    STATIC_REQUIRE_FALSE(is_enumerator<static_cast<Slope>(3)>());
}
