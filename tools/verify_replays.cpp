// Plays the replays that it is given, and fails if any differs. scripts/check-replays builds it.
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>

#include <cstdio>

int main(int count, char** files) {
    using namespace two_swords;
    int same = 0;
    for (int index = 1; index < count; ++index) {
        try {
            Playback playback{load_replay(files[index], {{}, std::filesystem::current_path()})};
            verify_replay(playback, files[index]);
            ++same;
        } catch (const FileError& error) {
            std::fprintf(stderr, "%s\n", error.what());
        }
    }
    std::printf("%d of %d replays play as they were recorded.\n", same, count - 1);
    return same > 0 && same == count - 1 ? 0 : 1;
}
