#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/files.hpp"

#include <two_swords/platform/desktop.hpp>
#include <two_swords/platform/folder_lock.hpp>
#include <two_swords/platform/platform.hpp>

#include <pwd.h>

#include <cstdlib>

namespace two_swords {

TEST_CASE("a graphics processor is known by its device, and a bare display is not one") {
    const TempFolder root;
    CHECK_FALSE(has_real_graphics(root.path()));
    root.write("dev/dri/card0", "");
    CHECK_FALSE(has_real_graphics(root.path()));
    root.write(GENERATE("dev/dri/renderD128", "dev/nvidiactl"), "");
    CHECK(has_real_graphics(root.path()));
}

TEST_CASE("a home that is missing, empty or relative gives way to the account's own") {
    const passwd* account = getpwuid(getuid());
    const char* home = GENERATE(as<const char*>{}, nullptr, "", "here", "/somewhere");
    const ChildOutcome outcome = in_child([&] {
        home ? setenv("HOME", home, 1) : unsetenv("HOME");
        mend_home_variables();
        const char* mended = std::getenv("HOME");
        return mended ? mended : "";
    });
    CHECK(outcome.said == (home && *home == '/' ? home : account ? account->pw_dir : ""));
}

TEST_CASE("a folder is busy for another program while it is locked, and not once its holder is killed") {
    const TempFolder folder;
    const auto seen_by_another = [&] {
        return in_child([&] { return FolderLock{folder.path(), {}}.is_busy() ? "busy" : "free"; }).said;
    };
    {
        const FolderLock lock{folder.path(), {}};
        CHECK_FALSE(lock.is_busy());
        CHECK(seen_by_another() == "busy");
    }
    in_child([&] {
        const FolderLock lock{folder.path(), {}};
        return std::raise(SIGKILL), "";
    });
    CHECK(seen_by_another() == "free");
}

} // namespace two_swords
