// What the screens save and when, and how they take what others put in the data folder.
#include "support/catch.hpp"
#include "support/game/couch.hpp"
#include "support/game/tiny_tower.hpp"

namespace two_swords {
namespace {

struct Household {
    Couch couch{{"1.F.2"}};
    Person ada = Person::on_keys(couch, Seat::one);
    Person bo = Person::on_keys(couch, Seat::two);

    Context& context() { return couch.game().context(); }

    // As another window would.
    War save_war_elsewhere(std::uint64_t seed, const std::string& name) {
        War war = make_war({}, *context().tuning, seed);
        war.players[Participant::one].name = name;
        war.players[Participant::one].gems = 100;
        Storage other{couch.data().path()};
        other.take_up(war);
        other.save_war(war);
        return war;
    }

    void go_on_with_saved_war() {
        couch.run(1_seconds);
        ada.choose(1);
        couch.wait_for("select");
    }

    Image picture() {
        couch.game().draw(0);
        return context().gfx.picture();
    }
};

} // namespace

TEST_CASE_METHOD(Household, "a name and a purchase between rounds outlast a closed window, or a kill a second later") {
    save_war_elsewhere(1, "Ada");
    go_on_with_saved_war();
    ada.press(PlayerAction::attack);
    ada.choose(1);
    push_text("Zed");
    tap_key(SDL_SCANCODE_RETURN);
    couch.run(4);
    ada.choose(1);
    ada.press(PlayerAction::attack);

    if (GENERATE(true, false))
        couch.restart();
    else
        couch.run(1_seconds);
    const Player saved = Storage{couch.data().path()}.wars().at(0).players[Participant::one];
    CHECK(saved.name == "Zed");
    CHECK(saved.items[Item::bow] == 1);
}

TEST_CASE_METHOD(Household, "a round counts if the window is closed under its last banner") {
    couch.data().write("assets/rules.xml", "<rules><set name='time_limit' value='30'/></rules>");
    save_war_elsewhere(1, "Ada");
    couch.restart();
    go_on_with_saved_war();
    ada.press(PlayerAction::attack, 2);
    bo.press(PlayerAction::attack, 2);
    couch.wait_for("arena");
    ada.press(PlayerAction::attack);
    couch.wait_for("round");
    couch.run(context().tuning->countdown_ticks + 40);
    REQUIRE(couch.screen() == "round");

    couch.restart();
    CHECK(couch.storage().war().value().history.size() == 1);
    CHECK(couch.storage().records().profiles.at(0).rounds_drawn == 1);
}

TEST_CASE_METHOD(Household, "Continue appears when another window saves a war, and chooses among several") {
    const std::vector wars{save_war_elsewhere(1, "Ada"), save_war_elsewhere(2, "Cy")};
    couch.run(1_seconds);
    const std::vector<War> listed = couch.storage().wars();
    REQUIRE_THAT(listed, Catch::UnorderedEquals(wars));
    const int steps = GENERATE(0, 1);
    ada.press(PlayerAction::down);
    ada.press(PlayerAction::right, steps);
    ada.press(PlayerAction::attack);
    couch.wait_for("select");
    CHECK(couch.storage().war() == listed[steps]);
}

TEST_CASE_METHOD(Household, "the title's cursor keeps its row when Continue appears above it") {
    ada.press(PlayerAction::down, 4);
    save_war_elsewhere(1, "Ada");
    couch.run(1_seconds);
    ada.press(PlayerAction::attack);
    CHECK(couch.screen() == "tower");
}

TEST_CASE_METHOD(Household, "either of a climber's two climbs can be gone on with, and the other is kept") {
    install_tiny_tower(couch.data());
    for (const int floor : {2, 3})
        Storage{couch.data().path()}.save_climb({.climber = "Ada", .tower = "tiny", .floor = floor});
    couch.run(1_seconds);
    ada.choose(4);
    couch.wait_for("tower");
    ada.press(PlayerAction::right);
    ada.press(PlayerAction::attack);
    couch.wait_for("floor_card");
    const std::vector<Climb> climbs = climbs_of(Storage{couch.data().path()}.climbs(), "Ada", "tiny");
    REQUIRE(climbs.size() == 2);
    CHECK(climbs[0].floor == 2);
    CHECK(climbs[1].floor == 3);
}

TEST_CASE_METHOD(Household, "the title says that the rules are changed, and broken ones are only a notice") {
    const Image usual = picture();
    const int usual_damage = context().tuning->blast_damage;
    couch.data().write("assets/rules.xml", "<rules version='1'><set name='blast_damage' value='20'/></rules>");
    couch.restart();
    CHECK(context().tuning->blast_damage == 20);
    CHECK((picture() != usual));

    couch.data().write("assets/rules.xml", "<rules>\n<set name='blast_damage' value='lots'/></rules>");
    couch.restart();
    CHECK(context().tuning->blast_damage == usual_damage);
    CHECK_FALSE(context().rules_are_changed);
    REQUIRE(context().notices.waiting().size() == 1);
    CHECK_THAT(context().notices.waiting().front().words, Catch::StartsWith("Your assets/rules.xml, line 2: "));
}

} // namespace two_swords
