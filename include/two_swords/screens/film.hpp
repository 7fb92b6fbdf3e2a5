// A stretch of a recording as the frames of a GIF. It is shot at 30 frames a second, or at fewer while the picture is
// so busy that six seconds of it would not fit in 8 MiB.
#pragma once

#include <two_swords/match/playback.hpp>
#include <two_swords/view/round_view.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace two_swords {

// A GIF is made in memory, and one of this length may come to 75 MB.
constexpr Ticks longest_film = 60_seconds;

struct Stretch {
    Ticks from = 0;
    Ticks to = 0;
};

// The six seconds before `until`, or the round's first six. If that is left out, they end just after the last fall, and
// not with the scour.
Stretch moment_of(Playback& playback, std::optional<Ticks> until);

class Film {
public:
    struct Frame {
        std::vector<Colour> pixels;
        int centiseconds = 0;
    };

    // The slow part of getting ready, which draws nothing and so may be done first, in the background.
    static void cue(Playback& playback, Stretch stretch);

    // The stretch must not be empty, and the playback must outlive this.
    Film(Gfx& gfx, Text& text, const Options& options, Playback& playback, Stretch stretch);

    bool is_done() const { return now_ >= stretch_.to; }

    // Draws the next frame, over whatever is on the canvas. The larger the last one was, the longer this one is held.
    Frame shoot(std::size_t last_frame_bytes);

private:
    void run_to(Ticks tick);

    Gfx& gfx_;
    Playback& playback_;
    Stretch stretch_;
    Ticks now_;
    RoundDisplay display_;
    RoundView view_;
};

// The whole file at once, with the default options and no window.
std::string gif_of(Playback& playback, Stretch stretch, const Folders& folders);

} // namespace two_swords
