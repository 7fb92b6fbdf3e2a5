// What is drawn over every screen while online: the ping, and whom the game is waiting for.

#include "online_play.hpp"

#include "online/menus/lobby_screen.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/gfx/widgets.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// A round's first datagrams take a moment, which is not worth a word.
constexpr Ticks wait_worth_mentioning = 20;

struct WaitNote {
    std::string words;
    std::string detail;
    Tone tone;
    std::optional<int> percent;
};

std::optional<WaitNote> note_on_waiting(OnlinePlay& online) {
    const Session& session = online.session();
    if (const int own = session.state_of(session.me()).value().progress; own < 100 && online.received_for() > 6)
        return WaitNote{"Receiving from " + online.table().name_at(Pc::host), "", {}, own};
    const std::optional<Pc> pc = session.awaited();
    if (!pc || !online.is_under_way()) return std::nullopt;

    const PcState state = session.state_of(*pc).value();
    const std::string name = online.table().name_at(*pc);
    const Tone tone = first_of(online.table().played_at(*pc));
    if (state.silent_seconds > 0) {
        const auto left = static_cast<int>(time_to_come_back.count() / 1000) - state.silent_seconds + 1;
        return WaitNote{name + " has gone silent",
                        left > 0 ? fmt::format("Waiting {} for them to come back", time_left(left * ticks_per_second))
                                 : "The host is deciding what to do",
                        tone};
    }
    if (online.waited() < wait_worth_mentioning || online.was_holding()) return std::nullopt;
    if (state.progress < 100) return WaitNote{"Sending the level to " + name, "", tone, state.progress};
    const bool may_be_reading = online.session().round()->setup().mode == Mode::tower;
    return WaitNote{state.has_round && !may_be_reading ? name + " has paused" : "Waiting for " + name, "", tone};
}

void draw_wait_note(const Ui& ui, const WaitNote& note) {
    const int width = std::max({ui.text.width(note.words, Face::bold) + 22, ui.text.width(note.detail), 140}) + 24;
    const int height = note.detail.empty() && !note.percent ? 26 : 38;
    const Rect card{(canvas.w - width) / 2, hint_bar_area.y - height - 8, width, height};
    draw_frame(ui, card, Frame::small, note.tone);
    draw_labelled(ui, "ui/icon_hourglass", note.words, {card.centre().x, card.y + 9},
                  {Face::bold, note.tone ? colour_of(*note.tone) : colours::gold, Align::centre});
    ui.text.draw(note.detail, {card.centre().x, card.y + 22}, {Face::plain, colours::parchment, Align::centre});
    if (note.percent) draw_bar(ui, {card.x + 12, card.y + 23, card.w - 24, 7}, *note.percent, 100, colours::gold);
}

} // namespace

void draw_online(Context& context) {
    if (!context.online || context.online->has_left() || context.screens.empty()) return;
    const Ui ui{context.gfx, context.text};
    const std::string_view top = context.screens.top().name();
    if (const auto note = note_on_waiting(*context.online); note && top != "missing") draw_wait_note(ui, *note);
    const std::optional<Millis> ping = context.online->session().ping();
    const Rect clear = context.screens.notice_area().value_or(canvas);
    if (ping && top != lobby_name) draw_ping(ui, *ping, {clear.right() - 4, clear.y + (clear == canvas ? 1 : 4)});
}

} // namespace two_swords
