#include "gauges.hpp"

#include <two_swords/gfx/colours.hpp>

namespace two_swords {
namespace {

void draw_counter(const Ui& ui, const Sprite& icon, Point at, std::string_view value, const TextStyle& style) {
    const int scale = style.scale;
    ui.gfx.draw(icon, at + Point{4 * scale, 0}, 0, {.scale = scale});
    ui.text.draw(value, at + Point{counter_icon_width * scale, -capital_height(style.face) * scale / 2}, style);
}

} // namespace

void draw_count(const Ui& ui, const Sprite& icon, Point at, int count, Colour colour, int scale, int room) {
    const Phrase figures{"{}", count};
    const auto fits = [&](Face face) { return (counter_icon_width + ui.text.width(figures, face)) * scale <= room; };
    TextStyle style{.face = Face::bold, .colour = count > 0 ? colour : colours::faint, .scale = scale};
    if (fits(Face::bold)) return draw_counter(ui, icon, at, figures, style);
    if (!fits(Face::plain)) return draw_counter(ui, icon, at, Phrase{"{}k", count / 1000}, style);
    style.face = Face::plain;
    draw_counter(ui, icon, at, figures, style);
}

void draw_chain_count(const Hud& hud, Point at, int scale) {
    const Readings& hero = hud.hero;
    draw_count(hud.ui, *hud.art.fairy_icons[hero.who], at, std::min(hero.chain, 99), colour_of(hero.who), scale);
}

void draw_gem_count(const Hud& hud, Point at, int scale, int room) {
    const RoundArt& art = hud.art;
    const bool full = hud.hero.is_pouch_full;
    draw_count(hud.ui, full ? *art.contest.tokens[Token::full_pouch] : *art.icons[HudIcon::gem], at,
               std::min(hud.hero.gems, 9999), full ? colours::gold : colours::bright, scale, room);
}

void draw_arrow_count(const Hud& hud, Point at, int scale) {
    draw_count(hud.ui, *hud.art.icons[HudIcon::arrow], at, std::min(hud.hero.arrows, 999),
               hud.hero.gear.has(Item::bow) ? colours::bright : colours::faint, scale);
}

void draw_magic_count(const Hud& hud, Point at, int scale) {
    const Readings& hero = hud.hero;
    draw_count(hud.ui, *hud.art.icons[HudIcon::magic], at, std::min(hero.magic, 99), colours::bright, scale);
    if (hero.haste.left > 0)
        draw_time_left(hud.ui.gfx, line_under(at + Point{1, 0}, 18 * scale, scale), hero.haste, light::magic);
}

void draw_heart(const Hud& hud, int index, Point at, int scale) {
    constexpr std::array wave{0, 1, 0, -1};
    const Readings& hero = hud.hero;
    const int quarters = std::clamp(hero.health - index * health_per_heart, 0, health_per_heart);
    const Point centre = at + Point{5 * scale, hero.shaking ? scale * wave[(*hero.shaking + index) % wave.size()] : 0};
    const Sprite& sprite = *hud.art.icons[HudIcon::heart];
    if (hero.last_heart_is_lit && index == 0)
        for (Direction way : every<Direction>())
            hud.ui.gfx.draw(sprite, centre + Point{step_x(way) * scale, step_y(way) * scale}, quarters,
                            {.tint = colours::bad, .silhouette = true, .scale = scale});
    hud.ui.gfx.draw(sprite, centre, quarters, {.scale = scale});
}

void draw_hearts(const Hud& hud, Point at, int pitch, int scale) {
    for (int heart = hud.hero.hearts - 1; heart >= 0; --heart)
        draw_heart(hud, heart, at + Point{heart * pitch, 0}, scale);
}

int draw_gear(const Hud& hud, Rect room) {
    const int count = hud.hero.gear.size();
    if (count == 0 || room.w < gear_pitch) return 0;
    const int pitch = std::min(gear_pitch, (room.w - gear_pitch) / std::max(count - 1, 1));
    Point at{room.x + gear_pitch / 2, room.centre().y};
    for (Item item : every<Item>()) {
        if (!hud.hero.gear.has(item)) continue;
        hud.ui.gfx.draw(*hud.art.contest.gear_icons[item], at);
        at.x += pitch;
    }
    return (count - 1) * pitch + gear_pitch + 2;
}

void draw_blade_gauge(const Hud& hud, Point at) {
    if (hud.hero.blade_ranks == 0) return;
    Gfx& gfx = hud.ui.gfx;
    const Sprite& gauge = *hud.art.contest.tokens[Token::gauge];
    at.x += gauge.origin.x;
    const int most = hud.hero.blade_ranks * hud.hero.fairies_per_rank;
    const auto length_for = [&](int fairies) {
        return (gauge.first.w - gauge.origin.x - 1) * std::min(fairies, most) / most;
    };
    const auto draw_up_to = [&](int fairies, int frame) {
        const Clip clip{gfx, {at.x, 0, length_for(fairies), canvas.h}};
        gfx.draw(gauge, at, frame);
    };
    gfx.draw(gauge, at);
    draw_up_to(hud.hero.chain, 1);
    draw_up_to(hud.hero.blade_rank * hud.hero.fairies_per_rank, 1 + hud.hero.blade_rank);
    for (int rank = 1; rank < hud.hero.blade_ranks; ++rank)
        gfx.fill({at.x + length_for(rank * hud.hero.fairies_per_rank) - 1, at.y - 2, 1, 5}, colours::ink);
}

void draw_time_left(Gfx& gfx, Rect track, TimeLeft time, Colour colour) {
    gfx.fill(track, colours::ink);
    gfx.fill({track.x, track.y, std::min(track.w, (track.w * time.left + time.whole - 1) / time.whole), track.h},
             colour);
}

Colour colour_of_status(Status status) {
    return is_spirit(status) ? colours::bad : colours::gold;
}

Phrase figures_of(const ClockReading& clock) {
    return Phrase{"{}:{:02}", clock.seconds / 60, clock.seconds % 60};
}

void draw_round_clock(const Hud& hud, Point at, int scale) {
    if (!hud.hero.clock) return;
    const ClockReading& clock = *hud.hero.clock;
    draw_counter(hud.ui, *hud.art.icons[HudIcon::clock], at, figures_of(clock),
                 {.face = Face::bold, .colour = clock.colour, .scale = scale});
}

void draw_face(const Hud& hud, Point centre, int ceiling, int scale) {
    const RoundArt& art = hud.art;
    hud.ui.gfx.draw(*art.heroes[hud.hero.who].icon, centre, 0,
                    {.tint = hud.hero.is_fallen ? colours::faint : white, .scale = scale});
    if (hud.hero.is_about_to_win)
        hud.ui.gfx.draw(*art.contest.tokens[Token::crown],
                        {centre.x, std::max(centre.y - 9 * scale, ceiling + 4 * scale)}, 0, {.scale = scale});
}

} // namespace two_swords
