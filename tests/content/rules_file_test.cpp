#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <set>

using namespace two_swords;

namespace {

// The shipped rules with everything from `from` up to `until` replaced.
struct EditedRules {
    std::string text = read_file("assets/rules.xml");
    int line = 0;

    EditedRules(std::string_view from, std::string_view until, std::string_view replacement) {
        const std::size_t start = text.find(from);
        REQUIRE(start != std::string::npos);
        line = 1 + static_cast<int>(std::ranges::count(text.substr(0, start), '\n'));
        text.replace(start, text.find(until, start) - start, replacement);
    }
};

} // namespace

TEST_CASE("the rules file gives numbers, heroes, loot, prices and variants") {
    const Tuning tuning = load_rules("tests/formats/samples/rules-1.xml", "assets/rules.xml");
    CHECK(tuning.walk_speed == 3_px / 2);
    CHECK(tuning.fuse_ticks == 240);
    CHECK(tuning.heroes[HeroId::blue].speed_percent == 125);
    CHECK(tuning.heroes[HeroId::red].speed_percent == 100);
    CHECK(tuning.heroes[HeroId::red].epithet == "Furious");
    CHECK(tuning.loot[LootTable::rock][Loot::gem_5] == 50);
    CHECK(tuning.prices[Ware::bow] == 40);
    CHECK(with_variants(tuning, {"sudden_death"}).start_hearts == 1);
}

TEST_CASE("the variants of a version 1 file have its numbers, and the shipped words and icons") {
    std::string text = read_file("tests/formats/samples/rules-1.xml");
    text.replace(text.rfind("\"30\""), 4, "\"31\"");
    const Tuning tuning = parse_rules(text, "rules.xml", "assets/rules.xml");
    const Variant swarm{"swarm",           "Swarm", "The springs pour out strays, and chains grow long.",
                        VariantIcon::star, {},      {{"max_strays_percent", 400}, {"spring_ticks", 31}}};
    CHECK(std::ranges::count(tuning.variants, "Sudden Death", &Variant::name) == 1);
    CHECK(std::ranges::count(tuning.variants, "Fully Armed", &Variant::name) == 1);
    CHECK(std::ranges::count(tuning.variants, swarm) == 1);
}

TEST_CASE("a player's rules change what they name, and the rest is as shipped") {
    const Tuning shipped = load_rules("assets/rules.xml");
    CHECK(parse_rules("<rules/>", "rules.xml", "assets/rules.xml") == shipped);

    const Tuning own = load_rules("tests/formats/samples/rules-2.xml", "assets/rules.xml");
    CHECK(own.blast_damage == 20);
    CHECK(own.status_ticks[Status::mad] == 300);
    CHECK(own.status_ticks[Status::cursed] == shipped.status_ticks[Status::cursed]);
    CHECK(own.start_items[Item::bracer] == 1);
    CHECK(own.heroes[HeroId::red].fury == 3);
    CHECK(own.heroes[HeroId::green].speed_percent == 110);
    CHECK(own.heroes[HeroId::blue].speed_percent == shipped.heroes[HeroId::blue].speed_percent);
    CHECK(own.loot[LootTable::bush][Loot::gem_1] == 0);
    CHECK(own.loot[LootTable::rock] == shipped.loot[LootTable::rock]);
    CHECK(own.enemies[EnemyKind::slime].health == 9);
    CHECK(own.enemies[EnemyKind::guard] == shipped.enemies[EnemyKind::guard]);
    CHECK(own.prices[Ware::bow] == 5);
    CHECK(own.prices[Ware::flask] == shipped.prices[Ware::flask]);
    CHECK(with_variants(own, {"swarm"}).spring_ticks == 10);
    CHECK(with_variants(own, {"swarm"}).max_strays_percent == own.max_strays_percent);
}

TEST_CASE("a row of a hero or an enemy need give only what it changes") {
    Tuning expected = load_rules("assets/rules.xml");
    expected.heroes[HeroId::blue].fury = 2;
    expected.enemies[EnemyKind::boar].health = 30;
    CHECK(parse_rules("<rules><heroes><hero id='blue'><set name='fury' value='2'/></hero></heroes>"
                      "<enemy kind='boar' health='30'/></rules>",
                      "rules.xml", "assets/rules.xml") == expected);
}

