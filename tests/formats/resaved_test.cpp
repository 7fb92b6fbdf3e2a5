// Every kind of file that people edit reads the same after another editor has saved it.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "support/resaved.hpp"

#include <two_swords/content/pack.hpp>
#include <two_swords/content/rules_file.hpp>
#include <two_swords/replay/script.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/world/tower/floor.hpp>

namespace two_swords {
namespace {

// `is_same` takes the bytes.
template <typename IsSame>
void check_resavings(const Resavings& resavings, IsSame is_same) {
    for (const auto& [how, bytes] : resavings) {
        INFO(how);
        CHECK(is_same(bytes));
    }
}

} // namespace

TEST_CASE("the rules read the same however they were saved") {
    const std::string text = read_file(GENERATE("tests/formats/samples/rules-1.xml", "assets/rules.xml"));
    const auto read = [](const std::string& bytes) {
        Tuning rules = parse_rules(bytes, "rules.xml", "assets/rules.xml");
        // The attribute `name` is free text only on a variant.
        for (Variant& variant : rules.variants)
            variant.name = lower_case(variant.name);
        return rules;
    };
    const Tuning rules = read(text);
    check_resavings(xml_resavings_of(text, {"epithet", "gift", "help"}),
                    [&](const std::string& bytes) { return read(bytes) == rules; });
}

TEST_CASE("a script reads the same however it was saved") {
    const std::string text = read_file("tests/replays/workshop.script");
    Resavings resavings = resavings_of(text);
    resavings["tabs"] = with_each_replaced(text, " ", "\t");
    std::ranges::transform(text, std::back_inserter(resavings["capitals"]), in_capitals);
    check_resavings(resavings,
                    [&](const std::string& bytes) { return parse_script(bytes, "a") == parse_script(text, "a"); });
}

TEST_CASE("settings, profiles, a war, climbs and a tournament read the same however they were saved") {
    const std::string kind = GENERATE("settings", "profiles", "war", "climbs", "tournament");
    const std::string text = read_file("tests/formats/samples/" + kind + "-1.xml");
    const TempFolder plain;
    plain.write(kind + ".xml", text);
    Storage expected{plain.path()};

    std::vector<std::string> free_text{"name", "model", "arena", "loser", "climber", "tower"};
    if (kind == "profiles") free_text.emplace_back("winner");
    if (kind == "climbs") std::erase(free_text, "name");
    INFO(kind);
    check_resavings(xml_resavings_of(text, free_text), [&](const std::string& bytes) {
        const TempFolder folder;
        folder.write("settings.xml", "<settings/>");
        folder.write(kind + ".xml", bytes);
        Storage storage{folder.path()};
        return storage.take_messages().empty() && storage.settings() == expected.settings() &&
               storage.records() == expected.records() && storage.war() == expected.war() &&
               storage.climbs() == expected.climbs() && storage.tournament() == expected.tournament();
    });
}

TEST_CASE("a saved file keeps the letter case of its names, and takes a new value in the old one's place") {
    const TempFolder folder;
    const auto file = folder.write("settings.xml", R"(<Settings Version="1"><Sound Music="10" myMod="A"/></Settings>)");
    Storage storage{folder.path()};
    storage.settings().options.music_volume = 30;
    storage.save();
    CHECK(read_file(file).find(R"(<Sound Music="30" myMod="A")") != std::string::npos);
    CHECK(Storage{folder.path()}.settings().options.music_volume == 30);
}

TEST_CASE("a map, a tileset and a template each read the same however they were saved") {
    const TempFolder folder;
    const Resavings files{
        {"two-swords.tsx", read_file("levels/two-swords.tsx")},
        {"templates/spawn-1.tx", read_file("levels/templates/spawn-1.tx")},
        {"map.tmx", TestMap{{"..#S", "~bF2"},
                            {},
                            R"(<objectgroup><object template="templates/spawn-1.tx" x="0" y="16"/></objectgroup>)" +
                                object_text("pickup", {1, 0}, {{"item", "heart"}})}
                        .text()}};
    for (const auto& [name, text] : files)
        folder.write(name, text);
    const auto load = [&] { return load_level({folder.path() / "map.tmx"}, shipped_folders()); };
    const Level level = load();
    REQUIRE(level.spawns[Participant::one].facing == Direction::right);

    for (const auto& file : files) {
        INFO(file.first);
        check_resavings(xml_resavings_of(file.second, {}), [&](const std::string& bytes) {
            folder.write(file.first, bytes);
            return play_the_same(load(), level);
        });
    }
}

TEST_CASE("a floor reads the same however it was saved") {
    const std::string text = read_file("tools/fuzz/seeds/floor.tmx");
    const auto objects_in = [](const std::string& bytes) {
        std::string all;
        const Level level = load_level(LevelSource::in_memory("floor.tmx", bytes), shipped_folders());
        for (const FloorObject& object : level.floor->objects) {
            all.append(name_of(object.kind)).append(object.name);
            for (const auto& [name, value] : object.properties)
                all.append(name).append(name == "text" || name == "title" || name == "thanks" ? lower_case(value)
                                                                                              : value);
        }
        return all;
    };
    const std::string expected = objects_in(text);
    check_resavings(xml_resavings_of(text, {}),
                    [&](const std::string& bytes) { return objects_in(bytes) == expected; });
}

TEST_CASE("a pack reads the same however it was saved, and is known whatever it is called") {
    const std::string text = read_file("tests/formats/samples/cup-1.pack");
    const LevelSource expected = parse_pack(text, "cup.pack").levels.back();
    const TempFolder folder;
    check_resavings(xml_resavings_of(text, {"name"}), [&](const std::string& bytes) {
        const LevelSource last = levels_in(folder.write("cup.txt", bytes)).back();
        return last.bytes && *last.bytes == *expected.bytes && last.packed->size() == expected.packed->size();
    });
}

} // namespace two_swords
