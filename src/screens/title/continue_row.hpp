// The menu row that goes on with something saved. Where there are several, left and right choose among them.
#pragma once

#include <two_swords/ui/menu.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {

// `shown` counts from 0, round and round, and must outlive the row.
inline MenuRow continue_row(int count, int& shown, std::function<void()> go_on) {
    if (count == 1) return action_row("Continue", "ui/icon_flag", std::move(go_on));
    MenuRow row = choice_row("Continue", "ui/icon_flag", fmt::format("{}/{}", shown % count + 1, count),
                             [count, &shown](int step) { shown = stepped(shown, step, count); });
    row.choose = std::move(go_on);
    return row;
}

} // namespace two_swords
