#include <two_swords/progress/formation.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace two_swords {
namespace {

using Triangle = std::array<TriadPoint, 3>;

TriadPoint part_way(TriadPoint from, TriadPoint to, double share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

Triangle shrunk(const Triangle& triangle, double factor) {
    const TriadPoint middle = part_way(triangle[0], part_way(triangle[1], triangle[2], 0.5), 2.0 / 3);
    return {part_way(middle, triangle[0], factor), part_way(middle, triangle[1], factor),
            part_way(middle, triangle[2], factor)};
}

// Fairies pack like billiard balls in a rack. This is the side of the smallest rack that holds them all.
int rack_side(int fairies) {
    int side = 0;
    while (side * (side + 1) / 2 < fairies)
        ++side;
    return side;
}

// A full rack's rings, outermost first, less its spare places, each taken from the ring that will show it least.
std::vector<int> ring_sizes(int fairies) {
    const int side = rack_side(fairies);
    std::vector<int> full;
    for (int ring_side = side; ring_side > 0; ring_side -= 3)
        full.push_back(std::max(3 * (ring_side - 1), 1));

    std::vector<int> sizes = full;
    for (int spare = side * (side + 1) / 2 - fairies; spare > 0; --spare) {
        std::size_t best = 0;
        for (std::size_t ring = 1; ring < sizes.size(); ++ring)
            if ((sizes[ring] - 1) * full[best] > (sizes[best] - 1) * full[ring]) best = ring;
        --sizes[best];
    }
    return sizes;
}

// Clockwise from the tip. The two flanks always hold as many as each other, so that a piece is symmetrical.
void add_ring(std::vector<Perch>& perches, const Triangle& corners, int size, Perch perch) {
    const int flank = (size + 1) / 3;
    const std::array on_side{flank, size - 2 * flank, flank};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        for (int i = 0; i < on_side[side]; ++i) {
            perch.at = part_way(corners[side], corners[(side + 1) % 3], static_cast<double>(i) / on_side[side]);
            perches.push_back(perch);
        }
    }
}

void add_piece(std::vector<Perch>& perches, int piece, int fairies) {
    // In spacings: what a piece's side must add to the rack's, to leave half a spacing clear all round.
    constexpr double margin = std::numbers::sqrt3;
    const int gaps = rack_side(fairies) - 1;
    int ring = 0;
    for (const int size : ring_sizes(fairies)) {
        add_ring(perches, shrunk(piece_corners(piece), (gaps - 3 * ring) / (gaps + margin)), size, {{}, piece, ring});
        ++ring;
    }
}

} // namespace

std::array<TriadPoint, 3> piece_corners(int piece) {
    const auto corner = [](int degrees_from_up) {
        const double angle = degrees_from_up * std::numbers::pi / 180;
        return TriadPoint{std::sin(angle), -std::cos(angle)};
    };
    return {TriadPoint{}, corner(piece * 120 - 30), corner(piece * 120 + 30)};
}

std::vector<Perch> formation(int goal) {
    std::vector<Perch> perches;
    for (int piece = 0; piece < triad_pieces; ++piece)
        add_piece(perches, piece, (goal + triad_pieces - 1 - piece) / triad_pieces);
    return perches;
}

} // namespace two_swords
