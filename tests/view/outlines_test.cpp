#include "support/catch.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/view/outlines.hpp>

namespace two_swords {

TEST_CASE("an x-ray is its frame's dark shape in a coloured band and a darker one, and stands where the sprite does") {
    auto dots = std::make_shared<Image>(2, 1);
    dots->at(1, 0) = white;
    Sheet sheet{std::shared_ptr<const Image>{dots}};
    const Sprite dot{.sheet = &sheet, .first = {0, 0, 1, 1}, .frames = 2};
    Outlines outlines;
    const auto seen = [&](int frame, bool translucent, int aside) {
        const Sprite& ray = outlines.x_ray(dot, frame, colours::gold, translucent);
        return ray.sheet->image().at(ray.origin.x + aside, ray.origin.y);
    };
    CHECK(seen(1, false, 0) == colours::night);
    CHECK(seen(1, false, 1) == colours::gold);
    CHECK(seen(1, false, -2) == colours::ink);
    CHECK(red_of(seen(1, true, 0)) > red_of(colours::night));
    CHECK(alpha_of(seen(0, false, 0)) == 0);
}

} // namespace two_swords
