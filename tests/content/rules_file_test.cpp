#include "support/catch.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <algorithm>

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
    const Tuning tuning = load_rules("tests/formats/samples/rules-1.xml");
    CHECK(tuning.walk_speed == 3_px / 2);
    CHECK(tuning.fuse_ticks == 240);
    CHECK(tuning.heroes[HeroId::blue].speed_percent == 125);
    CHECK(tuning.heroes[HeroId::red].speed_percent == 100);
    CHECK(tuning.heroes[HeroId::red].epithet == "Furious");
    CHECK(tuning.loot[LootTable::rock][Loot::gem_5] == 50);
    CHECK(tuning.prices[Ware::bow] == 40);
    CHECK(with_variants(tuning, EnumSet<Variant>::of(Variant::sudden_death)).start_hearts == 1);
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
        {"<rules", ">", "<rules version='2'", "newer version"},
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

TEST_CASE("a number left out of the rules is named") {
    const EditedRules edited{"<set name=\"fuse_ticks", "\n", ""};
    CHECK_THROWS_WITH(parse_rules(edited.text, "r"), "r:7: error: <rules> has no <set name=\"fuse_ticks\">");
}

TEST_CASE("an enemy left out of the rules is named") {
    const EditedRules edited{"<enemy kind=\"slime", "<enemy kind=\"guard", ""};
    CHECK_THROWS_WITH(parse_rules(edited.text, "r"), "r:7: error: <rules> has no <enemy kind=\"slime\">");
}
