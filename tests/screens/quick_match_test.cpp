#include "quick/arena_rotation.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"

#include <two_swords/progress/quick_match.hpp>
#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/view/panes.hpp>

#include <set>

namespace two_swords {
namespace {

// In a corridor, where whoever walks forward swinging fells the other.
struct QuickCouch {
    Couch couch{{"########", "#.1..2.#", "########"}};
    Person ada = Person::on_keys(couch, Seat::one);
    Person bo = Person::on_keys(couch, Seat::two);

    Context& context() { return couch.game().context(); }
    bool is_fighting() { return context().screens.top().is_playing(); }
    const Records& records() { return couch.storage().records(); }
    Recording last_replay() { return load_replay(list_replays(context().folders).at(0).file, context().folders); }

    void open_lobby() {
        ada.choose(couch.storage().war() ? 2 : 1);
        couch.wait_for("quick_lobby");
    }

    void begin() {
        ada.press(PlayerAction::attack);
        couch.wait_for("round");
    }

    void change_rules(const std::string& text) {
        couch.data().write("assets/rules.xml", text);
        couch.restart();
        REQUIRE(context().rules_are_changed);
    }

    Ticks wait_for_fight() {
        Ticks waited = 0;
        for (; !is_fighting() && couch.screen() != "quick_ending" && waited < 20_seconds; ++waited)
            couch.run(1);
        return waited;
    }

