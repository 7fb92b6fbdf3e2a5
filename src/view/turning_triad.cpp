#include <two_swords/view/title_scene.hpp>

#include <two_swords/progress/formation.hpp>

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

constexpr std::array<Colour, 6> triad_golds{0xff8e2140, 0xffb5501f, 0xffea8228, 0xfff7b538, 0xfffde066, 0xfffff6b0};
constexpr double eye_distance = 5;

// Each piece is cut like a gem: a rim, and on both sides three bevels round a flat table.
std::vector<Facet> cut_triad() {
    std::vector<Facet> facets;
    for (int piece = 0; piece < triad_pieces; ++piece) {
        const auto corners = piece_corners(piece);
        const TriadPoint middle{(corners[1].x + corners[2].x) / 3, (corners[1].y + corners[2].y) / 3};
        const auto at = [&](int corner, double size, double z) {
            const TriadPoint point = corners[corner % 3];
            return Vertex{std::lerp(middle.x, point.x, size), std::lerp(middle.y, point.y, size), z};
        };
        const auto add_both_sides = [&](Facet facet) {
            facets.push_back(facet);
            std::reverse(facet.begin(), facet.end());
            for (Vertex& vertex : facet)
                vertex.z = -vertex.z;
            facets.push_back(facet);
        };
        constexpr double rim = 0.05;
        constexpr double table = 0.14;
        for (int i = 0; i < 3; ++i) {
            facets.push_back({at(i, 1, -rim), at(i + 1, 1, -rim), at(i + 1, 1, rim), at(i, 1, rim)});
            add_both_sides({at(i, 1, rim), at(i + 1, 1, rim), at(i + 1, 0.55, table), at(i, 0.55, table)});
        }
        add_both_sides({at(0, 0.55, table), at(1, 0.55, table), at(2, 0.55, table), at(2, 0.55, table)});
    }
    return facets;
}

Vertex normal_of(const Facet& facet) {
    // By the diagonals, which still cross when two corners are one, as on a table.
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
    static const std::vector<Facet> triad = cut_triad();
    std::vector<std::pair<Facet, Colour>> seen;
    for (Facet facet : triad) {
        for (Vertex& v : facet)
            v = {v.x * std::cos(angle) + v.z * std::sin(angle), v.y, v.z * std::cos(angle) - v.x * std::sin(angle)};
        const Vertex normal = normal_of(facet);
        const double light = 0.5 + 0.27 * normal.z - 0.3 * normal.x - 0.42 * normal.y;
        for (Vertex& v : facet) {
            const double zoom = radius * eye_distance / (eye_distance - v.z);
            v = {centre.x + v.x * zoom, centre.y + v.y * zoom, v.z};
        }
        if (normal_of(facet).z > 0)
            seen.emplace_back(facet, triad_golds[std::clamp(static_cast<int>(light * 6), 0, 5)]);
    }
    const auto depth = [](const Facet& facet) { return facet[0].z + facet[1].z + facet[2].z + facet[3].z; };
    std::sort(seen.begin(), seen.end(), [&](const auto& a, const auto& b) { return depth(a.first) < depth(b.first); });
    for (const auto& [facet, colour] : seen)
        fill_facet(gfx, facet, colours::ink, 1);
    for (const auto& [facet, colour] : seen)
        fill_facet(gfx, facet, colour, 0);
}

} // namespace two_swords
