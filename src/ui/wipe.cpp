#include <two_swords/ui/wipe.hpp>

#include <two_swords/gfx/colours.hpp>

namespace two_swords {

void Wipe::start(Image last_frame) {
    old_ = std::move(last_frame);
    age_ = 1; // The tick that changed the screen counts, or the next frame would be all old picture.
}

void Wipe::tick() {
    age_ = std::min(age_ + 1, length);
    if (age_ == length) old_ = {};
}

void Wipe::draw(Gfx& gfx) {
    if (age_ == length) return;
    constexpr int strip = 3;
    constexpr int slant = canvas.h / strip;
    for (int y = 0; y < canvas.h; y += strip) {
        const int cut = (canvas.w + slant) * age_ / length - y / strip;
        const Rect kept = intersection({cut, y, canvas.w + slant, strip}, canvas);
        gfx.draw({old_, kept, Coverage::opaque}, kept);
        gfx.fill({cut - 14, y, 14, strip}, colours::ink);
        gfx.fill({cut - 8, y, 6, strip}, colours::sun);
        gfx.fill({cut - 4, y, 2, strip}, colours::bright);
    }
}

} // namespace two_swords
