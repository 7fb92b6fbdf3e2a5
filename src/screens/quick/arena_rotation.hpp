// The arenas of a quick match: every one that fits one view, in a shuffled order, before any comes again. The next is
// read in the background, ahead of need.
#pragma once

#include <two_swords/content/arena_survey.hpp>
#include <two_swords/platform/background.hpp>

namespace two_swords {

struct Context;

class ArenaRotation {
public:
    // In cells, each way. A larger map is not read to see whether its walls leave only a small field.
    static constexpr int largest_map = 64;

    explicit ArenaRotation(Context& context);

    // Those with too few spawns are passed over from now on.
    void set_heroes(int heroes);

    // Nothing is read unless this is called.
    void tick();

    bool is_ready() const { return next_.has_value(); }
    // No arena at all can be played. With none that is small, a large one will do.
    bool is_barren() const { return is_barren_; }

    // Only when it is ready.
    LoadedArena take();

private:
    using Deck = std::vector<SharedEntry>; // Dealt from the back.

    struct Deal {
        std::optional<LoadedArena> arena;
        Deck rest;
        bool has_seen_all = false;
    };

    static Deal deal_from(Deck deck, const Folders& folders, ArenaNeeds needs);
    Deck shuffled_deck() const;
    void start_deal();

    Context& context_;
    ArenaNeeds needs_;
    Deck deck_;
    Job<Deal> dealing_;
    std::optional<LoadedArena> next_;
    std::optional<LoadedArena> last_;
    Ticks waited_ = 0;
    bool is_barren_ = false;
};

} // namespace two_swords
