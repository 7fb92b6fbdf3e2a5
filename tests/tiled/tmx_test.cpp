#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/codec/encoding.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <random>

namespace two_swords {
namespace {

std::string data_layer(std::string_view attributes, std::string_view content) {
    return fmt::format(R"(<layer name="L"><data {}>{}</data></layer>)", attributes, content);
}

std::string packed_layer(std::string_view method, std::string_view bytes) {
    return data_layer(fmt::format(R"(encoding="base64" compression="{}")", method), to_base64(bytes));
}

std::string repeated_text(std::string_view text, int count) {
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

std::string reading_messages(const std::string& text) {
    return messages_of(read_map_text(text).problems.all());
}

void check_reads_as_plain_map(const std::string& text) {
    const LevelReading reading = read_map_text(text);
    CHECK(messages_of(reading.problems.all()).empty());
    CHECK(play_the_same(reading.level, read_map_text(TestMap{{"1#", "~2"}}.text()).level));
}

void check_refused(const std::string& text, const std::string& words) {
    const LevelReading reading = read_map_text(text);
    INFO(messages_of(reading.problems.all()));
    REQUIRE(reading.problems.all().size() == 1);
    CHECK(reading.problems.all()[0].message().find(words) != std::string::npos);
    CHECK(reading.level.tiles.empty());
}

// The wall is flipped.
constexpr std::string_view plain_map_bytes{"\x0d\0\0\0\x03\0\0\xe0\x04\0\0\0\x0e\0\0\0", 16};

} // namespace

TEST_CASE("every encoding of a layer reads the same") {
    const std::string gzip = "H4sIAAAAAAACA+NlYGBgZmB4wAKk+YAYAN4jzMwQAAAA";
    for (const std::string& layer :
         {data_layer("", R"(<tile gid="13"/><tile gid="3"/><tile gid="4"/><tile gid="14"/>)"),
          packed_layer("", plain_map_bytes), packed_layer("zlib", compress_zlib(plain_map_bytes)),
          packed_layer("zstd", compress_zstd(plain_map_bytes)),
          data_layer(R"(encoding="base64" compression="gzip")", "\n  " + gzip + "\n")})
        check_reads_as_plain_map(map_text(2, 2, layer));
}

TEST_CASE("CSV may be padded, commented, on one line, or have commas added or left off at the ends of lines") {
    for (const char* cells : {"13,3,4,14", "\n 13,\t03,\n\n  4, 14,\n", "13,3\n4,14", "13,3\n,4,14", "13,\n3,\n4,\n14",
                              "13,3, <!-- 1,2 -->\n<!-- row 1 -->4,14", "<![CDATA[\n13,3,\n4,14]]>"})
        check_reads_as_plain_map(map_text(2, 2, data_layer(R"(encoding="csv")", cells)));
}

TEST_CASE("an infinite map is the box around its tiles, and its problems are placed as Tiled counts") {
    const std::string layer = data_layer(R"(encoding="csv")", R"(<chunk x="-3" y="-1" width="3" height="3">
        0,0,13, 0,0,4, 0,0,0</chunk><chunk x="0" y="-1" width="2" height="2">3,0,14,0</chunk>
        <chunk x="5000" y="0" width="1" height="1">0</chunk>)");
    check_reads_as_plain_map(map_text(30, 20, layer, R"(infinite="1")"));
    CHECK(reading_messages(map_text(30, 20, layer + object_text("sprite", {-1, 0}), R"(infinite="1")"))
              .find("at (-1, 0)") != std::string::npos);
}

TEST_CASE("the picture decides how many tiles a tileset has, not its stale count") {
    const TempFolder folder;
    folder.write("art/sheet.png", png_header(36, 19));
    folder.write("art/set.tsx", R"(<tileset tilewidth="16" tileheight="16" margin="1" spacing="2" columns="9"
        tilecount="81"><image source="sheet.png" width="999"/></tileset>)");
    const auto file =
        folder.write("maps/m.tmx", TestMap{.extra = R"(<tileset firstgid="20" source="..\art\set.tsx"/>)"}.text());
    const TmxMap map = read_level({file}, shipped_folders()).map;
    CHECK(map.tiles.tilesets.at(1).count == 2);
    CHECK(map.tiles.tilesets.at(1).cut(1).part == Rect{19, 1, 16, 16});
    CHECK(map.files.contains("../art/sheet.png"));
}

TEST_CASE("other orientations get a message that says so") {
    check_refused(R"(<map orientation="isometric"/>)", "test.tmx:1: error: 'isometric' maps are not supported");
}

TEST_CASE("each limit is refused by name, and nothing more is read") {
    const auto infinite = [](const std::string& chunks) {
        return map_text(1, 1, data_layer(R"(encoding="csv")", chunks), R"(infinite="1")");
    };
    const auto chunk_at = [](int x) { return fmt::format(R"(<chunk x="{}" y="0" width="1" height="1">1</chunk>)", x); };
    check_refused(map_text(1025, 1, ""), "the map is 1025x1, over the limit of 1024x1024 cells");
    check_refused(infinite(R"(<chunk width="99999999999" height="9"/>)"), "over the limit of 1024x1024 cells");
    check_refused(infinite(chunk_at(-1) + chunk_at(1023)), "spread over 1025x1, over the limit of 1024x1024 cells");
    check_refused(infinite(chunk_at(2'000'000)), "over the limit of 100000 cells from the origin");
    check_refused(map_text(1, 1, "<group>" + repeated_text("<layer/>", 65) + "</group>"), "limit of 64 layers");
    check_refused(map_text(1, 1, "<objectgroup>" + repeated_text("<object/>", 10'001) + "</objectgroup>"),
                  "limit of 10,000 objects");
    check_refused(map_text(101, 100, data_layer(R"(encoding="csv")", repeated_text("15,", 10'100))),
                  "limit of 10,000 objects");
    check_refused(map_text(1, 1, packed_layer("zstd", compress_zstd(std::string(max_file_size + 4, '\0')))),
                  "size limit of 64 MiB");
    const std::string image =
        fmt::format(R"(<image><data encoding="base64">{}</data></image>)", to_base64(png_header(8193, 4)));
    check_refused(map_text(1, 1, R"(<tileset firstgid="20" tilewidth="4" tileheight="4">)" + image + "</tileset>"),
                  "limit of 8192 px a side");
}

TEST_CASE("a map may have as many layers and objects as the limits say") {
    const std::string objects = "<objectgroup>" + repeated_text("<object/>", max_objects) + "</objectgroup>";
    const TestMap map{.extra = repeated_text("<layer/>", max_layers - 2) + objects};
    CHECK(read_map_text(map.text()).problems.first_error() == nullptr);
}

TEST_CASE("unpacking stops just past what was allowed") {
    const std::string zeros(200'000, '\0');
    CHECK(expand_zlib(compress_zlib(zeros), 100)->size() == 101);
    CHECK(expand_zstd(compress_zstd(zeros), 100)->size() == 101);
    CHECK(expand_zlib(compress_zlib(zeros), zeros.size()) == zeros);
    CHECK(expand_zstd(compress_zstd(zeros), zeros.size()) == zeros);
}

TEST_CASE("a template made from itself is refused") {
    const TempFolder folder;
    folder.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    const auto file =
        folder.write("m.tmx", TestMap{.extra = R"(<objectgroup><object template="loop.tx"/></objectgroup>)"}.text());
    CHECK(messages_of(read_level({file}, shipped_folders()).problems.all())
              .find("loop.tx:1: error: a template cannot be made from a template") != std::string::npos);
}

TEST_CASE("a damaged map is either read or reported, and whatever is read has its spawns on its ground") {
    const std::string whole = TestMap{{"1#Sb", "~oF2"},
                                      {" =. ", "    "},
                                      packed_layer("zlib", compress_zlib(std::string(32, '\0'))) +
                                          object_text("pickup", {2, 0}, {{"item", "heart"}})}
                                  .text();
    std::mt19937 random{7};
    for (int attempt = 0; attempt < 400; ++attempt) {
        std::string text = whole;
        const std::size_t at = random() % text.size();
        const std::size_t length = random() % 4;
        const std::string_view scraps = "-9,0\n\"<99e9 ";
        text.replace(at, length, scraps.substr(random() % scraps.size(), 2));
        const LevelReading reading = read_map_text(text);
        INFO(text);
        if (const Problem* error = reading.problems.first_error())
            CHECK(error->line > 0);
        else
            for (const Spawn& spawn : reading.level.spawns)
                CHECK(reading.level.tile(spawn.spot.cell).has_footing(spawn.spot.plane));
    }
}

} // namespace two_swords
