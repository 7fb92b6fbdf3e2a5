#include <two_swords/gfx/gfx.hpp>

#include <cstdlib>
#include <utility>

namespace two_swords {
namespace {

Image blank_canvas() {
    return {canvas.w, canvas.h, with_alpha(0, 255)};
}

} // namespace

Gfx::Gfx(const Folders& folders) : folders_{folders}, sprites_{folders}, canvas_{blank_canvas()} {}

void Gfx::draw(const Sprite& sprite, Point at, int frame, const Paint& paint) {
    const Rect to{at.x - sprite.origin.x * paint.scale, at.y - sprite.origin.y * paint.scale,
                  sprite.first.w * paint.scale, sprite.first.h * paint.scale};
    if (paint.additive && paint.scale == 1)
        add_light(canvas_, clip_, sprite.sheet->light(sprite.frame(frame), paint.tint), to.corner());
    else
        draw({sprite.sheet->image(), sprite.frame(frame), sprite.coverage}, to, paint);
}

void Gfx::draw_part(const Sprite& sprite, int frame, Rect part, Rect to, const Paint& paint) {
    draw({sprite.sheet->image(), part.moved(sprite.frame(frame).corner()), sprite.coverage}, to, paint);
}

void Gfx::draw(const Cutting& from, Rect to, const Paint& paint) {
    compose(canvas_, clip_, from, to, paint);
}

void Gfx::draw_centred(const Image& image, Rect area) {
    draw({image}, image.bounds().moved({area.x + (area.w - image.width) / 2, area.y + (area.h - image.height) / 2}));
}

void Gfx::fill(Rect area, Colour colour) {
    compose(canvas_, intersection(area, clip_), colour);
}

void Gfx::outline(Rect area, Colour colour) {
    fill({area.x, area.y, area.w, 1}, colour);
    fill({area.x, area.bottom() - 1, area.w, 1}, colour);
    fill({area.x, area.y + 1, 1, area.h - 2}, colour);
    fill({area.right() - 1, area.y + 1, 1, area.h - 2}, colour);
}

void Gfx::line(Point from, Point to, Colour colour) {
    const Point span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int length) {
            return steps == 0 ? 0 : (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
        };
        fill({from.x + along(span.x), from.y + along(span.y), 1, 1}, colour);
    }
}

Magnifier::Magnifier(Gfx& gfx, Rect area, Point to, int zoom)
    : gfx_{gfx}, area_{area}, to_{to.x, to.y, area.w * zoom, area.h * zoom}, outer_{std::exchange(gfx.clip_, area)} {
    if (gfx.spare_canvas_.pixels.empty()) gfx.spare_canvas_ = blank_canvas();
    std::swap(gfx.canvas_, gfx.spare_canvas_);
}

Magnifier::~Magnifier() {
    std::swap(gfx_.canvas_, gfx_.spare_canvas_);
    gfx_.clip_ = outer_;
    gfx_.draw({gfx_.spare_canvas_, area_, Coverage::opaque}, to_);
}

} // namespace two_swords
