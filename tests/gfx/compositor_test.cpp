#include "support/catch.hpp"

#include <two_swords/core/random.hpp>
#include <two_swords/gfx/compositor.hpp>

#include <cmath>

namespace two_swords {
namespace {

// Mostly clear or solid, as sprites are.
Colour any_colour(Random& random) {
    const auto colour = static_cast<Colour>(random.between(0, 0xffffff));
    return with_alpha(colour, std::clamp(random.between(-200, 500), 0, 255));
}

Image speckled(Random& random, int width, int height, Coverage coverage) {
    Image image{width, height};
    for (Colour& pixel : image.pixels)
        pixel = any_colour(random);
    for (Colour& pixel : image.pixels)
        if (coverage != Coverage::soft)
            pixel = with_alpha(pixel, coverage == Coverage::opaque || random.chance(50) ? 255 : 0);
    return image;
}

// The plain arithmetic, for one channel.
template <typename Channel>
double expected_channel(Channel of, Colour bottom, Colour top, const Paint& paint) {
    const double colour = (paint.silhouette || paint.additive ? 255 : of(top)) * of(paint.tint) / 255.0;
    const double opacity = alpha_of(top) * alpha_of(paint.tint) / (255.0 * 255);
    return std::min(255.0, colour * opacity + of(bottom) * (paint.additive ? 1 : 1 - opacity));
}

double error_of(Colour drawn, Colour bottom, Colour top, const Paint& paint) {
    double worst = 255 - alpha_of(drawn);
    for (const auto of : {red_of, green_of, blue_of})
        worst = std::max(worst, std::abs(of(drawn) - expected_channel(of, bottom, top, paint)));
    return worst;
}

} // namespace

TEST_CASE("a picture is tinted, faded, added and clipped as plain arithmetic says, at any width") {
    Random random{1};
    for (int trial = 0; trial < 300; ++trial) {
        const Paint paint{.tint = trial % 3 == 0 ? white : any_colour(random),
                          .silhouette = trial % 4 == 1,
                          .additive = trial % 5 == 2};
        const Image source = speckled(random, random.between(1, 21), 3, static_cast<Coverage>(trial / 2 % 3));
        const Image before = speckled(random, 24, 5, Coverage::opaque);
        const Rect to = source.bounds().moved({random.between(-6, 12), trial % 6 - 2});
        const Rect clip{trial % 3 - 1, 1, 22, 9};
        Image after = before;
        compose(after, clip, {source, source.bounds(), coverage_of(source, source.bounds())}, to, paint);

        double worst = 0;
        int strayed = 0;
        for (int y = 0; y < after.height; ++y)
            for (int x = 0; x < after.width; ++x)
                if (intersection(to, clip).contains({x, y}))
                    worst = std::max(worst,
                                     error_of(after.at(x, y), before.at(x, y), source.at(x - to.x, y - to.y), paint));
                else
                    strayed += after.at(x, y) != before.at(x, y) ? 1 : 0;
        CAPTURE(trial);
        CHECK(worst < 4);
        CHECK(strayed == 0);
    }
}

TEST_CASE("a packed picture draws just as it did before it was packed, however many colours it has") {
    Random random{2};
    for (int trial = 0; trial < 100; ++trial) {
        // The last three have 256 colours, one more, and many more.
        const Point size =
            trial < 97 ? Point{random.between(1, 13), 3} : Point{std::array{256, 257, 900}[trial - 97], 1};
        const Image source = speckled(random, size.x, size.y, static_cast<Coverage>(trial % 3));
        const PackedImage packed{source};
        const Paint paint{.tint = trial % 2 == 0 ? white : any_colour(random), .additive = trial % 5 == 2};
        const Rect to{random.between(-6, 6), 1, size.x * (trial % 7 == 0 ? 2 : 1), size.y};
        Image plain = speckled(random, 16, 5, Coverage::opaque);
        Image unpacked = plain;
        compose(plain, plain.bounds(), {source, source.bounds(), coverage_of(source, source.bounds())}, to, paint);
        compose(unpacked, plain.bounds(), {packed, source.bounds(), coverage_of(packed, source.bounds())}, to, paint);
        CAPTURE(trial);
        CHECK((unpacked == plain));
        CHECK((ImageView{packed}.copy() == source));
    }
}

TEST_CASE("a light that was made beforehand shines as an additive paint does") {
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        const Image sheet = speckled(random, 14, 4, Coverage::soft);
        const Cutting shape{sheet, {1, 1, random.between(1, 13), 3}};
        const Colour tint = any_colour(random);
        const Rect to{random.between(-14, 17), trial % 9 - 3, shape.part.w, shape.part.h};
        const Rect clip{1, 1, 14, 9};
        Image painted = speckled(random, 16, 5, Coverage::opaque);
        Image lit = painted;
        compose(painted, clip, shape, to, {.tint = tint, .additive = true});
        add_light(lit, clip, light_of(shape, tint), to.corner());
        CAPTURE(trial);
        CHECK((lit == painted));
    }
}