TEST_CASE("a misspelt attribute is refused, and a note beside a full row is not") {
    const auto parsed = [](const std::string& text) { return parse_rules(text, "rules.xml", "assets/rules.xml"); };
    const std::string misspelt = GENERATE("<rules verison='1'/>", "<rules><enemy kind='boar' helth='30'/></rules>",
                                          "<rules><heroes><hero id='red' epitet='Cross'/></heroes></rules>",
                                          "<rules><variant id='swarm' nmae='Bees'/></rules>");
    CHECK_THROWS_WITH(parsed(misspelt), Catch::Contains("rules.xml:1: error: unknown attribute"));
    CHECK_NOTHROW(parsed("<rules version='1' by='me'><variant id='swarm' note='mine'/></rules>"));
}

TEST_CASE("a file lies over the rules of the version that it names, or else the latest") {
    const TempFolder installed;
    const auto shipped = installed.write("rules.xml", read_file("assets/rules.xml"));
    installed.write("earlier-rules/1.xml", "<rules version='1'><set name='fuse_ticks' value='77'/></rules>");
    const Tuning old = parse_rules("<rules version='1'><set name='blast_damage' value='20'/></rules>", "r", shipped);
    CHECK(old.fuse_ticks == 77);
    CHECK(old.blast_damage == 20);
    CHECK(old.rules_version == 1);
    CHECK(parse_rules("<rules/>", "r", shipped).fuse_ticks == 240);
}

TEST_CASE("an empty file of version 1 gives the rules as they were released") {
    CHECK(parse_rules("<rules version='1'/>", "rules.xml", "assets/rules.xml") ==
          load_rules("tests/formats/samples/rules-1.xml", "assets/rules.xml"));
}

TEST_CASE("the data folder's rules are used if they are sound, and otherwise complained of") {
    const TempFolder data;
    const Tuning usual = load_rules("assets/rules.xml");
    Folders folders = shipped_folders(data.path());
    folders.refused = std::make_shared<RefusedOverrides>();
    const auto house = [&] { return load_house_rules(folders); };
    CHECK_FALSE(house().are_changed);

    const auto file = data.write("assets/rules.xml", read_file("assets/rules.xml"));
    CHECK_FALSE(house().are_changed);
    data.write("assets/rules.xml", "<rules version='1'><set name='blast_damage' value='20'/></rules>");
    CHECK(house().are_changed);
    CHECK(house().tuning.blast_damage == 20);
    CHECK(folders.refused->take_messages().empty());

    std::string complaint;
    remove(file);
    SECTION("a slip") {
        data.write("assets/rules.xml", "<rules>\n<set name='blast_damag' value='20'/></rules>");
        complaint = ", line 2: unknown name 'blast_damag'; did you mean 'blast_damage'?";
    }
    SECTION("a pipe") {
        REQUIRE(mkfifo(file.c_str(), 0600) == 0);
        complaint = ": this is not an ordinary file.";
    }
    SECTION("a link to nothing") {
        create_symlink("gone.xml", file);
        complaint = ": there is no such file.";
    }
    CHECK(house().tuning == usual);
    CHECK(folders.refused->take_messages() ==
          std::vector{"Your assets/rules.xml" + complaint + " The game's own is used instead."});
    CHECK_FALSE(house().are_changed);
}

TEST_CASE("a new variant is one row of a rules file") {
    const Tuning own = load_rules("tests/formats/samples/rules-2.xml", "assets/rules.xml");
    const Variant& archery = own.variants.back();
    CHECK(archery.name == "Archery");
    CHECK(archery.help == "A bow each, and arrows are cheap.");
    CHECK(archery.icon == VariantIcon::bow);
    const Tuning varied = with_variants(own, {"archery"});
    CHECK(varied.arrow_speed == 15_px / 2);
    CHECK(varied.prices[Ware::arrows] == 1);
    CHECK(with_variants(own, {"long_forgotten"}) == own);
}

TEST_CASE("no two numbers of the rules share a name") {
    Tuning tuning;
    std::set<std::string> names;
    for (const NamedNumber& number : numbers_of(tuning)) {
        INFO(number.name());
        CHECK(names.insert(number.name()).second);
    }
}

