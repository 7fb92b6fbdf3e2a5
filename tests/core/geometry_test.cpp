#include "support/catch.hpp"

#include <two_swords/core/geometry.hpp>
#include <two_swords/core/hash.hpp>

using namespace two_swords;

TEST_CASE("length is measured in three dimensions") {
    CHECK(length({3_px, -4_px}) == 5_px);
    CHECK(length({3_px, 4_px}, 12_px) == 13_px);
}

TEST_CASE("a turned vector keeps its length") {
    CHECK(turned(Direction::left, 0, 24_px) == Vec{-24_px, 0_px});
    CHECK(turned(Direction::left, -90, 24_px) == Vec{0_px, -24_px});
    for (int degrees = -90; degrees <= 90; ++degrees)
        CHECK(abs(length(turned(Direction::up, degrees, 24_px)) - 24_px) < 1_px / 10);
}

TEST_CASE("boxes that only share an edge do not overlap") {
    CHECK_FALSE(overlap(box_of({0, 0}), box_of({1, 0})));
    CHECK(overlap(box_of({0, 0}).grown(Fixed{1}), box_of({1, 0})));
}

TEST_CASE("a segment touches a box only if it passes through it") {
    const Segment diagonal{{0_px, 0_px}, {20_px, 20_px}};
    CHECK(touches(diagonal, square({10_px, 12_px}, 4_px)));
    CHECK_FALSE(touches(diagonal, square({4_px, 16_px}, 4_px)));
}

TEST_CASE("segments meet where they cross, or midway across a small gap") {
    const Segment level{{0_px, 0_px}, {20_px, 0_px}};
    CHECK(meeting_point(level, {{5_px, -5_px}, {15_px, 5_px}}, 3_px) == Vec{10_px, 0_px});
    CHECK(meeting_point(level, {{5_px, 2_px}, {5_px, 9_px}}, 3_px) == Vec{5_px, 1_px});
    CHECK(meeting_point(level, {{30_px, 0_px}, {10_px, 0_px}}, 3_px) == Vec{15_px, 0_px});
    CHECK_FALSE(meeting_point(level, {{5_px, 4_px}, {5_px, 9_px}}, 3_px));
}

TEST_CASE("the random numbers are the published SplitMix64 sequence") {
    Random random;
    CHECK(random.next() == 0xe220a8397b1dcdafULL);
    CHECK(random.next() == 0x6e789e6aa1b965f4ULL);
}

TEST_CASE("a new field that is zero leaves a hash as it was") {
    Hasher old;
    old.add("health", 3);
    Hasher extended = old;
    extended.add("wings", 0);
    CHECK(extended.result() == old.result());
    extended.add("wings", 2);
    CHECK(extended.result() != old.result());
}
