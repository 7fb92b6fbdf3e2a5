// The end of a HUD's bar, which says how near its hero is to winning the war.
#include "hud.hpp"
#include "phrase.hpp"

#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

constexpr int most_pips = 3;
constexpr int pip_pitch = 17;
constexpr int two_line_height = 24;

// As it would stand if the round ended now.
struct Score {
    int held = 0;
    int friends = 0;

    int total() const { return held + friends; }
};

Score score_now(const World& world, const Hero& hero, const HudCaption& caption) {
    if (!caption.counts_fairies) return {caption.score};
    const int kept = fairies_kept(world, hero);
    return {caption.score + kept, friends_won(*world.tuning, caption.brought, kept)};
}

void draw_win_pips(Gfx& gfx, const Scene& scene, const HudCaption& caption, Point centre) {
    for (int pip = 0; pip < caption.goal; ++pip)
        gfx.draw(*scene.art.contest.tokens[Token::win_pip],
                 centre + Point{(2 * pip + 1 - caption.goal) * pip_pitch / 2, 0}, pip < caption.score ? 1 : 0);
}

// The score large, and any friends and the goal small after it.
void draw_fraction(const Ui& ui, const Sprite& icon, Score score, int goal, Rect line) {
    const Phrase large{"{}", score.held};
    const Phrase friends = score.friends > 0 ? Phrase{"+{}", score.friends} : Phrase{""};
    const Phrase small{"/{}", goal};
    const int width = ui.text.width(large, Face::heading) + ui.text.width(friends) + ui.text.width(small) + 1;
    const int icon_width = width + icon.first.w + 4 <= line.w ? icon.first.w + 2 : 0;
    Point at{line.x + (line.w - width + icon_width) / 2, line.centre().y - capital_height(Face::heading) / 2};
    if (icon_width > 0) ui.gfx.draw(icon, {at.x - icon_width / 2 - 1, line.centre().y});
    at.x += ui.text.draw(large, at, {Face::heading, colours::gold, Align::left, TextEdge::outline});
    at = at + Point{1, capital_height(Face::heading) - capital_height(Face::plain)};
    at.x += ui.text.draw(friends, at, {.colour = light::spring, .edge = TextEdge::outline});
    ui.text.draw(small, at);
}

// What is safe has the hero's colour, and what the chain adds, and could lose, is white. Friends are green.
void draw_way_to_goal(Gfx& gfx, const HudCaption& caption, Score score, Rect track, Colour colour) {
    const auto part = [&](int count) {
        return Rect{track.x, track.y, track.w * std::min(count, caption.goal) / caption.goal, track.h};
    };
    gfx.fill(track, colours::dusk);
    gfx.fill(part(score.total()), light::spring);
    gfx.fill(part(score.held), colours::bright);
    gfx.fill(part(caption.score), colour);
}

} // namespace

bool is_about_to_win(const World& world, const Hero& hero, const HudCaption& caption) {
    if (caption.goal == 0) return false;
    if (caption.counts_fairies) return score_now(world, hero, caption).total() >= caption.goal;
    return caption.score > 0 && caption.score + 1 >= caption.goal;
}

void draw_score(const Ui& ui, const Scene& scene, const Hero& hero, const HudCaption& caption, Rect area) {
    if (caption.goal == 0) return;
    const bool near = is_about_to_win(scene.world, hero, caption);
    const Score score = score_now(scene.world, hero, caption);
    draw_frame(ui, area, Frame::inset);
    if (near) {
        ui.gfx.fill(area, scene.blink(24) ? colours::gold : colours::bright);
        ui.gfx.fill(area.grown(-1), light::harm);
    }

    const bool has_words = near && area.h >= two_line_height && (caption.counts_fairies || score.held < caption.goal);
    const bool has_pips = !caption.counts_fairies && caption.goal <= most_pips;
    const int below = has_words ? 10 : has_pips ? 0 : area.h / 4;
    const Rect line{area.x, area.y + 1, area.w, area.h - below - 1};
    if (has_pips)
        draw_win_pips(ui.gfx, scene, caption, line.centre());
    else
        draw_fraction(ui, caption.counts_fairies ? *scene.art.statuses[Status::triad] : *scene.art.icons[HudIcon::win],
                      score, caption.goal, line);

    if (has_words)
        ui.text.draw(caption.counts_fairies ? "At the goal" : "Match point", {area.centre().x, line.bottom()},
                     {.align = Align::centre});
    else if (!has_pips)
        draw_way_to_goal(ui.gfx, caption, score, {area.x + 3, line.bottom(), area.w - 6, below - 2 - below / 5},
                         colour_of(hero.who));
}

} // namespace two_swords