TEST_CASE("a bad value in the rules is refused with its line and cause") {
    const auto [from, until, replacement, cause] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"name=\"walk_speed", "/>", "name='walk_speed' value='-1'",
         "walk_speed must be a number from 1 to 4, not '-1'"},
        {"name=\"walk_speed", "/>", "name='walk_speed' value='1,5'", "not '1,5'"},
        {"name=\"fuse_ticks", "/>", "name='fuse_ticks' value='2.5'", "fuse_ticks must be a whole number"},
        {"name=\"fuse_ticks", "/>", "name='fuse_ticks' value='nan'", "not 'nan'"},
        {"name=\"fuse_ticks", "/>", "name='fuse_ticks'", "needs the attribute 'value'"},
        {"name=\"fuse_ticks", "/>", "name='fuse_tocks' value='2'", "unknown name 'fuse_tocks'"},
        {"name=\"fuse_ticks", "/>", "name='walk_speed' value='2'", "walk_speed is set twice"},
        {"<set name=\"fuse_ticks", "/>", "<sit", "unknown element 'sit'"},
        {"id=\"red", " epithet", "id='pink'", "unknown id 'pink'"},
        {"item=\"gem_1", "/>", "item='gem_2' weight='1'", "unknown item 'gem_2'"},
        {"item=\"gem_1", "/>", "item='gem_1' weight='-4'", "weight must be a whole number from 0"},
        {"<loot table=\"rock", "</loot>", "<loot table='rock'><drop item='heart' weight='0'/>", "all zero"},
        {"<loot table=\"mystery", "</loot>", "<loot table='mystery'><drop item='mystery' weight='1'/>",
         "cannot hold another"},
        {"<variant id=\"swarm", ">", "<variant id='a/b' name='A'", "a variant's id must be 1 to 32 letters"},
        {"<variant id=\"swarm", ">", "<variant id='storm'", "the variant 'storm' needs a name"},
        {"<variant id=\"swarm", ">", "<variant id='storm' name='A' icon='cloud'", "unknown icon 'cloud'; use one of"},
        {"<variant id=\"swarm", ">", "<variant id='Fully Armed'", "there is already a <variant id=\"fully_armed\">"},
        {"<rules", ">", "<rules version='3'", "newer version"},
    }));
    CAPTURE(replacement);
    const EditedRules edited{from, until, replacement};
    try {
        parse_rules(edited.text, "rules.xml");
        FAIL("the rules were accepted");
    } catch (const FileError& error) {
        CAPTURE(error.cause());
        CHECK(error.line() == edited.line);
        CHECK(error.cause().find(cause) != std::string::npos);
    }
}

TEST_CASE("whatever is left out of the shipped rules is named") {
    const auto [from, until, missing] = GENERATE(table<std::string, std::string, std::string>({
        {"<set name=\"fuse_ticks", "\n", "<set name=\"fuse_ticks\">"},
        {"<set name=\"mad_ticks", "\n", "<set name=\"mad_ticks\">"},
        {"<price ware=\"flask", "\n", "<price ware=\"flask\">"},
        {"<enemy kind=\"slime", "<enemy kind=\"guard", "<enemy kind=\"slime\">"},
    }));
    CHECK_THROWS_WITH(parse_rules(EditedRules{from, until, ""}.text, "r"), "r:8: error: <rules> has no " + missing);
}

TEST_CASE("the variant classic is the rules as first released, but for the numbers that a player has changed") {
    const auto without_variants = [](Tuning tuning) {
        tuning.variants.clear();
        return tuning;
    };
    const Tuning released = load_rules("tests/formats/samples/rules-1.xml", "assets/rules.xml");
    CHECK(without_variants(with_variants(load_rules("assets/rules.xml"), {"classic"})) == without_variants(released));

    const Tuning own =
        parse_rules(R"(<rules><set name="arrow_range" value="99"/></rules>)", "own.xml", "assets/rules.xml");
    CHECK(with_variants(own, {"classic"}).arrow_range == 99_px);
    CHECK(with_variants(own, {"classic"}).blade_ranks == 0);
}

TEST_CASE("a variant may set a hero's number or a loot weight") {
    const Tuning own = parse_rules(R"(<rules><variant id="mine" name="Mine"><set name="red_fury" value="7"/>
                                      <set name="bush_heart" value="70"/></variant></rules>)",
                                   "own.xml", "assets/rules.xml");
    CHECK(with_variants(own, {"mine"}).heroes[HeroId::red].fury == 7);
    CHECK(with_variants(own, {"mine"}).loot[LootTable::bush][Loot::heart] == 70);
}
