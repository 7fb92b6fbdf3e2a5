#include "hud.hpp"

#include "phrase.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr int hearts_width = 100;
constexpr int gear_pitch = 14;
constexpr int least_name_width = 34;
constexpr int heart_pitch = 10;
constexpr int status_pitch = 36;
constexpr Ticks hurry_below = 30_seconds;
constexpr Ticks status_warning = 2_seconds;

// Where the parts that only a hero's own player is shown have their left ends, at the middle of their rows.
struct OwnParts {
    Point gems, magic, arrows, statuses, clock;
};

struct HudLayout {
    int height = 0;
    Rect strip; // Hearts, gear and the name, one after another.
    Point chain, blade;
    Rect score;
    std::optional<OwnParts> own;
};

constexpr HudLayout one_row_hud{
    .height = 24,
    .strip = {29, 5, 254, 14},
    .chain = {288, 12},
    .blade = {314, 12},
    .score = {568, 3, 68, 18},
    .own = OwnParts{
        .gems = {350, 12}, .magic = {390, 12}, .arrows = {414, 12}, .statuses = {447, 12}, .clock = {521, 12}}};
constexpr HudLayout two_row_hud{
    .height = 35,
    .strip = {29, 4, 174, 14},
    .chain = {30, 24},
    .blade = {55, 24},
    .score = {251, 4, 65, 27},
    .own =
        OwnParts{.gems = {89, 24}, .magic = {124, 24}, .arrows = {146, 24}, .statuses = {179, 24}, .clock = {206, 11}}};
// For three or four heroes in one view.
constexpr HudLayout narrow_hud{
    .height = 35, .strip = {29, 4, 60, 14}, .chain = {30, 24}, .blade = {55, 24}, .score = {91, 4, 65, 27}};

const HudLayout& hud_layout(int view_width) {
    return view_width >= canvas.w ? one_row_hud : view_width >= canvas.w / 2 ? two_row_hud : narrow_hud;
}

// Outside a war there is no score, and what is beside it moves over.
int spare_width(const HudLayout& layout, const HudCaption& caption) {
    return caption.goal > 0 ? 0 : layout.score.w;
}

void draw_counter(const Ui& ui, const Sprite* icon, Point at, std::string_view value, Colour colour) {
    ui.gfx.draw(*icon, at + Point{4, 0});
    ui.text.draw(value, at + Point{11, -3}, {Face::bold, colour});
}

void draw_count(const Ui& ui, const Sprite* icon, Point at, int count, int most, Colour colour = colours::bright) {
    draw_counter(ui, icon, at, Phrase{"{}", std::min(count, most)}, count > 0 ? colour : colours::faint);
}

// Returns the width.
int draw_hearts(const Ui& ui, const Scene& scene, const Hero& hero, Rect room) {
    const Body& body = hero.body;
    const int hearts = hearts_of(body);
    const int pitch = std::min(heart_pitch, std::min(hearts_width, room.w) / hearts);
    const Point at{room.x, room.centre().y};
    const bool failing = body.health > 0 && body.health <= health_per_heart && body.health < body.max_health;
    const bool hit = scene.actors[hero.who].flash > 0;
    for (int heart = hearts - 1; heart >= 0; --heart) {
        const int quarters = std::clamp(body.health - heart * health_per_heart, 0, health_per_heart);
        const Point centre = at + Point{5 + heart * pitch, hit ? scene.sway(1, 4, heart) : 0};
        const Sprite& sprite = *scene.art.icons[HudIcon::heart];
        if (failing && heart == 0 && scene.blink(16)) draw_outline(ui.gfx, sprite, centre, quarters, colours::bad);
        ui.gfx.draw(sprite, centre, quarters);
    }
    return (hearts - 1) * pitch + heart_pitch + 3;
}

// The icons overlap if they must. Returns the width.
int draw_gear(Gfx& gfx, const Scene& scene, const Hero& hero, Rect room) {
    const int count = static_cast<int>(std::ranges::count_if(every<Item>(), [&](Item item) { return hero.has(item); }));
    if (count == 0 || room.w < gear_pitch) return 0;
    const int pitch = std::min(gear_pitch, (room.w - gear_pitch) / std::max(count - 1, 1));
    Point at{room.x + gear_pitch / 2, room.centre().y};
    for (Item item : every<Item>()) {
        if (!hero.has(item)) continue;
        gfx.draw(*scene.art.contest.gear_icons[item], at);
        at.x += pitch;
    }
    return (count - 1) * pitch + gear_pitch + 2;
}

void draw_strip(const Ui& ui, const Scene& scene, const Hero& hero, Rect room, const std::string& words,
                FittedName& name) {
    const auto use = [&](int width) { room = {room.x + width, room.y, room.w - width, room.h}; };
    use(draw_hearts(ui, scene, hero, room));
    use(draw_gear(ui.gfx, scene, hero, room));
    if (room.w >= least_name_width)
        ui.text.draw_in(name.fit(ui.text, words, room.w), room, {Face::bold, colour_of(hero.who), Align::right});
}

