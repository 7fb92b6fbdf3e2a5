#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <two_swords/match/practice.hpp>

using namespace two_swords;

namespace {

int practise_idly(Practice& practice, Ticks ticks, EventKind counted) {
    int count = 0;
    for (; ticks > 0; --ticks)
        count += static_cast<int>(std::ranges::count(practice.advance({}), counted, &Event::kind));
    return count;
}

} // namespace

TEST_CASE("the dummy stands, shields and swings as it is told") {
    Practice practice{armed_setup(), Partner::dummy};
    CHECK(practise_idly(practice, 100, EventKind::swing) == 0);
    practice.set_order(DummyOrder::swing);
    CHECK(practise_idly(practice, 150, EventKind::swing) == 3);
    practice.set_order(DummyOrder::shield);
    practise_idly(practice, 20, EventKind::swing);
    CHECK(practice.world().hero(Participant::two).action == Action::shield);
}

TEST_CASE("the dummy keeps walking a chain around, on every shipped arena") {
    for (const auto& entry : std::filesystem::directory_iterator{"levels"}) {
        if (entry.path().extension() != ".tmx") continue;
        INFO(entry.path());
        Practice practice{{armed_setup(entry.path()).level, shipped_rules()}, Partner::dummy};
        practice.set_order(DummyOrder::walk);
        int walking = 0;
        for (Ticks tick = 0; tick < 30_seconds; ++tick) {
            practice.advance({});
            const Hero& dummy = practice.world().hero(Participant::two);
            walking += dummy.pace > 0_px && !dummy.chain.empty() ? 1 : 0;
        }
        CHECK(walking > 15_seconds);
    }
}

TEST_CASE("the hero, items and fairies given in practice last through a reset, and statuses do not") {
    Practice practice{{armed_setup().level, shipped_rules()}, Partner::nobody};
    practice.set_hero(Participant::one, HeroId::yellow);
    practice.toggle_item(Participant::one, Item::bow);
    practice.toggle_item(Participant::one, Item::badge);
    practice.toggle_item(Participant::one, Item::badge);
    practice.set_fairies(Participant::one, 40);
    practice.toggle_status(Participant::one, Status::mad);
    CHECK(practice.world().hero(Participant::one).has(Status::mad));
    practice.reset();

    REQUIRE(practice.world().heroes.size() == 1);
    const Hero& hero = practice.world().hero(Participant::one);
    CHECK(hero.id == HeroId::yellow);
    CHECK((hero.has(Item::bow) && hero.arrows > 0 && !hero.has(Item::badge)));
    CHECK(hero.chain.size() == 40);
    CHECK_FALSE(hero.has(Status::mad));
}

TEST_CASE("a variant is tried over the usual rules, and not over the last one") {
    Tuning rules = *shipped_rules();
    rules.variants = {{.id = "frail", .changes = {{"start_hearts", 1}}},
                      {.id = "sage", .changes = {{"magic_charges", 7}}}};
    Practice practice{{armed_setup().level, std::make_shared<const Tuning>(rules)}, Partner::nobody};
    practice.set_variant_number(1);
    CHECK(practice.world().hero(Participant::one).body.max_health == health_per_heart);
    practice.set_variant_number(2);
    CHECK(practice.world().hero(Participant::one).body.max_health == rules.start_hearts * health_per_heart);
    CHECK(practice.world().hero(Participant::one).magic == 7);
}

TEST_CASE("a mist that has closed lifts and rises again, unless falls count and it has ended the round") {
    Tuning rules = *shipped_rules();
    rules.mist_ticks = 20;
    rules.mist_closing_ticks = 60;
    rules.mist_period = 1;
    Practice practice{{armed_setup().level, std::make_shared<const Tuning>(rules)}, Partner::dummy};
    const bool falls_count = GENERATE(false, true);
    practice.set_falls_count(falls_count);
    CHECK(practise_idly(practice, 190 + (falls_count ? rules.scour_ticks : 0), EventKind::mist_rises) ==
          (falls_count ? 1 : 3));
    CHECK(practice.match().over() == falls_count);
}
