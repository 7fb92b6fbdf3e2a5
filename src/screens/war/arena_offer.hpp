// The cards of the arena screen, Random and then each arena, and the cursor among them. Arenas may come and go while it
// is open: the cursor stays with its arena, and that stays on its row of the screen.
#pragma once

#include <two_swords/content/arena_survey.hpp>

namespace two_swords {

class ArenaOffer {
public:
    static constexpr int columns = 3;
    static constexpr int rows_shown = 3;
    static constexpr int random_card = 0;

    explicit ArenaOffer(ArenaNeeds needs) : needs_{needs} {}

    // Returns whether it was another list than the last.
    bool take(const std::shared_ptr<const ArenaList>& list);

    int size() const { return static_cast<int>(places_.size()) + 1; }
    // Null for Random.
    SharedEntry at(int card) const { return card == random_card ? nullptr : list_->arenas[places_[card - 1]]; }
    // The card of that arena, or else of a file with its name, such as the player's that has replaced it.
    std::optional<int> find(const CatalogueEntry& arena) const;

    int cursor() const { return cursor_; }
    void show(int card);

    int first_shown() const { return first_row_ * columns; }

private:
    ArenaNeeds needs_;
    std::shared_ptr<const ArenaList> list_;
    std::vector<int> places_; // In the list, of those on offer.
    int cursor_ = random_card;
    int first_row_ = 0;
};

} // namespace two_swords
