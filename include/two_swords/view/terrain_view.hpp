// Draws a level's terrain from chunks that are painted when first needed, and kept in a bounded cache that all views
// share. A frame costs by what is seen, whatever the size of the map.
//
//     terrain.prepare(seen_by_each_view, tick);
//     terrain.draw(TerrainLayer::below, seen, place_on_canvas);
#pragma once

#include <two_swords/gfx/gfx.hpp>
#include <two_swords/view/terrain_painter.hpp>

#include <memory>
#include <span>
#include <vector>

namespace two_swords {

// In the order they are drawn, with the lower plane's sprites after the first and the upper plane's after the second.
enum class TerrainLayer : std::uint8_t { below, above, top };

class TerrainView {
public:
    static constexpr int chunk_side = 128;
    // For one or two views, and for more. They are exceeded only while one frame shows more than this.
    static constexpr std::size_t most_chunks = 56;
    static constexpr std::size_t most_chunks_for_quarters = 84;

    // The level must outlive the view.
    TerrainView(Gfx& gfx, const Level& level);

    // Once a frame, before drawing. Paints what these areas of the level need, or else one chunk near them, so that
    // scrolling rarely has to wait. `tick` moves the water.
    void prepare(std::span<const Rect> seen, Ticks tick);

    // Draws the area `seen` of the level over `to` on the canvas, which is the same size unless zoomed.
    void draw(TerrainLayer layer, Rect seen, Rect to, const Paint& paint = {});

    // Draws the cell's tube_side(), if it has one. Sort it among the lower plane's sprites by the cell's bottom edge.
    void draw_tube_side(Cell cell, Rect seen, Rect to);

    // After the level has been edited or assigned to. Only chunks that would now look different are painted again.
    void level_changed();

    std::size_t cached_chunks() const { return slots_.size(); }
    int chunks_painted() const { return chunks_painted_; }

private:
    // Most of one is clear, so only the parts that hold something are drawn.
    struct Overlay {
        explicit Overlay(Image painted);

        std::vector<Rect> parts;
        Coverage coverage;
        PackedImage image;
    };

    // Ripples change few pixels, so one picture is kept, with the changes that turn each frame into the next.
    class Ground {
    public:
        explicit Ground(std::vector<Image> frames);
        const Image& turned_to(std::size_t frame);

    private:
        struct Change {
            std::uint32_t pixel = 0;
            Colour colour = 0;
        };

        Image image_;
        std::vector<std::vector<Change>> steps_;
        std::size_t frame_ = 0;
    };

    struct Chunk {
        Ground below;
        Overlay above;
        Overlay top;
        std::uint64_t fingerprint = 0;
        Ticks good_from = 0;
        Ticks good_until = 0;
    };

    // Small, so that looking through them all is quick.
    struct Slot {
        Cell index;
        std::uint64_t last_frame = 0;
        std::unique_ptr<Chunk> chunk;
    };

    Slot* slot_at(Cell index);
    Chunk& chunk_at(Cell index);
    Chunk paint_chunk(Cell index);
    void make_room();
    void draw_area(TerrainLayer layer, Rect area, Rect seen, Rect to, const Paint& paint);

    Gfx& gfx_;
    const Level& level_;
    std::shared_ptr<const TerrainArt> art_;
    std::shared_ptr<const TileArt> tile_art_;
    std::optional<TilePainter> own_tiles_;
    std::vector<Slot> slots_;
    std::size_t capacity_ = most_chunks;
    std::uint64_t frame_ = 0;
    Ticks tick_ = 0;
    int chunks_painted_ = 0;
};

} // namespace two_swords
