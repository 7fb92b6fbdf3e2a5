#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/resaved.hpp"

#include <two_swords/codec/image_size.hpp>
#include <two_swords/gfx/image.hpp>
#include <two_swords/gfx/sprites.hpp>
#include <two_swords/text/error.hpp>

namespace two_swords {

TEST_CASE("a sprite sheet reads the same however it was saved") {
    const std::string text = read_file("assets/sprites/portraits.xml");
    const std::size_t start = text.rfind("name=\"") + 6;
    const std::string last = "portraits/" + text.substr(start, text.find('"', start) - start);
    SpriteLibrary shipped{shipped_folders()};
    for (const auto& [how, bytes] : xml_resavings_of(text, {})) {
        INFO(how);
        const TempFolder data;
        data.write("assets/sprites/portraits.xml", bytes);
        SpriteLibrary resaved{shipped_folders(data.path())};
        CHECK(resaved.get(last).first == shipped.get(last).first);
        CHECK(resaved.get(last).origin == shipped.get(last).origin);
    }
}

TEST_CASE("a sheet that goes unused is let go, and read again when it is wanted") {
    const TempFolder folder;
    const auto file = folder.path() / "sheet.png";
    save_png(Image{1, 1, white}, file);
    Sheet sheet{[&] { return load_image(file); }};
    REQUIRE(sheet.image().bounds().w == 1);
    save_png(Image{2, 1, white}, file);

    sheet.forget_if_unused();
    CHECK(sheet.image().bounds().w == 1);
    sheet.forget_if_unused();
    sheet.forget_if_unused();
    CHECK(sheet.image().bounds().w == 2);
}

TEST_CASE("a picture is decoded only as what its header says, since the limit was checked against that") {
    const std::string drawing = "GIF8__aaaa___,____\x01\x01\x01\x01<svg width='9' height='9'></svg>";
    REQUIRE(size_from_header(drawing, "a.gif") == Point{257, 257});
    CHECK_THROWS_AS(decode_image(drawing, "a.gif"), FileError);
}

} // namespace two_swords
