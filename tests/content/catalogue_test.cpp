#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/text/text.hpp>

namespace two_swords {
namespace {

// A game with its own few levels, and a player's folder beside it.
struct LevelShelves {
    TempFolder home;
    Folders folders{home.path() / "player", home.path() / "game"};

    LevelShelves() {
        for (const std::string name : {"levels/two-swords.tsx", "levels/two-swords.png"})
            home.write("game/" + name, read_file(name));
        add("game", "glade", "Zinnia Glade");
        add("game", "quarry", "A Quarry");
    }

    void add(const std::string& shelf, const std::string& stem, const std::string& name) const {
        home.write(shelf + "/levels/" + stem + ".tmx", TestMap{.extra = properties_text({{"name", name}})}.text());
    }

    std::string stems() const {
        std::string text;
        for (const CatalogueEntry& entry : list_arenas(folders))
            text += entry.stem + (entry.playable() ? " " : "! ");
        return text;
    }

    std::string name_of_level(std::string_view argument) const {
        return load_level(find_level(argument, folders), folders).name;
    }
};

} // namespace

TEST_CASE("the glade is listed first and the other arenas by name, with what a menu shows") {
    const LevelShelves shelves;
    shelves.add("player", "a", "my yard");
    shelves.home.write("player/levels/._a.tmx", "left by an archiver");
    CHECK(shelves.stems() == "glade quarry a ");
    const CatalogueEntry entry = list_arenas(shelves.folders).back();
    CHECK(entry.name == "my yard");
    CHECK(Point{entry.width, entry.height} == Point{5, 1});
    CHECK(entry.has_spring);
}

TEST_CASE("an arena's description is listed on one line") {
    const LevelShelves shelves;
    shelves.home.write("player/levels/a.tmx",
                       TestMap{.extra = properties_text({{"Description", "Two&#10;bridges."}})}.text());
    CHECK(list_arenas(shelves.folders).at(1).description == "Two bridges.");
}

TEST_CASE("a bad level is listed with its error and hides no other, not even its namesake") {
    const LevelShelves shelves;
    shelves.home.write("player/levels/glade.tmx", "<map");
    shelves.home.write("player/levels/torn.pack", "<two-swords-pack");
    CHECK(shelves.stems() == "glade quarry glade! torn! ");
    CHECK(list_arenas(shelves.folders)[2].error.find("glade.tmx:1: error: broken XML") != std::string::npos);
    CHECK(shelves.name_of_level("glade") == "Zinnia Glade");
    CHECK_THROWS_AS(find_level("torn", shelves.folders), FileError);
}

TEST_CASE("a player's level replaces the installed one with its stem") {
    const LevelShelves shelves;
    shelves.add("player", "quarry", "Deeper Quarry");
    CHECK(shelves.stems() == "glade quarry ");
    CHECK(shelves.name_of_level("quarry") == "Deeper Quarry");
}

TEST_CASE("a level is found by path, stem or name, and by default is the first listed") {
    const LevelShelves shelves;
    shelves.add("elsewhere", "far", "Far Away");
    CHECK(shelves.name_of_level((shelves.home.path() / "elsewhere/levels/far.tmx").string()) == "Far Away");
    CHECK(shelves.name_of_level("QUARRY") == "A Quarry");
    CHECK(shelves.name_of_level("a quarry") == "A Quarry");
    CHECK(shelves.name_of_level("") == "Zinnia Glade");
    CHECK_THROWS_WITH(find_level("far", shelves.folders),
                      "far: error: there is no such file or level; `two-swords level list` names the levels");
}

TEST_CASE("a pack's levels are listed together and in order, whatever the pack's extension") {
    const LevelShelves shelves;
    Pack pack{"Cup", "Ann"};
    for (const char* name : {"z.tmx", "glade.tmx", "b.tmx"})
        pack.levels.emplace_back(LevelSource::in_memory(name, TestMap{}.text())).packed = shared_files({});
    shelves.home.write("player/levels/cup.levels", pack_to_text(pack, "cup"));
    CHECK(shelves.stems() == "glade quarry z cup/glade b ");
    CHECK(list_arenas(shelves.folders).back().pack == "Cup");
    CHECK(list_arenas(shelves.folders).back().author == "Ann");
    CHECK(shelves.name_of_level("cup/glade") == "glade");
    CHECK(shelves.name_of_level("b") == "b");
}

TEST_CASE("every shipped arena can be played") {
    const auto entries = list_arenas(shipped_folders());
    REQUIRE_FALSE(entries.empty());
    CHECK(entries.front().stem == "glade");
    for (const CatalogueEntry& entry : entries)
        CHECK(entry.error.empty());
}

} // namespace two_swords
