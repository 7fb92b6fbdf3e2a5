// The menus while their lists are still being read. Without threads, as usual in tests, a tick reads a slice.
#include "library/library.hpp"
#include "library/waiting_screen.hpp"
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "support/progress.hpp"
#include "war/arena_offer.hpp"

#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/screens/war_flow.hpp>

#include <fmt/format.h>

#include <thread>

namespace two_swords {
namespace {

struct AmongManyLevels : Sofa {
    War war = make_war({}, *context.tuning, 7);

    // All are listed before every shipped arena but the Glade. Each is so large that few make a slice.
    AmongManyLevels() {
        TestMap map{.lower = std::vector<std::string>(64, std::string(128, '.'))};
        map.lower[0].replace(0, 3, "1F2");
        const std::string text = map.text();
        for (int number = 0; number < 100; ++number)
            data.write(fmt::format("levels/{:03}.tmx", number), text);
    }

    void open_arenas() {
        go_to_arena(context, std::make_shared<Campaign>(ready_campaign(war, context.tuning)));
        wait(1);
    }

    bool is_still_reading() { return !library_of(context).arenas.is_complete(); }

    // As its replay says.
    std::string arena_fought_in() {
        REQUIRE(screen() == "round");
        wait(context.tuning->countdown_ticks + 2);
        context.screens.pop();
        context.screens.push(make_waiting_screen(context, "", [] { return std::nullopt; }));
        wait(1);
        const ShelvedReplay replay = list_replays(context.folders).at(0);
        delete_replay(replay);
        return replay.summary.arena;
    }
};

std::shared_ptr<const ArenaList> list_of_stems(std::string_view letters, const std::string& folder = "game") {
    ArenaList list;
    for (const char letter : letters)
        list.arenas.push_back(std::make_shared<const CatalogueEntry>(
            CatalogueEntry{.stem = {letter}, .source = {fmt::format("{}/{}.tmx", folder, letter)}}));
    return std::make_shared<const ArenaList>(list);
}

} // namespace

TEST_CASE_METHOD(AmongManyLevels, "seven quick presses start a fight in the Glade before the levels are all read") {
    press({"Return", "Return", "Return", "Return", "Return", "Return"});
    couch.wait_for("arena");
    press({"Return"});
    CHECK(is_still_reading());
    CHECK(arena_fought_in() == "Warden's Glade");
}

TEST_CASE_METHOD(AmongManyLevels, "with threads, a press that comes before any level is listed waits for the Glade") {
    context.library.reset(); // The next has threads.
    open_arenas();
    tap_key(SDL_SCANCODE_RETURN);
    for (int frame = 0; frame < 10'000 && screen() == "arena"; ++frame) {
        wait(1);
        picture();
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    CHECK(arena_fought_in() == "Warden's Glade");
}

TEST_CASE_METHOD(AmongManyLevels, "the arena under the cursor is the one fought in, whatever is listed meanwhile") {
    const std::string second = list_arenas(shipped_folders()).at(1).name;
    open_arenas();
    wait(1);
    press({"D"});
    REQUIRE(is_still_reading());
    while (is_still_reading())
        wait(1);
    picture();
    press({"F"});
    CHECK(arena_fought_in() == second);
}

TEST_CASE_METHOD(AmongManyLevels, "Random and a bot choose among the levels that are not read yet") {
    const bool is_bot = GENERATE(false, true);
    if (is_bot) war.players[Participant::one].bot = Skill::easy;
    open_arenas();
    if (!is_bot) press({"A"});
    picture();
    press({"F"});
    REQUIRE(library_of(context).arenas.list()->arenas.size() < 60);
    // Nine in ten are the player's, which are known by number.
    CHECK(arena_fought_in().starts_with('0'));
}

TEST_CASE_METHOD(Sofa, "an arena that has gone bad since it was listed is refused, and then greyed") {
    data.write("levels/glade.tmx", TestMap{}.text());
    go_to_arena(context, std::make_shared<Campaign>(ready_campaign(make_war({}, *context.tuning, 7), context.tuning)));
    wait(10);
    data.write("levels/glade.tmx", "<map");
    press({"F"});
    wait(10);
    CHECK(screen() == "arena");
    const auto& arenas = library_of(context).arenas.list()->arenas;
    CHECK(std::ranges::count_if(arenas, [](const SharedEntry& arena) { return !arena->playable(); }) == 1);
}

TEST_CASE("as arenas come and go, the cursor keeps its arena and its row of the screen") {
    ArenaOffer offer{ArenaNeeds{}};
    offer.take(list_of_stems("uvwxyz"));
    offer.show(4);
    const auto place = [&] {
        return std::pair{offer.at(offer.cursor())->stem, (offer.cursor() - offer.first_shown()) / 3};
    };
    const auto before = place();
    offer.take(list_of_stems("abcdefghijklmnuvwxyz"));
    CHECK(place() == before);
    offer.take(list_of_stems("abcdefgxyz", "player"));
    CHECK(place() == before);
    offer.take(list_of_stems("a"));
    CHECK(offer.cursor() == 1);
}

TEST_CASE_METHOD(Sofa, "a screen that waits for its files comes when they are read, unless it is given up") {
    const auto [words, key, comes] = GENERATE(
        table<std::string, const char*, bool>({{"Reading…", "F", true}, {"Reading…", "G", false}, {"", "F", false}}));
    bool is_read = false;
    game.open(make_waiting_screen(context, words, [&]() -> std::optional<std::unique_ptr<Screen>> {
        if (!is_read) return std::nullopt;
        return context.make_editor(context);
    }));
    wait(noticeable_wait);
    picture();
    press({key});
    is_read = true;
    wait(1);
    CHECK(screen() == (comes ? "editor" : "title"));
}

} // namespace two_swords
