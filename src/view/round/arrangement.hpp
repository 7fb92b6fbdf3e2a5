// Where everything goes on the screen during a round: the views, each hero's part of the HUD, and the map.
#pragma once

#include <two_swords/view/round_view.hpp>

namespace two_swords {

struct ViewPlace {
    Participants watchers;
    Rect picture;
};

// A duel at the usual size has bars of its own. Everything else is a card, of as many rows as its width calls for.
enum class HudShape : std::uint8_t { duel, wide, medium, narrow, slim };

struct HudPlace {
    Participant who = Participant::one;
    Rect area;
    HudShape shape = HudShape::duel;

    bool operator==(const HudPlace&) const = default;
};

struct Arrangement {
    Pool<ViewPlace, most_participants> views;
    Pool<HudPlace, most_participants> huds;
    std::optional<Rect> clock; // Where the cards are too narrow to have one each.
    std::optional<Rect> map;

    // For one who is not watching, the first.
    const ViewPlace& view_of(Participant who) const;
};

// Those of the display's watchers who are in the round; or else its first hero.
Participants present_watchers(const World& world, const RoundDisplay& display);

// Every hero has a place in the HUD, whether or not they have a view. Together the places cover the display's area.
Arrangement arrange(const World& world, const RoundDisplay& display, const Options& options, bool in_one_view);

// A watcher's own half or quarter of a view, for their buttons and tips. Among three or four heroes, those who share a
// view get the parts that are nearest their spawns.
Rect share_of(const World& world, Participant who, const ViewPlace& view);

} // namespace two_swords
