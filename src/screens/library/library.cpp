#include "library.hpp"

#include "waiting_screen.hpp"

#include <two_swords/ui/context.hpp>

#include <utility>

namespace two_swords {

Library& library_of(Context& context) {
    if (!context.library) context.library = std::make_shared<Library>(context.folders);
    return *context.library;
}

Background& background_of(Context& context) {
    return library_of(context).background;
}

void look_at_levels_again(Context& context) {
    library_of(context).arenas.refresh();
}

std::unique_ptr<Screen> after_listing_towers(Context& context,
                                             std::function<std::unique_ptr<Screen>(std::vector<TowerEntry>)> then) {
    Library& library = library_of(context);
    const auto list = [folders = context.folders, before = library.tower_packs] {
        const auto known = std::make_shared<KnownPacks>(*before);
        return std::pair{list_towers(folders, *known), known};
    };
    return after_reading(context, "Reading the towers…", list, [&library, then = std::move(then)](auto found) {
        library.tower_packs = std::move(found.second);
        return then(std::move(found.first));
    });
}

} // namespace two_swords
