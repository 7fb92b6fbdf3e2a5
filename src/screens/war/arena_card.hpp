// One arena on offer, and the two ways in which it is shown: as a thumbnail, and large with a label.
#pragma once

#include <two_swords/content/catalogue.hpp>
#include <two_swords/gfx/widgets.hpp>
#include <two_swords/view/level_picture.hpp>

namespace two_swords {

constexpr Rect arena_preview_frame{20, 34, 300, 196};
constexpr Point arena_card_size{94, 88};

struct ArenaCard {
    CatalogueEntry entry;
    bool is_random = false;

    // Empty until the card is filled in.
    Image thumbnail;
    Image preview;
    std::string contents;

    bool is_blank() const { return !is_random && entry.playable() && contents.empty(); }
    void fill_in(const Level& level, LevelPainter& painter);
};

// Such as "A glade with 4 fairy springs, high ground and water.", for an arena that its author has not described.
std::string describe_contents(const Level& level);

void draw_arena_thumbnail(const Ui& ui, Rect area, const ArenaCard& card, bool chosen, Participant chooser);
// Behind the die of the random card it shows `glimpse`.
void draw_arena_preview(const Ui& ui, const ArenaCard& card, const Image& glimpse, Participant chooser);

} // namespace two_swords
