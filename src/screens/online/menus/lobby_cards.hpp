#pragma once

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/net/invitation.hpp>
#include <two_swords/net/session.hpp>

// The right-hand side of the lobby: the invitation, and a card for each chair.

namespace two_swords {

void draw_invitation(const Ui& ui, const Invitation& invitation, const std::string& reach);
// In its place, on a guest.
void draw_lobby_news(const Ui& ui, const std::string& heading, const std::string& words);
// `table` may differ from the session's by a hero that the host has yet to hear of.
void draw_chairs(const Ui& ui, const Input& input, const Session& session, const Table& table, const Tuning& rules,
                 int most_free);

} // namespace two_swords
