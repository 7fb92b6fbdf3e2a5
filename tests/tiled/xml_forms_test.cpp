// What XML allows and Tiled reads, though Tiled itself never writes it.
#include "support/catch.hpp"
#include "support/maps.hpp"

#include <two_swords/codec/encoding.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// The level's name, or the messages if there are any.
std::string name_in_map(const std::string& top, const std::string& name, const std::string& more = "") {
    const LevelReading reading = read_map_text(top + TestMap{.extra = properties_text({{"name", name}}) + more}.text());
    return reading.problems.all().empty() ? reading.level.name : messages_of(reading.problems.all());
}

std::string declaring(std::string_view encoding) {
    return fmt::format(R"(<?xml version="1.0" encoding='{}'?>)", encoding);
}

} // namespace

TEST_CASE("a map is read in the encoding that it declares") {
    CHECK(name_in_map(declaring("windows-1251"), "\xCF\xEE\xEB\xFF\xED\xE0") == "Поляна");
    CHECK(name_in_map(declaring("KOI8-R"), "\xF0\xCF\xCC\xD1\xCE\xC1") == "Поляна");
    CHECK(name_in_map(declaring("iso-8859-2"), "\xA3\xB1ka") == "Łąka");
    CHECK(name_in_map(declaring("Shift_JIS"), "\x91\x90\x8C\xB4\\") == "草原\\");
    CHECK(name_in_map(declaring("ISO-8859-1"), "\x80\xE9") == "€é");
}

TEST_CASE("a map that was saved again as UTF-8 is read as that, whatever it still declares") {
    CHECK(name_in_map(declaring("windows-1251"), "Поляна") == "Поляна");
}

TEST_CASE("a map in UTF-32 is read") {
    std::string wide{"\xFF\xFE\0\0", 4};
    for (const char letter : TestMap{.extra = properties_text({{"name", "Zo\xEB"}})}.text())
        wide += {letter, '\0', '\0', '\0'};
    CHECK(read_map_text(wide).level.name == "Zoë");
}

TEST_CASE("an encoding that is unknown, or that the text is not in, is named in a warning") {
    for (const char* encoding : {"runic-9", "Shift_JIS"})
        CHECK(name_in_map(declaring(encoding), "\x91\x20")
                  .starts_with(fmt::format("test.tmx:1: warning: the text cannot be read as '{}'", encoding)));
}

TEST_CASE("a processing instruction may be anywhere, and hold anything") {
    CHECK(name_in_map("<!-- a --><?xml-stylesheet href='a'?>", "<?kept?>", "<?note a > b &c; <d?>") == "<?kept?>");
    CHECK(name_in_map("", "a", "<?xml version='1.0'?>").find("must be whole, and come first") != std::string::npos);
}

TEST_CASE("the entities that a map declares stand for their text") {
    const std::string doctype =
        R"(<!DOCTYPE map [ <!-- it's ] --> <!ENTITY both "&me; &#38;amp; Bo"> <!ENTITY me 'A>"da"'>
        <!ENTITY far SYSTEM "LICENSE"> <!ENTITY named '<properties>
        <property name="author" value="&me;"/></properties>'> ]>)";
    CHECK(name_in_map(doctype, "&both;") == R"(A>"da" & Bo)");
    CHECK(read_map_text(doctype + TestMap{.extra = "&named;"}.text()).level.author == R"(A>"da")");
    CHECK(name_in_map(doctype, "&far;") == "&far;");
    CHECK(name_in_map(doctype, "a", "&named;" + object_text("sprite", {})).starts_with("test.tmx:8: warning"));
}

TEST_CASE("a DOCTYPE that is not closed as it should be does not swallow the map") {
    CHECK(name_in_map("<!DOCTYPE map [<!ENTITY me 'Ada'>]", "a") == "a");
    CHECK(name_in_map("<!DOCTYPE map [<!ENTITY me 'Ada'>", "a") == "a");
}

TEST_CASE("a bare & is itself, after an entity too") {
    CHECK(name_in_map("", "a &amp; b & c &d; e") == "a & b & c &d; e");
}

TEST_CASE("entities cannot make a file endless or huge") {
    CHECK(name_in_map("<!DOCTYPE map [<!ENTITY a '&a;'>]>", "&a;")
              .starts_with("test.tmx:6: error: broken XML: an entity names itself"));
    std::string doctype = fmt::format("<!DOCTYPE map [<!ENTITY e0 '{}'>", std::string(1000, 'a'));
    for (int level = 1; level < 12; ++level)
        doctype += fmt::format("<!ENTITY e{0} '&e{1};&e{1};&e{1};&e{1};'>", level, level - 1);
    CHECK(name_in_map(doctype + "]>", "&e11;").find("entities are over the limit of 1 MiB") != std::string::npos);
}

TEST_CASE("zstd data may be in several frames") {
    const std::string frames = compress_zstd("ab") + compress_zstd("") + compress_zstd(std::string(5000, 'c'));
    CHECK(expand_zstd(frames, 9000) == "ab" + std::string(5000, 'c'));
    CHECK(expand_zstd(frames, 100).value().size() == 101);
    CHECK(expand_zstd(compress_zstd("ab") + "padding", 9) == "ab");
}

} // namespace two_swords
