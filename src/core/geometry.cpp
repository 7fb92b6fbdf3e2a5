#include <two_swords/core/geometry.hpp>

#include <array>
#include <cstdlib>
#include <tuple>

namespace two_swords {
namespace {

std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x.raw} * b.x.raw + std::int64_t{a.y.raw} * b.y.raw;
}
std::int64_t cross(Vec a, Vec b) {
    return std::int64_t{a.x.raw} * b.y.raw - std::int64_t{a.y.raw} * b.x.raw;
}

std::int32_t square_root(std::int64_t value) {
    std::int64_t root = 0;
    for (std::int64_t bit = std::int64_t{1} << 62; bit != 0; bit >>= 2) {
        const bool fits = value >= root + bit;
        if (fits) value -= root + bit;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return static_cast<std::int32_t>(root);
}

// Bhaskara's approximation of the sine, from 0 to 180 degrees: exact at 0, 30 and 90, and within 0.2% between.
Fixed times_sine(Fixed length, int degrees) {
    const int product = degrees * (180 - degrees);
    return scale(length, 4 * product, 40500 - product);
}

Vec nearest_on(const Segment& segment, Vec point) {
    const Vec span = segment.to - segment.from;
    const std::int64_t whole = dot(span, span);
    if (whole == 0) return segment.from;
    return segment.from + scale(span, std::clamp<std::int64_t>(dot(point - segment.from, span), 0, whole), whole);
}

std::optional<Vec> crossing(const Segment& a, const Segment& b) {
    const Vec span_a = a.to - a.from;
    const Vec span_b = b.to - b.from;
    const int sign = cross(span_a, span_b) < 0 ? -1 : 1;
    const std::int64_t whole = sign * cross(span_a, span_b);
    const std::int64_t on_a = sign * cross(b.from - a.from, span_b);
    const std::int64_t on_b = sign * cross(b.from - a.from, span_a);
    if (whole == 0 || on_a < 0 || on_a > whole || on_b < 0 || on_b > whole) return std::nullopt;
    return a.from + scale(span_a, on_a, whole);
}

std::optional<Vec> near_miss(const Segment& a, const Segment& b, Fixed gap) {
    const std::array<Segment, 4> links{{{a.from, nearest_on(b, a.from)},
                                        {a.to, nearest_on(b, a.to)},
                                        {b.from, nearest_on(a, b.from)},
                                        {b.to, nearest_on(a, b.to)}}};
    const auto span = [](const Segment& link) { return length(link.to - link.from); };
    const Fixed least = span(std::ranges::min(links, {}, span));
    if (least > gap) return std::nullopt;
    // Parallel segments are equally near along a stretch; take its middle.
    Vec sum;
    int ends = 0;
    for (const Segment& link : links) {
        if (span(link) != least) continue;
        sum = sum + link.from + link.to;
        ends += 2;
    }
    return scale(sum, 1, ends);
}

} // namespace

std::optional<Direction> main_direction(Vec v) {
    if (abs(v.x) == abs(v.y)) return std::nullopt;
    if (abs(v.x) > abs(v.y)) return v.x.raw > 0 ? Direction::right : Direction::left;
    return v.y.raw > 0 ? Direction::down : Direction::up;
}

Fixed length(Vec v, Fixed height) {
    return {square_root(dot(v, v) + std::int64_t{height.raw} * height.raw)};
}

Vec turned(Direction way, int degrees, Fixed length) {
    const Fixed sideways = times_sine(length, std::abs(degrees));
    return toward(way, times_sine(length, 90 - std::abs(degrees))) +
           toward(across(way), degrees < 0 ? -sideways : sideways);
}

bool touches(const Segment& segment, const Box& box) {
    if (!overlap(segment.bounds(), box)) return false;
    // With overlapping bounds, it misses only if all four corners lie on one side of its line.
    bool left = false;
    bool right = false;
    for (Vec corner : {box.min, box.max, Vec{box.min.x, box.max.y}, Vec{box.max.x, box.min.y}}) {
        const std::int64_t side = cross(segment.to - segment.from, corner - segment.from);
        left = left || side <= 0;
        right = right || side >= 0;
    }
    return left && right;
}

std::optional<Vec> meeting_point(const Segment& a, const Segment& b, Fixed gap) {
    if (!overlap(a.bounds().grown(gap + Fixed{1}), b.bounds())) return std::nullopt;
    // A fixed order keeps the rounding the same whichever was given first.
    const auto key = [](const Segment& s) { return std::tuple{s.from.x, s.from.y, s.to.x, s.to.y}; };
    const auto point = key(a) < key(b) ? crossing(a, b) : crossing(b, a);
    return point ? point : near_miss(a, b, gap);
}

} // namespace two_swords
