#pragma once

#include <two_swords/replay/replay_file.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

#include <exception>
#include <functional>
#include <string>
#include <utility>

// `play --record`. A replay that cannot be saved must not end the game, but must still fail the command.

namespace two_swords {

class RoundRecorder {
public:
    // With no file, it does nothing.
    explicit RoundRecorder(std::string file) : file_{std::move(file)} {}

    // Saves at once, so that a file that cannot be written does not cost a whole round. Throws FileError.
    void try_with(const Recording& recording) const {
        if (!file_.empty()) save_replay(recording, file_);
    }

    // For a round's screen to call.
    std::function<void(const Recording&)> saver(Context& context) {
        if (file_.empty()) return nullptr;
        return [this, &context](const Recording& recording) {
            try {
                save_replay(recording, file_);
            } catch (const FileError& error) {
                context.notices.warn("The replay " + error.cause());
                failure_ = std::current_exception();
            }
        };
    }

    void throw_any_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    std::string file_;
    std::exception_ptr failure_;
};

} // namespace two_swords
