#include "support/catch.hpp"

#include <two_swords/progress/formation.hpp>
#include <two_swords/progress/war.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

using namespace two_swords;

namespace {

double apart(TriadPoint a, TriadPoint b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

// How far inside its piece a perch is; negative if outside.
double depth_in_piece(const Perch& perch) {
    const auto corners = piece_corners(perch.piece);
    double depth = 1;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const TriadPoint a = corners[i];
        const TriadPoint b = corners[(i + 1) % 3];
        depth = std::min(depth, (b.x - a.x) * (perch.at.y - a.y) - (b.y - a.y) * (perch.at.x - a.x));
    }
    return depth;
}

} // namespace

TEST_CASE("the Triad is three equal triangles whose tips meet in the middle") {
    for (int piece = 0; piece < triad_pieces; ++piece) {
        const auto [tip, left, right] = piece_corners(piece);
        CHECK(tip == TriadPoint{});
        for (const double side : {apart(tip, left), apart(left, right), apart(right, tip)})
            CHECK(std::abs(side - 1) < 1e-9);
        CHECK(std::abs(apart(right, piece_corners((piece + 1) % 3)[1]) - 1) < 1e-9);
    }
}

TEST_CASE("any goal fills the Triad exactly: a place for each fairy, shared evenly and all inside") {
    for (int goal = 0; goal <= 300; ++goal) {
        INFO("goal " << goal);
        const auto perches = formation(goal);
        REQUIRE(std::ssize(perches) == goal);
        for (int piece = 0; piece < triad_pieces; ++piece)
            REQUIRE(std::abs(3 * std::ranges::count(perches, piece, &Perch::piece) - goal) < 3);
        REQUIRE(std::ranges::all_of(perches, [](const Perch& perch) { return depth_in_piece(perch) > 0; }));
    }
}

TEST_CASE("pieces fill one after another, each ring by ring from its edge inward") {
    for (const int goal : goals_of(Contest::fairies)) {
        const auto perches = formation(goal);
        for (std::size_t i = 1; i < perches.size(); ++i) {
            const Perch& before = perches[i - 1];
            const Perch& perch = perches[i];
            REQUIRE(std::tie(before.piece, before.ring) <= std::tie(perch.piece, perch.ring));
            if (perch.piece == before.piece && perch.ring > before.ring)
                CHECK(depth_in_piece(perch) > depth_in_piece(before) + 0.01);
        }
    }
}

TEST_CASE("fairies are spread over the Triad, not heaped") {
    for (const int goal : goals_of(Contest::fairies)) {
        const auto perches = formation(goal);
        double closest = 1;
        for (std::size_t i = 0; i < perches.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                closest = std::min(closest, apart(perches[i].at, perches[j].at));
        INFO("goal " << goal);
        CHECK(closest > 0.7 / std::sqrt(goal));
    }
}
