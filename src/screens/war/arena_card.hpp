// One arena on offer, and the two ways in which it is shown: as a thumbnail, and large with a label.
#pragma once

#include "library/arena_pictures.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/gfx/widgets.hpp>
#include <two_swords/view/level_picture.hpp>

namespace two_swords {

constexpr Rect arena_preview_frame{20, 34, 300, 196};
constexpr Point arena_card_size{94, 88};

struct ArenaCard {
    const CatalogueEntry& entry;
    const ArenaPicture& picture;
    bool is_random = false;
};

ArenaPicture picture_of_arena(const Level& level, LevelPainter& painter);

// Such as "A glade with 4 fairy springs, high ground and water.", for an arena that its author has not described.
std::string describe_contents(const Level& level);

void draw_arena_thumbnail(const Ui& ui, Rect area, const ArenaCard& card, bool chosen, Participant chooser);
// Behind the die of the random card it shows `glimpse`.
void draw_arena_preview(const Ui& ui, const ArenaCard& card, const Image& glimpse, Participant chooser);

} // namespace two_swords
