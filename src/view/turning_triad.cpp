#include <two_swords/view/title_scene.hpp>

#include <two_swords/progress/formation.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace two_swords {
namespace {

// y runs down, and z toward the viewer.
struct Vertex {
    double x = 0;
    double y = 0;
    double z = 0;

    Vertex operator-(Vertex other) const { return {x - other.x, y - other.y, z - other.z}; }
};

// A flat, four-sided face, clockwise as seen from outside.
using Facet = std::array<Vertex, 4>;
using Shades = std::array<Colour, 6>;

struct CutFacet {
    Facet corners;
    int piece = 0;
};

// The wings are the colours of the two players' fairies, and the jewel is a stray's.
constexpr std::array<Shades, triad_pieces> triad_shades{{
    {0xff8e2140, 0xffb5501f, 0xffea8228, 0xfff7b538, 0xfffde066, 0xfffff6b0},
    {0xff1e2358, 0xff26408c, 0xff2f66b8, 0xff4494dc, 0xff74c6ee, 0xffbdf0f8},
    {0xff251d38, 0xff38205c, 0xff5e3190, 0xff8f4cc0, 0xffc27ce0, 0xffecb8f4},
}};
constexpr double eye_distance = 5;

// A piece is cut like a gem: a rim, and on both sides a bevel round a low crown, whose ridges meet over the hub.
void cut_piece(std::vector<CutFacet>& facets, int piece) {
    const auto corners = piece_corners(piece);
    const TriadPoint hub = piece_hub(piece);
    const auto at = [&](std::size_t corner, double size, double z) {
        const TriadPoint point = corners[corner % corners.size()];
        return Vertex{std::lerp(hub.x, point.x, size) / triad_reach, std::lerp(hub.y, point.y, size) / triad_reach, z};
    };
    const auto add_both_sides = [&](Facet facet) {
        facets.push_back({facet, piece});
        std::reverse(facet.begin(), facet.end());
        for (Vertex& vertex : facet)
            vertex.z = -vertex.z;
        facets.push_back({facet, piece});
    };
    constexpr double rim = 0.04;
    constexpr double shoulder = 0.11;
    constexpr double crown = 0.17;
    constexpr double inset = 0.72;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        facets.push_back({{at(i, 1, -rim), at(i + 1, 1, -rim), at(i + 1, 1, rim), at(i, 1, rim)}, piece});
        add_both_sides({at(i, 1, rim), at(i + 1, 1, rim), at(i + 1, inset, shoulder), at(i, inset, shoulder)});
        add_both_sides({at(i, inset, shoulder), at(i + 1, inset, shoulder), at(i, 0, crown), at(i, 0, crown)});
    }
}

std::vector<CutFacet> cut_triad() {
    std::vector<CutFacet> facets;
    for (int piece = 0; piece < triad_pieces; ++piece)
        cut_piece(facets, piece);
    return facets;
}

Vertex normal_of(const Facet& facet) {
    // By the diagonals, which still cross when two corners are one, as on a crown.
    const Vertex a = facet[2] - facet[0];
    const Vertex b = facet[3] - facet[1];
    const Vertex normal{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    const double size = std::hypot(normal.x, normal.y, normal.z);
    return {normal.x / size, normal.y / size, normal.z / size};
}

// `spread` makes it that much larger all round.
void fill_facet(Gfx& gfx, const Facet& facet, Colour colour, int spread) {
    const auto [top, bottom] = std::minmax({facet[0].y, facet[1].y, facet[2].y, facet[3].y});
    for (int y = static_cast<int>(std::ceil(top)); y < bottom; ++y) {
        double left = canvas.w;
        double right = 0;
        for (std::size_t i = 0; i < facet.size(); ++i) {
            const Vertex from = facet[i];
            const Vertex to = facet[(i + 1) % facet.size()];
            if ((from.y <= y) == (to.y <= y)) continue;
            const double x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
            left = std::min(left, x);
            right = std::max(right, x);
        }
        const int x = static_cast<int>(std::lround(left));
        gfx.fill(Rect{x, y, static_cast<int>(std::lround(right)) - x, 1}.grown(spread), colour);
    }
}

} // namespace

void draw_turning_triad(Gfx& gfx, Point centre, int radius, Ticks age) {
    // It lingers face on, and hurries past its edge.
    const double angle = age / 90.0 - 0.38 * std::sin(age / 45.0);
    static const std::vector<CutFacet> triad = cut_triad();
    std::vector<std::pair<Facet, Colour>> seen;
    for (auto [facet, piece] : triad) {
        for (Vertex& v : facet)
            v = {v.x * std::cos(angle) + v.z * std::sin(angle), v.y, v.z * std::cos(angle) - v.x * std::sin(angle)};
        const Vertex normal = normal_of(facet);
        const double light = 0.46 + 0.24 * normal.z - 0.3 * normal.x - 0.55 * normal.y;
        for (Vertex& v : facet) {
            const double zoom = radius * eye_distance / (eye_distance - v.z);
            v = {centre.x + v.x * zoom, centre.y + v.y * zoom, v.z};
        }
        if (normal_of(facet).z > 0)
            seen.emplace_back(facet, triad_shades[piece][std::clamp(static_cast<int>(light * 6), 0, 5)]);
    }
    const auto depth = [](const Facet& facet) { return facet[0].z + facet[1].z + facet[2].z + facet[3].z; };
    std::sort(seen.begin(), seen.end(), [&](const auto& a, const auto& b) { return depth(a.first) < depth(b.first); });
    for (const auto& [facet, colour] : seen)
        fill_facet(gfx, facet, colours::ink, 1);
    for (const auto& [facet, colour] : seen)
        fill_facet(gfx, facet, colour, 0);
}

} // namespace two_swords
