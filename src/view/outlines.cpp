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

} // namespace

const Sprite& Outlines::around(const Sprite& sprite, Colour colour) {
    Outlined& outlined = made_[{&sprite, colour}];
    if (outlined.sheet) return outlined.sprite;
    const int margin = sprite.first.w * sprite.first.h > largest_thinly_outlined ? 3 : 2;
    const auto picture = std::make_shared<const Image>(outlined_frames(sprite, colour, margin));
    pixels_ += picture->width * picture->height;
    outlined.sheet = std::make_unique<Sheet>(picture);
    outlined.sprite = {.sheet = outlined.sheet.get(),
                       .first = {0, 0, picture->width / sprite.frames, picture->height},
                       .origin = sprite.origin + Point{margin, margin},
                       .frames = sprite.frames,
                       .ticks = sprite.ticks,
                       .coverage = coverage_of(*picture, picture->bounds())};
    return outlined.sprite;
}

void Outlines::tidy() {
    if (pixels_ <= most_outlined_pixels) return;
    made_.clear();
    pixels_ = 0;
}

} // namespace two_swords
