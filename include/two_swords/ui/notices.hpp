// Short messages that drop in at the top of whatever screen is showing, and leave by themselves: a pad has joined, a
// save has failed. They show one at a time, each for long enough to be read.
#pragma once

#include <two_swords/core/geometry.hpp>
#include <two_swords/core/ticks.hpp>

#include <deque>
#include <string>

namespace two_swords {

class Gfx;
class Text;

struct Notice {
    std::string words;
    std::string icon;
    bool is_warning = false;

    bool operator==(const Notice&) const = default;
};

class Notices {
public:
    // News takes the place of older news, and waits behind warnings. `icon` is a sprite, such as "ui/icon_pad".
    void post(std::string words, std::string icon = "ui/icon_check");
    // Something went wrong. A warning is never dropped, but one that is already waiting is not added again.
    void warn(std::string words);

    void tick();
    void draw(Gfx& gfx, Text& text, Rect area) const;

    // The one showing, and then those that wait.
    const std::deque<Notice>& waiting() const { return waiting_; }

private:
    void add(Notice notice);
    Ticks reading_time() const;

    std::deque<Notice> waiting_;
    Ticks age_ = 0;
};

} // namespace two_swords
