#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/content/pack.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

Pack pack_of_one(const std::string& map) {
    Pack pack{"Cup", "Ann"};
    pack.levels.emplace_back(LevelSource::in_memory("one.tmx", map)).packed = shared_files({});
    return pack;
}

std::string error_of_changed_pack(std::string_view from, std::string_view to) {
    std::string text = pack_to_text(pack_of_one(TestMap{}.text()), "cup.pack");
    text.replace(text.find(from), from.size(), to);
    try {
        parse_pack(text, "cup.pack");
    } catch (const FileError& error) {
        return error.cause();
    }
    return "";
}

} // namespace

TEST_CASE("a pack of version 1 still reads, in order, with its own art") {
    const Pack pack = load_pack("tests/formats/samples/cup-1.pack");
    CHECK(pack.name == "Sample Cup");
    CHECK(pack.author == "Two Swords");
    REQUIRE(pack.levels.size() == 2);
    // With no installed game to fall back on.
    CHECK(load_level(pack.levels[0], {}).name == "Yard");
    CHECK(load_level(pack.levels[1], {}).art != nullptr);
}

TEST_CASE("a packed level cannot reach files outside its pack") {
    const TempFolder folder;
    const auto outside = folder.write("outside.tsx", "<tileset/>");
    const std::string map =
        TestMap{.extra = fmt::format(R"(<tileset firstgid="20" source="{}"/>)", outside.string())}.text();
    CHECK(read_map_text(map).problems.all().empty());
    const Pack pack = parse_pack(pack_to_text(pack_of_one(map), "cup.pack"), "cup.pack");
    CHECK(messages_of(read_level(pack.levels.at(0), shipped_folders()).problems.all())
              .find("the file 'outside.tsx' is missing") != std::string::npos);
}

TEST_CASE("a bad pack says what is wrong with it") {
    CHECK(error_of_changed_pack(R"(version="1" )", R"(version="3" )").starts_with("the pack is of version 3"));
    CHECK(error_of_changed_pack("<content>", "<content>AAAA").starts_with("the pack is damaged"));
    CHECK(error_of_changed_pack("one.tmx", "../one.tmx").starts_with("a level cannot be called '../one.tmx'"));
    CHECK(error_of_changed_pack(R"(content="1")", R"(content="2")").starts_with("content must be"));
    CHECK(error_of_changed_pack("<level", "<lever").starts_with("the pack has no levels"));
    CHECK(error_of_changed_pack("<level", R"(<level name="one.tmx" content="1"/><level)")
              .starts_with("two of the pack's levels"));
}

} // namespace two_swords
