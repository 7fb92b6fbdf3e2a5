#include "hud.hpp"

#include "phrase.hpp"

#include <two_swords/gfx/colours.hpp>

namespace two_swords {
namespace {

constexpr int hearts_width = 120;
constexpr int heart_pitch = 10;
constexpr int status_pitch = 36;
constexpr Ticks hurry_below = 30_seconds;
constexpr Ticks status_warning = 2_seconds;

// Where each part's left end is in the bar, at the middle of its row.
struct HudLayout {
    int height = 0;
    Point name;
    int name_width = 0;
    Point hearts, chain, gems, arrows, magic, statuses, progress, clock;
};

constexpr HudLayout two_row_hud{.height = 35,
                                .name = {156, 11},
                                .name_width = 106,
                                .hearts = {29, 11},
                                .chain = {30, 24},
                                .gems = {60, 24},
                                .arrows = {103, 24},
                                .magic = {138, 24},
                                .statuses = {170, 24},
                                .progress = {250, 24},
                                .clock = {270, 11}};
constexpr HudLayout one_row_hud{.height = 24,
                                .name = {30, 12},
                                .name_width = 92,
                                .hearts = {126, 12},
                                .chain = {258, 12},
                                .gems = {292, 12},
                                .arrows = {338, 12},
                                .magic = {376, 12},
                                .statuses = {418, 12},
                                .progress = {510, 12},
                                .clock = {588, 12}};
constexpr HudLayout rival_hud{.height = 35,
                              .name = {156, 11},
                              .name_width = 154,
                              .hearts = {29, 11},
                              .chain = {30, 24},
                              .gems = {},
                              .arrows = {},
                              .magic = {},
                              .statuses = {},
                              .progress = {60, 24},
                              .clock = {}};

const HudLayout& hud_layout(int view_width) {
    return view_width < canvas.w ? two_row_hud : one_row_hud;
}

void draw_counter(const Ui& ui, const Sprite* icon, Point at, std::string_view value, Colour colour) {
    ui.gfx.draw(*icon, at + Point{4, 0});
    ui.text.draw(value, at + Point{11, -3}, {Face::bold, colour});
}

void draw_count(const Ui& ui, const Sprite* icon, Point at, int count, int most, Colour colour = colours::bright) {
    draw_counter(ui, icon, at, Phrase{"{}", std::min(count, most)}, count > 0 ? colour : colours::faint);
}

void draw_hearts(const Ui& ui, const Scene& scene, const Hero& hero, Point at) {
    const Body& body = hero.body;
    const int hearts = (body.max_health + health_per_heart - 1) / health_per_heart;
    const int pitch = std::min(heart_pitch, hearts_width / std::max(hearts, 1));
    const bool failing = body.health > 0 && body.health <= health_per_heart && body.health < body.max_health;
    const bool hit = scene.actors[hero.who].flash > 0;
    for (int heart = hearts - 1; heart >= 0; --heart) {
        const int quarters = std::clamp(body.health - heart * health_per_heart, 0, health_per_heart);
        const Point centre = at + Point{5 + heart * pitch, hit ? scene.sway(1, 4, heart) : 0};
        const Sprite& sprite = *scene.art.icons[HudIcon::heart];
        if (failing && heart == 0 && scene.blink(16)) draw_outline(ui.gfx, sprite, centre, quarters, colours::bad);
        ui.gfx.draw(sprite, centre, quarters);
    }
}

void draw_time_left(Gfx& gfx, Rect track, Ticks left, Ticks whole, Colour colour) {
    gfx.fill(track, colours::ink);
    gfx.fill({track.x, track.y, std::min(track.w, (track.w * left + whole - 1) / whole), track.h}, colour);
}

int seconds_of(Ticks ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

void draw_status_slot(const Ui& ui, const Scene& scene, const StatusSlot& slot, Point at) {
    const Rect well{at.x, at.y - 6, status_pitch - 2, 13};
    draw_frame(ui, well, Frame::inset);
    if (slot.left == 0) return;
    const Colour colour = is_spirit(slot.status) ? colours::bad : colours::gold;
    const bool ending = slot.left < status_warning && scene.blink(10);
    draw_time_left(ui.gfx, {at.x + 14, at.y + 4, 18, 2}, slot.left, scene.world.tuning->status_ticks[slot.status],
                   colour);
    ui.gfx.draw(*scene.art.statuses[slot.status], at + Point{7, 0});
    ui.text.draw(Phrase{"{}", std::min(seconds_of(slot.left), 99)}, at + Point{23, -4},
                 {Face::bold, ending ? colours::bright : colour, Align::centre, TextEdge::none});
}

void draw_round_clock(const Ui& ui, const Scene& scene, Point at) {
    const World& world = scene.world;
    if (world.mode == Mode::practice) return;
    const int seconds = seconds_of(world.phase_left);
    const bool hurry = world.phase_left < hurry_below && scene.blink(30);
    draw_counter(ui, scene.art.icons[HudIcon::clock], at, Phrase{"{}:{:02}", seconds / 60, seconds % 60},
                 world.phase == Phase::scour ? light::stray
                 : hurry                     ? colours::bad
                                             : colours::bright);
}

// What either player may know of a hero.
void draw_standing(const Ui& ui, const Scene& scene, const Hero& hero, Rect bar, const HudLayout& layout,
                   const HudCaption& caption, FittedName& name) {
    const RoundArt& art = scene.art;
    const Point corner = bar.corner();
    ui.gfx.fill(bar, colours::ink);
    draw_frame(ui, bar, Frame::small, hero.who);
    ui.gfx.draw(*art.heroes[hero.who].icon, {bar.x + 16, bar.centre().y}, 0, {hero.fallen() ? colours::faint : white});
    ui.text.draw_in(name.fit(ui.text, caption.name, layout.name_width),
                    Rect{layout.name.x, layout.name.y - 5, layout.name_width, 11}.moved(corner),
                    {Face::bold, colour_of(hero.who), layout.name.x > layout.hearts.x ? Align::right : Align::left});
    draw_hearts(ui, scene, hero, corner + layout.hearts);

    draw_count(ui, art.fairy_icons[hero.who], corner + layout.chain, hero.chain.size(), 99, colour_of(hero.who));
    if (!caption.progress.empty())
        draw_counter(ui, caption.counts_fairies ? art.statuses[Status::triad] : art.icons[HudIcon::win],
                     corner + layout.progress, caption.progress, colours::gold);
}

} // namespace

int hud_height(int view_width) {
    return hud_layout(view_width).height;
}

std::string_view FittedName::fit(Text& text, const std::string& name, int width) {
    if (name != name_ || width != width_) {
        name_ = name;
        width_ = width;
        fitted_ = text.shortened(name, width, Face::bold);
    }
    return fitted_;
}

void draw_hud(const Ui& ui, const Scene& scene, const Hero& hero, Rect bar, const HudCaption& caption,
              FittedName& name) {
    const HudLayout& layout = hud_layout(bar.w);
    const RoundArt& art = scene.art;
    const Point corner = bar.corner();
    const Clip clip{ui.gfx, bar};

    draw_standing(ui, scene, hero, bar, layout, caption, name);
    draw_count(ui, art.icons[HudIcon::gem], corner + layout.gems, hero.gems, 9999);
    draw_count(ui, art.icons[HudIcon::arrow], corner + layout.arrows, hero.arrows, 999,
               hero.has(Item::bow) ? colours::bright : colours::faint);
    draw_count(ui, art.icons[HudIcon::magic], corner + layout.magic, hero.magic, 99);
    if (hero.haste > 0)
        draw_time_left(ui.gfx, Rect{11, 5, 18, 2}.moved(corner + layout.magic), hero.haste,
                       scene.world.tuning->haste_ticks, light::magic);

    for (int slot = 0; slot < 2; ++slot)
        draw_status_slot(ui, scene, hero.statuses[slot], corner + layout.statuses + Point{slot * status_pitch, 0});
    draw_round_clock(ui, scene, corner + layout.clock);
}

void draw_rival_hud(const Ui& ui, const Scene& scene, const Hero& rival, Rect bar, const HudCaption& caption,
                    FittedName& name) {
    const Clip clip{ui.gfx, bar};
    draw_standing(ui, scene, rival, bar, rival_hud, caption, name);
}

} // namespace two_swords
