// Levels, packs and replays that are dropped on the window. Each is read and copied among the player's own in the
// background.
#pragma once

#include <two_swords/platform/background.hpp>

#include <deque>
#include <filesystem>
#include <string>

namespace two_swords {

struct Context;

class Drops {
public:
    void add(std::filesystem::path file) { waiting_.push_back(std::move(file)); }

    // Tells the player what has come of each.
    void tick(Context& context);

private:
    std::deque<std::filesystem::path> waiting_;
    Job<std::string> installing_; // One at a time, so that two never take one name.
};

} // namespace two_swords
