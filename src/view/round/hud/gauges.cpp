#include "gauges.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr Ticks hurry_below = 30_seconds;
constexpr Ticks status_warning = 2_seconds;

void draw_counter(const Ui& ui, const Sprite& icon, Point at, std::string_view value, const TextStyle& style) {
    const int scale = style.scale;
    ui.gfx.draw(icon, at + Point{4 * scale, 0}, 0, {.scale = scale});
    ui.text.draw(value, at + Point{counter_icon_width * scale, -capital_height(style.face) * scale / 2}, style);
}

// Where there is a mist, the time that matters is that until it leaves no clear air.
Ticks time_to_fight(const World& world) {
    const std::optional<MistTimes> mist = mist_times(world);
    if (world.phase != Phase::fight || !mist) return world.phase_left;
    return std::clamp(mist->closes - world.tick, 0, world.phase_left);
}

} // namespace

std::string_view FittedName::fit(Text& text, const std::string& name, int width, Face face) {
    if (name != name_ || width != width_ || face != face_) {
        name_ = name;
        width_ = width;
        face_ = face;
        fitted_ = text.shortened(name, width, face);
    }
    return fitted_;
}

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
    const Hero& hero = hud.hero;
    draw_count(hud.ui, *hud.scene.art.fairy_icons[hero.who], at, std::min(hero.chain.size(), 99), colour_of(hero.who),
               scale);
}

void draw_gem_count(const Hud& hud, Point at, int scale, int room) {
    const RoundArt& art = hud.scene.art;
    const bool full = is_pouch_full(hud.scene.world, hud.hero);
    draw_count(hud.ui, full ? *art.contest.tokens[Token::full_pouch] : *art.icons[HudIcon::gem], at,
               std::min(hud.hero.gems, 9999), full ? colours::gold : colours::bright, scale, room);
}

void draw_arrow_count(const Hud& hud, Point at, int scale) {
    draw_count(hud.ui, *hud.scene.art.icons[HudIcon::arrow], at, std::min(hud.hero.arrows, 999),
               hud.hero.has(Item::bow) ? colours::bright : colours::faint, scale);
}

void draw_magic_count(const Hud& hud, Point at, int scale) {
    const Hero& hero = hud.hero;
    draw_count(hud.ui, *hud.scene.art.icons[HudIcon::magic], at, std::min(hero.magic, 99), colours::bright, scale);
    if (hero.haste > 0)
        draw_time_left(hud.ui.gfx, line_under(at + Point{1, 0}, 18 * scale, scale), hero.haste,
                       hud.scene.world.tuning->haste_ticks, light::magic);
}

void draw_heart(const Hud& hud, int index, Point at, int scale) {
    const Scene& scene = hud.scene;
    const Body& body = hud.hero.body;
    const bool failing = body.health > 0 && body.health <= health_per_heart && body.health < body.max_health;
    const bool hit = scene.actors[hud.hero.who].flash > 0;
    const int quarters = std::clamp(body.health - index * health_per_heart, 0, health_per_heart);
    const Point centre = at + Point{5 * scale, hit ? scene.sway(scale, 4, index) : 0};
    const Sprite& sprite = *scene.art.icons[HudIcon::heart];
    if (failing && index == 0 && scene.blink(16))
        for (Direction way : every<Direction>())
            hud.ui.gfx.draw(sprite, centre + Point{step_x(way) * scale, step_y(way) * scale}, quarters,
                            {.tint = colours::bad, .silhouette = true, .scale = scale});
    hud.ui.gfx.draw(sprite, centre, quarters, {.scale = scale});
}

void draw_hearts(const Hud& hud, Point at, int pitch, int scale) {
    for (int heart = hearts_of(hud.hero.body) - 1; heart >= 0; --heart)
        draw_heart(hud, heart, at + Point{heart * pitch, 0}, scale);
}

int gear_count(const Hero& hero) {
    return static_cast<int>(std::ranges::count_if(every<Item>(), [&](Item item) { return hero.has(item); }));
}

