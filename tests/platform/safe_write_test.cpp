#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/files.hpp"

#include <two_swords/platform/safe_write.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

using namespace two_swords;

TEST_CASE("a written file holds exactly its bytes, in folders made for it, with nothing left beside it") {
    const TempFolder folder;
    const auto file = folder.path() / "new" / "file";
    for (const std::string& bytes : {std::string{"a\r\n\0\xFF", 5}, std::string{}, std::string(100'000, 'x')}) {
        write_file(file, bytes);
        CHECK(read_file(file) == bytes);
        CHECK(std::distance(std::filesystem::directory_iterator{file.parent_path()}, {}) == 1);
    }
}

TEST_CASE("a write that fails says why, and leaves the old file whole and no other") {
    const TempFolder folder;
    const auto file = folder.write("file", "old");
    // The first is held in a buffer until it is flushed, and the second is not.
    for (const std::size_t size : {100, 100'000}) {
        const auto outcome = with_full_disk(10, false, [&] { return write_file(file, std::string(size, 'x')), ""; });
        CHECK(outcome.said == file.string() + ": error: cannot be written: File too large");
        CHECK(read_file(file) == "old");
        CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
    }
}

TEST_CASE("a kill in the middle of a write leaves the old file whole, and its litter is cleared once it is old") {
    const TempFolder folder;
    const auto file = folder.write("file", "old");
    const auto files = [&] { return std::distance(std::filesystem::directory_iterator{folder.path()}, {}); };
    CHECK(with_full_disk(5, true, [&] { return write_file(file, "never arrives"), ""; }).killed_by == SIGKILL);
    CHECK(read_file(file) == "old");
    write_file(file, "new");
    CHECK(read_file(file) == "new");

    folder.write(".mine.tmp", "");
    remove_abandoned_writes(folder.path());
    CHECK(files() == 3);
    for (const auto& entry : std::filesystem::directory_iterator{folder.path()})
        last_write_time(entry, entry.last_write_time() - std::chrono::hours{25});
    remove_abandoned_writes(folder.path());
    CHECK(files() == 2);
    CHECK(exists(folder.path() / ".mine.tmp"));
}

TEST_CASE("a written file keeps its permissions and its hard links, and its neighbours are left alone") {
    using std::filesystem::perms;
    const TempFolder folder;
    const auto file = folder.write("yard.tmx", "the old map");
    const auto neighbour = folder.write("yard.tmx.tmp", "mine");
    const perms mode = GENERATE(perms{0600}, perms{0664});
    const bool is_linked = GENERATE(false, true);
    permissions(file, mode);
    if (is_linked) create_hard_link(file, folder.path() / "twin.tmx");

    write_file(file, "new");
    CHECK(read_file(is_linked ? folder.path() / "twin.tmx" : file) == "new");
    CHECK(status(file).permissions() == mode);
    CHECK(read_file(neighbour) == "mine");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == (is_linked ? 3 : 2));
}

TEST_CASE("a read-only file is not written over") {
    const TempFolder folder;
    const auto file = folder.write("yard.tmx", "old");
    permissions(file, std::filesystem::perms{0400});
    CHECK_THROWS_WITH(write_file(file, "new"), file.string() + ": error: cannot be written: it is read-only");
    CHECK(read_file(file) == "old");
}

TEST_CASE("a file with the longest name that a folder allows can be written") {
    const TempFolder folder;
    const auto file = folder.path() / std::string(255, 'a');
    write_file(file, "new");
    CHECK(read_file(file) == "new");
}

TEST_CASE("writing through a link changes the file that it points to") {
    const TempFolder folder;
    const auto file = folder.write("elsewhere/file", "old");
    if (GENERATE(false, true)) remove(file);
    std::filesystem::create_symlink("elsewhere/file", folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(is_symlink(folder.path() / "link"));
    CHECK(read_file(file) == "new");
}

TEST_CASE("a folder is not written over") {
    const TempFolder folder;
    CHECK_THROWS_AS(write_file(folder.path(), "bytes"), FileError);
}
