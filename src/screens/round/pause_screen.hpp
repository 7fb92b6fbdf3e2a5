// The pause menu, which is pushed over a round and says why it stopped.
#pragma once

#include <two_swords/input/input.hpp>
#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace two_swords {

struct Tuning;

struct PauseRow {
    std::string label;
    std::string icon; // A sprite, such as "ui/icon_flag".
    std::function<void()> on_choose;
    bool comes_back = false; // It opens a page over the pause menu, which stays.
};

// The pause menu pops itself before it calls any of these, unless the row comes back, so they act as if the round's
// screen had called them.
struct PausePlan {
    PauseReason reason;
    Cast cast = default_cast;
    std::shared_ptr<const Tuning> rules; // What How to play is to teach. If null, the whole game.
    std::vector<PauseRow> extra_rows;    // Shown after Resume.
    std::function<void()> on_draw;       // If empty, no draw is offered.
    std::function<void()> on_quit;       // If empty, quitting leaves only the title screen.
    std::string quit_label = "Quit to title";
    std::string quit_warning = "This round will not count.";
};

std::unique_ptr<Screen> make_pause_screen(Context& context, PausePlan plan);

} // namespace two_swords
