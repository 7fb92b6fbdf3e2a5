#include "arena_offer.hpp"

#include <algorithm>

namespace two_swords {

bool ArenaOffer::take(const std::shared_ptr<const ArenaList>& list) {
    if (list == list_) return false;
    const SharedEntry chosen = at(cursor_);
    list_ = list;
    places_.clear();
    for (int place = 0; place < std::ssize(list->arenas); ++place)
        if (const CatalogueEntry& entry = *list->arenas[place]; needs_.are_met_by(entry) || !entry.playable())
            places_.push_back(place);
    if (!chosen) return true;

    const int card = find(*chosen).value_or(std::min(cursor_, size() - 1));
    first_row_ = std::max(first_row_ + card / columns - cursor_ / columns, 0);
    show(card);
    return true;
}

std::optional<int> ArenaOffer::find(const CatalogueEntry& arena) const {
    std::optional<int> namesake;
    for (int card = 1; card < size(); ++card) {
        const CatalogueEntry& entry = *list_->arenas[places_[card - 1]];
        if (entry.stem != arena.stem) continue;
        if (entry.source.file == arena.source.file) return card;
        if (!namesake && entry.pack == arena.pack) namesake = card;
    }
    return namesake;
}

void ArenaOffer::show(int card) {
    cursor_ = card;
    first_row_ = std::clamp(first_row_, card / columns - rows_shown + 1, card / columns);
}

} // namespace two_swords