    // It returns on the very tick that the round is over.
    void wins_round(Person& winner) {
        const PlayerAction forward = &winner == &ada ? PlayerAction::right : PlayerAction::left;
        wait_for_fight();
        winner.set(forward, true);
        for (Ticks tick = 0; is_fighting(); ++tick) {
            if (tick % 30 < 2) winner.set(PlayerAction::attack, tick % 30 == 0);
            couch.run(1);
        }
        winner.set(PlayerAction::attack, false);
        winner.set(forward, false);
    }
};

TEST_CASE_METHOD(Sofa, "three presses from launch reach a quick match, however fast, and five one against a bot") {
    const bool against_bot = GENERATE(false, true);
    press({"Down", "Return"});
    if (against_bot) press({"Down", "Left"});
    press({"Return"});
    couch.wait_for("round", 10);
    CHECK(storage.records().last_contenders.value()[Participant::two].bot ==
          (against_bot ? std::optional{Skill::hard} : std::nullopt));
    CHECK(context.input.solo().has_value() == against_bot);
}

TEST_CASE_METHOD(QuickCouch, "a quick match runs to its end with no menu, and one press starts the rematch") {
    couch.data().write("war.xml", read_file("tests/formats/samples/war-1.xml"));
    couch.restart();
    open_lobby();
    begin();
    const Ticks longest_scour = with_variants(*context().tuning, {"quick"}).scour_ticks;
    for (Person* winner : {&ada, &bo, &bo, &ada}) {
        wins_round(*winner);
        CHECK(longest_scour + wait_for_fight() <= 6_seconds);
        REQUIRE(couch.screen() == "round");
    }
    wins_round(bo);
    couch.wait_for("quick_interlude");
    couch.wait_for("quick_ending", 6_seconds);
    CHECK(victories_over(records(), "Player 2", "Player 1") == Victories{"Player 2", "Player 1", 0, 3, 1});
    CHECK(list_replays(context().folders).size() == 5);

    couch.run(1_seconds);
    begin();
    wins_round(ada);
    wait_for_fight();
    CHECK(couch.screen() == "round");
    const Records before = records();
    couch.restart();
    CHECK(records() == before);
    CHECK(read_file(couch.data().path() / "war.xml") == read_file("tests/formats/samples/war-1.xml"));
}

TEST_CASE_METHOD(QuickCouch, "each player picks their own hero in the lobby, and the next launch remembers") {
    couch.storage().save_records([](Records& all) { all.profiles = {{.name = "Ada"}}; });
    open_lobby();
    ada.press(PlayerAction::left);
    bo.press(PlayerAction::right);
    ada.press(PlayerAction::down, 4);
    ada.press(PlayerAction::left);
    begin();
    couch.restart();
    open_lobby();
    begin();
    wins_round(ada);
    const Recording round = last_replay();
    CHECK(round.setup.roster[Participant::one].loadout.hero == HeroId::orange);
    CHECK(round.setup.roster[Participant::two].loadout.hero == HeroId::blue);
    CHECK(round.names[Participant::one] == "Ada");
}

TEST_CASE_METHOD(QuickCouch, "a quick match does not go on to the next round while the window is out of focus") {
    open_lobby();
    begin();
    wins_round(ada);
    couch.wait_for("quick_interlude");
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    couch.run(10_seconds);
    REQUIRE(couch.screen() == "pause");
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    bo.press(PlayerAction::attack);
    couch.wait_for("round", 6_seconds);
}

TEST_CASE_METHOD(QuickCouch, "a quick match is played to its end under a player's own rules") {
    change_rules(GENERATE(as<std::string>{}, R"(<rules version="1"/>)",
                          R"(<rules><variant id="quick"><set name="start_hearts" value="1"/>
                             <set name="countdown_ticks" value="0"/></variant></rules>)"));
    open_lobby();
    begin();
    for (int round = 0; round < quick_goal; ++round)
        wins_round(ada);
    couch.wait_for("quick_ending", 6_seconds);
    CHECK((last_replay().setup.tuning->start_hearts == with_variants(*context().tuning, {"quick"}).start_hearts));
}

TEST_CASE_METHOD(QuickCouch, "a quick round that runs out of time, or is called a draw, is fought again") {
    change_rules(R"(<rules><variant id="quick"><set name="time_limit" value="30"/></variant></rules>)");
    open_lobby();
    begin();
    couch.wait_for("quick_interlude", 6_seconds);
    couch.wait_for("round", 6_seconds);
    ada.press(PlayerAction::pause);
    tap_key(SDL_SCANCODE_F4);
    couch.wait_for("question");
    tap_key(SDL_SCANCODE_Y);
    couch.wait_for("round");
    CHECK(find_profile(records(), "Player 1")->rounds_drawn == 1);
}

std::vector<std::shared_ptr<const Level>> rotate(Context& context, std::size_t rounds) {
    std::vector<std::shared_ptr<const Level>> levels;
    ArenaRotation rotation{context};
    for (int tick = 0; tick < 1000 && levels.size() < rounds; ++tick) {
        rotation.tick();
        if (rotation.is_ready()) levels.push_back(rotation.take().level);
    }
    REQUIRE(levels.size() == rounds);
    return levels;
}

TEST_CASE_METHOD(Sofa,
                 "every small arena, the player's too, comes once before any comes again, and never twice running") {
    data.write("levels/mine.tmx", TestMap{}.text());
    data.write("levels/broken.tmx", "<map");
    std::set<std::string> small;
    for (const CatalogueEntry& entry : list_arenas(context.folders))
        if (entry.playable() && fits_one_view(load_level(entry.source, context.folders))) small.insert(entry.name);
    REQUIRE(small.size() >= 2);

    const auto levels = rotate(context, 3 * small.size());
    std::set<std::string> seen;
    for (std::size_t round = 0; round < levels.size(); ++round) {
        seen.insert(levels[round]->name);
        if (round > 0) CHECK(levels[round]->name != levels[round - 1]->name);
        if ((round + 1) % small.size() == 0) CHECK(std::exchange(seen, {}) == small);
    }
}

TEST_CASE("with no small arena a quick match uses a large one, and with none at all it says so") {
    Couch couch{{"1" + std::string(50, '.') + "2"}};
    Context& context = couch.game().context();
    CHECK_FALSE(fits_one_view(*rotate(context, 2).back()));

    remove(context.folders.installed / "levels/only.tmx");
    Person ada = Person::on_keys(couch, Seat::one);
    ada.choose(1);
    ada.press(PlayerAction::attack);
    CHECK(couch.screen() == "quick_lobby");
    CHECK_THAT(context.notices.waiting().at(0).words, Catch::Contains("no arena"));
}

} // namespace
} // namespace two_swords