// A sword with a notch for each rank. It has the blade's colour as far as that has grown, and is steel as far as the
// chain has come toward the next.
void draw_blade_gauge(Gfx& gfx, const Scene& scene, const Hero& hero, Point left) {
    const Tuning& tuning = *scene.world.tuning;
    if (tuning.blade_ranks == 0) return;
    const Sprite& gauge = *scene.art.contest.tokens[Token::gauge];
    const Point at{left.x + gauge.origin.x, left.y};
    const int most = tuning.blade_ranks * tuning.fairies_per_rank;
    const auto length_for = [&](int fairies) {
        return (gauge.first.w - gauge.origin.x - 1) * std::min(fairies, most) / most;
    };
    const auto draw_up_to = [&](int fairies, int frame) {
        const Clip clip{gfx, {at.x, 0, length_for(fairies), canvas.h}};
        gfx.draw(gauge, at, frame);
    };
    gfx.draw(gauge, at);
    draw_up_to(hero.chain.size(), 1);
    draw_up_to(hero.blade_rank * tuning.fairies_per_rank, 1 + hero.blade_rank);
    for (int rank = 1; rank < tuning.blade_ranks; ++rank)
        gfx.fill({at.x + length_for(rank * tuning.fairies_per_rank) - 1, at.y - 2, 1, 5}, colours::ink);
}

void draw_time_left(Gfx& gfx, Rect track, Ticks left, Ticks whole, Colour colour) {
    gfx.fill(track, colours::ink);
    gfx.fill({track.x, track.y, std::min(track.w, (track.w * left + whole - 1) / whole), track.h}, colour);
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

// Where there is a mist, the time that matters is that until it leaves no clear air.
Ticks time_to_fight(const World& world) {
    const std::optional<MistTimes> mist = mist_times(world);
    if (world.phase != Phase::fight || !mist) return world.phase_left;
    return std::clamp(mist->closes - world.tick, 0, world.phase_left);
}

void draw_round_clock(const Ui& ui, const Scene& scene, Point at) {
    const World& world = scene.world;
    if (world.mode == Mode::practice) return;
    const int seconds = seconds_of(time_to_fight(world));
    const bool hurry = world.phase_left < hurry_below && scene.blink(30);
    draw_counter(ui, scene.art.icons[HudIcon::clock], at, Phrase{"{}:{:02}", seconds / 60, seconds % 60},
                 world.phase == Phase::scour ? light::stray
                 : hurry                     ? colours::bad
                 : clear_air(world)          ? light::magic
                                             : colours::bright);
}

// Whoever is about to win wears a crown.
void draw_face(Gfx& gfx, const Scene& scene, const Hero& hero, Rect bar, const HudCaption& caption) {
    const Point centre{bar.x + 16, bar.centre().y};
    gfx.draw(*scene.art.heroes[hero.who].icon, centre, 0, {hero.fallen() ? colours::faint : white});
    if (is_about_to_win(scene.world, hero, caption))
        gfx.draw(*scene.art.contest.tokens[Token::crown], {centre.x, std::max(centre.y - 9, bar.y + 4)});
}

void draw_gems(const Ui& ui, const Scene& scene, const Hero& hero, Point at) {
    if (is_pouch_full(scene.world, hero))
        draw_count(ui, scene.art.contest.tokens[Token::full_pouch], at, hero.gems, 9999, colours::gold);
    else
        draw_count(ui, scene.art.icons[HudIcon::gem], at, hero.gems, 9999);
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
    draw_public_hud(ui, scene, hero, bar, caption, name);
    const HudLayout& layout = hud_layout(bar.w);
    if (!layout.own) return;
    const OwnParts& own = *layout.own;
    const RoundArt& art = scene.art;
    const Point corner = bar.corner();
    const Clip clip{ui.gfx, bar};

    draw_gems(ui, scene, hero, corner + own.gems);
    draw_count(ui, art.icons[HudIcon::arrow], corner + own.arrows, hero.arrows, 999,
               hero.has(Item::bow) ? colours::bright : colours::faint);
    draw_count(ui, art.icons[HudIcon::magic], corner + own.magic, hero.magic, 99);
    if (hero.haste > 0)
        draw_time_left(ui.gfx, Rect{1, 5, 18, 2}.moved(corner + own.magic), hero.haste, scene.world.tuning->haste_ticks,
                       light::magic);

    for (int slot = 0; slot < 2; ++slot)
        draw_status_slot(ui, scene, hero.statuses[slot], corner + own.statuses + Point{slot * status_pitch, 0});
    draw_round_clock(ui, scene, corner + own.clock + Point{spare_width(layout, caption), 0});
}

void draw_public_hud(const Ui& ui, const Scene& scene, const Hero& hero, Rect bar, const HudCaption& caption,
                     FittedName& name) {
    const HudLayout& layout = hud_layout(bar.w);
    const Point corner = bar.corner();
    const Clip clip{ui.gfx, bar};
    ui.gfx.fill(bar, colours::ink);
    draw_frame(ui, bar, Frame::small, hero.who);
    draw_face(ui.gfx, scene, hero, bar, caption);
    Rect strip = layout.strip.moved(corner);
    if (layout.height > one_row_hud.height) strip.w += spare_width(layout, caption);
    draw_strip(ui, scene, hero, strip, caption.name, name);
    draw_count(ui, scene.art.fairy_icons[hero.who], corner + layout.chain, hero.chain.size(), 99, colour_of(hero.who));
    draw_blade_gauge(ui.gfx, scene, hero, corner + layout.blade);
    draw_score(ui, scene, hero, caption, layout.score.moved(corner));
}

} // namespace two_swords
