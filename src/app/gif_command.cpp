#include "gif_command.hpp"

#include "usage_error.hpp"

#include <two_swords/platform/safe_write.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/screens/film.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ostream>

namespace two_swords {
namespace {

std::string in_seconds(Ticks ticks) {
    return fmt::format("{:g} s", std::round(100.0 * ticks / ticks_per_second) / 100);
}

std::optional<Ticks> tick_named(std::string_view flag, const std::optional<std::string>& typed) {
    if (!typed) return std::nullopt;
    const std::optional<double> seconds = parse_decimal(*typed);
    if (!seconds || *seconds < 0)
        throw UsageError{fmt::format("{}: expected seconds from 0, such as 12.5, not {}", flag, quoted_text(*typed))};
    return static_cast<Ticks>(std::lround(std::min<double>(*seconds * ticks_per_second, longest_recording)));
}

Stretch stretch_asked(const GifRequest& request, Ticks length) {
    const Ticks from = tick_named("--from", request.from).value_or(0);
    const Ticks to = tick_named("--to", request.to).value_or(length);
    if (from >= length)
        throw UsageError{fmt::format("--from: the replay is over by then; it lasts {}", in_seconds(length))};
    if (to <= from) throw UsageError{fmt::format("--to: it must be later than the start, at {}", in_seconds(from))};
    return {from, std::min(to, length)};
}

// An end that was left out gives way. If both were, it is the start: a round's last minute is its best.
Stretch within_limit(Stretch asked, const GifRequest& request) {
    if (asked.to - asked.from <= longest_film) return asked;
    if (!request.from) return {asked.to - longest_film, asked.to};
    if (!request.to) return {asked.from, asked.from + longest_film};
    throw UsageError{fmt::format("--to: a GIF lasts at most {}, and this would be {}", in_seconds(longest_film),
                                 in_seconds(asked.to - asked.from))};
}

} // namespace

void save_replay_as_gif(const std::filesystem::path& replay, const GifRequest& request, const Folders& folders,
                        std::ostream& err) {
    const auto warn = [&](const std::string& words) { err << message_about(replay, 0, "warning", words) << '\n'; };
    Playback playback{load_replay(replay, folders)};
    if (playback.length() == 0)
        throw FileError{replay, 0, "the replay ends before its first tick, so there is nothing to show"};
    if (std::error_code ignored; std::filesystem::equivalent(replay, request.output, ignored))
        throw FileError{request.output, 0, "this is the replay itself; give --gif another name"};

    const Stretch asked = stretch_asked(request, playback.length());
    const Stretch stretch = within_limit(asked, request);
    if (stretch.to - stretch.from < asked.to - asked.from)
        warn(fmt::format("a GIF lasts at most {}, so this one is from {} to {}; choose with --from and --to",
                         in_seconds(longest_film), in_seconds(stretch.from), in_seconds(stretch.to)));
    write_file(request.output, gif_of(playback, stretch, folders));
    if (const auto tick = playback.first_difference())
        warn(fmt::format("from {} on, the round does not play as it was recorded", in_seconds(*tick)));
}

} // namespace two_swords
