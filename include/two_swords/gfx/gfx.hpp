// Drawing on the game's 640x360 canvas, in whole pixels. The canvas is a picture in memory, so drawing needs no window
// and comes out the same on every machine. A Display shows the finished frame.
#pragma once

#include <two_swords/gfx/compositor.hpp>
#include <two_swords/gfx/sprites.hpp>

#include <map>
#include <memory>
#include <string>

namespace two_swords {

constexpr Rect canvas{0, 0, 640, 360};

class Gfx {
public:
    explicit Gfx(const Folders& folders);

    const Folders& folders() const { return folders_; }
    const Sprite& sprite(std::string_view name) { return sprites_.get(name); }
    void learn(const Skin& skin) { sprites_.learn(skin); }
    void forget_unused_sheets() { sprites_.forget_unused(); }

    // Art that is read once for all who hold it at a time. A name always stands for the same type.
    template <typename Art, typename Load>
    std::shared_ptr<const Art> shared_art(const std::string& name, Load load) {
        auto art = std::static_pointer_cast<const Art>(shared_art_[name].lock());
        if (!art) shared_art_[name] = art = load();
        return art;
    }

    const Image& picture() const { return canvas_; } // As drawn so far.
    Rect clip() const { return clip_; }

    void draw(const Sprite& sprite, Point at, int frame = 0, const Paint& paint = {});
    // `part` is measured from the frame's top left, and is stretched over `to`.
    void draw_part(const Sprite& sprite, int frame, Rect part, Rect to, const Paint& paint = {});
    void draw(const Cutting& from, Rect to, const Paint& paint = {});
    void draw_centred(const Image& image, Rect area);

    void fill(Rect area, Colour colour);
    void outline(Rect area, Colour colour);
    void line(Point from, Point to, Colour colour);

private:
    friend class Clip;
    friend class Magnifier;

    Folders folders_;
    SpriteLibrary sprites_;
    std::map<std::string, std::weak_ptr<const void>> shared_art_;
    Image canvas_;
    Image spare_canvas_; // A Magnifier's, made when first needed.
    Rect clip_ = canvas;
};

// Narrows drawing to an area for as long as it lives.
class Clip {
public:
    Clip(Gfx& gfx, Rect area) : gfx_{gfx}, outer_{gfx.clip_} { gfx.clip_ = intersection(area, outer_); }
    ~Clip() { gfx_.clip_ = outer_; }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

private:
    Gfx& gfx_;
    Rect outer_;
};

// For as long as it lives, drawing goes to `area` of a picture apart. That is then put on the canvas at `to`, enlarged.
class Magnifier {
public:
    Magnifier(Gfx& gfx, Rect area, Point to, int zoom);
    ~Magnifier();
    Magnifier(const Magnifier&) = delete;
    Magnifier& operator=(const Magnifier&) = delete;

private:
    Gfx& gfx_;
    Rect area_;
    Rect to_;
    Rect outer_;
};

} // namespace two_swords
