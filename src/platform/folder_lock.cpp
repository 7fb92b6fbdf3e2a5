#include <two_swords/platform/folder_lock.hpp>

#include <boost/interprocess/sync/file_lock.hpp>

#include <fstream>
#include <thread>

namespace two_swords {

struct FolderLock::Lock : boost::interprocess::file_lock {
    using file_lock::file_lock;
};

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience) {
    const std::filesystem::path file = folder / ".lock";
    if (std::error_code ignored; !exists(file, ignored)) std::ofstream{file, std::ios::app}.close();
    const auto deadline = std::chrono::steady_clock::now() + patience;
    try {
        lock_ = std::make_unique<Lock>(file.string().c_str());
        while ((busy_ = !lock_->try_lock()) && std::chrono::steady_clock::now() < deadline)
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
    } catch (const boost::interprocess::interprocess_exception&) {
        // It is read-only or missing, which a write will report, or on a file system that has no locks.
        busy_ = false;
    }
}

FolderLock::~FolderLock() = default;

} // namespace two_swords
