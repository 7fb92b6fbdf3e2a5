#include "lesson_stage.hpp"

namespace two_swords {

void LessonStage::loop(std::string_view sprite, Point at, const Paint& paint) const {
    if (sprite.starts_with("hero_")) draw_icon(ui, "effects/shadow_medium", corner + at + Point{0, 3});
    draw_icon(ui, sprite, corner + at, paint);
}

void LessonStage::still(std::string_view sprite, Point at, int frame) const {
    if (sprite.starts_with("hero_")) draw_icon(ui, "effects/shadow_medium", corner + at + Point{0, 3});
    ui.gfx.draw(ui.gfx.sprite(sprite), corner + at, frame);
}

bool LessonStage::once(std::string_view sprite, Point at, Ticks start) const {
    if (!during(start, start + ui.gfx.sprite(sprite).duration())) return false;
    LessonStage{{ui.gfx, ui.text, ui.age - start}, corner}.loop(sprite, at);
    return true;
}

void LessonStage::chain(std::string_view fairy, Point first, Direction way, int count) const {
    for (int i = 0; i < count; ++i)
        draw_icon({ui.gfx, ui.text, ui.age + 4 * i}, fairy,
                  corner + first + toward(way, pixels(i * tile_size)).rounded());
}

Level stage_level(const LessonScene& scene) {
    // A margin that repeats the map's edge keeps the walls beyond the level out of the picture.
    const int width = static_cast<int>(scene.map.front().size());
    const int height = static_cast<int>(scene.map.size());
    Level level = Level::blank(width + 2 * stage_margin, height + 2 * stage_margin);

    for (int y = 0; y < level.height; ++y)
        for (int x = 0; x < level.width; ++x) {
            Tile& tile = level.edit({x, y});
            switch (
                scene.map[std::clamp(y - stage_margin, 0, height - 1)][std::clamp(x - stage_margin, 0, width - 1)]) {
            case ':': tile.terrain[Plane::lower] = Terrain::path; break;
            case 'S': tile.terrain[Plane::lower] = Terrain::stairs; break;
            case '^': tile.terrain[Plane::upper] = Terrain::floor; break;
            case '=': tile.terrain[Plane::upper] = Terrain::bridge; break;
            case 'b': tile.scenery[Plane::lower] = Scenery::bush; break;
            case 'o': tile.scenery[Plane::lower] = Scenery::rock; break;
            case ',': tile.scenery[Plane::lower] = Scenery::tall_grass; break;
            default: break;
            }
        }
    finish(level);
    return level;
}

} // namespace two_swords
