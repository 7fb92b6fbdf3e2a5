// The HUD of three and four heroes, and the large HUD of any number: a card to a hero, laid out in rows of parts.
#include "card_parts.hpp"
#include "gauges.hpp"

#include <two_swords/gfx/colours.hpp>

#include <numeric>
#include <span>
#include <vector>

namespace two_swords {
namespace {

constexpr int card_margin = 5;
constexpr int part_spacing = 2;
constexpr int face_width = 18;
constexpr std::size_t most_parts_in_row = 16;

struct CardRow {
    int middle = 0; // From the card's top.
    int scale = 1;
    std::vector<CardPart> parts;
};

struct CardLayout {
    int height = 0;
    int face_scale = 0; // Of a face that stands beside all the rows.
    std::vector<CardRow> rows;
};

const CardLayout& usual_card(HudShape shape) {
    using enum CardPart;
    static const CardLayout wide{
        24,
        1,
        {{12, 1, {emblem, team, name, hearts, gear, gap, chain, blade, gems, magic, arrows, statuses, clock, score}}}};
    static const CardLayout medium{35,
                                   1,
                                   {{11, 1, {emblem, team, name, gap, gear, clock, score}},
                                    {25, 1, {hearts, gap, statuses, chain, blade, gems, magic, arrows}}}};
    static const CardLayout narrow{46,
                                   0,
                                   {{10, 1, {face, emblem, team, name, gap, gear}},
                                    {23, 1, {hearts, gap, score}},
                                    {36, 1, {chain_and_blade, gems, magic, arrows, gap, statuses}}}};
    static const CardLayout slim{22, 0, {{11, 1, {face, emblem, team, name, gap, hearts, chain, score}}}};
    return shape == HudShape::wide     ? wide
           : shape == HudShape::medium ? medium
           : shape == HudShape::slim   ? slim
                                       : narrow;
}

// What matters in a fight is doubled. None is over 56 px high, which leaves room for the tallest shared field.
const CardLayout& large_card(HudShape shape) {
    using enum CardPart;
    static const CardLayout wide{42,
                                 2,
                                 {{10, 1, {emblem, team, name, gear, gap, blade, gems}},
                                  {28, 2, {hearts, gap, statuses, chain, magic, arrows, clock, score}}}};
    static const CardLayout medium{56,
                                   2,
                                   {{10, 1, {emblem, team, name, gap, gear, blade, gems}},
                                    {26, 2, {hearts, gap, score}},
                                    {44, 2, {chain, magic, arrows, gap, statuses, clock}}}};
    static const CardLayout narrow{56,
                                   0,
                                   {{10, 1, {face, emblem, team, name, gap, gear, arrows, gems}},
                                    {26, 2, {hearts, gap, score}},
                                    {44, 2, {chain_and_blade, magic, gap, statuses}}}};
    static const CardLayout slim{28, 0, {{14, 2, {face, emblem, team, name, gap, hearts, chain, score}}}};
    return shape == HudShape::wide     ? wide
           : shape == HudShape::medium ? medium
           : shape == HudShape::slim   ? slim
                                       : narrow;
}

const CardLayout& card_layout(HudShape shape, bool large) {
    return large ? large_card(shape) : usual_card(shape);
}

// Each part gets the least that it can do with, then as far as the width goes a fair share, and then an ample one.
std::array<int, most_parts_in_row> share_out_row(const Hud& hud, const CardRow& row, int width) {
    std::array<int, most_parts_in_row> given{};
    std::array<PartWidth, most_parts_in_row> wishes;
    const auto spaced = [](int part_width) { return part_width > 0 ? part_width + part_spacing : 0; };
    for (std::size_t index = 0; index < row.parts.size(); ++index) {
        wishes.at(index) = width_of_part(hud, row.parts[index], row.scale);
        given.at(index) = spaced(wishes[index].least);
    }
    int spare = width + part_spacing - std::accumulate(given.begin(), given.end(), 0);
    std::array<std::size_t, most_parts_in_row> places{};
    const std::span queue = std::span{places}.first(row.parts.size());
    std::iota(queue.begin(), queue.end(), 0);
    std::ranges::sort(queue, {}, [&](std::size_t index) { return row.parts[index]; });
    for (const auto wish : {&PartWidth::fair, &PartWidth::ample})
        for (const std::size_t index : queue) {
            const PartWidth& part = wishes[index];
            if (part.needs_all_of_fair && given[index] + spare < spaced(part.fair)) continue;
            const int more = std::max(std::min(spaced(part.*wish) - given[index], spare), 0);
            given[index] += more;
            spare -= more;
        }
    return given;
}

void draw_card_row(const Hud& hud, const CardRow& row, Rect inside) {
    const auto widths = share_out_row(hud, row, inside.w);
    const int height = row.scale == 1 ? 14 : 19;
    Rect room{inside.x, inside.y + row.middle - height / 2, 0, height};
    for (std::size_t index = 0; index < row.parts.size(); ++index) {
        room.w = widths[index] - part_spacing;
        if (!room.empty()) draw_card_part(hud, row.parts[index], room, row.scale);
        room.x += widths[index];
    }
}

} // namespace

int card_height(HudShape shape, bool large) {
    return card_layout(shape, large).height;
}

void draw_card(const Hud& hud, Rect card, HudShape shape) {
    const CardLayout& layout = card_layout(shape, hud.hero.is_large);
    Gfx& gfx = hud.ui.gfx;
    const Clip clip{gfx, card};
    gfx.fill(card, colours::ink);
    draw_frame(hud.ui, card, Frame::small, hud.hero.who);
    if (hud.hero.is_fallen) gfx.fill(card, with_alpha(colours::ink, 150));

    const int face = face_width * layout.face_scale;
    const Rect inside{card.x + card_margin + face, card.y, card.w - 2 * card_margin - face, card.h};
    for (const CardRow& row : layout.rows)
        draw_card_row(hud, row, inside);
    if (face > 0) draw_face(hud, {inside.x - face / 2 - 1, card.centre().y}, card.y, layout.face_scale);
}

int clock_card_width(bool large) {
    return large ? 56 : 36;
}

void draw_clock_card(const Ui& ui, const Scene& scene, Rect card) {
    const int scale = scene.options.large_hud ? 2 : 1;
    const ClockReading clock = read_round_clock(scene);
    const Phrase figures = figures_of(clock);
    const auto fits = [&](Face face) { return ui.text.width(figures, face) * scale <= card.w - 6; };
    const Clip clip{ui.gfx, card};
    ui.gfx.fill(card, colours::ink);
    draw_frame(ui, card, Frame::small);
    ui.gfx.draw(*scene.art.icons[HudIcon::clock], card.centre() - Point{0, 3 + 4 * scale}, 0, {.scale = scale});
    const Face face = fits(Face::bold) ? Face::bold : Face::plain;
    ui.text.draw(figures, card.centre() + Point{0, 3},
                 {.face = face, .colour = clock.colour, .align = Align::centre, .scale = fits(face) ? scale : 1});
}

} // namespace two_swords
