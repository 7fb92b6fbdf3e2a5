#include <two_swords/ui/menu.hpp>

#include <two_swords/ui/context.hpp>

namespace two_swords {

MenuRow action_row(std::string label, std::string icon, std::function<void()> choose) {
    return {.look = {std::move(label), std::move(icon)}, .choose = std::move(choose)};
}

MenuRow choice_row(std::string label, std::string icon, std::string value, std::function<void(int)> change) {
    return {.look = {std::move(label), std::move(icon), RowKind::choice, std::move(value)},
            .change = std::move(change)};
}

MenuRow tick_row(std::string label, std::string icon, bool ticked, const std::function<void()>& toggle) {
    return {.look = {std::move(label), std::move(icon), RowKind::tick, {}, ticked ? 1 : 0},
            .change = [toggle](int) { toggle(); }};
}

MenuRow slider_row(std::string label, std::string icon, int percent, std::string value,
                   std::function<void(int)> change) {
    return {.look = {std::move(label), std::move(icon), RowKind::slider, std::move(value), percent},
            .change = std::move(change)};
}

MenuRow with_help(MenuRow row, std::string help) {
    row.help = std::move(help);
    return row;
}

bool Menu::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        move_to(cursor_ - std::clamp(event.wheel.y, -1, 1));
        return true;
    }
    const std::optional<Pointing> pointing = pointer_.read(event);
    return pointing && point(*pointing);
}

bool Menu::point(const Pointing& pointing) {
    if (pointing.gesture == Gesture::back) {
        go_back();
        return true;
    }
    const int place = (pointing.at.y - plan_.area.y) / plan_.row_step;
    const int row = first_shown_ + place;
    if (!plan_.area.contains(pointing.at) || place >= visible_rows() || row >= std::ssize(plan_.rows())) return false;
    move_to(row);
    if (pointing.gesture != Gesture::click) return true;
    const Rect value = row_value_area(row_area(row));
    if (current().change && pointing.at.x >= value.x - 6)
        change(pointing.at.x < value.x + value.w / 3 ? -1 : 1);
    else
        choose();
    return true;
}

void Menu::tick(const MenuInput& input) {
    set_cursor(cursor_); // Rows may have gone.
    if (input.back)
        go_back();
    else if (input.confirm)
        choose();
    else if (input.move && is_horizontal(*input.move))
        change(step_x(*input.move));
    else if (input.move)
        move_to(stepped(cursor_, step_y(*input.move), static_cast<int>(plan_.rows().size())));
}

void Menu::draw(const Ui& ui, bool focused) const {
    const std::vector<MenuRow> rows = plan_.rows();
    const int end = std::min(first_shown_ + visible_rows(), static_cast<int>(rows.size()));
    for (int row = first_shown_; row < end; ++row)
        draw_row(ui, row_area(row), rows[row].look, focused && row == cursor_, plan_.tone);
    if (first_shown_ > 0) draw_arrow(ui, {plan_.area.centre().x, plan_.area.y - 2}, Direction::up);
    if (end < std::ssize(rows)) draw_arrow(ui, {plan_.area.centre().x, row_area(end).y + 1}, Direction::down);
}

void Menu::set_cursor(int row) {
    const int count = static_cast<int>(plan_.rows().size());
    cursor_ = std::clamp(row, 0, count - 1);
    first_shown_ = std::clamp(std::min(first_shown_, count - visible_rows()), cursor_ - visible_rows() + 1, cursor_);
    first_shown_ = std::max(first_shown_, 0);
}

MenuRow Menu::current() const {
    const std::vector<MenuRow> rows = plan_.rows();
    return rows[std::min<std::size_t>(cursor_, rows.size() - 1)];
}

Rect Menu::row_area(int row) const {
    return {plan_.area.x, plan_.area.y + (row - first_shown_) * plan_.row_step, plan_.area.w,
            std::min(plan_.row_step, row_height)};
}

std::vector<Hint> Menu::hints(std::string back) const {
    const MenuRow row = current();
    const bool usable = row.look.enabled && (row.choose || row.change);
    return menu_hints(context_.input, "Move",
                      !usable      ? ""
                      : row.choose ? "Choose"
                                   : "Change",
                      plan_.back ? std::move(back) : "", plan_.seat);
}

void Menu::move_to(int row) {
    const int before = cursor_;
    set_cursor(row);
    if (cursor_ != before) sound(Cue::move);
}

void Menu::choose() {
    const MenuRow row = current();
    if (!row.look.enabled) {
        sound(Cue::refuse);
    } else if (row.choose) {
        sound(row.cue);
        row.choose();
    } else {
        change(1);
    }
}

void Menu::change(int step) {
    const MenuRow row = current();
    if (!row.change || !row.look.enabled) return;
    row.change(step);
    const RowLook after = current().look;
    sound(after.value == row.look.value && after.amount == row.look.amount ? Cue::refuse : Cue::move);
}

void Menu::go_back() {
    if (!plan_.back) return;
    sound(Cue::back);
    plan_.back();
}

void Menu::sound(Cue cue) const {
    context_.audio.play(cue, plan_.seat);
}

} // namespace two_swords
