#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/rounds.hpp"

#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/world/tower/floor.hpp>

#include <set>
#include <sys/wait.h>
#include <unistd.h>

namespace two_swords {
namespace {

struct Shelved {
    TempFolder data;
    Folders folders = shipped_folders(data.path());
    Recording recording = mashed_round(armed_setup(), 10);
};

} // namespace

TEST_CASE_METHOD(Shelved, "automatic replays are bounded in bytes, which spares the newest and those that are kept") {
    const auto kept = data.write("replays/mine.replay", std::string(1'000'000, 'x'));
    const std::uintmax_t each = file_size(shelve_replay(recording, folders));
    std::vector<std::filesystem::path> files(4);
    std::ranges::generate(files, [&] { return shelve_replay(recording, folders, {.bytes = each * 5 / 2}); });
    CHECK(list_replays(folders).size() == 3);
    CHECK((exists(files[2]) && exists(files[3]) && exists(kept)));

    const auto too_large = shelve_replay(recording, folders, {.bytes = 1});
    CHECK(list_replays(folders).size() == 2);
    CHECK((exists(too_large) && exists(kept)));
}

TEST_CASE_METHOD(Shelved, "two programs that share the folder never take each other's names") {
    constexpr int rounds = 15;
    const pid_t other = fork();
    REQUIRE(other >= 0);
    for (int round = 0; round < rounds; ++round) {
        recording.date = 1 + 2 * round + (other == 0 ? 1 : 0);
        try {
            shelve_replay(recording, folders);
        } catch (const FileError&) {
            break; // The count below shows it, and the other program must not go on into the other tests.
        }
    }
    if (other == 0) _exit(0);
    waitpid(other, nullptr, 0);
    std::set<std::int64_t> dates;
    for (const ShelvedReplay& replay : list_replays(folders))
        dates.insert(replay.summary.date);
    CHECK(dates.size() == std::size_t{2} * rounds);
}

TEST_CASE_METHOD(Shelved, "a stale list neither deletes nor keeps the round that has taken a replay's name") {
    shelve_replay(recording, folders);
    ShelvedReplay stale = list_replays(folders).at(0);
    ShelvedReplay in_the_other_window = stale;
    keep_replay(in_the_other_window);
    REQUIRE(shelve_replay(mashed_round(armed_setup(), 200), folders) == stale.file);

    CHECK_THROWS_AS(delete_replay(stale), FileError);
    CHECK_THROWS_AS(keep_replay(stale), FileError);
    CHECK(exists(stale.file));
    delete_replay(in_the_other_window);
    CHECK(list_replays(folders).size() == 1);
}

TEST_CASE_METHOD(Shelved, "a round whose level is too large to be read back is refused rather than shelved") {
    Floor floor;
    floor.objects.assign(1000, {.kind = ObjectKind::npc});
    for (FloorObject& object : floor.objects)
        for (const char* saying : {"text", "thanks", "after"})
            object.properties[saying] = std::string(4000, 'a');
    Level level = *recording.setup.level;
    level.floor = std::make_shared<const Floor>(std::move(floor));
    recording.setup.level = std::make_shared<const Level>(std::move(level));
    CHECK_THROWS_WITH(shelve_replay(recording, folders), Catch::Contains("over the limit of 8 MiB"));
}

} // namespace two_swords
