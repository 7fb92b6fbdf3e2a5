// Where banked fairies settle on the Triad: three triangles whose tips meet in the middle. A goal's places are shared
// evenly among the three pieces, and each piece fills in rings from its edge inward before the next begins, so that
// reaching any goal fills the whole emblem exactly.
#pragma once

#include <array>
#include <vector>

namespace two_swords {

constexpr int triad_pieces = 3;

// Measured from the Triad's middle, with y down. Its outer corners are 1 away.
struct TriadPoint {
    double x = 0;
    double y = 0;

    bool operator==(const TriadPoint&) const = default;
};

// The tip in the middle, and then the outer corners, clockwise. Piece 0 is on top, and the others follow clockwise.
std::array<TriadPoint, 3> piece_corners(int piece);

struct Perch {
    TriadPoint at;
    int piece = 0;
    int ring = 0; // 0 is the outermost.
};

// The places of the first fairy to the goal'th, in order.
std::vector<Perch> formation(int goal);

} // namespace two_swords
