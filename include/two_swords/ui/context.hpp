// What every screen has to work with. The game owns all of it, and it outlives every screen.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/core/random.hpp>

#include <memory>
#include <optional>
#include <string>

namespace two_swords {

class Audio;
class Gfx;
class Input;
class Notices;
class OnlinePlay;
class Page;
class Screen;
class ScreenStack;
class Storage;
class Text;
struct Folders;
struct Library;
struct NetworkAccess;
struct Options;
struct Tuning;

// What is true of the window in this run only, and so is not among the options.
struct WindowState {
    std::optional<bool> fullscreen_by_flag; // Stands in for the option, until the player chooses.
    std::optional<Point> size;              // When it is not full screen.
    std::optional<Point> room;              // The largest size that its display has room for.
    bool wants_scale = false;               // The player has just chosen a scale, even if it is the same one.
};

struct Context {
    const Folders& folders;
    std::shared_ptr<const Tuning> tuning;
    Options& options; // Changes take effect at once.
    Storage& storage; // Settings, profiles and the war in progress, on disk.
    Gfx& gfx;
    Text& text;
    Audio& audio;
    Input& input;
    Notices& notices;
    ScreenStack& screens;
    std::unique_ptr<Screen> (*make_editor)(Context&) = nullptr; // The title opens it, but the editor is built on top.
    std::string timings;                                        // The loop's latest figures, for the developer view.
    Random seeds;                                               // For wars, and for choices left to chance.
    std::shared_ptr<Library> library; // What has been read of the levels. library_of() makes it.
    bool rules_are_changed = false;   // By the data folder's rules.xml.
    WindowState window;
    Page* page = nullptr;                   // Null unless the game is in a browser.
    const NetworkAccess* network = nullptr; // Null if there is no going online.
    std::shared_ptr<OnlinePlay> online;     // Null unless this PC is playing with others.

    bool is_fullscreen() const;
    void toggle_fullscreen();
};

} // namespace two_swords
