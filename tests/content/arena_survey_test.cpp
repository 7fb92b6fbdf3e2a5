#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

#include <two_swords/content/arena_survey.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/content/towers.hpp>
#include <two_swords/text/text.hpp>

#include <map>

namespace two_swords {
namespace {

struct Surveyed {
    TempFolder home;
    Folders folders{home.path() / "player", home.path() / "game"};
    ArenaSurvey survey{folders};
    ArenaList list;

    Surveyed() {
        for (const std::string name : {"levels/two-swords.tsx", "levels/two-swords.png"})
            home.write("game/" + name, read_file(name));
        add("game/levels/glade.tmx", "Zinnia Glade");
        add("game/levels/quarry.tmx", "Quarry");
    }

    std::filesystem::path add(const std::string& file, const std::string& name,
                              const std::string& row = "1.F.2") const {
        return home.write(file, TestMap{.lower = {row}, .extra = properties_text({{"name", name}})}.text());
    }

    std::filesystem::path add_pack(std::initializer_list<const char*> names, const std::string& extra = "") const {
        Pack pack{"Cup"};
        for (const char* name : names)
            pack.levels.emplace_back(LevelSource::in_memory(name, TestMap{.extra = extra}.text())).packed =
                shared_files({});
        return home.write("player/levels/cup.pack", pack_to_text(pack, "cup"));
    }

    void read_slice() {
        if (auto news = survey.read_on()) list = std::move(*news);
    }

    void read_all() {
        for (survey.begin(); read_slice(), survey.files_left() > 0;) {
        }
    }

    std::string names() const {
        std::string text;
        for (const SharedEntry& entry : list.arenas)
            text += entry->name + (entry->playable() ? ", " : "!, ");
        return text;
    }
};

// Of the same size and time, so that only reading it would show the difference.
void spoil_unnoticed(const TempFolder& home, const std::filesystem::path& file) {
    const auto time = last_write_time(file);
    home.write(file, std::string(file_size(file), '?'));
    last_write_time(file, time);
}

} // namespace

TEST_CASE_METHOD(Surveyed,
                 "a survey gives the Glade first, then the installed levels, and at last the whole catalogue") {
    for (int number = 0; number < 200; ++number)
        add("player/levels/" + std::to_string(number) + ".tmx", "Yard " + std::to_string(number * 7 % 150));
    add("player/levels/quarry.tmx", "Deeper Quarry");
    home.write("player/levels/torn.tmx", "<map");
    add_pack({"z.tmx", "b.tmx"});

    survey.begin();
    read_slice();
    CHECK(names() == "Zinnia Glade, ");
    read_slice();
    CHECK(names() == "Zinnia Glade, Deeper Quarry, ");
    read_slice();
    CHECK(survey.files_left() > 0);

    read_all();
    const std::vector<CatalogueEntry> whole = list_arenas(folders);
    REQUIRE(list.arenas.size() == whole.size());
    for (std::size_t index = 0; index < whole.size(); ++index)
        REQUIRE(list.arenas[index]->source.file == whole[index].source.file);
}

TEST_CASE_METHOD(Surveyed, "a survey does not read again what is unchanged") {
    const auto map = add("player/levels/yard.tmx", "Yard");
    const auto pack = add_pack({"a.tmx"});
    read_all();
    const std::vector<SharedEntry> before = list.arenas;
    spoil_unnoticed(home, map);
    spoil_unnoticed(home, pack);
    add("player/levels/zoo.tmx", "Zoo");
    read_all();
    CHECK(names() == "Zinnia Glade, a, Quarry, Yard, Zoo, ");
    CHECK(std::equal(before.begin(), before.end(), list.arenas.begin()));
}

TEST_CASE_METHOD(Surveyed, "a survey sees a level change or go, and a file that it uses come or go") {
    add("player/levels/yard.tmx", "Yard");
    const auto quarry = add("player/levels/quarry.tmx", "Pit");
    read_all();
    add("player/levels/yard.tmx", "Backyard");
    remove(quarry);
    read_all();
    CHECK(names() == "Zinnia Glade, Backyard, Quarry, ");

    std::string without_springs = read_file("levels/two-swords.tsx");
    const std::string_view spring = R"( type="fairy_spring")";
    without_springs.erase(without_springs.find(spring), spring.size());
    const auto tileset = home.write("player/levels/two-swords.tsx", without_springs);
    read_all();
    CHECK_FALSE(list.arenas.at(1)->has_spring);
    remove(tileset);
    read_all();
    CHECK(list.arenas.at(1)->has_spring);
}

TEST_CASE_METHOD(Surveyed, "every arena that will do is drawn as often as the next, loose or packed, listed or not") {
    add("player/levels/quarry.tmx", "Deeper Quarry");
    add("player/levels/dry.tmx", "Dry", "1...2");
    home.write("player/levels/glade.tmx", "<map");
    add_pack({"a.tmx", "b.tmx", "c.tmx"});
    read_all();

    std::map<std::string, int> draws;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const std::string name = draw_arena(folders, {seed}, {.spring = true}, list).value().level->name;
        if (seed < 10) CHECK(draw_arena(folders, {seed}, {.spring = true}, {}).value().entry->name == name);
        ++draws[name];
    }
    CHECK(draws.size() == 5);
    for (const char* name : {"Zinnia Glade", "Deeper Quarry", "a", "b", "c"})
        CHECK(std::abs(draws[name] - 60) < 21); // Three standard deviations.
}

TEST_CASE_METHOD(Surveyed, "nothing is drawn where no arena will do") {
    add("game/levels/glade.tmx", "Dry", "1...2");
    home.write("game/levels/quarry.tmx", "<map");
    CHECK_FALSE(draw_arena(folders, {1}, {.spring = true}, {}));
    CHECK(draw_arena(folders, {1}, {}, {}));
}

TEST_CASE_METHOD(Surveyed, "the list of towers does not read a pack again until it changes") {
    const std::string floor = properties_text({{"mode", "tower"}});
    const auto pack = add_pack({"1.tmx"}, floor);
    KnownPacks known;
    REQUIRE(list_towers(folders, known).size() == 1);
    spoil_unnoticed(home, pack);
    CHECK(list_towers(folders, known).size() == 1);
    add_pack({"1.tmx", "2.tmx"}, floor);
    CHECK(list_towers(folders, known).at(0).sources.size() == 2);
}

} // namespace two_swords
