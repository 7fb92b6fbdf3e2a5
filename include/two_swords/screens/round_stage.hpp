// Everything by which a running world reaches the players: its picture, its sound and the pads' rumble. Every screen
// that shows a round does so through one of these.
#pragma once

#include <two_swords/progress/controller.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/view/round_view.hpp>

#include <SDL.h>

namespace two_swords {

class Match;
struct Audience;

class RoundStage {
public:
    RoundStage(Context& context, const World& world);

    // Call one of these once a tick: with what a step did, or when the world stands still.
    void show(const World& world, const Events& events);
    void hold(const World& world);

    void ease(const PerParticipant<Vec>& jumps) { view_.ease(jumps); }
    // The world has jumped, by a rematch or a seek.
    void restart(const World& world) { view_.restart(world); }

    // Takes F3, for the developer view, and PageDown on an arena that fits one view or with over two watchers.
    bool handle(const SDL_Event& event);
    void note_intents(const Match& match);

    void draw(const World& world, float blend);
    bool is_shared() const { return view_.shared_field(display).has_value(); }
    Rect picture_area(const World& world, Participant who) const { return view_.picture_area(world, who, display); }
    // Their picture area, but ending above a hero who starts so low in a shared view that a card would cover them.
    Rect room_for_card(const World& world, const Hero& hero) const;
    // What the views share, less any HUD along the top.
    Rect below_hud(const World& world) const;

    // Who hears the round, and from which side of the screen.
    Audience audience(const World& world) const;

    RoundDisplay display;
    Controllers controllers; // Whoever is in a seat feels the round through their pad.
    bool audible = true;

private:
    bool change_views(const SDL_KeyboardEvent& key);

    Context& context_;
    RoundView view_;
};

} // namespace two_swords
