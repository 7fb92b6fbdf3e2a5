#include "online_pcs.hpp"
#include "support/game/tiny_tower.hpp"
#include "support/maps.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/net/edition.hpp>
#include <two_swords/replay/replay_file.hpp>
#include <two_swords/replay/replay_shelf.hpp>

using namespace two_swords;

namespace {

// It sorts first after the Glade, and has a rule of its own.
void install_attic(OnlinePc& pc) {
    pc.couch.data().write("levels/attic.tmx",
                          TestMap{.lower = {".......", ".1.F.2.", "......."},
                                  .extra = properties_text({{"name", "Attic"}, {"rule.swing_damage", "40"}})}
                              .text());
}

bool has_written_any_level(OnlinePc& pc) {
    const Folders& folders = pc.context().folders;
    return !level_files_in(folders.data, "levels").empty() || !list_replays(folders).empty();
}

const Hero& hero_at(OnlinePc& pc, Participant who) {
    return pc.rollback().confirmed().world().hero(who);
}

} // namespace

TEST_CASE_METHOD(OnlinePcs, "nothing listens or is sent until somebody hosts, and nothing is left open afterwards") {
    open_online(host);
    wait(1_seconds);
    CHECK(internet.listeners() == 0);
    press(host, {"Return"});
    wait(1_seconds);
    CHECK((internet.listeners() == 1 && internet.open_ports() == 0));

    press(host, {"Down", "Down", "Down", "Return"});
    CHECK(internet.open_ports() == 1);
    CHECK(host.online().leader()->ways_in().invitation().address.host == "203.0.113.1");
    press(host, {"Escape"});
    wait_for(host, "title");
    wait(1);
    CHECK((internet.listeners() == 0 && internet.open_ports() == 0));
}

TEST_CASE("an invitation can be spelt with a pad alone") {
    netsim::Internet internet;
    Host host{internet.open("1.2"), {.code = "A", .edition = edition_of(shipped_folders()), .table = {{Chair{}}}}};
    Couch couch;
    couch.connect_to(internet, "1.3");
    VirtualPad pad;
    Person ada = Person::on_pad(couch, pad);
    ada.choose(5);
    ada.choose(2);
    couch.wait_for("invitation");
    using enum PlayerAction;
    for (const auto& [way, steps] : {std::pair{right, 0}, {left, 5}, {left, 9}}) {
        ada.press(way, steps);
        ada.press(attack);
    }
    ada.press(right, 2);
    ada.press(up);
    ada.press(attack); // Space.
    ada.press(down, 2);
    ada.press(left, 3);
    ada.press(attack);
    ada.press(pause);
    for (Ticks tick = 0; tick < 30; ++tick) {
        internet.pass_tick();
        host.receive();
        host.send();
        couch.tick();
    }
    CHECK(couch.screen() == "lobby");
}

TEST_CASE_METHOD(OnlinePcs, "a friend nearby finds the game, and is let in by the host") {
    begin_hosting();
    open_online(guest);
    press(guest, {"Down", "Down", "Down", "Return"});
    wait(3_seconds);
    press(guest, {"Return"});
    wait_for(host, "knock");
    press(host, {"Down", "Return"});
    CHECK(host.screen() == "knock"); // Those presses were meant for something else.
    wait(1_seconds);
    press(host, {"Down", "Return"});
    all_wait_for("lobby");
}

TEST_CASE_METHOD(OnlinePcs,
                 "a war is fought to victory on the host's own level and rules, with the guest killed on the way") {
    install_attic(host);
    hurry();
    gather();
    start_war();
    press(guest, {"D", "F", "Down", "Down", "F", "F", "Escape", "Up", "Up", "F"});
    press(host, {"F", "F"});
    all_wait_for("arena");
    wait(30);
    press(host, {"D", "F"});
    all_wait_for("round");
    CHECK(guest.rollback().shown().level->name == "Attic");
    CHECK((hero_at(host, Participant::two).id == HeroId::blue && hero_at(host, Participant::two).has(Item::bow)));

    guest.hold(Command::of(Button::up));
    wait(2_seconds);
    const Vec left_at = hero_at(guest, Participant::two).body.place.at;
    guest.couch.kill_and_restart();
    guest.held = {};
    wait(10_seconds);
    open_online(guest);
    press(guest, {"Down", "Down", "Down", "Down", "Return"});
    wait_for(guest, "round");
    wait(2_seconds);
    CHECK(hero_at(guest, Participant::two).body.place.at == left_at);

    host.fights = true;
    for (int round = 1; round <= 3; ++round) {
        all_wait_for("results", 60_seconds);
        for (OnlinePc& pc : pcs)
            wait_until([&] { return pc.screen() != "results" || (press(pc, {"Return"}), false); });
        if (round == 3) break;
        all_get_ready();
        wait(30);
        OnlinePc& chooser = round == 1 ? guest : host;
        press(chooser, {"D", "D", "F"});
        all_wait_for("round");
        CHECK(guest.rollback().shown().level->name == "Attic");
    }
    all_wait_for("victory");
    for (OnlinePc& pc : pcs)
        CHECK(find_profile(pc.couch.storage().records(), "Player 1")->wars_won == 1);
    CHECK_FALSE(has_written_any_level(guest));
    CHECK(guest.couch.storage().wars().empty());

    wait(1_seconds);
    press(guest, {"Return"});
    all_wait_for("select");
}

