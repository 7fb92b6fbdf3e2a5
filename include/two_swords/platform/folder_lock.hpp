// Lets programs that share a folder take turns with it. The system lets go for one that is killed.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

namespace two_swords {

class FolderLock {
public:
    // Waits that long at most. The lock is on an empty file in the folder, named .lock.
    FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    // Whether another program kept it all that while. A folder that cannot be locked at all is never busy.
    bool is_busy() const { return busy_; }

private:
    struct Lock;

    std::unique_ptr<Lock> lock_;
    bool busy_ = false;
};

} // namespace two_swords
