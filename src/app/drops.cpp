#include <two_swords/app/drops.hpp>

#include <two_swords/authoring/bundling.hpp>
#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/screens/replays_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/screen.hpp>
#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// Where to find what has been installed.
std::string news_of(const std::filesystem::path& file, const Folders& folders) {
    const Level first = load_level(levels_in(file).front(), folders);
    const std::string name = is_pack(file) ? load_pack(file).name : first.name;
    if (first.floor) return fmt::format("{} is now among the towers.", name);
    const bool is_mod = first.mod && first.mod->changes_rules();
    return fmt::format("{} is now among the arenas{}.", name,
                       is_mod ? ", and a Mod to choose when you begin a Duel" : "");
}

std::string install_dropped(const std::filesystem::path& file, const Folders& folders) {
    if (canonical(file.extension().string()) == replay_extension) {
        add_to_shelf(file, folders);
        return printable(file.filename().string()) + " is now among the replays.";
    }
    if (!is_pack(file) && !has_map_extension(file))
        throw FileError{file, 0, "this is not a level (.tmx, .tmj), a pack (.pack, .zip) or a replay (.replay)"};
    return news_of(install_levels(file, folders), folders);
}

} // namespace

void Drops::tick(Context& context) {
    if (!installing_.is_pending() && !waiting_.empty()) {
        installing_ = background_of(context).start(
            [file = waiting_.front(), folders = context.folders] { return install_dropped(file, folders); });
        waiting_.pop_front();
    }
    try {
        if (auto news = installing_.take()) {
            context.notices.post(std::move(*news), "editor/pack");
            look_at_levels_again(context);
            if (context.screens.top().name() == "replays") context.screens.replace(make_replays_screen(context));
        }
    } catch (const FileError& error) {
        context.notices.warn(fmt::format("Not added. {}{}: {}", printable(error.file().filename().string()),
                                         error.line() > 0 ? fmt::format(", line {}", error.line()) : "",
                                         error.cause()));
    }
}

} // namespace two_swords
