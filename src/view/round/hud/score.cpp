// The part of the HUD that says how near a hero's team is to winning the war.
#include "gauges.hpp"

namespace two_swords {
namespace {

constexpr int most_pips = 3;
constexpr int pip_pitch = 17;
constexpr int two_line_height = 24;

void draw_win_pips(Gfx& gfx, const RoundArt& art, const HudCaption& caption, Point centre) {
    for (int pip = 0; pip < caption.goal; ++pip)
        gfx.draw(*art.contest.tokens[Token::win_pip], centre + Point{(2 * pip + 1 - caption.goal) * pip_pitch / 2, 0},
                 pip < caption.score ? 1 : 0);
}

// The score large, and any friends and the goal small after it.
struct Fraction {
    Phrase large;
    Phrase friends;
    Phrase goal;
    TextStyle style;

    int width(Text& text) const {
        return text.width(large, style.face) * style.scale + text.width(friends) + text.width(goal) + 1;
    }
};

// Short of room, the friends are added in, and then the goal is left to the bar beneath.
Fraction fraction_within(Text& text, Score score, int goal, int width, int scale) {
    Fraction fraction{Phrase{"{}", score.held},
                      score.friends > 0 ? Phrase{"+{}", score.friends} : Phrase{""},
                      Phrase{"/{}", goal},
                      {scale > 1 ? Face::bold : Face::heading, colours::gold, Align::left, TextEdge::outline, scale}};
    if (fraction.width(text) <= width) return fraction;
    fraction.large = Phrase{"{}", score.total()};
    fraction.friends = Phrase{""};
    if (fraction.width(text) > width) fraction.goal = Phrase{""};
    return fraction;
}

void draw_fraction(const Ui& ui, const Sprite& icon, const Fraction& fraction, Rect line) {
    const int width = fraction.width(ui.text);
    const int height = capital_height(fraction.style.face) * fraction.style.scale;
    const int icon_width = width + icon.first.w + 4 <= line.w ? icon.first.w + 2 : 0;
    Point at{line.x + (line.w - width + icon_width) / 2, line.centre().y - height / 2};
    if (icon_width > 0) ui.gfx.draw(icon, {at.x - icon_width / 2 - 1, line.centre().y});
    at.x += ui.text.draw(fraction.large, at, fraction.style);
    at = at + Point{1, height - capital_height(Face::plain)};
    at.x += ui.text.draw(fraction.friends, at, {.colour = light::spring, .edge = TextEdge::outline});
    ui.text.draw(fraction.goal, at);
}

// What is safe has the hero's colour, and what the chain adds, and could lose, is white. Friends are green.
void draw_way_to_goal(Gfx& gfx, Score score, int goal, Rect track, Colour colour) {
    const auto part = [&](int count) {
        return Rect{track.x, track.y, track.w * std::min(count, goal) / goal, track.h};
    };
    gfx.fill(track, colours::dusk);
    gfx.fill(part(score.total()), light::spring);
    gfx.fill(part(score.held), colours::bright);
    gfx.fill(part(score.safe), colour);
}

} // namespace

void draw_score(const Hud& hud, Rect area, int scale) {
    const Ui& ui = hud.ui;
    const HudCaption& caption = hud.hero.caption;
    if (caption.goal == 0) return;
    const bool near = hud.hero.is_about_to_win;
    const Score score = hud.hero.score;
    draw_frame(ui, area, Frame::inset);
    if (near) {
        ui.gfx.fill(area, hud.hero.goal_is_lit ? colours::gold : colours::bright);
        ui.gfx.fill(area.grown(-1), light::harm);
    }

    const bool has_words = near && area.h >= two_line_height && (caption.counts_fairies || score.held < caption.goal);
    const bool has_pips = !caption.counts_fairies && caption.goal <= most_pips && scale == 1;
    const int below = has_words ? 10 : has_pips ? 0 : area.h / 4;
    const Rect line{area.x, area.y + 1, area.w, area.h - below - 1};
    if (has_pips)
        draw_win_pips(ui.gfx, hud.art, caption, line.centre());
    else
        draw_fraction(ui, caption.counts_fairies ? *hud.art.statuses[Status::triad] : *hud.art.icons[HudIcon::win],
                      fraction_within(ui.text, score, caption.goal, line.w, scale), line);

    if (has_words)
        ui.text.draw(caption.counts_fairies ? "At the goal" : "Match point", {area.centre().x, line.bottom()},
                     {.align = Align::centre});
    else if (!has_pips)
        draw_way_to_goal(ui.gfx, score, caption.goal, {area.x + 3, line.bottom(), area.w - 6, below - 2 - below / 5},
                         colour_of(hud.hero.who));
}

} // namespace two_swords
