#include "support/catch.hpp"

#include <two_swords/codec/image_size.hpp>
#include <two_swords/gfx/image.hpp>
#include <two_swords/text/text.hpp>

#include <filesystem>
#include <string>

namespace two_swords {
namespace {

auto each_sample_picture() {
    return Catch::Generators::values<std::string>(
        {"palette.png", "baseline.jpg", "progressive.jpg", "arithmetic.jpg", "lossy.webp", "lossless.webp",
         "alpha.webp", "frame-smaller-than-screen.gif", "os2.bmp", "run-length.bmp", "top-down.bmp"});
}

} // namespace

TEST_CASE("a picture's header gives the size that it decodes to, in every form of every format") {
    const std::filesystem::path file = "tests/gfx/pictures/" + GENERATE(each_sample_picture());
    INFO(file);
    CHECK(size_from_header(read_file(file), file) == Point{12, 7});
    CHECK(measure_image(read_file(file), file) == Point{12, 7});
}

TEST_CASE("a picture that is cut short within its header is called damaged") {
    const std::filesystem::path file = "tests/gfx/pictures/" + GENERATE(each_sample_picture());
    INFO(file);
    CHECK_THROWS_WITH(size_from_header(read_file(file).substr(0, 18), file),
                      file.string() + ": error: the picture is damaged; save it again");
}

} // namespace two_swords
