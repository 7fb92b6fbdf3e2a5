#include "support/catch.hpp"
#include "terrain_maps.hpp"

#include <two_swords/content/level_file.hpp>
#include <two_swords/view/terrain_view.hpp>

namespace two_swords {
namespace {

struct TerrainScreen {
    explicit TerrainScreen(Level shown) : level{std::move(shown)} {}

    Image frame(Rect seen, Ticks tick = 0) {
        const Rect to{40, 30, seen.w, seen.h};
        terrain.prepare({&seen, 1}, tick);
        for (TerrainLayer layer : {TerrainLayer::below, TerrainLayer::above, TerrainLayer::top})
            terrain.draw(layer, seen, to);
        return cropped(gfx.picture(), to);
    }

    // The compositor rounds its blends differently, by a shade or two.
    bool shows_level(Rect seen) {
        const auto close = [](Colour a, Colour b) {
            return std::abs(red_of(a) - red_of(b)) + std::abs(green_of(a) - green_of(b)) +
                       std::abs(blue_of(a) - blue_of(b)) <
                   10;
        };
        return std::ranges::equal(frame(seen).pixels, render_terrain(level, seen).pixels, close);
    }

    Level level;
    Gfx gfx{shipped_folders()};
    TerrainView terrain{gfx, level};
};

} // namespace

TEST_CASE("terrain drawn from chunks matches terrain painted whole") {
    TerrainScreen screen{jumbled_map(Theme::glade, 7, 14)};
    const Rect seen{-21, 13, 230, 170};
    CHECK(screen.shows_level(seen));
}

TEST_CASE("water on screen moves without any chunk being painted again") {
    TerrainScreen screen{terrain_map(Theme::glade, {"~~~~", "~~~~", "~~~~", "~~~~", "~~~~"})};
    const Rect seen{0, 0, 64, 64};
    for (int settle = 0; settle < 4; ++settle)
        screen.frame(seen);
    const int painted = screen.terrain.chunks_painted();
    CHECK_FALSE(screen.frame(seen, 0) == screen.frame(seen, 20));
    CHECK(screen.terrain.chunks_painted() == painted);
}

TEST_CASE("water looks the same at a tick whichever ticks were shown before it") {
    TerrainScreen screen{terrain_map(Theme::glade, {"~~~.", "~~~~", "~~~~", ".~~~"})};
    const Rect seen{0, 0, 64, 64};
    for (const Ticks tick : {45, 15, 30, 0, 200}) {
        TerrainView fresh{screen.gfx, screen.level};
        const Image shown = screen.frame(seen, tick);
        fresh.prepare({&seen, 1}, tick);
        for (TerrainLayer layer : {TerrainLayer::below, TerrainLayer::above, TerrainLayer::top})
            fresh.draw(layer, seen, seen);
        CHECK(shown == cropped(screen.gfx.picture(), seen));
    }
}

TEST_CASE("scrolling across a large map paints at most one chunk a frame, and the cache stays bounded") {
    TerrainScreen screen{Level::blank(400, 40)};
    std::array seen{Rect{200, 100, 320, 360}, Rect{230, 100, 320, 360}};
    screen.terrain.prepare(seen, 0);
    CHECK(screen.terrain.chunks_painted() == 16);
    int busiest = 0;
    for (int frame = 0; frame < 700; ++frame) {
        const int before = screen.terrain.chunks_painted();
        for (Rect& view : seen)
            view.x += 4;
        screen.terrain.prepare(seen, frame);
        busiest = std::max(busiest, screen.terrain.chunks_painted() - before);
    }
    CHECK(busiest == 1);
    CHECK(screen.terrain.chunks_painted() > static_cast<int>(TerrainView::most_chunks));
    CHECK(screen.terrain.cached_chunks() == TerrainView::most_chunks);
}

TEST_CASE("four views far apart that go to and fro paint nothing twice") {
    TerrainScreen screen{Level::blank(400, 40)};
    const auto pace_about = [&] {
        for (int frame = 0; frame < 64; ++frame) {
            std::array<Rect, 4> seen;
            for (int view = 0; view < 4; ++view)
                seen[view] = {1024 * view + 120 + std::abs(frame % 32 - 16) * 2, 180, 320, 145};
            screen.terrain.prepare(seen, frame);
        }
        return screen.terrain.chunks_painted();
    };
    const int painted = pace_about();
    CHECK(painted > static_cast<int>(TerrainView::most_chunks));
    CHECK(pace_about() == painted);
    CHECK(static_cast<int>(screen.terrain.cached_chunks()) == painted);
}

TEST_CASE("an edit shows at once, and leaves far chunks alone") {
    TerrainScreen screen{Level::blank(80, 12)};
    const Rect edited{0, 0, 200, 100};
    screen.frame({1024, 0, 100, 100});
    screen.frame(edited);
    screen.level.edit({8, 3}).terrain[Plane::lower] = Terrain::wall;
    screen.terrain.level_changed();
    CHECK(screen.terrain.cached_chunks() == 1);
    CHECK(screen.shows_level(edited));

    screen.level.theme = Theme::cavern;
    screen.terrain.level_changed();
    CHECK(screen.shows_level(edited));
}

TEST_CASE("an author's own animated tiles are drawn over the theme, forward and backward in time") {
    constexpr Colour first = 0xffff0000;
    constexpr Colour second = 0xff0000ff;
    const TempFolder folder;
    Image tiles{32, 16, first};
    blit(tiles, {16, 0}, Image{16, 16, second}, {0, 0, 16, 16});
    save_png(tiles, folder.path() / "own.png");
    const auto file = folder.write("own.tmx", R"(
<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="own" tilewidth="16" tileheight="16"><image source="own.png" width="32" height="16"/>
  <tile id="0"><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
 </tileset>
 <layer width="3" height="1"><data encoding="csv">0,1,0</data></layer>
 <objectgroup>
  <object type="spawn" x="8" y="8"><properties><property name="player" value="1"/></properties></object>
  <object type="spawn" x="40" y="8"><properties><property name="player" value="2"/></properties></object>
 </objectgroup>
</map>)");
    TerrainScreen screen{load_level({file}, shipped_folders())};
    const Rect seen{16, 0, 16, 16};
    CHECK(screen.shows_level(seen));
    CHECK(screen.frame(seen, 10).at(8, 1) == first);
    CHECK(screen.frame(seen, 40).at(8, 1) == second);
    CHECK(screen.frame(seen, 10).at(8, 1) == first);
}

} // namespace two_swords
