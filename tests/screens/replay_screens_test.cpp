#include "support/catch.hpp"
#include "support/game/program.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "support/progress.hpp"
#include "support/rounds.hpp"
#include "war/arena_screen.hpp"
#include "war/results/finish_screen.hpp"

#include <two_swords/gfx/widgets.hpp>
#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/screens/film.hpp>
#include <two_swords/screens/moments.hpp>
#include <two_swords/screens/replays_screen.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/viewer_screen.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/ui/notices.hpp>

using namespace two_swords;

namespace {

// The first is a person and the second a bot, and they are against two more bots.
Recording round_of_four(Ticks length) {
    Setup setup = armed_setup();
    setup.roster = free_for_all(4);
    setup.roster[Participant::two].team = Team::one;
    setup.roster[Participant::three].team = Team::four;
    Match match{setup, {{Recorded{}, Skill::easy, Skill::normal, Skill::hard}}};
    while (match.world().tick < length)
        match.advance({});
    return match.recording();
}

struct Cinema : Sofa {
    // The viewer's clock and bar, which tell where it stands, without the buttons.
    std::vector<Colour> position() {
        const Image whole = picture();
        std::vector<Colour> strip;
        for (int y = 316; y < 328; ++y)
            for (int x = 156; x < 510; ++x)
                strip.push_back(whole.pixels[y * whole.width + x]);
        return strip;
    }

    // How that looks when paused at a tick, reached the slow way.
    std::vector<Colour> position_at(Ticks tick) {
        press({"Home"});
        for (; tick > 0; --tick)
            press({"D"});
        return position();
    }

    void watch_paused(Ticks length) {
        game.open(make_viewer_screen(context, mashed_round(armed_setup(), length)));
        wait(40);
        press({"F", "Home"});
    }
};

} // namespace

TEST_CASE("simulate --record saves a replay that --verify plays to the same last state") {
    const Program program;
    const std::string file = (program.folder.path() / "round.replay").string();
    const Outcome played =
        program.run({"simulate", "glade", "--p1", "bot=easy,fairies=4", "--ticks", "200", "--record", file});
    const Outcome verified = program.run({"replay", file, "--verify"});
    CHECK((played.status == 0 && verified.status == 0));
    CHECK(mentions(verified.out, R"("tick":200)"));
    CHECK(verified.out == played.out);
    CHECK_FALSE(exists(program.data()));

    Recording altered = load_replay(file, shipped_folders());
    ++altered.hashes[1];
    save_replay(altered, file);
    const Outcome failed = program.run({"replay", file, "--verify"});
    CHECK((failed.status == 1 && mentions(failed.err, "round.replay") && mentions(failed.err, "tick 120")));
    CHECK(program.run({"replay", program.write("cut.replay", read_file(file).substr(0, 99))}).status == 1);
    CHECK(program.run({"simulate", "glade", "--record", file, "--rounds", "2"}).status == 2);
}

TEST_CASE_METHOD(Sofa, "a round of a war is recorded under its players' names, even if the game is closed in it") {
    War war = make_war({Contest::wins, 5}, *context.tuning, 1);
    war.players[Participant::two].name = "Bo";
    REQUIRE(go_to_round(context, std::make_shared<Campaign>(ready_campaign(war)), armed_setup().level));
    wait(1 + context.tuning->countdown_ticks + 70);
    game.handle({.type = SDL_QUIT});

    const std::vector<ShelvedReplay> listed = list_replays(context.folders);
    REQUIRE(listed.size() == 1);
    CHECK((listed[0].summary.length == 70 && listed[0].summary.names[Participant::two] == "Bo" && !listed[0].kept));
}

