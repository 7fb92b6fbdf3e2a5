// Draws a round: a view for each player who is watching, or one for all of them on an arena that fits it, and a HUD
// for every hero. It reads the world and its events, and keeps whatever is only for show, such as cameras and
// particles, to itself.
#pragma once

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/saves/options.hpp>
#include <two_swords/view/panes.hpp>
#include <two_swords/world/world.hpp>

#include <memory>
#include <optional>
#include <string>

namespace two_swords {

class Text;

// In the order that F3 goes through them.
enum class DeveloperView : std::uint8_t { off, boxes, isometric };

// What a HUD says beyond the world itself.
struct HudCaption {
    std::string name;
    bool counts_fairies = false; // Whether the war is for fairies or for wins.
    int score = 0;               // The team's rounds won, or the hero's own fairies left at home.
    int goal = 0;                // The team's. None outside a war or a quick match.
    int brought = 0;             // Fairies, which bring friends if they come home.

    bool operator==(const HudCaption&) const = default;
};

struct RoundDisplay {
    Participants watchers = Participants::of(Participant::one, Participant::two, Participant::three, Participant::four);
    bool hud = true;
    bool beside_panel = false; // In the Tower: see room_layout.hpp.
    Rect area = canvas;        // What the views share.
    PerParticipant<HudCaption> captions;
    PerParticipant<int> covered_foot; // Pixels of their view that a screen draws over, which its marks keep above.
    DeveloperView developer = DeveloperView::off;
    PerParticipant<std::string> intents; // What a bot is up to, for the developer view.
    std::string timings;                 // Likewise.
};

class RoundView {
public:
    RoundView(Gfx& gfx, Text& text, const Options& options, const World& world);
    ~RoundView();

    // Call once a tick: after each step, or with no events while the world stands still (countdown, banner).
    void observe(const World& world, const Events& events);

    // The next world has been corrected, and each hero had been shown that far from where they really were. They slide
    // to the truth, and the cameras follow.
    void ease(const PerParticipant<Vec>& jumps);
    // The world has jumped, by a rematch or a seek: snaps the cameras and drops the effects.
    void restart(const World& world);

    // `blend`, from 0 to 1, is how far the frame lies between the last two observed ticks.
    void draw(const World& world, const RoundDisplay& display, float blend);

    // A watcher's view, less its HUD. Of one that is shared, their half or quarter.
    Rect picture_area(const World& world, Participant who, const RoundDisplay& display) const;

    // Those of the display's watchers who are in the round.
    Participants watchers(const RoundDisplay& display) const;
    // Whether there are several watchers, and one view would do for them all.
    bool could_share(const RoundDisplay& display) const;
    // The cells that heroes can walk among, if they are all being shown in one view.
    std::optional<Rect> shared_field(const RoundDisplay& display) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace two_swords
