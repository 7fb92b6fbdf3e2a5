// Telling the player where to find a picture that the game has made for them.
#pragma once

#include <filesystem>

namespace two_swords {

struct Context;

// The file is in a folder of the data folder. In a browser it goes out as a download instead, and is not kept. Throws
// FileError.
void present_picture(Context& context, const std::filesystem::path& file);

} // namespace two_swords
