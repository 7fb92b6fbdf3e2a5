#include "mismatches.hpp"

#include "cargo.hpp"

#include <two_swords/platform/dated_name.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

#include <fmt/format.h>

#include <ctime>
#include <utility>

namespace two_swords {

void Mismatches::take(Pc from, const Mismatch& report) {
    if (session_.round() && report.round == session_.round()->number()) stop();
    if (report.round != round_ || round_ == 0 || saved_.has(from) || report.replay.empty()) return;
    try {
        save(from, parse_replay(report.replay, "its recording", context_.folders));
    } catch (const FileError& error) {
        saved_.set(from);
        context_.notices.warn(fmt::format("{}'s recording: {}", session_.table().name_at(from), error.cause()));
    }
}

bool Mismatches::has_stopped_round() {
    if (session_.round() && session_.has_mismatch()) stop();
    return std::exchange(is_news_, false);
}

void Mismatches::stop() {
    Recording own = session_.round()->rollback().confirmed().recording();
    own.date = std::time(nullptr);
    for (Participant who : session_.table().participants())
        own.names[who] = session_.table()[who].contender.name;
    Mismatch report{round_ = session_.round()->number()};
    session_.end_round();
    is_news_ = true;
    saved_ = {};
    date_ = unused_dated_name(context_.folders.data / "replays", "").filename().string();
    try {
        if (std::string bytes = bare_replay(own); bytes.size() <= Mismatch::largest_replay)
            report.replay = std::move(bytes);
        save(session_.me(), own);
        context_.notices.warn("The PCs no longer agree, so the round is stopped. Replays has a recording from each.");
    } catch (const FileError& error) {
        context_.notices.warn("The PCs no longer agree, so the round is stopped. Its recording " + error.cause());
    }
    session_.tell(report);
}

void Mismatches::save(Pc whose, const Recording& recording) {
    saved_.set(whose);
    save_replay(recording,
                context_.folders.data / "replays" / fmt::format("mismatch-{}-{}.replay", date_, name_of(whose)));
}

} // namespace two_swords
