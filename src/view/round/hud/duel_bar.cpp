// The HUD of a round of one or two heroes, at the usual size.
#include "gauges.hpp"

#include <two_swords/gfx/colours.hpp>

namespace two_swords {
namespace {

constexpr int hearts_width = 100;
constexpr int least_name_width = 34;
constexpr int status_pitch = 36;

// Each point is a part's left end, at the middle of its row.
struct BarLayout {
    int height = 0;
    Rect strip; // Hearts, gear and the name, one after another.
    Point chain, blade, gems, magic, arrows, statuses, clock;
    Rect score;
};

constexpr BarLayout one_row_bar{.height = 24,
                                .strip = {29, 5, 254, 14},
                                .chain = {288, 12},
                                .blade = {314, 12},
                                .gems = {350, 12},
                                .magic = {390, 12},
                                .arrows = {414, 12},
                                .statuses = {447, 12},
                                .clock = {521, 12},
                                .score = {568, 3, 68, 18}};
constexpr BarLayout two_row_bar{.height = 35,
                                .strip = {29, 4, 174, 14},
                                .chain = {30, 24},
                                .blade = {55, 24},
                                .gems = {89, 24},
                                .magic = {124, 24},
                                .arrows = {146, 24},
                                .statuses = {179, 24},
                                .clock = {206, 11},
                                .score = {251, 4, 65, 27}};

const BarLayout& bar_layout(int width) {
    return width >= canvas.w ? one_row_bar : two_row_bar;
}

// Outside a war there is no score, and what is beside it moves over.
int spare_width(const BarLayout& layout, const HudCaption& caption) {
    return caption.goal > 0 ? 0 : layout.score.w;
}

void draw_strip(const Hud& hud, Rect room) {
    const auto use = [&](int width) { room = {room.x + width, room.y, room.w - width, room.h}; };
    const int hearts = hud.hero.hearts;
    const int pitch = std::min(heart_pitch, hearts_width / hearts);
    draw_hearts(hud, {room.x, room.centre().y}, pitch);
    use((hearts - 1) * pitch + heart_pitch + 3);
    use(draw_gear(hud, room));
    if (room.w >= least_name_width)
        hud.ui.text.draw_in(hud.hero.caption.name, room, {Face::bold, colour_of(hud.hero.who), Align::right});
}

void draw_status_slot(const Hud& hud, const StatusReading& slot, Point at) {
    const Ui& ui = hud.ui;
    draw_frame(ui, {at.x, at.y - 6, status_pitch - 2, 13}, Frame::inset);
    if (slot.time.left == 0) return;
    const Colour colour = colour_of_status(slot.status);
    draw_time_left(ui.gfx, {at.x + 14, at.y + 4, 18, 2}, slot.time, colour);
    ui.gfx.draw(*hud.art.statuses[slot.status], at + Point{7, 0});
    ui.text.draw(Phrase{"{}", std::min(seconds_of(slot.time.left), 99)}, at + Point{23, -4},
                 {Face::bold, slot.is_lit ? colours::bright : colour, Align::centre, TextEdge::none});
}

void draw_own_parts(const Hud& hud, const BarLayout& layout, Point corner) {
    draw_gem_count(hud, corner + layout.gems, 1, layout.magic.x - layout.gems.x - 4);
    draw_arrow_count(hud, corner + layout.arrows);
    draw_magic_count(hud, corner + layout.magic);
    for (int slot = 0; slot < 2; ++slot)
        draw_status_slot(hud, hud.hero.statuses[slot], corner + layout.statuses + Point{slot * status_pitch, 0});
    draw_round_clock(hud, corner + layout.clock + Point{spare_width(layout, hud.hero.caption), 0});
}

} // namespace

int duel_bar_height(int width) {
    return bar_layout(width).height;
}

void draw_duel_bar(const Hud& hud, Rect bar) {
    const BarLayout& layout = bar_layout(bar.w);
    const Point corner = bar.corner();
    const Clip clip{hud.ui.gfx, bar};
    hud.ui.gfx.fill(bar, colours::ink);
    draw_frame(hud.ui, bar, Frame::small, hud.hero.who);
    draw_face(hud, {bar.x + 16, bar.centre().y}, bar.y);
    Rect strip = layout.strip.moved(corner);
    if (layout.height > one_row_bar.height) strip.w += spare_width(layout, hud.hero.caption);
    draw_strip(hud, strip);
    draw_chain_count(hud, corner + layout.chain);
    draw_blade_gauge(hud, corner + layout.blade);
    draw_score(hud, layout.score.moved(corner));
    if (hud.hero.shows_all) draw_own_parts(hud, layout, corner);
}

} // namespace two_swords
