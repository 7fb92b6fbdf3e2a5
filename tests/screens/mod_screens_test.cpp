#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"

#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/replay_shelf.hpp>

namespace two_swords {
namespace {

struct Dropper : Sofa {
    TempFolder downloads;

    // What the game says of it.
    Notice drop(std::string file) {
        while (!context.notices.waiting().empty())
            wait(1);
        game.handle({.drop = {.type = SDL_DROPFILE, .file = file.data()}});
        for (int waits = 0; waits < 100'000 && context.notices.waiting().empty(); ++waits)
            wait(1);
        return context.notices.waiting().at(0);
    }
};

} // namespace

TEST_CASE_METHOD(Dropper, "a level that is dropped on the window joins the player's own, and replaces none") {
    const auto mine = data.write("levels/yard.tmx", TestMap{{"1F2"}}.text());
    CHECK_FALSE(drop(downloads.write("yard.tmx", TestMap{}.text()).string()).is_warning);
    CHECK(read_file(mine) == TestMap{{"1F2"}}.text());
    CHECK(std::distance(std::filesystem::directory_iterator{mine.parent_path()}, {}) == 2);
}

TEST_CASE_METHOD(Dropper, "a file that cannot be played is refused when it is dropped, with the cause") {
    const Notice notice = drop(downloads.write("yard.tmx", TestMap{{"1F."}}.text()).string());
    CHECK(notice.is_warning);
    CHECK(notice.words.starts_with("Not added. yard.tmx"));
    CHECK_FALSE(exists(data.path() / "levels/yard.tmx"));
}

TEST_CASE("a saved war goes on by its mod, though the mod is no longer there") {
    Couch couch{{"1.F.2"}};
    couch.data().write("war.xml", read_file("tests/formats/samples/war-1-mod.xml"));
    couch.restart();
    CHECK(couch.storage().take_messages().empty());
    Person ada = Person::on_keys(couch, Seat::one);
    ada.choose(1);
    couch.wait_for("select");
    ada.press(PlayerAction::attack, 2);
    couch.wait_for("arena");
    ada.press(PlayerAction::attack);
    couch.wait_for("round");
    couch.wait_for("results", 300_seconds);
    couch.restart();

    CHECK(name_of(couch.storage().war().value().history.at(0).showings[Participant::one].hero) == "teal");
    const Folders& folders = couch.game().context().folders;
    const Recording round = load_replay(list_replays(folders).at(0).file, folders);
    CHECK(round.setup.tuning->changed_by == "Sample Mod");
    CHECK(round.setup.tuning->heroes[round.setup.roster[Participant::one].loadout.hero].speed_percent == 140);
}

} // namespace two_swords
