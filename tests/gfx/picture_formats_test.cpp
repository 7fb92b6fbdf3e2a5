#include "support/catch.hpp"

#include <two_swords/codec/image_size.hpp>
#include <two_swords/gfx/image.hpp>
#include <two_swords/text/text.hpp>

#include <filesystem>
#include <string>

namespace two_swords {
namespace {

auto each_sample_picture() {
    return Catch::Generators::values<std::string>({"palette.png", "baseline.jpg", "progressive.jpg", "arithmetic.jpg",
                                                   "lossy.webp", "lossless.webp", "alpha.webp", "os2.bmp",
                                                   "run-length.bmp", "top-down.bmp"});
}

} // namespace

TEST_CASE("a picture's header gives the size that it decodes to, in every form of every format") {
    const std::filesystem::path file = "tests/gfx/pictures/" + GENERATE(each_sample_picture());
    INFO(file);
    CHECK(size_from_header(read_file(file), file) == Point{12, 7});
    CHECK(measure_image(read_file(file), file) == Point{12, 7});
}

TEST_CASE("a GIF is as big as its screen, with its frame in its place and its background around that") {
    const Image plain = load_image("tests/gfx/pictures/frame-smaller-than-screen.gif");
    REQUIRE(plain.bounds() == Rect{0, 0, 32, 32});
    CHECK(plain.at(31, 31) == 0xfffc0204);

    // An 8x8 frame at (4, 4), with a clear colour.
    const Image inset = load_image("tests/gfx/pictures/inset-frame.gif");
    REQUIRE(inset.bounds() == Rect{0, 0, 16, 16});
    CHECK(inset.at(6, 4) == 0xff00ff00);
    CHECK(alpha_of(inset.at(6, 3)) == 0);
    CHECK(alpha_of(inset.at(12, 12)) == 0);
}

TEST_CASE("a PNG's clear colour is clear, and no other is, at any depth") {
    const std::string name = GENERATE("grey-2", "grey-8", "grey-16", "colour-8", "colour-16");
    INFO(name);
    const Image image = load_image("tests/gfx/pictures/clear-" + name + ".png");
    CHECK(image.at(0, 0) == 0xffaaaaaa);
    CHECK(alpha_of(image.at(1, 0)) == 0);
    CHECK(image.at(2, 0) == 0xff000000);
}

TEST_CASE("a JPEG in printer's inks has its own colours") {
    CHECK(load_image("tests/gfx/pictures/cmyk.jpg").at(0, 0) == 0xffc86428);
}

TEST_CASE("a PNG that is cut short within its pixels is refused") {
    const std::string whole = read_file("tests/gfx/pictures/clear-colour-16.png");
    CHECK_THROWS_WITH(decode_image(whole.substr(0, whole.size() - 24), "a.png"),
                      "a.png: error: cannot be read as a picture: it is cut short");
}

TEST_CASE("a picture that is cut short within its header is called damaged") {
    const std::filesystem::path file = "tests/gfx/pictures/" + GENERATE(each_sample_picture());
    INFO(file);
    CHECK_THROWS_WITH(size_from_header(read_file(file).substr(0, 18), file),
                      file.string() + ": error: the picture is damaged; save it again");
}

} // namespace two_swords
