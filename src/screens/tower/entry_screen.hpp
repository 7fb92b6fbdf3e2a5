// A dialog that asks for a climber's name or a password.
#pragma once

#include <two_swords/progress/climb.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>

namespace two_swords {

// Each pushes the dialog, which pops itself before it calls back.
void ask_for_name(Context& context, std::function<void(const std::string& name)> on_named);
void ask_for_password(Context& context, const Tower& tower, std::function<void(int floor)> on_accepted);

// Of a second climb. Typing nothing takes the one that is `offered`.
void ask_for_seed(Context& context, int offered, std::function<void(int seed)> on_accepted);

} // namespace two_swords
