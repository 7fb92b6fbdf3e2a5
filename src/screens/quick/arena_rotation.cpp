#include "arena_rotation.hpp"

#include "library/library.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/view/panes.hpp>

#include <algorithm>
#include <random>
#include <utility>

namespace two_swords {
namespace {

// The installed arenas are listed first, so a player's thousands need not be waited for.
constexpr Ticks listing_patience = 20;

} // namespace

ArenaRotation::ArenaRotation(Context& context) : context_{context} {
    library_of(context).arenas.refresh();
}

void ArenaRotation::set_heroes(int heroes) {
    if (std::exchange(needs_.heroes, heroes) == heroes) return;
    is_barren_ = false;
    dealing_ = {};
    if (next_ && !needs_.are_met_by(*next_->entry)) next_.reset();
}

void ArenaRotation::tick() {
    ArenaIndex& index = library_of(context_).arenas;
    index.tick();
    if (!next_ && !is_barren_ && !dealing_.is_pending() && (index.is_complete() || ++waited_ >= listing_patience))
        start_deal();
    if (std::optional<Deal> deal = dealing_.take()) {
        deck_ = std::move(deal->rest);
        next_ = deal->arena ? deal->arena : last_; // Files that go in the middle of a match do not end it.
        is_barren_ = !next_ && deal->has_seen_all;
    }
}

LoadedArena ArenaRotation::take() {
    last_ = std::exchange(next_, std::nullopt);
    return last_.value();
}

ArenaRotation::Deal ArenaRotation::deal_from(Deck deck, const Folders& folders, ArenaNeeds needs) {
    while (!deck.empty()) {
        const SharedEntry entry = std::move(deck.back());
        deck.pop_back();
        if (!needs.are_met_by(*entry)) continue;
        LevelReading reading = read_level(entry->source, folders);
        if (!reading.problems.first_error() && fits_one_view(reading.level))
            return {LoadedArena{entry, std::make_shared<const Level>(std::move(reading.level))}, std::move(deck)};
    }
    return {};
}

// With the arena just played at the bottom.
ArenaRotation::Deck ArenaRotation::shuffled_deck() const {
    Deck deck = library_of(context_).arenas.list()->arenas;
    std::erase_if(deck, [](const SharedEntry& entry) {
        return !entry->playable() || std::max(entry->width, entry->height) > largest_map;
    });
    std::ranges::shuffle(deck, std::mt19937_64{context_.seeds.next()});
    std::ranges::stable_partition(
        deck, [this](const SharedEntry& entry) { return last_ && entry->source.file == last_->entry->source.file; });
    return deck;
}

void ArenaRotation::start_deal() {
    Library& library = library_of(context_);
    waited_ = 0;
    dealing_ = library.background.start([folders = context_.folders, needs = needs_, rest = deck_,
                                         fresh = shuffled_deck(), luck = Random{context_.seeds.next()},
                                         known = library.arenas.list(), is_complete = library.arenas.is_complete()] {
        Deal deal = deal_from(rest, folders, needs);
        if (!deal.arena) deal = deal_from(fresh, folders, needs);
        if (!deal.arena && is_complete) deal.arena = draw_arena(folders, luck, needs, *known);
        deal.has_seen_all = is_complete;
        return deal;
    });
}

} // namespace two_swords
