// What the menus have read of the levels, and other work that outlasts a screen.
#pragma once

#include "arena_index.hpp"
#include "arena_pictures.hpp"

#include <two_swords/content/towers.hpp>
#include <two_swords/screens/library.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>

namespace two_swords {

class MomentSaver;

struct Library {
    explicit Library(const Folders& folders) : arenas{background, folders}, pictures{background, folders} {}

    Background background;
    ArenaIndex arenas;
    ArenaPictures pictures;
    std::shared_ptr<const KnownPacks> tower_packs = std::make_shared<const KnownPacks>();
    std::shared_ptr<MomentSaver> moment; // Only while a GIF is being saved.
};

Library& library_of(Context& context);

// The screen that `then` makes of list_towers(), or one that waits for that.
std::unique_ptr<Screen> after_listing_towers(Context& context,
                                             std::function<std::unique_ptr<Screen>(std::vector<TowerEntry>)> then);

} // namespace two_swords
