// Files made to hang the game, fill its memory or get past it to the disk or the terminal.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/codec/encoding.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/saves/storage.hpp>

#include <fmt/format.h>
#include <sys/stat.h>

namespace two_swords {
namespace {

using namespace std::string_literals;

// {0} counts up.
std::string numbered_copies(std::string_view pattern, int count) {
    std::string all;
    for (int number = 0; number < count; ++number)
        all += fmt::format(fmt::runtime(pattern), number);
    return all;
}

template <typename Read>
std::string refusal_of(Read read) {
    try {
        read();
        return "";
    } catch (const FileError& error) {
        return error.what();
    }
}

std::string refusal_of_map_with(const std::string& extra) {
    return refusal_of([&] { read_map_text(TestMap{.extra = extra}.text()).problems.throw_if_errors(); });
}

std::string refusal_of_map_using(const std::string& tileset) {
    return refusal_of_map_with("<tileset firstgid='40' source='" + tileset +
                               "'/><objectgroup><object gid='40'/></objectgroup>");
}

std::string refusal_of_pack(const std::string& levels, const std::string& map) {
    const std::string text =
        fmt::format(R"(<two-swords-pack version="1" name="a">{}<content>{}</content></two-swords-pack>)", levels,
                    to_base64(compress_zlib(map)));
    return refusal_of([&] { parse_pack(text, "a.pack"); });
}

auto says(const std::string& words) {
    return Catch::Matchers::Predicate<std::string>(
        [=](const std::string& message) { return message.find(words) != std::string::npos; }, "says " + words);
}

} // namespace

TEST_CASE("XML that the parser would take hours over, or misread, is refused with its line") {
    CHECK_THAT(refusal_of_map_with("<a" + numbered_copies(" a{0}='>'", 501) + "/>"),
               says(":6: error: a tag is over the limit of 500"));
    CHECK(refusal_of_map_with("<a" + numbered_copies(" a{0}=''", 500) + "/>").empty());
    CHECK_THAT(refusal_of_map_with(numbered_copies("<group>", 1000)), says("nested too deeply"));
    for (const std::string bad : {"&#&#", "&#0;", "&#xd800;", "&#x110000;", "&#99999999999;", "&#x;", "&#65"}) {
        INFO(bad);
        CHECK_THAT(refusal_of_map_with("<a b='" + bad + "'/>"), says(":6: error: broken XML: '&#"));
        CHECK_THAT(refusal_of_map_with("<a>" + bad + "</a>"), says("is not the number of a character"));
        CHECK(refusal_of_map_with(fmt::format("<!-- > ' {0} --><a><![CDATA[> \" {0}]]>&#233;&#xE9;</a>", bad)).empty());
    }
}

TEST_CASE("what follows the end of the root element is not dropped in silence") {
    for (const char* rest : {"</map>\n<layer/>text", "</map>\n", "</map>\n<map>"})
        CHECK_THAT(refusal_of_map_with(rest), says("error: broken XML: this comes after <map> has been closed"));
    CHECK(read_map_text("<!DOCTYPE map>" + TestMap{}.text().substr(TestMap{}.text().find("<map")) + "<!-- a -->")
              .problems.all()
              .empty());
}

TEST_CASE("a message is one line of printable text, whatever a file holds or is called") {
    const std::string message = refusal_of_map_using("a&#27;[2J&#10;&#x9b;b/{}%s%n.tsx");
    CHECK_THAT(message, says("put it at a?[2J??b/{}%s%n.tsx"));
    CHECK(FileError{"\x1b\xFF.tmx", 0, "a\rb"}.what() == "??.tmx: error: a?b"s);
}

TEST_CASE("a map cannot have one big thing read again for each of many cells") {
    const std::string tile = "<tile id='0' type='fairy_spring'><properties>" +
                             numbered_copies("<property name='p{0}'/>", 1000) + "</properties></tile>";
    CHECK_THAT(refusal_of_map_with("<tileset firstgid='40'>" + tile + "</tileset>"), says("over the limit of 32 KiB"));
    CHECK_THAT(refusal_of_map_with("<layer><data encoding='csv'>" +
                                   numbered_copies("<chunk width='1' height='1'>0</chunk>", 20'001) +
                                   "</data></layer>"),
               says("over the limit of 20,000 chunks"));
    CHECK_THAT(refusal_of_map_with(numbered_copies("<tileset firstgid='4{0}'/>", 17'000)),
               says("over the limit of 128 MiB"));
    CHECK_THAT(refusal_of_map_using(numbered_copies("a/", 600)), says("a path of at most 1024"));
    CHECK_THAT(refusal_of_map_with(properties_text({{"mode", "tower"}}) +
                                   object_text("key", {1, 0}, {{"flag", numbered_copies("a,", 2001)}})),
               says("keep it to 4000 letters"));
}

TEST_CASE("a damaged picture is not decoded again for every tile that names it") {
    const TempFolder folder;
    folder.write("big.png", png_header(8192, 8192));
    const std::string tiles = numbered_copies("<tile id='{0}'><image source='big.png'/></tile>", 50);
    const auto map = folder.write("a.tmx", map_text(1, 1, "<tileset firstgid='40'>" + tiles + "</tileset>"));
    int decodings = 0;
    read_level({map}, shipped_folders(), [&](std::string_view bytes, const std::filesystem::path& file) {
        if (file.filename() != "big.png") return size_from_header(bytes, file);
        ++decodings;
        throw FileError{file, 0, "damaged"};
    });
    CHECK(decodings == 1);
}

TEST_CASE("a picture cannot show one size here and another to its decoder") {
    const auto refusal = [](const std::string& bytes) { return refusal_of([&] { size_from_header(bytes, "a"); }); };
    const std::string small_screen = "GIF89a\x10\0\x10\0\x80\0\0rgbrgb!\xFE\x02,,\0"s;
    CHECK(size_from_header(small_screen + ",\0\0\0\0\x08\0\x19\0"s, "a") == Point{16, 25});
    CHECK_THAT(refusal(small_screen + ",\0\0\0\0\xFF\xFF\xFF\xFF"s), says("65535x65535, over the limit"));

    const std::string small_frame = "\xFF\xC0\0\x0B\x08\0\x10\0\x10\x01\x01\x11\0"s;
    const std::string huge_frame = "\xFF\xC0\0\x0B\x08\x70\0\x70\0\x01\x01\x11\0"s;
    CHECK(size_from_header("\xFF\xD8\xFF\xE0\0\x04__"s + small_frame, "a") == Point{16, 16});
    CHECK_THAT(refusal("\xFF\xD8\xFF\xD0\0\x0F"s + huge_frame), says("28672x28672, over the limit"));
    CHECK_THAT(refusal("\xFF\xD8"s + huge_frame + small_frame), says("damaged"));
    CHECK_THAT(refusal(png_header(16, 16).replace(12, 4, "abcd")), says("damaged"));
}

TEST_CASE("a small pack cannot hold hundreds of huge levels") {
    const std::string huge = map_text(1024, 1024, "");
    const std::string_view level = "<level name='{0}.tmx' content='1'/>";
    CHECK(refusal_of_pack(numbered_copies(level, 8), huge).empty());
    CHECK(refusal_of_pack(numbered_copies(level, 256), TestMap{}.text()).empty());
    CHECK_THAT(refusal_of_pack(numbered_copies(level, 256), huge), says("over the limit of 128 MiB in all"));
}

TEST_CASE("a level of a pack cannot be named so as to lie outside it") {
    for (const char* name : {"..", ".", "", "/a.tmx", "..\\a.tmx"})
        CHECK_THAT(refusal_of_pack(fmt::format("<level name='{}' content='1'/>", name), ""),
                   says("a level cannot be called"));
}

TEST_CASE("a pipe in place of a file is refused rather than waited on") {
    const TempFolder folder;
    for (const char* name : {"a.tmx", "a.tsx", "a.pack", "a.replay", "war.xml"})
        REQUIRE(mkfifo((folder.path() / name).c_str(), 0600) == 0);
    const auto refused = says("this is not an ordinary file");
    CHECK_THAT(refusal_of([&] { load_level(levels_in(folder.path() / "a.tmx").front(), {}); }), refused);
    CHECK_THAT(refusal_of_map_using((folder.path() / "a.tsx").string()), refused);
    CHECK_THAT(refusal_of([&] { levels_in(folder.path() / "a.pack"); }), refused);
    CHECK_THAT(refusal_of([&] { load_replay(folder.path() / "a.replay", {}); }), refused);
    CHECK_THAT(Storage{folder.path()}.take_messages().at(0), refused);
}

TEST_CASE("a link left where the temporary file goes is not written through") {
    const TempFolder folder;
    const auto other = folder.write("other", "kept");
    std::filesystem::create_symlink(other, folder.path() / "a.tmx.tmp");
    write_file(folder.path() / "a.tmx", "new");
    CHECK(read_file(other) == "kept");
    CHECK(read_file(folder.path() / "a.tmx") == "new");
}

TEST_CASE("a save of millions of entries is left alone, and a long or unprintable name in one is made fit to show") {
    const TempFolder folder;
    const std::string huge = "<profiles>" + std::string(4 << 20, ' ') + "</profiles>";
    const auto file = folder.write("profiles.xml", huge);
    folder.write("climbs.xml", fmt::format("<climbs><fame climber='a&#27;{}' tower='{}'/></climbs>",
                                           std::string(999, 'b'), std::string(4001, 'c')));
    Storage storage{folder.path()};
    const std::vector<std::string> messages = storage.take_messages();
    REQUIRE(messages.size() == 2);
    CHECK_THAT(messages[0], says("over the size limit of 4 MiB"));
    CHECK_THAT(messages[1], says("tower must be at most 4000 letters"));
    CHECK(storage.climbs().hall.at(0).climber == "a " + std::string(78, 'b'));
    storage.save_records([](Records& records) { records = {}; });
    CHECK(std::filesystem::file_size(file) == huge.size());
}

} // namespace two_swords
