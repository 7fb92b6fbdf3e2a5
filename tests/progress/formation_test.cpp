#include "support/catch.hpp"

#include <two_swords/progress/formation.hpp>
#include <two_swords/progress/war.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

using namespace two_swords;

namespace {

double apart(TriadPoint a, TriadPoint b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

// Positive if the point is to the right of someone who walks from a to b.
double side_of(TriadPoint a, TriadPoint b, TriadPoint point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

// A piece is a fan of triangles round its hub.
bool is_in_piece(TriadPoint point, int piece) {
    const auto corners = piece_corners(piece);
    const TriadPoint hub = piece_hub(piece);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const TriadPoint a = corners[i];
        const TriadPoint b = corners[(i + 1) % corners.size()];
        if (side_of(a, b, point) > 0 && side_of(b, hub, point) >= 0 && side_of(hub, a, point) >= 0) return true;
    }
    return false;
}

} // namespace

TEST_CASE("the Triad's pieces lie apart, and each runs clockwise round its hub") {
    for (int piece = 0; piece < triad_pieces; ++piece) {
        const auto corners = piece_corners(piece);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            CHECK(side_of(corners[i], corners[(i + 1) % corners.size()], piece_hub(piece)) > 0);
            CHECK(std::abs(corners[i].x) <= triad_reach);
            CHECK_FALSE(is_in_piece(corners[i], (piece + 1) % triad_pieces));
            CHECK_FALSE(is_in_piece(corners[i], (piece + 2) % triad_pieces));
        }
    }
}

TEST_CASE("any goal fills the Triad exactly: a place for each fairy, shared evenly and all inside") {
    for (int goal = 0; goal <= 300; ++goal) {
        INFO("goal " << goal);
        const auto perches = formation(goal);
        REQUIRE(std::ssize(perches) == goal);
        for (int piece = 0; piece < triad_pieces; ++piece)
            REQUIRE(std::abs(3 * std::ranges::count(perches, piece, &Perch::piece) - goal) < 3);
        REQUIRE(std::ranges::all_of(perches, [](const Perch& perch) { return is_in_piece(perch.at, perch.piece); }));
    }
}

TEST_CASE("pieces fill one after another, each from its foot upward") {
    for (const int goal : goals_of(Contest::fairies)) {
        const auto turn = [](const Perch& perch) { return std::pair{perch.piece, -perch.at.y}; };
        CHECK(std::ranges::is_sorted(formation(goal), {}, turn));
    }
}

TEST_CASE("the fairies on one wing mirror those on the other") {
    for (const int goal : goals_of(Contest::fairies)) {
        const auto perches = formation(goal);
        for (const Perch& perch : perches) {
            const auto mirrors = [&](const Perch& other) { return apart({-other.at.x, other.at.y}, perch.at) < 0.01; };
            REQUIRE(std::ranges::count_if(perches, mirrors) == 1);
        }
    }
}

TEST_CASE("fairies are spread over the Triad, not heaped") {
    for (const int goal : goals_of(Contest::fairies)) {
        const auto perches = formation(goal);
        double closest = triad_reach;
        for (std::size_t i = 0; i < perches.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                closest = std::min(closest, apart(perches[i].at, perches[j].at));
        INFO("goal " << goal);
        CHECK(closest > 0.7 * triad_reach / std::sqrt(goal));
    }
}
