#include <two_swords/progress/formation.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace two_swords {
namespace {

using Outline = std::span<const TriadPoint>;
using Places = std::vector<TriadPoint>;

// tools/bake/honours/triad.py paints the same outlines.
constexpr std::array<TriadPoint, 4> jewel{{{0, -58}, {34, 0}, {0, 75}, {-34, 0}}};
constexpr std::array<TriadPoint, 9> right_wing{
    {{23, -38}, {48, -69}, {88, -77}, {87, -24}, {71, 6}, {81, 38}, {63, 77}, {25, 43}, {45, 0}}};
constexpr auto left_wing = [] {
    auto wing = right_wing;
    std::ranges::reverse(wing);
    for (TriadPoint& corner : wing)
        corner.x = -corner.x;
    return wing;
}();

// The part of a level line that is inside a piece.
struct PerchRow {
    double y = 0;
    double left = triad_reach;
    double right = -triad_reach;
    int fairies = 0;

    double width() const { return right - left; }
};

PerchRow row_across(Outline outline, double y) {
    PerchRow row{y};
    TriadPoint from = outline.back();
    for (const TriadPoint to : outline) {
        if ((from.y <= y) != (to.y <= y)) {
            const double x = std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
            row.left = std::min(row.left, x);
            row.right = std::max(row.right, x);
        }
        from = to;
    }
    return row;
}

double distance_between(TriadPoint a, TriadPoint b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

double distance_to_edge(Outline outline, TriadPoint point) {
    double least = triad_reach;
    TriadPoint from = outline.back();
    for (const TriadPoint to : outline) {
        const TriadPoint way{to.x - from.x, to.y - from.y};
        const double along = (point.x - from.x) * way.x + (point.y - from.y) * way.y;
        const double share = std::clamp(along / (way.x * way.x + way.y * way.y), 0.0, 1.0);
        least = std::min(least, distance_between(point, {from.x + way.x * share, from.y + way.y * share}));
        from = to;
    }
    return least;
}

// Evenly spaced, lowest first, with `margin` clear above and below. Each fairy joins the row that has most room for it.
std::vector<PerchRow> rows_of(Outline outline, int fairies, int count, double margin) {
    const auto [top, foot] = std::ranges::minmax(outline, {}, &TriadPoint::y);
    std::vector<PerchRow> rows;
    rows.reserve(count);
    for (int i = 0; i < count; ++i)
        rows.push_back(row_across(outline, std::lerp(foot.y - margin, top.y + margin, (i + 0.5) / count)));
    const auto room = [](const PerchRow& row) { return row.width() / (row.fairies + 1.5); };
    for (int i = 0; i < fairies; ++i)
        ++std::ranges::max_element(rows, {}, room)->fairies;
    return rows;
}

// A row keeps a little more than half a spacing from its ends, because the edges slant.
Places places_in(const std::vector<PerchRow>& rows) {
    Places places;
    for (const PerchRow& row : rows)
        for (int i = 0; i < row.fairies; ++i)
            places.push_back({std::lerp(row.left, row.right, (i + 0.7) / (row.fairies + 0.4)), row.y});
    return places;
}

// The width of the largest fairies that would neither overlap nor cross the edge.
double elbow_room(Outline outline, const Places& places) {
    double room = triad_reach;
    for (std::size_t i = 0; i < places.size(); ++i) {
        room = std::min(room, 2 * distance_to_edge(outline, places[i]));
        for (std::size_t j = i; j > 0 && places[j - 1].y - places[i].y < room; --j)
            room = std::min(room, distance_between(places[i], places[j - 1]));
    }
    return room;
}

// Whichever rows leave most room. A piece is about three times as tall as it is wide, which says how many to try.
Places roomiest_places(Outline outline, int fairies) {
    const int likely = static_cast<int>(std::lround(std::sqrt(3 * fairies)));
    Places best;
    double most_room = 0;
    for (int count = std::max(likely - 2, 1); count <= likely + 1; ++count) {
        for (const double margin : {4, 8, 12, 16}) {
            Places places = places_in(rows_of(outline, fairies, count, margin));
            const double room = elbow_room(outline, places);
            if (room <= most_room + 1e-6) continue; // So that rounding cannot make the wings differ.
            most_room = room;
            best = std::move(places);
        }
    }
    return best;
}

} // namespace

std::span<const TriadPoint> piece_corners(int piece) {
    return std::array<Outline, triad_pieces>{left_wing, right_wing, jewel}.at(piece);
}

TriadPoint piece_hub(int piece) {
    return std::array<TriadPoint, triad_pieces>{{{-58, 0}, {58, 0}, {0, 0}}}.at(piece);
}

std::vector<Perch> formation(int goal) {
    std::vector<Perch> perches;
    for (int piece = 0; piece < triad_pieces; ++piece) {
        const int fairies = (goal + triad_pieces - 1 - piece) / triad_pieces;
        for (const TriadPoint at : roomiest_places(piece_corners(piece), fairies))
            perches.push_back({at, piece});
    }
    return perches;
}

} // namespace two_swords