TEST_CASE_METHOD(Sofa, "the Replays menu watches, keeps and deletes, and only deletes a damaged file") {
    shelve_replay(mashed_round(armed_setup(), 100), context.folders);
    const auto damaged = data.write("replays/damaged.replay", "TSREPLAY");
    game.open(make_replays_screen(context));
    VirtualPad pad;
    wait(20);
    picture();
    press(pad, {"a"});
    CHECK(screen() == "viewer");
    press(pad, {"b", "y"});
    CHECK(list_replays(context.folders).at(0).kept);

    press(pad, {"dpdown", "a"});
    CHECK(screen() == "replays");
    picture();
    press(pad, {"x", "b"});
    CHECK(exists(damaged));
    press(pad, {"x", "dpleft", "a"});
    CHECK_FALSE(exists(damaged));
    press({"Delete", "Y", "F"});
    CHECK(list_replays(context.folders).empty());
    picture();
    press({"Escape"});
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(Cinema, "the viewer stays paused, and steps a tick either way") {
    watch_paused(200);
    const auto start = position();
    wait(30);
    CHECK(position() == start);
    press({"D", "D", "D", "A"});
    const auto stepped_back = position();
    CHECK(stepped_back != start);
    CHECK(stepped_back == position_at(2));
}

TEST_CASE_METHOD(Cinema, "the viewer runs from a quarter to eight times the speed") {
    watch_paused(400);
    const auto [key, ticks] = GENERATE(std::pair{"S", 3}, std::pair{"W", 96});
    press({key, key, key, key, key, "F"});
    wait(10);
    press({"F"});
    const auto reached = position();
    CHECK(reached == position_at(ticks));
}

TEST_CASE_METHOD(Cinema, "the viewer seeks by a click on its bar, and by five seconds while it runs") {
    watch_paused(261);
    click({206 + 40, 322});
    const auto clicked = position();
    CHECK(clicked == position_at(40));

    press({"F", "D", "A", "F"}); // To the end, back to the start, and one tick on.
    const auto sought = position();
    CHECK(sought == position_at(1));
}

TEST_CASE_METHOD(Cinema, "either hero can be taken over, and quitting goes back to the same moment of the replay") {
    watch_paused(200);
    const auto moment = position_at(9);
    press({"H"});
    REQUIRE(screen() == "take_over");
    press({"S", "F"});
    REQUIRE(screen() == "round");
    CHECK(context.input.solo() == Seat::two);
    wait(context.tuning->countdown_ticks + 30);
    press({"Escape", "F2", "Y"});
    REQUIRE(screen() == "viewer");
    wait(40);
    CHECK(position() == moment);
}

TEST_CASE_METHOD(Sofa, "a bot's hero is offered by its whole title, even from a replay that was saved") {
    const auto offer = [&](const Recording& recording) {
        game.open(make_viewer_screen(context, recording));
        wait(40);
        press({"H"});
        REQUIRE(screen() == "take_over");
        const Rect rows = panel_interior(dialog_area(340, 114));
        Image part{rows.w, rows.h};
        blit(part, {}, picture(), rows);
        return part.pixels;
    };
    Recording recording = mashed_round(armed_setup(), 200);
    recording.bots[Participant::two] = Skill::easy;
    const Recording saved = parse_replay(replay_to_bytes(recording, "a.replay"), "a.replay", context.folders);
    CHECK((offer(saved) == offer(recording)));
}

TEST_CASE_METHOD(Sofa, "a notice leaves the HUD in sight") {
    const bool is_live = GENERATE(true, false);
    game.open(is_live ? make_round_screen(context, {armed_setup()})
                      : make_viewer_screen(context, mashed_round(armed_setup(), 200)));
    wait(40);
    press({is_live ? "Escape" : "F"});
    const auto hud = [&] {
        constexpr std::size_t lines = 30;
        std::vector<Colour> pixels = picture().pixels;
        pixels.resize(lines * canvas.w);
        return pixels;
    };
    wait(10);
    const auto before = hud();
    context.notices.warn("Something has happened");
    wait(10);
    CHECK((hud() == before));
}

TEST_CASE_METHOD(Sofa, "a floor of the Tower can be watched to its end, and taken over") {
    Setup setup = armed_setup("levels/tower/1-garden-gate.tmx");
    setup.mode = Mode::tower;
    setup.roster[Participant::one].loadout = {.health = 1, .statuses = {Status::poisoned}};
    const Recording recording = mashed_round(setup, 20_seconds);
    REQUIRE(recording.ending.over);
    shelve_replay(recording, context.folders);
    game.open(make_replays_screen(context));
    const Colour in_the_list = picture().pixels[150 * canvas.w + 100];
    wait(30);
    CHECK(picture().pixels[150 * canvas.w + 100] == in_the_list); // The preview keeps to its frame.
    press({"F"});
    press({"End"});
    picture();
    press({"Home", "H"});
    picture();
    press({"F"});
    for (int presses = 0; presses < 1000 && screen() != "life_lost"; ++presses)
        press({"F"}); // Through whatever is said.
    REQUIRE(screen() == "life_lost");
    wait(3_seconds);
    press({"S", "F"});
    CHECK(screen() == "viewer");
}

TEST_CASE_METHOD(Sofa, "a draw cannot be called once a hero has fallen") {
    Setup setup = armed_setup();
    setup.roster[Participant::one].loadout = {.health = 1, .statuses = {Status::poisoned}};
    const bool has_fallen = GENERATE(false, true);
    game.open(make_round_screen(context, {setup}));
    wait(setup.tuning->countdown_ticks + (has_fallen ? 2_seconds : 10));
    press({"Escape", "F4"});
    CHECK(screen() == (has_fallen ? "pause" : "question"));
}

TEST_CASE_METHOD(Sofa, "the deciding blow is shown again only if there was one, and ends by itself or when skipped") {
    Setup setup = armed_setup();
    CHECK_FALSE(make_finish_screen(context, mashed_round(setup, 20)));
    setup.roster[Participant::two].loadout = {.health = 2, .statuses = {Status::poisoned}};
    if (GENERATE(false, true))
        setup.roster[Participant::one].loadout =
            setup.roster[Participant::two].loadout; // The round ends with the fall.
    game.open(make_finish_screen(context, mashed_round(setup, 20_seconds)));
    wait(2_seconds);
    picture();
    REQUIRE(screen() == "finish");
    if (GENERATE(false, true))
        press({"F"});
    else
        wait(3_seconds);
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(Sofa, "someone who falls to a bot can skip its scour, which comes out as if they had waited") {
    const auto fall_and = [&](bool skip) {
        RoundPlan plan{armed_setup(), {{Seat::one, Skill::hard}}};
        plan.setup.roster[Participant::one].loadout = {.health = 1, .statuses = {Status::poisoned}};
        std::optional<World> end;
        plan.on_finish = [&](const World& world) {
            end = world;
            context.screens.pop();
        };
        game.open(make_round_screen(context, plan));
        wait(context.tuning->countdown_ticks + 3_seconds);
        picture();
        if (skip) press({"F"});
        CHECK(context.screens.top().is_playing() != skip);
        couch.wait_for("title", 20_seconds);
        const Hero& bot = end.value().hero(Participant::two);
        return std::tuple{end->tick, end->winner(), bot.body.place.at, bot.chain.size(), bot.tally};
    };
    CHECK((fall_and(true) == fall_and(false)));
}

TEST_CASE_METHOD(Sofa, "the title plays a duel when it is left alone, and a press ends that and nothing more") {
    wait(15_seconds);
    press({"Q"});
    wait(15_seconds);
    REQUIRE(screen() == "title");
    wait(6_seconds);
    REQUIRE(screen() == "exhibition");
    picture();
    press({"F"});
    wait(5);
    CHECK(screen() == "title");
}

TEST_CASE_METHOD(Sofa, "a level's demo plays in place of its picture") {
    const auto file = data.write("levels/glade.tmx", read_file("levels/glade.tmx"));
    const bool has_demo = GENERATE(false, true);
    if (has_demo) save_replay(mashed_round(armed_setup(), 300), demo_of(file));
    game.open(make_practice_arena_screen(context));
    const auto middle_of_preview = [&] {
        wait(60);
        const Image whole = picture();
        const auto row = whole.pixels.begin() + std::ptrdiff_t{140} * whole.width;
        return std::vector(row + 30, row + 310);
    };
    const auto first = middle_of_preview();
    CHECK((middle_of_preview() != first) == has_demo);
}

TEST_CASE_METHOD(Sofa, "Delete does not offer to delete a replay while it is a player's button") {
    storage.settings().bindings[Seat::two].keys[PlayerAction::right] = {{Source::key, SDL_SCANCODE_DELETE}};
    shelve_replay(mashed_round(armed_setup(), 10), context.folders);
    game.open(make_replays_screen(context));
    press({"Delete"});
    CHECK(screen() == "replays");
}

TEST_CASE_METHOD(Cinema, "any of four heroes can be taken over, with the others as bots or as they were") {
    game.open(make_viewer_screen(context, round_of_four(30)));
    press({"H"});
    REQUIRE(screen() == "take_over");
    picture();
    const bool as_they_were = GENERATE(false, true);
    if (as_they_were) press({"W", "D", "D", "S"});
    press({"S", "S", "S", "F"});
    REQUIRE(screen() == "round");
    CHECK(context.input.solo() == (as_they_were ? std::nullopt : std::optional{Seat::four}));
}

TEST_CASE_METHOD(Cinema, "Shield by itself saves a GIF, which is finished after the viewer has gone") {
    VirtualPad pad;
    game.open(make_viewer_screen(context, round_of_four(6)));
    wait(10);
    Person person = Person::on_pad(couch, pad);
    person.hold(PlayerAction::shield, true);
    person.press(PlayerAction::left);
    person.hold(PlayerAction::shield, false);
    CHECK_FALSE(is_saving_moment(context));

    press(pad, {"x", "b"});
    REQUIRE((is_saving_moment(context) && screen() == "title"));
    const bool is_blocked = GENERATE(false, true);
    if (is_blocked) data.write("moments", "a file, where the folder should be");
    while (is_saving_moment(context))
        work_on_moment(context);

    const Notice& notice = context.notices.waiting().back();
    REQUIRE(notice.is_warning == is_blocked);
    if (is_blocked) return;
    const std::filesystem::path file = *std::filesystem::directory_iterator{data.path() / "moments"};
    CHECK(mentions(notice.words, "moments/" + file.filename().string()));
    CHECK(load_image(file).bounds() == canvas);
}

TEST_CASE_METHOD(Sofa, "a film runs at true speed, and holds its frames for longer the larger they are") {
    Playback playback{round_of_four(40)};
    const auto delays = [&](Stretch stretch, std::size_t frame_bytes) {
        std::vector<int> all;
        for (Film film{context.gfx, context.text, context.options, playback, stretch}; !film.is_done();)
            all.push_back(film.shoot(frame_bytes).centiseconds);
        CHECK(playback.position() == stretch.to);
        return all;
    };
    CHECK(delays({28, 40}, 1000) == std::vector{3, 4, 3, 3, 4, 3});
    CHECK(delays({0, 12}, 80'000) == std::vector{7, 6, 7});
    CHECK(delays({0, 5}, 1000) == std::vector{3, 5}); // No frame is left with one tick.
}

TEST_CASE("a moment is six seconds inside the round, and unless told ends soon after the fall") {
    Setup setup = armed_setup();
    Tuning tuning = *setup.tuning;
    tuning.poison_period = 7_seconds;
    tuning.status_ticks[Status::poisoned] = 20_seconds;
    setup.tuning = std::make_shared<const Tuning>(tuning);
    setup.roster[Participant::two].loadout = {.health = 1, .statuses = {Status::poisoned}};
    Match match{setup, {}};
    while (!match.over() && match.world().tick < 20_seconds)
        match.advance({});
    Playback playback{match.recording()};
    const auto moment = [&](std::optional<Ticks> until) {
        const Stretch stretch = moment_of(playback, until);
        return std::pair{stretch.from, stretch.to};
    };
    CHECK(moment(10) == std::pair{0, 6_seconds});
    CHECK(moment(60_seconds) == std::pair{playback.length() - 6_seconds, playback.length()});
    const auto [from, to] = moment(std::nullopt);
    const Ticks fall = playback.highlights().back().tick;
    CHECK((to == from + 6_seconds && to > fall + 1_seconds && to < playback.length()));
}

TEST_CASE("replay --gif needs no window, and refuses a range that shows nothing or too much") {
    const Program program;
    const std::string file = program.write("round.replay", replay_to_bytes(mashed_round(armed_setup(), 60), "a"));
    const std::filesystem::path gif = program.folder.path() / "out.gif";
    const auto refusal = [&](const std::string& replay, const std::string& from, const std::string& to) {
        const Outcome outcome = program.run({"replay", replay, "--gif", gif.string(), "--from", from, "--to", to});
        return outcome.status == 2 ? outcome.err : "";
    };
    CHECK(mentions(refusal(file, "soon", "1"), "--from: expected seconds from 0"));
    CHECK(mentions(refusal(file, "1", "2"), "it lasts 1 s"));
    CHECK(mentions(refusal(file, "0.5", "0.5"), "--to: it must be later than the start, at 0.5 s"));
    Recording idle = Match{armed_setup(), {}}.recording();
    idle.commands.resize(70_seconds);
    idle.hashes.resize(70);
    CHECK(mentions(refusal(program.write("long.replay", replay_to_bytes(idle, "a")), "1", "62"), "at most 60 s"));
    CHECK(program.run({"replay", file, "--from", "0"}).status == 2);
    CHECK(program.run({"replay", file, "--gif", file}).status == 1);
    CHECK_FALSE(exists(gif));

    CHECK(program.run({"replay", file, "--gif", gif.string(), "--from", "0.9", "--to", "99"}).status == 0);
    CHECK(load_image(gif).bounds() == canvas);
    CHECK_FALSE(exists(program.data()));
}
