#include <two_swords/editor/heat_map.hpp>

#include "tools/swatches.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/gfx/gfx.hpp>
#include <two_swords/gfx/text.hpp>
#include <two_swords/view/level_picture.hpp>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

// It grows lighter all the way, and so reads without telling hues apart.
constexpr std::array<Colour, 3> heat_ramp{0xff6a3fb5, 0xffea5a28, 0xfffff2a0};
constexpr Colour cold_ground = with_alpha(colours::ink, 150);
constexpr HeatKey stuck_key{0xffff4a4a, "Bots stuck"};
constexpr HeatKey unused_key{0xff4a9cff, "Never trodden"};
constexpr HeatKey asymmetry_key{0xfffff2a0, "Breaks the symmetry"};
constexpr int widest_heat_panel = 1024;

Colour colour_of_share(double share) {
    const double along = share * (heat_ramp.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(along), heat_ramp.size() - 2);
    const Colour colour =
        blend(heat_ramp.at(below),
              with_alpha(heat_ramp.at(below + 1), static_cast<int>(255 * (along - static_cast<double>(below)))));
    return with_alpha(colour, 150 + static_cast<int>(80 * share));
}

// The hottest fiftieth of the cells are all as hot as can be, or one spawn would leave the rest cold.
void paint_trace(Image& picture, const Analysis& analysis, Trace trace) {
    std::vector<int> counts;
    for_each_cell(analysis.area, [&](Cell cell) {
        if (analysis.count(trace, cell) > 0) counts.push_back(analysis.count(trace, cell));
    });
    if (counts.empty()) return;
    std::ranges::sort(counts);
    const double hottest = counts[counts.size() - 1 - counts.size() / 50];
    for_each_cell(analysis.area, [&](Cell cell) {
        if (const int count = analysis.count(trace, cell); count > 0)
            picture.at(cell.x, cell.y) = colour_of_share(std::pow(std::min(count / hottest, 1.0), 0.75));
    });
}

void paint_faults(Image& picture, const Analysis& analysis) {
    const auto paint = [&](const std::vector<Cell>& cells, const HeatKey& key) {
        for (const Cell cell : cells)
            picture.at(cell.x, cell.y) = with_alpha(key.colour, 130);
    };
    for (const std::vector<Cell>& piece : analysis.unused)
        paint(piece, unused_key);
    paint(analysis.fit.breaks, asymmetry_key);
    paint(analysis.stuck, stuck_key);
}

class AnalysisSheet {
public:
    AnalysisSheet(const Analysis& analysis, const Level& level, const Folders& folders)
        : analysis_{analysis}, gfx_{folders}, text_{gfx_} {
        int shrink = 1;
        while (shrink < tile_size && std::max(level.width, level.height) * tile_size / shrink > widest_heat_panel)
            shrink *= 2;
        map_ = LevelPainter{folders}.paint_whole(level, shrink);
        panel_ = {std::max(map_.width, 320) + margin, map_.height + heading + margin};
    }

    Image paint() {
        std::string words = analysis_.verdict;
        for (const std::string& note : analysis_.notes)
            words += '\n' + note;
        const Image notes = text_.picture_of(text_.wrap(words, 2 * panel_.x - margin), {.colour = colours::parchment});
        sheet_ = {2 * panel_.x + margin, 2 * panel_.y + notes.height + 2 * margin, colours::ink};
        blit(sheet_, {margin, margin}, notes, notes.bounds());
        for (Heat heat : every<Heat>())
            paint_panel(heat, {margin + static_cast<int>(heat) % 2 * panel_.x,
                               notes.height + 2 * margin + static_cast<int>(heat) / 2 * panel_.y});
        return std::move(sheet_);
    }

private:
    static constexpr int margin = 8;
    static constexpr int heading = 14;

    int write(std::string_view words, Point at, const TextStyle& style) {
        const Image line = text_.picture_of(std::array{words}, style);
        blit(sheet_, at, line, line.bounds());
        return line.width;
    }

    void paint_panel(Heat heat, Point corner) {
        int x = corner.x + write(editor::in_words(name_of(heat)), corner, {Face::bold, colours::gold}) + margin;
        for (const HeatKey& key : keys_of(heat)) {
            compose(sheet_, {x, corner.y + 3, 7, 7}, key.colour);
            x += 9 + write(key.words, {x + 9, corner.y}, {}) + 5;
        }
        const Rect place = map_.bounds().moved(corner + Point{0, heading});
        blit(sheet_, place.corner(), map_, map_.bounds());
        const Image colours = paint_heat(analysis_, heat);
        compose(sheet_, place, {colours}, place, {});
    }

    const Analysis& analysis_;
    Gfx gfx_;
    Text text_;
    Image map_;
    Point panel_;
    Image sheet_;
};

} // namespace

std::vector<HeatKey> keys_of(Heat heat) {
    if (heat == Heat::faults) return {asymmetry_key, unused_key, stuck_key};
    return {{heat_ramp[0], "Seldom"}, {heat_ramp[1], "Often"}, {heat_ramp[2], "Most"}};
}

Image paint_heat(const Analysis& analysis, Heat heat) {
    Image picture{analysis.area.w, analysis.area.h, heat == Heat::faults ? with_alpha(colours::ink, 70) : cold_ground};
    if (heat == Heat::faults)
        paint_faults(picture, analysis);
    else
        paint_trace(picture, analysis, named<Trace>(name_of(heat)).value());
    return picture;
}

Image picture_of_analysis(const Analysis& analysis, const Level& level, const Folders& folders) {
    return AnalysisSheet{analysis, level, folders}.paint();
}

} // namespace two_swords
