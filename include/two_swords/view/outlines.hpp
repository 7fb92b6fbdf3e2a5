// Sprites with a band of colour round them, for the Outlines option and for what shows through cover. Each is made when
// first wanted, from whatever the sprite's sheet holds, and is then drawn in one go like any other.
#pragma once

#include <two_swords/gfx/sprites.hpp>

#include <map>
#include <memory>
#include <tuple>

namespace two_swords {

constexpr int x_ray_margin = 2;

class Outlines {
public:
    // The sprite must outlive this. The result is good until the next tidy().
    const Sprite& around(const Sprite& sprite, Colour colour);

    // One frame as a dark shape, in which the sprite itself shows faintly if `translucent`.
    const Sprite& x_ray(const Sprite& sprite, int frame, Colour colour, bool translucent);

    // Starts afresh once much has been made: four heroes' every pose would take megabytes.
    void tidy();

private:
    struct Outlined {
        std::unique_ptr<Sheet> sheet;
        Sprite sprite;
    };

    const Sprite& keep(Outlined& place, Image frames, const Sprite& original, int margin);

    std::map<std::pair<const Sprite*, Colour>, Outlined> made_;
    std::map<std::tuple<const Sprite*, int, Colour, bool>, Outlined> x_rays_;
    int pixels_ = 0;
};

} // namespace two_swords
