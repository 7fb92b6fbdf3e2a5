#include "preview.hpp"

#include <two_swords/authoring/painting.hpp>

#include <algorithm>
#include <utility>

namespace two_swords::editor {
namespace {

constexpr int most_cells_checked_at_once = 128 * 128;
constexpr Ticks pause_before_a_slow_check = 30;

void copy_content(Tile& tile, Plane plane, const Content& content) {
    const TileType cover = content.cover.value_or(Scenery::none);
    tile.terrain[plane] = content.ground;
    tile.scenery[plane] = std::holds_alternative<Scenery>(cover) ? std::get<Scenery>(cover) : Scenery::none;
    tile.feature[plane] = std::holds_alternative<Feature>(cover) ? std::get<Feature>(cover) : Feature::none;
}

} // namespace

Preview::Preview(Gfx& gfx, const EditedLevel& edited) : folders_{gfx.folders()}, terrain_{gfx, level_} {
    check_now(edited);
}

void Preview::follow(const EditedLevel& edited) {
    const Draft& draft = edited.draft();
    if (std::exchange(revision_, edited.document().revision()) == edited.document().revision()) return;
    if (draft.width * draft.height <= most_cells_checked_at_once || draft.area() != shown_.area() ||
        draft.file != shown_.file) {
        check_now(edited);
    } else {
        patch_cells(draft);
        until_check_ = pause_before_a_slow_check;
    }
}

void Preview::tick(const EditedLevel& edited) {
    follow(edited);
    if (until_check_ && !edited.document().in_stroke() && --*until_check_ <= 0) check_now(edited);
}

void Preview::check_now(const EditedLevel& edited) {
    const FileSet files_before = std::move(check_.reading.map.files);
    check_ = check_level(edited.source(), folders_);
    const auto is_same_file = [](const auto& a, const auto& b) { return a.first == b.first && *a.second == *b.second; };
    if (edited.draft().key != shown_.key || !std::ranges::equal(files_before, check_.reading.map.files, is_same_file))
        ++tilesets_revision_;
    revision_ = edited.document().revision();
    until_check_.reset();
    const Draft& draft = edited.draft();
    level_ = check_.reading.level;
    // A map that is over a limit is not read at all, but must still be seen to be mended.
    if (level_.tiles.empty()) {
        level_ = Level::blank(draft.width, draft.height);
        shown_ = {};
        patch_cells(draft);
    }
    shown_ = draft;
    links_ = links_in(level_);
    own_scenery_ = own_scenery_of(level_);
    terrain_.level_changed();
}

void Preview::patch_cells(const Draft& draft) {
    for (int y = 0; y < draft.height; ++y) {
        const auto is_same_here = [y](const auto& now, const auto& before) { return now->rows[y] == before->rows[y]; };
        if (std::ranges::equal(draft.layers, shown_.layers, is_same_here)) continue;
        for (int x = 0; x < draft.width; ++x)
            for (Plane plane : every<Plane>())
                copy_content(level_.edit({x, y}), plane, content_at(draft, {{x, y}, plane}));
    }
    finish(level_);
    shown_ = draft;
    terrain_.level_changed();
}

} // namespace two_swords::editor
