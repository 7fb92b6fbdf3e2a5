// Screens and the stack that they live on. Only the top screen gets ticks and events; those under it show through
// until one of them covers the canvas.
#pragma once

#include <two_swords/core/geometry.hpp>

#include <SDL.h>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace two_swords {

struct Context;

class Screen {
public:
    Screen() = default;
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    // Such as "title". It is never shown.
    virtual std::string_view name() const = 0;

    // It has come to the top, for the first time or again.
    virtual void enter() {}

    // It is being taken off the stack, for whatever reason. The last chance to save anything.
    virtual void on_removed() {}

    // For what Input does not carry: typing, function keys, and the mouse, whose position is on the canvas.
    // Returns true to keep the event from the rest of the game.
    virtual bool handle(const SDL_Event& /*event*/) { return false; }

    virtual void tick() = 0;

    // `blend`, from 0 to 1, is how far the frame lies between the last tick and the next.
    virtual void draw(float blend) = 0;

    // False for a dialog that the screen below shows around.
    virtual bool covers() const { return true; }

    // True while a round runs, which is when the game speed option applies.
    virtual bool is_playing() const { return false; }

    // True while there is something to watch with no hand on a key, which keeps the screensaver away.
    virtual bool is_watched() const { return is_playing(); }

    // Notices drop in at the top of the canvas, unless the screen names a part of it that they should keep to.
    virtual std::optional<Rect> notice_area() const { return std::nullopt; }

    // True while Esc, from whatever is over this screen, is to come straight back to it.
    virtual bool awaits_escape() const { return false; }

    // The window is being closed. A screen that has something to ask first, even from under others, returns false.
    virtual bool may_close() { return true; }
};

// Changes wait until settle(), so a screen may remove itself and carry on to the end of its tick.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen);
    void pop();
    void replace(std::unique_ptr<Screen> screen);
    void replace_all(std::unique_ptr<Screen> screen);
    // Removes every screen. With none pushed after it, the game ends.
    void clear();
    // The same, unless one of them objects.
    void close();

    // Removes all above a screen that awaits Esc. Returns whether there is one.
    bool escape();

    // Makes the changes asked for. Returns whether there were any.
    bool settle();

    bool empty() const { return screens_.empty(); }
    Screen& top() { return *screens_.back().screen; }

    // A number for the topmost screen that covers the canvas, which no other screen has had. 0 if there is none.
    int backdrop_serial() const { return empty() ? 0 : screens_[backdrop_index()].serial; }

    // That screen's.
    std::optional<Rect> notice_area() const;

    void draw(float blend);

private:
    struct Entry {
        std::unique_ptr<Screen> screen;
        int serial = 0;
    };

    std::size_t backdrop_index() const;

    std::vector<Entry> screens_;
    std::vector<std::unique_ptr<Screen>> arriving_;
    std::size_t leaving_ = 0;
    int last_serial_ = 0;
};

} // namespace two_swords
