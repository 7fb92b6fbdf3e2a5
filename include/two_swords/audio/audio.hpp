// Music and sound effects. When asked to be silent, every call here does nothing. With no sound device they do
// nothing until one comes, and one that goes is opened again.
#pragma once

#include <two_swords/content/music.hpp>
#include <two_swords/core/seat.hpp>
#include <two_swords/platform/folders.hpp>
#include <two_swords/saves/options.hpp>
#include <two_swords/world/events.hpp>

#include <memory>

union SDL_Event;

namespace two_swords {

struct Level;
struct World;

// Played once, in place of the music.
enum class Sting : std::uint8_t { round_won, draw, war_won };
constexpr auto enum_names(Sting) {
    return name_list("round_won", "draw", "war_won");
}

// The sounds that screens make.
enum class Cue : std::uint8_t { move, confirm, back, refuse, buy, ready, pause, tally, settle, countdown, go };
constexpr auto enum_names(Cue) {
    return name_list("move", "confirm", "back", "refuse", "buy", "ready", "pause", "tally", "settle", "countdown",
                     "go");
}

// Whose heroes listen to a round, and where on the screen they see it.
struct Audience {
    Participants listeners;
    Participants on_left; // Those whose view is all on one side. Any other hears in the middle.
    Participants on_right;
    std::optional<Rect> shared_field; // In cells, if they all look at one view of it.
};

// The piece that the level names, or else its theme's.
Music battle_music(const Level& level);

class Audio {
public:
    // The volumes in `options` are followed as they change.
    Audio(const Folders& folders, const Options& options, bool silent);
    ~Audio();

    // Takes note of sound devices that come and go.
    void handle(const SDL_Event& event);
    // Call once a tick.
    void tick();
    // While it is hushed the music waits where it is, and effects are dropped.
    void set_hushed(bool hushed);

    // Loops the piece. Asking for the one that is playing leaves it be.
    void play(Music music);
    void play(Sting sting);
    // The level's own tune, or its battle_music() if it has none that can be played.
    void play_battle(const Level& level);
    // Leans toward that player's side, if given one.
    void play(Cue cue, std::optional<Seat> side = std::nullopt);

    // Sounds one tick's events, as heard by the heroes of those who are watching. Where one view shows them a whole
    // field of cells, each sound comes from its own side of that.
    void hear(const World& world, const Events& events, const Audience& audience);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace two_swords
