// Sprites with a band of colour round them, for the Outlines option. Each is made when first wanted, from whatever the
// sprite's sheet holds, and is then drawn in one go like any other.
#pragma once

#include <two_swords/gfx/sprites.hpp>

#include <map>
#include <memory>

namespace two_swords {

class Outlines {
public:
    // The sprite must outlive this. The result is good until the next tidy().
    const Sprite& around(const Sprite& sprite, Colour colour);

    // Starts afresh once much has been made: four heroes' every pose would take megabytes.
    void tidy();

private:
    struct Outlined {
        std::unique_ptr<Sheet> sheet;
        Sprite sprite;
    };

    std::map<std::pair<const Sprite*, Colour>, Outlined> made_;
    int pixels_ = 0;
};

} // namespace two_swords