TEST_CASE("solid pixels are drawn exactly, and clear ones leave no trace") {
    Image source{5, 1, 0xff123456};
    source.at(1, 0) = source.at(4, 0) = 0x00ffffff;
    Image target{5, 1, 0xfffe0180};
    compose(target, target.bounds(), {source}, target.bounds(), {});
    CHECK(target.pixels == std::vector<Colour>{0xff123456, 0xfffe0180, 0xff123456, 0xff123456, 0xfffe0180});
}

TEST_CASE("an enlarged picture has square pixels, wherever it is clipped") {
    Random random{2};
    const Image source = speckled(random, 130, 4, Coverage::opaque);
    const Rect to{-4, -2, 3 * source.width, 3 * source.height};
    Image target{380, 8};
    compose(target, target.bounds(), {source}, to, {});
    int wrong = 0;
    for (int y = 0; y < target.height; ++y)
        for (int x = 0; x < target.width; ++x)
            wrong += target.at(x, y) != source.at((x - to.x) / 3, (y - to.y) / 3) ? 1 : 0;
    CHECK(wrong == 0);
}

TEST_CASE("a row, a column or a pixel that is stretched draws as if it were repeated") {
    Random random{5};
    for (int trial = 0; trial < 200; ++trial) {
        const Image sheet = speckled(random, 24, 12, static_cast<Coverage>(trial % 3));
        const Rect part{2, 3, random.chance(50) ? 1 : random.between(2, 20), random.chance(50) ? 1 : 4};
        const Point times{part.w == 1 ? random.between(1, 20) : 1, random.between(1, 3)};
        Image repeated{part.w * times.x, part.h * times.y};
        for (int y = 0; y < repeated.height; ++y)
            for (int x = 0; x < repeated.width; ++x)
                repeated.at(x, y) = sheet.at(part.x + x / times.x, part.y + y / times.y);

        const Rect to = repeated.bounds().moved({random.between(-3, 6), random.between(-3, 6)});
        Image drawn = speckled(random, 24, 12, Coverage::opaque);
        Image expected = drawn;
        compose(drawn, {1, 1, 22, 10}, {sheet, part, coverage_of(sheet, part)}, to, {});
        compose(expected, {1, 1, 22, 10}, {repeated}, to, {});
        CAPTURE(trial);
        CHECK((drawn == expected));
    }
}

TEST_CASE("a part that reaches outside its picture is not drawn") {
    const Image source{4, 4, white};
    Image target{8, 8};
    compose(target, target.bounds(), {source, {2, 2, 4, 4}}, {0, 0, 4, 4}, {});
    CHECK((target == Image{8, 8}));
}

TEST_CASE("a see-through colour shades what it fills") {
    Image target{7, 1, white};
    compose(target, {-3, 0, 8, 4}, with_alpha(0, 128));
    CHECK(target.at(0, 0) == 0xff7e7e7e);
    CHECK(target.at(4, 0) == 0xff7e7e7e);
    CHECK(target.at(5, 0) == white);
}

} // namespace two_swords
