// A column of rows with a cursor: up and down choose a row, left and right change its value, and the mouse or a finger
// does either. It makes its own sounds, and scrolls if the rows do not fit. The rows are asked for afresh whenever they
// are needed, so they always show the present state of whatever they stand for.
#pragma once

#include <two_swords/audio/audio.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/pointer.hpp>

#include <functional>

namespace two_swords {

struct Context;

struct MenuRow {
    RowLook look;
    std::function<void()> choose;         // If empty, confirming changes the value forward.
    std::function<void(int step)> change; // By -1 or 1.
    std::string help;                     // For the screen to show while the cursor is here.
    Cue cue = Cue::confirm;               // Of choosing it.
};

MenuRow action_row(std::string label, std::string icon, std::function<void()> choose);
MenuRow choice_row(std::string label, std::string icon, std::string value, std::function<void(int)> change);
MenuRow tick_row(std::string label, std::string icon, bool ticked, const std::function<void()>& toggle);
// `percent` is how full the bar is.
MenuRow slider_row(std::string label, std::string icon, int percent, std::string value,
                   std::function<void(int)> change);
MenuRow with_help(MenuRow row, std::string help);

// `step` places on among `count`, going round at the ends.
constexpr int stepped(int index, int step, int count) {
    return ((index + step) % count + count) % count;
}

template <typename E>
constexpr E stepped(E value, int step) {
    return static_cast<E>(stepped(static_cast<int>(value), step, static_cast<int>(count_of<E>)));
}

// Likewise, with nothing as one more value before the first.
template <typename E>
constexpr std::optional<E> stepped(std::optional<E> value, int step) {
    const int place = stepped(value ? static_cast<int>(*value) + 1 : 0, step, static_cast<int>(count_of<E>) + 1);
    return place == 0 ? std::nullopt : std::optional{static_cast<E>(place - 1)};
}

struct MenuPlan {
    Rect area;
    std::function<std::vector<MenuRow>()> rows; // At least one.
    std::function<void()> back;                 // May be empty.
    Tone tone;
    std::optional<Seat> seat; // Whose buttons work it, if not everyone's.
    int row_step = row_height;
};

class Menu {
public:
    Menu(Context& context, MenuPlan plan) : context_{context}, plan_{std::move(plan)} {}

    // Both return whether the event or gesture was the menu's.
    bool handle(const SDL_Event& event);
    bool point(const Pointing& pointing);

    void tick(const MenuInput& input);
    // A menu without the focus shows no cursor.
    void draw(const Ui& ui, bool focused = true) const;

    int cursor() const { return cursor_; }
    void set_cursor(int row);
    void set_area(Rect area) { plan_.area = area; }
    MenuRow current() const;
    Rect row_area(int row) const;

    // For the hint bar, as suits the row under the cursor.
    std::vector<Hint> hints(std::string back = "Back") const;

private:
    int visible_rows() const { return std::max(plan_.area.h / plan_.row_step, 1); }
    void move_to(int row);
    void choose();
    void change(int step);
    void go_back();
    void sound(Cue cue) const;

    Context& context_;
    MenuPlan plan_;
    Pointer pointer_;
    int cursor_ = 0;
    int first_shown_ = 0;
};

} // namespace two_swords
