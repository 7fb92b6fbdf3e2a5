#include "card_parts.hpp"

#include "gauges.hpp"

#include <two_swords/gfx/colours.hpp>

namespace two_swords {
namespace {

constexpr int emblem_width = 15;
constexpr int team_mark_width = 11;
constexpr int figure_width = 7;
constexpr int status_width = 13;
constexpr int heart_width = 11;
constexpr int closest_hearts = 5;
constexpr int most_hearts_apart = 12;
constexpr std::string_view gust_word = "Gust";

// Room is kept for the usual number of figures, so that a count's neighbours stand still as it changes.
int count_width(int count, int usual_figures, int scale) {
    const int figures = count > 999 ? 4 : count > 99 ? 3 : count > 9 ? 2 : 1;
    return (counter_icon_width + figure_width * std::max(figures, usual_figures) - 1) * scale;
}

Face boldest_name_face(const Hud& hud) {
    return hud.hero.is_large ? Face::heading : Face::bold;
}

// With a little air after it, if there is room.
PartWidth airy(int width, int scale) {
    return {width, width, width > 0 ? width + 3 * scale : 0};
}

PartWidth width_of_hearts(const Hud& hud, int scale) {
    const int least = count_width(0, 2, scale);
    const int hearts = hud.hero.hearts;
    const auto at_pitch = [&](int pitch) { return std::max(least, ((hearts - 1) * pitch + heart_width) * scale); };
    return {least, at_pitch(closest_hearts), at_pitch(hearts > most_hearts_apart ? closest_hearts + 1 : heart_pitch),
            true};
}

PartWidth width_of_name(const Hud& hud) {
    constexpr int initials = 24;
    constexpr int a_dozen_letters = 100;
    Text& text = hud.ui.text;
    const std::string& name = hud.hero.caption.name;
    const int thin = text.width(name);
    return {std::min(thin, initials), std::min(thin, a_dozen_letters), text.width(name, boldest_name_face(hud))};
}

PartWidth width_of_own_part(const Hud& hud, CardPart part, int scale) {
    const Readings& hero = hud.hero;
    if (hero.winded && part == CardPart::magic) return {hud.ui.text.width(gust_word, Face::bold) * scale};
    if (hero.is_fallen && part != CardPart::gems) return {};
    switch (part) {
    case CardPart::magic: return airy(count_width(std::min(hero.magic, 99), 1, scale), scale);
    case CardPart::arrows:
        return airy(hero.gear.has(Item::bow) ? count_width(std::min(hero.arrows, 999), 2, scale) : 0, scale);
    case CardPart::gems: return airy(count_width(hero.gems, 2, scale), scale);
    default: return {static_cast<int>(hero.statuses.size()) * status_width * scale};
    }
}

void draw_fallen(const Hud& hud, Rect room, int scale) {
    constexpr std::string_view word = "Fallen";
    const int skull = hud.ui.gfx.sprite("ui/icon_skull").first.w;
    draw_icon(hud.ui, "ui/icon_skull", {room.x + skull / 2, room.centre().y});
    const Rect rest{room.x + skull + 3, room.y, room.w - skull - 3, room.h};
    while (scale > 0 && hud.ui.text.width(word, Face::bold) * scale > rest.w)
        --scale;
    if (scale > 0) hud.ui.text.draw_in(word, rest, {.face = Face::bold, .colour = colours::soft, .scale = scale});
}

// Where there are too many to tell apart, the last that holds any health stands for all, with their number.
void draw_health(const Hud& hud, Rect room, int scale) {
    if (hud.hero.is_fallen) return draw_fallen(hud, room, scale);
    const Point at{room.x, room.centre().y};
    const int hearts = hud.hero.hearts;
    const int pitch = std::min(heart_pitch * scale, (room.w - heart_width * scale) / std::max(hearts - 1, 1));
    if (pitch >= closest_hearts * scale) return draw_hearts(hud, at, pitch, scale);
    const int left = (hud.hero.health + health_per_heart - 1) / health_per_heart;
    draw_heart(hud, left - 1, at, scale);
    hud.ui.text.draw(Phrase{"{}", left},
                     at + Point{(counter_icon_width + 1) * scale, -capital_height(Face::bold) * scale / 2},
                     {.face = Face::bold, .colour = left > 1 ? colours::bright : colours::bad, .scale = scale});
}

// In a thinner face before it is cut short.
void draw_name(const Hud& hud, Rect room) {
    Text& text = hud.ui.text;
    const std::string& name = hud.hero.caption.name;
    Face face = boldest_name_face(hud);
    while (face != Face::plain && text.width(name, face) > room.w)
        face = face == Face::heading ? Face::bold : Face::plain;
    text.draw_in(name, room, {face, hud.hero.is_fallen ? colours::soft : colour_of(hud.hero.who)});
}

void draw_blade_line(const Hud& hud, Rect track) {
    const int most = hud.hero.blade_ranks * hud.hero.fairies_per_rank;
    if (most == 0) return;
    const auto part = [&](int fairies) {
        return Rect{track.x, track.y, track.w * std::min(fairies, most) / most, track.h};
    };
    const int rank = hud.hero.blade_rank;
    hud.ui.gfx.fill(track, colours::ink);
    hud.ui.gfx.fill(part(hud.hero.chain), colours::soft);
    hud.ui.gfx.fill(part(rank * hud.hero.fairies_per_rank), hud.art.contest.blade(rank).colour);
}

// A wisp's one power takes the place of magic. Its line fills as the breath comes back.
void draw_gust(const Hud& hud, TimeLeft winded, Rect room, int scale) {
    const Ticks whole = std::max({winded.whole, winded.left, 1});
    const Colour colour = winded.left == 0 ? colours::bright : colours::faint;
    hud.ui.text.draw_in(gust_word, room, {.face = Face::bold, .colour = colour, .scale = scale});
    draw_time_left(hud.ui.gfx, line_under({room.x, room.centre().y}, room.w, scale), {whole - winded.left, whole},
                   colour);
}

void draw_statuses(const Hud& hud, Point at, int scale) {
    for (const StatusReading& slot : hud.hero.statuses) {
        if (slot.time.left > 0) {
            hud.ui.gfx.draw(*hud.art.statuses[slot.status], at + Point{status_width * scale / 2, scale - 2}, 0,
                            {.scale = scale});
            draw_time_left(hud.ui.gfx, line_under(at + Point{scale, 0}, (status_width - 2) * scale, scale), slot.time,
                           slot.is_lit ? colours::bright : colour_of_status(slot.status));
        }
        at.x += status_width * scale;
    }
}

} // namespace

PartWidth width_of_part(const Hud& hud, CardPart part, int scale) {
    switch (part) {
    case CardPart::hearts: return width_of_hearts(hud, scale);
    case CardPart::name: return width_of_name(hud);
    case CardPart::gear: return {0, 0, hud.hero.gear.size() * gear_pitch};
    case CardPart::gap: return {0, 0, canvas.w};
    case CardPart::face: return {.fair = hud.art.heroes[hud.hero.who].icon->first.w, .needs_all_of_fair = true};
    case CardPart::emblem: return {emblem_width};
    case CardPart::team: return {hud.hero.team ? team_mark_width : 0};
    case CardPart::chain:
    case CardPart::chain_and_blade: return {count_width(0, 2, scale)};
    case CardPart::blade: return {hud.hero.blade_ranks > 0 ? hud.art.contest.tokens[Token::gauge]->first.w : 0};
    case CardPart::magic:
    case CardPart::arrows:
    case CardPart::gems:
    case CardPart::statuses: return hud.hero.shows_all ? width_of_own_part(hud, part, scale) : PartWidth{};
    case CardPart::clock:
        if (!hud.hero.is_watching || !hud.hero.clock) return {};
        return airy((counter_icon_width + hud.ui.text.width(figures_of(*hud.hero.clock), Face::bold)) * scale, scale);
    case CardPart::score: return {hud.hero.caption.goal > 0 ? 36 + 18 * scale : 0};
    }
    return {};
}

void draw_card_part(const Hud& hud, CardPart part, Rect room, int scale) {
    const Point at{room.x, room.centre().y};
    switch (part) {
    case CardPart::hearts: return draw_health(hud, room, scale);
    case CardPart::name: return draw_name(hud, room);
    case CardPart::gear: draw_gear(hud, room); return;
    case CardPart::gap: return;
    case CardPart::face: return draw_face(hud, room.centre(), room.y - 4);
    case CardPart::emblem: return draw_icon(hud.ui, emblem_of(hud.hero.who), room.centre());
    case CardPart::team: return draw_icon(hud.ui, emblem_of(hud.hero.team.value()), room.centre());
    case CardPart::chain: return draw_chain_count(hud, at, scale);
    case CardPart::chain_and_blade:
        draw_chain_count(hud, at, scale);
        return draw_blade_line(hud, line_under(at, room.w, scale));
    case CardPart::blade: return draw_blade_gauge(hud, at);
    case CardPart::magic:
        return hud.hero.winded ? draw_gust(hud, *hud.hero.winded, room, scale) : draw_magic_count(hud, at, scale);
    case CardPart::arrows: return draw_arrow_count(hud, at, scale);
    case CardPart::gems: return draw_gem_count(hud, at, scale);
    case CardPart::statuses: return draw_statuses(hud, at, scale);
    case CardPart::clock: return draw_round_clock(hud, at, scale);
    case CardPart::score: return draw_score(hud, room, scale);
    }
}

} // namespace two_swords
