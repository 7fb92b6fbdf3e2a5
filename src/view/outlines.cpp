#include <two_swords/view/outlines.hpp>

#include <two_swords/gfx/colours.hpp>

namespace two_swords {
namespace {

constexpr int largest_thinly_outlined = 400; // In pixels. A fairy would lose its shape in a hero's wide band.
constexpr int most_outlined_pixels = 200'000;

// Paints the clear pixels that touch a solid one. The picture's own edge must be clear.
void add_band(Image& picture, Colour colour, bool at_corners) {
    const Image shape = picture;
    for (int y = 1; y < shape.height - 1; ++y)
        for (int x = 1; x < shape.width - 1; ++x) {
            if (alpha_of(shape.at(x, y)) < 128) continue;
            for_each_cell(Rect{x - 1, y - 1, 3, 3}, [&](Cell near) {
                const bool touches = at_corners || near.x == x || near.y == y;
                if (touches && alpha_of(shape.at(near.x, near.y)) == 0) picture.at(near.x, near.y) = colour;
            });
        }
}

// The colour, and then a dark edge that parts it from any ground.
Image outlined_frames(const Sprite& sprite, Colour colour, int margin) {
    const Rect room = sprite.first.grown(margin);
    Image picture{room.w * sprite.frames, room.h};
    for (int frame = 0; frame < sprite.frames; ++frame)
        blit(picture, {frame * room.w + margin, margin}, sprite.sheet->image(), sprite.frame(frame));
    for (int band = 1; band < margin; ++band)
        add_band(picture, colour, band == 1);
    add_band(picture, colours::ink, false);
    return picture;
}

Image x_ray_of(ImageView sheet, Rect frame, Colour colour, bool translucent) {
    const Rect room = frame.grown(x_ray_margin);
    Image picture{room.w, room.h};
    const auto lay = [&](std::initializer_list<Point> offsets, auto recoloured) {
        Image layer{frame.w, frame.h};
        blit(layer, {}, sheet, frame);
        std::ranges::transform(layer.pixels, layer.pixels.begin(), recoloured);
        for (Point offset : offsets)
            blit(picture, offset + Point{x_ray_margin, x_ray_margin}, layer, layer.bounds());
    };
    const auto all = [](Colour fill) { return [fill](Colour pixel) { return with_alpha(fill, alpha_of(pixel)); }; };
    lay({{-2, 0}, {2, 0}, {0, -2}, {0, 2}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, all(colours::ink));
    lay({{-1, 0}, {1, 0}, {0, -1}, {0, 1}}, all(colour));
    lay({{0, 0}}, all(colours::night));
    if (translucent) lay({{0, 0}}, [](Colour pixel) { return with_alpha(pixel, alpha_of(pixel) * 120 / 255); });
    return picture;
}

} // namespace

const Sprite& Outlines::keep(Outlined& place, Image frames, const Sprite& original, int margin) {
    const auto picture = std::make_shared<const Image>(std::move(frames));
    const Rect room = original.first.grown(margin);
    pixels_ += picture->width * picture->height;
    place.sheet = std::make_unique<Sheet>(picture);
    return place.sprite = {.sheet = place.sheet.get(),
                           .first = {0, 0, room.w, room.h},
                           .origin = original.origin + Point{margin, margin},
                           .frames = picture->width / room.w,
                           .ticks = original.ticks,
                           .coverage = coverage_of(*picture, picture->bounds())};
}

const Sprite& Outlines::around(const Sprite& sprite, Colour colour) {
    Outlined& outlined = made_[{&sprite, colour}];
    if (outlined.sheet) return outlined.sprite;
    const int margin = sprite.first.w * sprite.first.h > largest_thinly_outlined ? 3 : 2;
    return keep(outlined, outlined_frames(sprite, colour, margin), sprite, margin);
}

const Sprite& Outlines::x_ray(const Sprite& sprite, int frame, Colour colour, bool translucent) {
    Outlined& made = x_rays_[{&sprite, frame, colour, translucent}];
    if (made.sheet) return made.sprite;
    return keep(made, x_ray_of(sprite.sheet->image(), sprite.frame(frame), colour, translucent), sprite, x_ray_margin);
}

void Outlines::tidy() {
    if (pixels_ <= most_outlined_pixels) return;
    made_.clear();
    x_rays_.clear();
    pixels_ = 0;
}

} // namespace two_swords
