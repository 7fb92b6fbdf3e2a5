// The web page that the game is shown in, when it is in a browser. The player cannot reach the game's folders there, so
// files come and go through this.
#pragma once

#include <string>
#include <string_view>

namespace two_swords {

class Page {
public:
    virtual ~Page() = default;

    // What the player chooses arrives later, as if it had been dropped.
    virtual void pick_files() = 0;
    virtual void download(const std::string& name, std::string_view bytes) = 0;

    // The browser may take its time over this, or refuse, or leave full screen by itself.
    virtual void ask_for_fullscreen(bool wanted) = 0;
    virtual bool is_fullscreen() = 0;
};

} // namespace two_swords
