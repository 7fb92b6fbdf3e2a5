// What is written in the arena itself, where a player's eyes are: a hero's hearts, the prize's countdown, and news.
#include "hud.hpp"
#include "phrase.hpp"

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr int hearts_overhead = 31;
constexpr int small_heart_pitch = 6;
constexpr int hearts_in_a_row = 8;
constexpr Ticks loss_shown_ticks = 30;
constexpr Ticks news_ticks = 150;

// What the last harm took stays lit for a moment.
void draw_hearts_overhead(Gfx& gfx, const Scene& scene, const Hero& hero) {
    const Actor& actor = scene.actors[hero.who];
    const Sprite& quarters = *scene.art.contest.tokens[Token::heart_quarters];
    const int hearts = hearts_of(hero.body);
    const int rows = (hearts + hearts_in_a_row - 1) / hearts_in_a_row;
    const int columns = (hearts + rows - 1) / rows;
    const int lost = health_shown_ticks - actor.health_shown < loss_shown_ticks ? actor.health_lost : 0;
    const Point first = scene.lens.to_canvas(scene.locate(hero).raised(hearts_overhead)) -
                        Point{(columns - 1) * small_heart_pitch / 2, (rows - 1) * small_heart_pitch};
    const int below_bar = std::max(scene.lens.area.y + 4 - first.y, 0);
    for (int heart = 0; heart < hearts; ++heart) {
        const Point at =
            first + Point{heart % columns * small_heart_pitch, heart / columns * small_heart_pitch + below_bar};
        const int left = hero.body.health - heart * health_per_heart;
        gfx.draw(*scene.art.contest.tokens[Token::heart_well], at);
        gfx.draw(quarters, at, std::clamp(left + lost, 0, health_per_heart), {actor.loss_colour, true});
        gfx.draw(quarters, at, std::clamp(left, 0, health_per_heart));
    }
}

} // namespace

void draw_prize_countdown(Text& text, const Prize& prize, Point centre) {
    if (prize.lands_in == 0) return;
    text.draw(Phrase{"{}", seconds_of(prize.lands_in)}, centre - Point{0, capital_height(Face::heading) / 2},
              {Face::heading, colours::bright, Align::centre, TextEdge::outline});
}

void draw_cry(const Ui& ui, const Scene& scene, std::string_view words, Colour colour) {
    const int width = ui.text.width(words, Face::heading) + 20;
    const Rect plate{scene.lens.area.centre().x - width / 2, scene.lens.area.y + 3, width, 20};
    ui.gfx.fill(plate, with_alpha(colours::ink, 200));
    ui.gfx.outline(plate, light::magic);
    ui.text.draw_in(words, plate, {Face::heading, colour, Align::centre});
}

void draw_news_of_vanishing(const Ui& ui, const Scene& scene) {
    const auto is_new = [&](const StatusSlot& slot) {
        return slot.status == Status::vanished &&
               slot.left > std::max(scene.world.tuning->status_ticks[Status::vanished] - news_ticks, 0);
    };
    const auto has_just_gone = [&](const Hero& hero) {
        return !scene.sees(hero) && std::ranges::any_of(hero.statuses, is_new);
    };
    if (scene.world.phase == Phase::fight && std::ranges::any_of(scene.world.heroes, has_just_gone))
        draw_cry(ui, scene, is_crowd(scene.world) ? "A rival has vanished!" : "Your rival has vanished!",
                 light::spring);
}

void draw_arena_marks(const Ui& ui, const Scene& scene) {
    if (const std::optional<Prize>& prize = scene.world.prize)
        draw_prize_countdown(ui.text, *prize, scene.lens.to_canvas(scene.locate(prize->place, prize->place)));
    for (const Hero& hero : scene.world.heroes) {
        const bool hidden_in_tube = !scene.watchers.has(hero.who) && in_tube(scene.level(), hero.body.place);
        if (scene.actors[hero.who].health_shown > 0 && !hero.fallen() && scene.sees(hero) && !hidden_in_tube)
            draw_hearts_overhead(ui.gfx, scene, hero);
    }
}

} // namespace two_swords
