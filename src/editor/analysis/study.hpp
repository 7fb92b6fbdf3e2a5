// The editor's analysis of the open arena. Bots play it in the background while the author goes on working, and the
// result then lies over the map.
#pragma once

#include "map/viewport.hpp"

#include <two_swords/editor/heat_map.hpp>
#include <two_swords/platform/background.hpp>

namespace two_swords::editor {

class Study {
public:
    Study(Background& background, const Draft& draft, const Level& level, const Tuning& rules, int heroes);

    void tick();
    // Null until it is finished.
    const Analysis* analysis() const { return analysis_ ? &*analysis_ : nullptr; }
    bool is_of(const Draft& draft) const { return draft == draft_; }
    void show_next_heat();
    void fold_or_unfold() { is_folded_ = !is_folded_; }

    void draw_heat(const Ui& ui, const Viewport& view, const Draft& now) const;
    // Along the top of the map.
    Rect panel_area(Text& text, const Draft& now) const;
    void draw_panel(const Ui& ui, const Draft& now) const;

private:
    struct Slice {
        int rounds_played = 0;
        std::optional<Analysis> analysis;
    };

    void start_slice();
    std::string words_for(const Draft& now) const;

    Background* background_;
    Draft draft_;
    std::shared_ptr<Analyser> analyser_; // Only the job that is running touches it.
    Job<Slice> slice_;
    int rounds_played_ = 0;
    std::optional<Analysis> analysis_;
    Heat heat_ = Heat::walking;
    Image colours_;
    bool is_folded_ = false;
};

} // namespace two_swords::editor
