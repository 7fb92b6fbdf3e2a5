// A picture composed once and shown for many frames. It makes its texture again if the renderer loses it.
#pragma once

#include <two_swords/view/gfx.hpp>

namespace two_swords {

class Still {
public:
    Still() = default;
    explicit Still(Image opaque) : image_{std::move(opaque)} {}

    Rect bounds() const { return image_.bounds(); }

    // With the picture's top left at `corner`.
    void draw_part(Gfx& gfx, Rect part, Point corner) {
        if (part.empty()) return;
        if (!texture_ || generation_ != gfx.generation()) texture_ = gfx.upload(image_, true);
        generation_ = gfx.generation();
        gfx.draw(texture_, part, part.moved(corner));
    }

    void draw_centred(Gfx& gfx, Rect area) {
        draw_part(gfx, bounds(), {area.x + (area.w - image_.width) / 2, area.y + (area.h - image_.height) / 2});
    }

private:
    Image image_;
    Texture texture_;
    int generation_ = 0;
};

} // namespace two_swords
