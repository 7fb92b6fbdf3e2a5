#include "palette.hpp"

#include <algorithm>
#include <unordered_map>

namespace two_swords {
namespace {

constexpr int furthest_colours = 3 * 255 * 255;

struct UsedColour {
    std::uint32_t colour = 0;
    std::int64_t pixels = 0;
    int error = furthest_colours + 1; // Its distance from the nearest in the palette so far.
    std::uint8_t nearest = 0;

    std::int64_t harm() const { return pixels * error; }
};

int squared_colour_distance(std::uint32_t a, std::uint32_t b) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int gap = static_cast<int>(a >> shift & 0xffU) - static_cast<int>(b >> shift & 0xffU);
        sum += gap * gap;
    }
    return sum;
}

// Takes next whichever colour is worst served, so that a few bright pixels count as well as a wide faint shade.
std::vector<std::uint32_t> choose_palette(std::vector<UsedColour>& used, std::size_t most_colours) {
    std::vector<std::uint32_t> palette;
    while (palette.size() < std::min(most_colours, used.size())) {
        const std::uint32_t chosen = std::ranges::max_element(used, {}, &UsedColour::harm)->colour;
        for (UsedColour& each : used)
            if (const int error = squared_colour_distance(each.colour, chosen); error < each.error) {
                each.error = error;
                each.nearest = static_cast<std::uint8_t>(palette.size());
            }
        palette.push_back(chosen);
    }
    return palette;
}

} // namespace

IndexedPicture index_colours(std::span<const std::uint32_t> pixels, std::size_t most_colours) {
    std::vector<UsedColour> used;
    std::unordered_map<std::uint32_t, std::uint32_t> numbers; // Of each colour, among those used.
    std::vector<std::uint32_t> numbered(pixels.size());
    std::uint32_t number = 0;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        if (at == 0 || pixels[at] != pixels[at - 1]) {
            number = numbers.try_emplace(pixels[at], static_cast<std::uint32_t>(used.size())).first->second;
            if (number == used.size()) used.push_back({pixels[at]});
        }
        ++used[number].pixels;
        numbered[at] = number;
    }

    IndexedPicture picture{choose_palette(used, most_colours), std::vector<std::uint8_t>(pixels.size())};
    std::ranges::transform(numbered, picture.indices.begin(), [&](std::uint32_t each) { return used[each].nearest; });
    return picture;
}

} // namespace two_swords