int draw_gear(const Hud& hud, Rect room) {
    const int count = gear_count(hud.hero);
    if (count == 0 || room.w < gear_pitch) return 0;
    const int pitch = std::min(gear_pitch, (room.w - gear_pitch) / std::max(count - 1, 1));
    Point at{room.x + gear_pitch / 2, room.centre().y};
    for (Item item : every<Item>()) {
        if (!hud.hero.has(item)) continue;
        hud.ui.gfx.draw(*hud.scene.art.contest.gear_icons[item], at);
        at.x += pitch;
    }
    return (count - 1) * pitch + gear_pitch + 2;
}

void draw_blade_gauge(const Hud& hud, Point at) {
    const Tuning& tuning = *hud.scene.world.tuning;
    if (tuning.blade_ranks == 0) return;
    Gfx& gfx = hud.ui.gfx;
    const Sprite& gauge = *hud.scene.art.contest.tokens[Token::gauge];
    at.x += gauge.origin.x;
    const int most = tuning.blade_ranks * tuning.fairies_per_rank;
    const auto length_for = [&](int fairies) {
        return (gauge.first.w - gauge.origin.x - 1) * std::min(fairies, most) / most;
    };
    const auto draw_up_to = [&](int fairies, int frame) {
        const Clip clip{gfx, {at.x, 0, length_for(fairies), canvas.h}};
        gfx.draw(gauge, at, frame);
    };
    gfx.draw(gauge, at);
    draw_up_to(hud.hero.chain.size(), 1);
    draw_up_to(hud.hero.blade_rank * tuning.fairies_per_rank, 1 + hud.hero.blade_rank);
    for (int rank = 1; rank < tuning.blade_ranks; ++rank)
        gfx.fill({at.x + length_for(rank * tuning.fairies_per_rank) - 1, at.y - 2, 1, 5}, colours::ink);
}

void draw_time_left(Gfx& gfx, Rect track, Ticks left, Ticks whole, Colour colour) {
    gfx.fill(track, colours::ink);
    gfx.fill({track.x, track.y, std::min(track.w, (track.w * left + whole - 1) / whole), track.h}, colour);
}

Colour colour_of_status(Status status) {
    return is_spirit(status) ? colours::bad : colours::gold;
}

bool is_ending(const Scene& scene, const StatusSlot& slot) {
    return slot.left < status_warning && scene.blink(10);
}

ClockReading read_round_clock(const Scene& scene) {
    const World& world = scene.world;
    const int seconds = seconds_of(time_to_fight(world));
    const bool hurry = world.phase_left < hurry_below && scene.blink(30);
    const Colour colour = world.phase == Phase::scour ? light::stray
                          : hurry                     ? colours::bad
                          : clear_air(world)          ? light::magic
                                                      : colours::bright;
    return {Phrase{"{}:{:02}", seconds / 60, seconds % 60}, colour};
}

void draw_round_clock(const Hud& hud, Point at, int scale) {
    if (hud.scene.world.mode == Mode::practice) return;
    const ClockReading clock = read_round_clock(hud.scene);
    draw_counter(hud.ui, *hud.scene.art.icons[HudIcon::clock], at, clock.figures,
                 {.face = Face::bold, .colour = clock.colour, .scale = scale});
}

void draw_face(const Hud& hud, Point centre, int ceiling, int scale) {
    const RoundArt& art = hud.scene.art;
    hud.ui.gfx.draw(*art.heroes[hud.hero.who].icon, centre, 0,
                    {.tint = hud.hero.fallen() ? colours::faint : white, .scale = scale});
    if (is_about_to_win(hud.scene.world, hud.hero, hud.captions))
        hud.ui.gfx.draw(*art.contest.tokens[Token::crown],
                        {centre.x, std::max(centre.y - 9 * scale, ceiling + 4 * scale)}, 0, {.scale = scale});
}

} // namespace two_swords
