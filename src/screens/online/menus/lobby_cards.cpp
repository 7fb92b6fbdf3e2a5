#include "lobby_cards.hpp"

#include "lobby_screen.hpp"
#include "seating_plans.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr Rect invitation_card{290, 12, 344, 116};

constexpr Rect chair_card(Participant who) {
    const int place = static_cast<int>(who);
    return {invitation_card.x + place % 2 * 174, 134 + place / 2 * 101, 170, 97};
}

std::string whereabouts_of(const Input& input, const Session& session, const Chair& chair, Seat seat) {
    if (chair.contender.bot) return sitter_name(chair.contender.bot);
    if (chair.pc == session.me() && input.solo()) return "At this PC";
    if (chair.pc == session.me())
        return input.has_device(seat) ? "Here: " + input.move_label(seat).text : "Needs a pad";
    const std::optional<PcState> state = session.state_of(chair.pc);
    return !state || state->silent_seconds > 0 ? "Silent" : chair.pc == Pc::host ? "The host" : "A guest";
}

void draw_chair(const Ui& ui, const Input& input, const Session& session, const Table& table, const Tuning& rules,
                Participant who) {
    const Chair& chair = table[who];
    const Rect card = chair_card(who);
    const Contenders contenders = contenders_at(table);
    draw_frame(ui, card, Frame::small, who);
    draw_labelled(ui, emblem_of(who), ui.text.shortened(chair.contender.name, card.w - 36, Face::bold),
                  card.corner() + Point{9, 10}, {Face::bold, colour_of(who)});
    const Rect face{card.x + 7, card.y + 24, portrait_size + 2, portrait_size + 2};
    draw_frame(ui, face, Frame::highlight, who);
    draw_portrait(ui, face.corner() + Point{1, 1}, look_of(who, heroes_of(contenders)));

    const Rect side{face.right() + 6, face.y + 2, card.right() - face.right() - 12, 24};
    ui.text.draw_wrapped(hero_title(rules.heroes[chair.contender.hero]), side, {.colour = colours::parchment});
    ui.text.draw(whereabouts_of(input, session, chair, seat_of(who)), {side.x, side.y + 34}, {.colour = colours::soft});
    if (chair.contender.team) draw_icon(ui, emblem_of(*chair.contender.team), {side.x + 5, side.y + 54});
    if (const std::optional<PcState> state = session.state_of(chair.pc); state && chair.pc != Pc::host)
        draw_ping(ui, state->ping, {side.right(), side.y + 51});
}

} // namespace

void draw_ping(const Ui& ui, Millis ping, Point right) {
    const Colour colour = ping < Millis{120} ? colours::good : ping < Millis{220} ? colours::gold : colours::bad;
    ui.text.draw(fmt::format("{} ms", ping.count()), right, {Face::plain, colour, Align::right, TextEdge::outline});
}

void draw_invitation(const Ui& ui, const Invitation& invitation, const std::string& reach) {
    draw_frame(ui, invitation_card, Frame::parchment);
    const Rect inside = invitation_card.grown(-14);
    const auto write = [&](const std::string& words, int y, Face face) {
        const bool is_large = face == Face::heading && 2 * ui.text.width(words, face) <= inside.w;
        if (ui.text.width(words, face) > inside.w) face = Face::plain;
        ui.text.draw(ui.text.shortened(words, inside.w, face), {inside.centre().x, inside.y + y + (is_large ? -5 : 0)},
                     {face, colours::sepia, Align::centre, TextEdge::none, is_large ? 2 : 1});
    };
    write(fmt::format("Your address ({})", reach), 0, Face::plain);
    write(address_in_words(invitation.address), 20, Face::heading);
    write("and the code", 48, Face::plain);
    write(invitation.code, 68, Face::heading);
}

void draw_lobby_news(const Ui& ui, const std::string& heading, const std::string& words) {
    draw_frame(ui, invitation_card, Frame::parchment);
    const Rect inside = invitation_card.grown(-14);
    ui.text.draw_in(heading, {inside.x, inside.y + 14, inside.w, 20},
                    {Face::heading, colours::sepia, Align::centre, TextEdge::none});
    ui.text.draw_wrapped(words, {inside.x, inside.y + 46, inside.w, 36},
                         {Face::plain, colours::sepia, Align::centre, TextEdge::none});
}

void draw_chairs(const Ui& ui, const Input& input, const Session& session, const Table& table, const Tuning& rules,
                 int most_free) {
    for (Participant who : all_participants) {
        if (table.has(who)) {
            draw_chair(ui, input, session, table, rules, who);
            continue;
        }
        if (most_free-- <= 0) return;
        draw_frame(ui, chair_card(who), Frame::inset);
        draw_labelled(ui, "ui/icon_online", "A free seat", chair_card(who).centre() - Point{0, 4},
                      {Face::plain, colours::soft, Align::centre});
    }
}

} // namespace two_swords
