#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/replay/replay_file.hpp>

#include <set>

using namespace two_swords;

TEST_CASE("every recorded round in tests/ plays as it did, and between them everything in an arena happens") {
    std::set<EventKind> kinds;
    EnumSet<Harm> harms;
    EnumSet<Status> statuses;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"tests"}) {
        if (entry.path().extension() != replay_extension) continue;
        Playback playback{load_replay(entry.path(), shipped_folders())};
        while (!playback.at_end())
            for (const Event& event : playback.advance()) {
                kinds.insert(event.kind);
                if (event.kind == EventKind::hit) harms.set(event.harm);
                if (event.kind == EventKind::status_gained) statuses.set(event.status);
            }
        CHECK_NOTHROW(verify_replay(playback, entry.path()));
    }

    for (std::size_t kind = 0; kind <= index_of(EventKind::round_over); ++kind) {
        INFO("event " << kind);
        const bool only_in_practice = kind == index_of(EventKind::rise);
        CHECK((only_in_practice || kinds.contains(static_cast<EventKind>(kind))));
    }
    for (std::size_t kind = index_of(EventKind::fairy_passed); kind <= index_of(EventKind::blown); ++kind) {
        INFO("event " << kind);
        CHECK(kinds.contains(static_cast<EventKind>(kind)));
    }
    for (Harm harm : every<Harm>()) {
        INFO(name_of(harm));
        CHECK(((harm > Harm::poison && harm != Harm::mist) || harms.has(harm)));
    }
    for (Status status : every<Status>()) {
        INFO(name_of(status));
        CHECK(statuses.has(status));
    }
}