TEST_CASE_METHOD(OnlinePcs, "the host's rules arrive as they are, and a guest may keep them and the level") {
    install_attic(host);
    hurry({{"blast_radius", 50}});
    gather();
    wait(30);
    Tuning arrived = *guest.online().rules();
    Tuning own = *host.context().tuning;
    CHECK(std::ranges::equal(every_number_of(arrived), every_number_of(own),
                             [](const NamedNumber& a, const NamedNumber& b) { return *a.raw == *b.raw; }));
    start_war();
    all_get_ready();
    wait(30);
    press(host, {"D", "F"});
    all_wait_for("round");
    press(guest, {"Escape", "Down", "Return"});
    const Folders& folders = guest.context().folders;
    CHECK(load_level(find_level("Attic", folders), folders).rules.size() == 1);
    const std::filesystem::path kept = *std::filesystem::directory_iterator{folders.data / "kept-rules"};
    CHECK(load_rules(kept, "assets/rules.xml").blast_radius == 50_px);
    CHECK_FALSE(guest.online().is_borrowing());
}

TEST_CASE_METHOD(OnlinePcs, "a large level shows its progress at both PCs, and the round waits for it") {
    Random random;
    std::string noise(300'000, ' ');
    std::ranges::generate(noise, [&] { return static_cast<char>('a' + random.below(26)); });
    host.couch.data().write("levels/attic.tmx",
                            TestMap{.extra = properties_text({{"name", "Attic"}}) + "<!--" + noise + "-->"}.text());
    gather();
    start_war();
    all_get_ready();
    wait(30);
    internet.set_quality("10.0.0.2", {.bytes_each_second = 50'000});
    press(host, {"D", "F"});
    wait(3_seconds);
    for (OnlinePc& pc : pcs) {
        const int progress = pc.online().session().state_of(Pc::first_guest).value().progress;
        CHECK((progress > 20 && progress < 90));
        pc.couch.game().draw(1);
    }
    CHECK(host.rollback().now() == 0);
    CHECK(wait_until([&] { return host.rollback().now() > 0; }, 10_seconds));
}

TEST_CASE_METHOD(OnlinePcs, "a pause is for everyone, and a window that loses the focus is not one") {
    hurry();
    gather();
    start_war();
    go_into_round();
    wait(1_seconds);
    guest.couch.game().handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    guest.couch.game().handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    wait(1_seconds);
    REQUIRE(guest.screen() == "round");

    press(guest, {"Escape"});
    wait(1_seconds);
    const Ticks stopped_at = host.rollback().now();
    wait(70_seconds);
    CHECK(host.rollback().now() == stopped_at);
    CHECK(host.screen() == "round");
    press(guest, {"Return"});
    wait(1_seconds);
    CHECK(host.rollback().now() == stopped_at); // Everyone is counted in.
    wait(1_seconds);
    CHECK(host.rollback().now() > stopped_at + 30);

    press(guest, {"Escape", "F4", "Y"});
    all_wait_for("select");
}

TEST_CASE_METHOD(OnlinePcs, "after a minute the host may let a bot take a silent guest's seat") {
    hurry();
    gather();
    start_war();
    go_into_round();
    guest.couch.kill_and_restart();
    wait(59_seconds);
    CHECK(host.screen() == "round");
    wait_for(host, "missing");
    wait(1_seconds);
    press(host, {"Return", "Return"});
    REQUIRE(host.screen() == "missing");
    press(host, {"Down", "Return"});
    wait_for(host, "results", 300_seconds);
    wait_until([&] { return host.screen() != "results" || (press(host, {"Return"}), false); });
    press(host, {"F", "F"});
    wait_for(host, "round"); // It was the bot's turn to choose.

    paste_invitation(guest);
    wait_for(guest, "round");
    wait(3_seconds);
    CHECK_FALSE(host.online().table()[Participant::two].has_stand_in);
    CHECK(guest.rollback().confirmed().world().tick > 30);
}

TEST_CASE_METHOD(OnlinePcs, "a guest who comes back between rounds is not waited for") {
    hurry({{"time_limit", 30}});
    gather();
    start_war();
    go_into_round();
    all_wait_for("results", 20_seconds);
    guest.couch.kill_and_restart();
    paste_invitation(guest);
    wait_for(guest, "select");
    wait(1_seconds);
    CHECK_FALSE(host.online().session().awaited());
}

TEST_CASE_METHOD(OnlinePcs, "a guest whose line is dead for a while calls again by itself") {
    hurry();
    gather();
    start_war();
    go_into_round();
    wait(1_seconds);
    internet.cut_off("10.0.0.2", Millis{30'000});
    wait(40_seconds);
    CHECK(guest.rollback().confirmed().world().tick > 3_seconds);
    CHECK_FALSE(host.online().session().has_mismatch());
}

TEST_CASE_METHOD(OnlinePcs, "a war that the host has saved goes on online another day") {
    hurry();
    gather();
    start_war();
    press(guest, {"D"});
    go_into_round();
    host.couch.restart();
    wait_for(guest, "online");
    press(guest, {"Escape"});
    const War saved = host.couch.storage().war().value();

    gather();
    start(Pastime::saved_war);
    all_wait_for("select");
    go_into_round();
    CHECK(host.couch.storage().war().value().seed == saved.seed);
    CHECK(hero_at(guest, Participant::two).id == HeroId::blue);
    CHECK(people_among(guest.online().session().controllers()) == Participants::of(Participant::two));
}

TEST_CASE_METHOD(OnlinePcs, "a war's mod travels with it, and a guest may choose the mod's hero") {
    host.couch.data().write("war.xml", read_file("tests/formats/samples/war-1-mod.xml"));
    host.couch.restart();
    War war = host.couch.storage().war().value();
    war.players[Participant::two] = {.name = "Bo", .hero = HeroId::orange};
    host.couch.storage().save_war(war);
    gather();
    start(Pastime::saved_war);
    all_wait_for("select");
    press(guest, {"S"});
    go_into_round();
    wait(5_seconds);
    for (OnlinePc& pc : pcs) {
        const World& world = pc.rollback().confirmed().world();
        CHECK(world.tick > 0);
        CHECK(world.gift_of(world.hero(Participant::two)).speed_percent == 140);
    }
}

TEST_CASE_METHOD(OnlinePcs, "three PCs and the host's bot play a quick match to its end, and another") {
    add_pc();
    hurry();
    gather();
    press(host, {"Down", "Down", "Down", "Down", "Down", "Right", "Up", "Up", "Up", "Up", "Up"});
    REQUIRE(host.online().table().chairs.size() == 4);
    start(Pastime::quick_match);
    all_wait_for("round");
    host.fights = guest.fights = true;
    all_wait_for("quick_ending", 900_seconds);
    for (OnlinePc& pc : pcs)
        CHECK(pc.couch.storage().records().head_to_head == host.couch.storage().records().head_to_head);
    wait(1_seconds);
    press(pcs.back(), {"Return"});
    all_wait_for("round");
}

TEST_CASE_METHOD(OnlinePcs, "worlds that part stop the round, and each PC saves both recordings") {
    hurry();
    gather();
    start_war();
    go_into_round();
    wait(1_seconds);
    const_cast<World&>(guest.rollback().confirmed().world()).random.next(); // NOLINT(*-const-cast): as a bug would.
    all_wait_for("lobby");
    wait(1_seconds);
    for (OnlinePc& pc : pcs) {
        CHECK(has_notice(pc, "no longer agree"));
        const std::vector<ShelvedReplay> replays = list_replays(pc.context().folders);
        CHECK(std::ranges::count_if(replays, [](const ShelvedReplay& replay) {
                  return replay.file.filename().string().starts_with("mismatch-") && replay.error.empty();
              }) == 2);
    }
    CHECK(host.couch.storage().war().has_value());
}

TEST_CASE_METHOD(OnlinePcs, "two PCs climb a tower that only the host has, each reading at their own pace") {
    install_tiny_tower(host.couch.data());
    gather();
    start(Pastime::tower);
    wait_for(host, "tower");
    press(host, {"Up", "Right", "Down", "Return"});
    all_wait_for("floor_card");
    press(guest, {"Return"});
    wait(30);
    CHECK(guest.screen() == "floor_card");
    press(host, {"Return"});
    all_wait_for("scene");
    wait(30);
    press(host, {"Escape"});
    wait(2_seconds);
    CHECK((host.screen() == "floor" && host.rollback().now() < 30));

    const auto walk_on = [&](OnlinePc& pc) {
        const std::string screen = pc.screen();
        const bool walks = screen == "floor" || screen == "bonus";
        pc.hold(walks ? Command::of(Button::right) : Command{});
        if (!walks && screen != "summit") press(pc, {"Return"});
    };
    REQUIRE(wait_until(
        [&] {
            walk_on(host);
            walk_on(guest);
            return host.screen() == "summit" && guest.screen() == "summit";
        },
        200_seconds));
    REQUIRE(host.couch.storage().climbs().hall.size() == 1);
    CHECK(host.couch.storage().climbs().hall.front().partner.value().name == "Player 2");
    CHECK(guest.couch.storage().climbs() == Climbs{});
}
