// What the game asks of the machine around its window, and that SDL does not tell.
#pragma once

#include <filesystem>
#include <functional>

namespace two_swords {

// False if there is no graphics processor, or only a virtual machine's, where OpenGL is mostly emulated.
bool has_real_graphics(const std::filesystem::path& root = "/");

// Does it in a process that outlives this one and holds none of its standard streams, so that nobody is kept waiting.
// On Windows, where a shell does not wait for a program with a window, it is simply done.
void run_detached(const std::function<void()>& work);

} // namespace two_swords
