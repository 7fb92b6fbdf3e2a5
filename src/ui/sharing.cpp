#include <two_swords/ui/sharing.hpp>

#include <two_swords/text/text.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/page.hpp>

#include <fmt/format.h>

namespace two_swords {

void present_picture(Context& context, const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    if (!context.page)
        return context.notices.post(
            fmt::format("Saved {}/{} in the data folder", file.parent_path().filename().string(), name),
            "ui/icon_screen");
    context.page->download(name, read_file(file));
    std::error_code ignored;
    remove(file, ignored);
    context.notices.post(name + " is among your downloads", "ui/icon_screen");
}

} // namespace two_swords
