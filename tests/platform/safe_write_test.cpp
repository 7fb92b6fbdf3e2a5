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

TEST_CASE("a kill between the write and the rename leaves the old file whole, and the next write works") {
    const TempFolder folder;
    const auto file = folder.write("file", "old");
    const auto outcome = in_child([&] {
        stage_file(file, "never arrives");
        std::raise(SIGKILL);
        commit_file(file);
        return "";
    });
    CHECK(outcome.killed_by == SIGKILL);
    CHECK(read_file(folder.path() / "file.tmp") == "never arrives");
    CHECK(read_file(file) == "old");
    write_file(file, "new");
    CHECK(read_file(file) == "new");
}

TEST_CASE("writing through a link changes the file that it points to") {
    const TempFolder folder;
    const auto file = folder.write("elsewhere/file", "old");
    std::filesystem::create_symlink(file, folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(is_symlink(folder.path() / "link"));
    CHECK(read_file(file) == "new");
}

TEST_CASE("a folder is not written over") {
    const TempFolder folder;
    CHECK_THROWS_AS(write_file(folder.path(), "bytes"), FileError);
}
