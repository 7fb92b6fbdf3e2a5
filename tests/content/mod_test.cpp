// Levels that bring rules of their own.
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "support/sketched_floor.hpp"

#include <two_swords/content/catalogue.hpp>
#include <two_swords/content/pack.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/world/mod.hpp>

namespace two_swords {
namespace {

Level sample_mod_level() {
    return load_level(load_pack("tests/formats/samples/mod-2.pack").levels.at(0), shipped_folders());
}

std::string messages_on_mod(const std::string& rules) {
    const TempFolder folder;
    folder.write("rules.xml", "<rules>\n" + rules + "</rules>");
    const auto map = folder.write("a.tmx", TestMap{.extra = properties_text({{"rules", "rules.xml"}})}.text());
    return messages_of(read_level({map}, shipped_folders()).problems.all());
}

} // namespace

TEST_CASE("a level's rules add heroes, enemies, variants and a theme to those that it is played by") {
    const Level level = sample_mod_level();
    const Tuning rules = rules_for(level, *shipped_rules(), {"big_bombs"});
    CHECK(rules.changed_by == "Sample Mod");
    CHECK(rules.blast_damage == 20);
    CHECK(rules.blast_radius == 64_px);
    CHECK(rules.new_enemies.at(0).id == "frost_guard");
    CHECK(level.theme == Theme::glade);
    CHECK(level.skin != Skin{});

    REQUIRE(rules.heroes.size() == count_of<StockHero> + 1);
    const HeroId teal = rules.heroes.at(count_of<StockHero>);
    CHECK(name_of(teal) == "teal");
    CHECK(rules.heroes[teal].speed_percent == 140);
    CHECK(rules.heroes[HeroId::blue] == shipped_rules()->heroes[HeroId::blue]);
}

TEST_CASE("a level with no rules changes none, and what a mod leaves alone follows the player's own") {
    Tuning own = *shipped_rules();
    own.fuse_ticks += 7;
    CHECK(rules_for(read_map_text(TestMap{}.text()).level, own) == own);
    CHECK(rules_for(sample_mod_level(), own).fuse_ticks == own.fuse_ticks);
}

TEST_CASE("a number that the map sets wins over its rules file and the variants") {
    const TempFolder folder;
    folder.write("r.xml", R"(<rules><set name="blast_damage" value="9"/>
        <variant id="v" name="V" icon="skull" help="H"><set name="blast_damage" value="10"/></variant></rules>)");
    const auto damage = [&](const char* own, const VariantIds& variants) {
        const TestMap map{.extra = properties_text({{"rules", "r.xml"}, {"rule.blast_damage", own}})};
        return rules_for(load_level({folder.write("a.tmx", map.text())}, shipped_folders()), *shipped_rules(), variants)
            .blast_damage;
    };
    CHECK(damage("", {}) == 9);
    CHECK(damage("", {"v"}) == 10);
    CHECK(damage("11", {"v"}) == 11);
}

TEST_CASE("a new kind of enemy fights by its own numbers, and a replay needs no mod to show it") {
    const TempFolder folder;
    const auto rules = folder.write("r.xml", R"(<rules><enemy kind="big_slime" base="slime" health="77"/></rules>)");
    const SketchedFloor floor{{"1.....sE"}, {{'s', {"enemy", {{"kind", "big_slime"}}}}}, {{"rules", "r.xml"}}};
    const Level level = load_level({folder.write("a.tmx", floor.text())}, shipped_folders());
    Setup setup{std::make_shared<const Level>(level),
                std::make_shared<const Tuning>(rules_for(level, *shipped_rules())), Mode::tower};
    setup.roster.resize(1);
    Match match{setup, {{Recorded{}}}};
    for (Ticks tick = 0; tick < 2_seconds; ++tick)
        match.advance({});
    CHECK(match.world().tower.enemies[0].body.health == 77);

    remove(rules);
    Playback playback{parse_replay(replay_to_bytes(match.recording(), "a.replay"), "a.replay", shipped_folders())};
    while (!playback.at_end())
        playback.advance();
    CHECK(state_hash(playback.world()) == state_hash(match.world()));
    CHECK(playback.world().tower.enemies[0].body.health == 77);
}

TEST_CASE("a replay remembers whose rules it was played by, and its new hero's skin") {
    const Recording recording = load_replay("tests/formats/samples/mod-2.replay", shipped_folders());
    const Tuning& rules = *recording.setup.tuning;
    CHECK(rules.changed_by == "Sample Mod");
    const HeroId hero = recording.setup.roster[Participant::one].loadout.hero;
    CHECK(name_of(hero) == "teal");
    CHECK(rules.heroes[hero].skin.mark() == hero.skin());
    CHECK(recording.setup.level->skin == sample_mod_level().skin);
}

TEST_CASE("a mistake in a mod names its file, line and cause") {
    const auto [rules, words] = GENERATE(table<std::string, std::string>(
        {{R"(<set name="blast_damag" value="1"/>)", "did you mean 'blast_damage'?"},
         {R"(<heroes><hero id="teal" base="mauve"/></heroes>)", "mauve"},
         {R"(<heroes><hero id="a" base="red" epithet="A" gift="A" fury="1"/></heroes>)", "unknown attribute 'fury'"},
         {R"(<heroes><hero id="a" base="red"><set name="speed" value="1"/></hero></heroes>)", "speed_percent"},
         {R"(<hero id="a" base="red"/>)", "put it in <heroes>"},
         {R"(<enemy kind="imp" base="slime" moves="sing"/>)", "unknown move 'sing'"},
         {R"(<theme id="a" base="glade"><recolour from="green" to="#000000"/></theme>)", "must be a colour"},
         {R"(<theme id="a" base="glade"><art of="glade" picture="a.png" cuts="a.xml"/></theme>)", "is missing"},
         {R"(<theme id="a" base="glade"/><theme id="a" base="ruins"/>)", "there is already a <theme>"}}));
    const std::string messages = messages_on_mod(rules);
    INFO(messages);
    CHECK(messages.find("rules.xml:2: error: ") != std::string::npos);
    CHECK(messages.find(words) != std::string::npos);
}

TEST_CASE("a bad mod is listed with its error") {
    const TempFolder data;
    data.write("levels/bad.tmx", TestMap{.extra = properties_text({{"rule.blast_damage", "lots"}})}.text());
    const auto arenas = list_arenas(shipped_folders(data.path()));
    const auto bad = std::ranges::find(arenas, "bad", &CatalogueEntry::stem);
    REQUIRE(bad != arenas.end());
    CHECK(bad->error.find("'lots'") != std::string::npos);
}

} // namespace two_swords
