// Drawing on the game's 640x360 canvas, in whole pixels. Gfx owns the canvas and the sprite sheets' textures, and
// scales the finished frame once, to fit whatever the renderer shows.
#pragma once

#include <two_swords/view/sdl_handle.hpp>
#include <two_swords/view/sprites.hpp>

#include <SDL.h>

#include <memory>
#include <optional>
#include <vector>

namespace two_swords {

constexpr Rect canvas{0, 0, 640, 360};

using Texture = SdlHandle<SDL_Texture, SDL_DestroyTexture>;

// How a sprite is drawn. The plain default is much the fastest on the software renderer.
struct Paint {
    Colour tint = white;     // Multiplies the colours; its alpha is the opacity.
    bool silhouette = false; // Only the shape, filled with `tint`.
    bool additive = false;
    int scale = 1;
};

// Whether the canvas grows only by whole numbers, or as far as the window allows.
enum class Scaling : std::uint8_t { whole, fill };

// Where the canvas goes in a window of that size.
Rect fit_canvas(int width, int height, Scaling scaling);

class Gfx {
public:
    Gfx(SDL_Renderer& renderer, const Folders& folders);

    SDL_Renderer& renderer() { return renderer_; }
    const Folders& folders() const { return folders_; }

    const Sprite& sprite(std::string_view name) { return sprites_.get(name); }

    // A sprite of one frame from a picture that is in no sheet. It can be drawn for as long as the caller keeps that.
    Sprite borrow(const std::shared_ptr<const Image>& image, Point origin);

    void begin_frame();
    void present(Scaling scaling);
    Image capture(); // The canvas as drawn so far.

    // From the window's coordinates, as in mouse events, to the canvas's.
    Point to_canvas(Point in_window) const;

    // After the renderer has lost its textures. Whoever keeps textures makes them again when generation() changes.
    void reset();
    int generation() const { return generation_; }

    Texture upload(const Image& image, bool opaque = false);

    void draw(const Sprite& sprite, Point at, int frame = 0, const Paint& paint = {});
    // `part` is measured from the frame's top left, and is stretched over `to`.
    void draw_part(const Sprite& sprite, int frame, Rect part, Rect to, const Paint& paint = {});
    void draw(const Texture& texture, Rect from, Rect to, const Paint& paint = {});

    void fill(Rect area, Colour colour);
    void outline(Rect area, Colour colour);
    void line(Point from, Point to, Colour colour);

    Rect clip() const { return clip_; }
    void set_clip(Rect area);

private:
    friend class Magnifier;

    struct SheetTextures {
        Texture plain;
        Texture shape;
    };

    // Sprites count these down from sheet -1.
    struct BorrowedSheet {
        std::weak_ptr<const Image> image;
        SheetTextures textures;
    };

    const Texture& sheet_texture(int sheet, bool shape);
    void use_colour(Colour colour);

    SDL_Renderer& renderer_;
    Folders folders_;
    SpriteLibrary sprites_;
    std::vector<SheetTextures> sheets_;
    std::vector<BorrowedSheet> borrowed_;
    Texture canvas_;
    Texture small_canvas_; // A Magnifier's, made when first needed.
    Rect clip_ = canvas;
    Rect shown_at_ = canvas;
    int generation_ = 0;
};

// Narrows drawing to an area for as long as it lives.
class Clip {
public:
    Clip(Gfx& gfx, Rect area) : gfx_{gfx}, outer_{gfx.clip()} { gfx.set_clip(intersection(area, outer_)); }
    ~Clip() { gfx_.set_clip(outer_); }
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
    Point to_;
    int zoom_;
    Rect outer_;
};

// A software renderer with no window, for screenshots and tests: Gfx gfx{offscreen.renderer(), folders}.
class Offscreen {
public:
    Offscreen();
    SDL_Renderer& renderer() { return *renderer_; }

private:
    SdlHandle<SDL_Surface, SDL_FreeSurface> surface_;
    SdlHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

} // namespace two_swords
