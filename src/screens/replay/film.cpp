#include <two_swords/screens/film.hpp>

#include "projector.hpp"

#include <two_swords/codec/gif.hpp>
#include <two_swords/gfx/text.hpp>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks moment_length = 6_seconds;
constexpr Ticks moment_after_fall = 90;

// Browsers slow down a frame that is held for under two hundredths of a second.
constexpr Ticks shortest_frame = 2;

// Each frame's size is paid for by the next one's length. So six seconds come to their ticks' allowance and at most two
// frames more, and a frame of pure noise is under 350,000 bytes.
constexpr std::size_t film_bytes_a_tick = 21'000;
static_assert(film_bytes_a_tick * moment_length + std::size_t{2} * 350'000 < std::size_t{8} << 20U);

// Counted from the start and not frame by frame, so that the rounding does not add up.
int centiseconds_in(Ticks ticks) {
    return (ticks * 100 + ticks_per_second / 2) / ticks_per_second;
}

Playback& cued(Playback& playback, Stretch stretch) {
    Film::cue(playback, stretch);
    return playback;
}

Ticks just_after_last_fall(Playback& playback) {
    playback.survey(playback.length());
    Ticks until = playback.length();
    for (const Highlight& highlight : playback.highlights())
        if (highlight.kind == EventKind::fall) until = highlight.tick + moment_after_fall;
    return until;
}

} // namespace

Stretch moment_of(Playback& playback, std::optional<Ticks> until) {
    const Ticks wanted = until ? *until : just_after_last_fall(playback);
    const Ticks to = std::min(std::max(wanted, moment_length), playback.length());
    return {std::max(to - moment_length, 0), to};
}

void Film::cue(Playback& playback, Stretch stretch) {
    if (const Ticks start = std::max(stretch.from - seek_run_up, 0); playback.position() != start) playback.seek(start);
}

Film::Film(Gfx& gfx, Text& text, const Options& options, Playback& playback, Stretch stretch)
    : gfx_{gfx}, playback_{cued(playback, stretch)}, stretch_{stretch}, now_{playback.position()},
      display_{display_of(playback.recording())}, view_{gfx, text, options, playback.world()} {
    run_to(stretch.from);
}

Film::Frame Film::shoot(std::size_t last_frame_bytes) {
    gfx_.fill(canvas, colours::ink);
    view_.draw(playback_.world(), display_, 1);

    const auto owed = static_cast<Ticks>((last_frame_bytes + film_bytes_a_tick - 1) / film_bytes_a_tick);
    const Ticks start = now_;
    const Ticks end = start + std::max(owed, shortest_frame);
    run_to(end + shortest_frame > stretch_.to ? stretch_.to : end);
    return {gfx_.picture().pixels, centiseconds_in(now_ - stretch_.from) - centiseconds_in(start - stretch_.from)};
}

void Film::run_to(Ticks tick) {
    for (; now_ < tick; ++now_)
        view_.observe(playback_.world(), playback_.advance());
}

std::string gif_of(Playback& playback, Stretch stretch, const Folders& folders) {
    const Options options;
    Gfx gfx{folders};
    Text text{gfx};
    Film film{gfx, text, options, playback, stretch};
    GifWriter writer{{canvas.w, canvas.h}};
    for (std::size_t bytes = 0; !film.is_done();) {
        Film::Frame frame = film.shoot(bytes);
        bytes = writer.add(std::move(frame.pixels), frame.centiseconds);
    }
    return writer.finish();
}

} // namespace two_swords
