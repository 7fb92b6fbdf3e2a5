#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/maps.hpp"
#include "support/sketched_floor.hpp"

#include <two_swords/codec/zip.hpp>
#include <two_swords/content/pack.hpp>

namespace two_swords {
namespace {

struct Packer : Program {
    std::string pack = path("cup.pack");

    std::string path(const char* name) const { return (folder.path() / name).string(); }
    std::string arena(const char* file, const char* name) const {
        return write(file, TestMap{.extra = properties_text({{"name", name}})}.text());
    }
    std::string names_in_pack() const {
        std::string names;
        for (const LevelSource& level : load_pack(pack).levels)
            names += load_level(level, shipped_folders()).name + ' ';
        return names;
    }
    int count_files() const {
        return static_cast<int>(std::ranges::count_if(std::filesystem::recursive_directory_iterator{folder.path()},
                                                      [](const auto& entry) { return entry.is_regular_file(); }));
    }
};

} // namespace

TEST_CASE_METHOD(Packer, "a pack is a ZIP file that holds no path of its author's machine") {
    REQUIRE(run({"level", "new", path("deep/down/a.tmx")}).status == exit_success);
    REQUIRE(run({"level", "pack", path("deep/down/a.tmx"), "-o", pack}).status == exit_success);
    const std::string installed = std::filesystem::current_path().filename().string() + "/levels";
    for (const ZipEntry& entry : read_zip(read_file(pack), pack, max_file_size)) {
        INFO(entry.name);
        CHECK_FALSE(mentions(entry.name, "/"));
        CHECK_FALSE(mentions(entry.bytes, installed));
        CHECK_FALSE(mentions(entry.bytes, folder.path().filename().string()));
    }
    CHECK(run({"level", "check", pack}).status == exit_success);
}

TEST_CASE_METHOD(Packer, "a pack is listed, and updated a level at a time") {
    REQUIRE(run({"level", "pack", arena("a.tmx", "A"), arena("One: b.tmx", "B"), "-o", pack, "--name", "Cup"}).status ==
            exit_success);
    CHECK(run({"level", "list", pack}).out == "Cup\na  A  5x1, an arena for 2\nOne: b  B  5x1, an arena for 2\n");

    run({"level", "pack", arena("a.tmx", "New"), arena("c.tmx", "C"), "-o", pack, "--update"});
    CHECK(names_in_pack() == "New B C ");
    run({"level", "pack", "-o", pack, "--update", "--remove", "One: b"});
    CHECK(names_in_pack() == "New C ");
    CHECK(load_pack(pack).name == "Cup");

    CHECK(run({"level", "pack", write("a.tmx", "<map"), "-o", pack, "--update"}).status == exit_bad_file);
    CHECK(names_in_pack() == "New C ");
}

TEST_CASE_METHOD(Packer, "a pack that is written over is kept, if it had levels that the new one lacks") {
    run({"level", "pack", arena("a.tmx", "A"), "-o", pack});
    CHECK(run({"level", "pack", arena("a.tmx", "Newer"), "-o", pack}).err.empty());
    const std::string old = read_file(pack);
    CHECK(mentions(run({"level", "pack", arena("b.tmx", "B"), "-o", pack}).err, "is kept as 'cup.pack.bak'"));
    CHECK((read_file(pack + ".bak") == old));
    CHECK(names_in_pack() == "B ");
}

TEST_CASE_METHOD(Packer, "a pack of either version unpacks to levels that look as they did, and packs again") {
    const std::string sample = GENERATE("tests/formats/samples/cup-1.pack", "tests/formats/samples/mod-2.pack");
    REQUIRE(run({"level", "unpack", sample, "-o", path("out")}).status == exit_success);
    REQUIRE(run({"level", "pack", path("out"), "-o", pack}).status == exit_success);
    CHECK(load_pack(pack).name == load_pack(sample).name);

    const auto picture_of = [&](const std::filesystem::path& level) {
        REQUIRE(run({"level", "render", level.string(), "-o", path("level.png")}).status == exit_success);
        return read_file(path("level.png"));
    };
    for (const LevelSource& level : load_pack(sample).levels) {
        const std::string expected = picture_of(level.file);
        CHECK((picture_of(path("out") / level.file.filename()) == expected));
        CHECK((picture_of(pack / level.file.filename()) == expected));
    }
}

TEST_CASE_METHOD(Packer, "unpacking overwrites nothing, and then writes nothing at all") {
    const std::string mine = write("out/rules.xml", "mine");
    const Outcome outcome = run({"level", "unpack", "tests/formats/samples/mod-2.pack", "-o", path("out")});
    CHECK(outcome.status == exit_bad_file);
    CHECK(mentions(outcome.err, "rules.xml"));
    CHECK(read_file(mine) == "mine");
    CHECK(count_files() == 1);
}

TEST_CASE_METHOD(Packer, "a pack with a name that leads outside it is refused") {
    const std::string name =
        GENERATE_REF(as<std::string>{}, "../x.txt", "a/../../x.txt", "..\\x.txt", "C:/x.txt", "/x.txt");
    write("cup.pack", write_zip({{"a.tmx", TestMap{}.text()}, {name, "x"}}));
    CHECK(mentions(run({"level", "unpack", pack, "-o", path("out/in")}).err, "stays inside the pack"));
    CHECK(count_files() == 1);
}

TEST_CASE_METHOD(Packer, "unpacking follows no link out of its folder") {
    write("cup.pack", write_zip({{"a.tmx", TestMap{}.text()}, {"art/x.txt", "x"}}));
    create_directories(folder.path() / "out");
    create_directories(folder.path() / "elsewhere");
    create_directory_symlink(folder.path() / "elsewhere", folder.path() / "out/art");
    CHECK(run({"level", "unpack", pack, "-o", path("out")}).status == exit_bad_file);
    CHECK(count_files() == 1);
}

TEST_CASE_METHOD(Packer, "a folder that was zipped by hand is a pack") {
    pack = write(
        "Cup.zip",
        write_zip({{"cup/b.tmx", TestMap{}.text()}, {"cup/a.tmx", TestMap{}.text()}, {"__MACOSX/cup/._a.tmx", "x"}}));
    CHECK(names_in_pack() == "a b ");
}

TEST_CASE_METHOD(Packer, "a ZIP file that is cut short or expands past the limit is refused") {
    const std::string whole = read_file("tests/formats/samples/mod-2.pack");
    CHECK(mentions(run({"level", "check", write("cup.pack", whole.substr(0, whole.size() / 2))}).err, "damaged"));
    write("cup.pack", write_zip({{"a.tmx", std::string(max_file_size + 1, ' ')}}));
    CHECK(mentions(run({"level", "check", pack}).err, "64 MiB"));
}

TEST_CASE_METHOD(Packer,
                 "floors pack only with the floors that set their flags, and only in an order that can be climbed") {
    const auto below = write("1.tmx", SketchedFloor{{"1s.E"}, {{'s', {"switch", {{"sets", "bell"}}}}}}.text());
    const auto above = write("2.tmx", SketchedFloor{{"1.dE"}, {{'d', {"door", {{"flag", "bell"}}}}}}.text());
    CHECK(run({"level", "pack", above, "-o", pack}).status == exit_bad_file);
    CHECK(run({"level", "pack", above, below, "-o", pack}).status == exit_bad_file);
    CHECK(run({"level", "pack", below, above, "-o", pack}).status == exit_success);
    CHECK(run({"level", "check", pack}).status == exit_success);
}

TEST_CASE_METHOD(Packer, "somebody may ask for what lies on a later floor, unless a flag waits on their thanks") {
    const auto above = write("2.tmx", SketchedFloor{{"1s.E"}, {{'s', {"switch", {{"sets", "bell"}}}}}}.text());
    const auto packs_with = [&](const char* property) {
        const SketchedFloor below{{"n1.E"},
                                  {{'n', {"npc", {{"text", "Ring it."}, {"flag", "bell"}, {property, "x"}}}}}};
        return run({"level", "pack", write("1.tmx", below.text()), above, "-o", pack}).status == exit_success;
    };
    CHECK(packs_with("asks"));
    CHECK_FALSE(packs_with("sets"));
}

} // namespace two_swords
