// The Triad, a jewel between two fairy wings, and where banked fairies settle on it. A goal's places are shared evenly
// among the three pieces, and each piece fills in rows from its foot before the next begins, so that reaching any goal
// fills the whole emblem exactly.
#pragma once

#include <span>
#include <vector>

namespace two_swords {

constexpr int triad_pieces = 3;
constexpr int triad_reach = 88; // From its middle to either side.

// In pixels of the great Triad on the results screen, from its middle, with y down.
struct TriadPoint {
    double x = 0;
    double y = 0;

    bool operator==(const TriadPoint&) const = default;
};

// Clockwise. The pieces are the left wing, the right wing and the jewel. No level line crosses a piece twice.
std::span<const TriadPoint> piece_corners(int piece);

// A point inside a piece from which all of its corners can be seen.
TriadPoint piece_hub(int piece);

struct Perch {
    TriadPoint at;
    int piece = 0;
};

// The places of the first fairy to the goal'th, in order.
std::vector<Perch> formation(int goal);

} // namespace two_swords
