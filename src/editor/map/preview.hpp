// The draft as the game would read it: the level to draw and to play, and what the checker says about it.
#pragma once

#include <two_swords/authoring/checker.hpp>
#include <two_swords/authoring/edited_level.hpp>
#include <two_swords/view/own_scenery.hpp>
#include <two_swords/view/terrain_view.hpp>

namespace two_swords::editor {

// From an object to one that it works, or that it leads to.
struct Link {
    Spot from;
    Spot to;
    bool is_journey = false;
};

std::vector<Link> links_in(const Level& level);

class Preview {
public:
    Preview(Gfx& gfx, const EditedLevel& edited);

    // Catches up with the draft. A large map is checked only once it has been left alone for a moment; until then,
    // only the cells that have changed are brought up to date.
    void follow(const EditedLevel& edited);
    // The same, and counts that moment out.
    void tick(const EditedLevel& edited);
    // For when it must be exact, or when a file that the map uses has changed.
    void check_now(const EditedLevel& edited);

    const Level& level() const { return level_; }
    const LevelCheck& check() const { return check_; }
    bool is_check_due() const { return until_check_.has_value(); }
    const std::vector<Link>& links() const { return links_; }
    const std::map<Spot, SceneryPicture>& own_scenery() const { return own_scenery_; }
    // Another number whenever the tilesets or their pictures are different.
    int tilesets_revision() const { return tilesets_revision_; }
    TerrainView& terrain() { return terrain_; }

private:
    void patch_cells(const Draft& draft);

    Folders folders_;
    Level level_ = Level::blank(1, 1);
    TerrainView terrain_;
    LevelCheck check_;
    std::vector<Link> links_;
    std::map<Spot, SceneryPicture> own_scenery_;
    int tilesets_revision_ = 0;
    Draft shown_;
    int revision_ = 0;
    std::optional<Ticks> until_check_;
};

} // namespace two_swords::editor
