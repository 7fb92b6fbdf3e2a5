// How PCs meet, part and keep each other in check.

#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/rounds.hpp"

#include <netsim/internet.hpp>

#include <two_swords/net/guest.hpp>
#include <two_swords/net/host.hpp>
#include <two_swords/net/search.hpp>

#include <list>

namespace two_swords {
namespace {

// Catch names its own differently in each version.
bool says(const std::optional<std::string>& words, std::string_view part) {
    return words && words->find(part) != std::string::npos;
}

const Address hosts_address{"10.0.0.1"};

// Something that speaks to the host by hand.
struct Stranger {
    std::unique_ptr<Network> network;
    LineId line = network->dial(hosts_address);
    FrameReader frames;
    bool was_hung_up_on = false;

    void say(const Message& message) const { network->write(line, framed(message)); }

    template <typename Kind>
    std::optional<Kind> hears() {
        for (const Arrival& arrival : network->poll()) {
            if (arrival.kind == Arrival::Kind::bytes) frames.add(arrival.bytes);
            was_hung_up_on |= arrival.kind == Arrival::Kind::ended;
        }
        while (const auto text = frames.take(largest_from_host))
            if (const Message message = parse_message(*text); std::holds_alternative<Kind>(message))
                return std::get<Kind>(message);
        return std::nullopt;
    }
};

struct Meeting {
    netsim::Internet internet;
    Host host{internet.open(hosts_address.host),
              {.code = "SECRET", .edition = "1.0", .table = {{{{.name = "Ann"}}}}, .is_attended = true}};
    std::list<Guest> guests;
    std::vector<Letter> hosts_letters;
    Setup setup = armed_setup();

    Guest& call(const std::string& code = "SECRET", std::vector<Applicant> people = {{"Bo"}},
                std::string edition = "1.0") {
        const std::string from = "10.0.0." + std::to_string(guests.size() + 2);
        return guests.emplace_back(internet.open(from),
                                   GuestPlan{{hosts_address, code}, std::move(edition), std::move(people)});
    }

    Stranger seated_stranger() {
        Stranger stranger{internet.open("10.0.0.9")};
        stranger.say(Hello{"1.0", "SECRET", 0, {{"Eve"}}});
        wait(5);
        return stranger;
    }

    static void play(Session& session) {
        if (const auto& round = session.round(); round && !session.awaited()) {
            round->advance({}, 1);
            round->rollback().update();
        }
        session.send();
    }

    void wait(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            internet.pass_tick();
            host.receive();
            while (auto letter = host.take_letter())
                hosts_letters.push_back(*letter);
            play(host);
            for (Guest& guest : guests) {
                guest.receive();
                play(guest);
            }
        }
    }

    void begin_round() {
        wait(30);
        host.set_table({host.table().chairs, Pastime::one_round, false});
        host.begin_round(1, setup);
        wait(5);
        for (Guest& guest : guests)
            guest.begin_round(1, setup);
    }

    std::ptrdiff_t deeds() const {
        return std::ranges::count_if(hosts_letters,
                                     [](const Letter& each) { return std::holds_alternative<WarDeed>(each.message); });
    }
};

TEST_CASE_METHOD(Meeting, "the code gets a seat, and everyone sees who is there") {
    const Guest& first = call("secret");
    wait(30);
    const Guest& second = call("SECRET", {{"Bo"}, {}});
    wait(30);
    CHECK((first.has_joined() && second.has_joined()));
    CHECK(first.table() == host.table());
    std::vector<std::string> names;
    for (const Chair& chair : host.table().chairs)
        names.push_back(chair.contender.name);
    CHECK(names == std::vector<std::string>{"Ann", "Bo", "Bo 2", "Player 4"});
    CHECK(people_among(second.controllers()) == Participants::of(Participant::three, Participant::four));

    const Guest& late = call();
    wait(30);
    CHECK(says(late.ending(), "no room"));
}

TEST_CASE_METHOD(Meeting, "a person takes the seat of one of the host's bots, if there is no other") {
    Table table = host.table();
    table.chairs.resize(4, {{.bot = Skill::easy}});
    host.set_table(table);
    call();
    wait(30);
    CHECK(host.table().chairs.size() == 4);
    CHECK(host.table().played_at(Pc::first_guest) == Participants::of(Participant::two));
}

TEST_CASE_METHOD(Meeting, "a guest who cannot join is told why") {
    SECTION("another version") {
        call("SECRET", {{"Bo"}}, "2.0");
        wait(30);
        CHECK(says(guests.back().ending(), "version 1.0, and this is version 2.0"));
    }
    SECTION("the wrong code") {
        call("GUESS");
        wait(30);
        CHECK(says(guests.back().ending(), "not the host's code"));
    }
    SECTION("a game under way") {
        host.set_table({host.table().chairs, Pastime::war, false});
        call();
        wait(30);
        CHECK(says(guests.back().ending(), "has begun"));
    }
    SECTION("nobody listening") {
        guests.emplace_back(internet.open("10.0.0.2"), GuestPlan{{{"10.0.0.1", 5000}, "SECRET"}, "1.0", {{}}});
        wait(5);
        CHECK(says(guests.back().ending(), "Nobody is hosting at 10.0.0.1:5000"));
    }
    SECTION("no answer") {
        guests.emplace_back(internet.open("10.0.0.2"), GuestPlan{{{"10.0.0.77"}, "SECRET"}, "1.0", {{}}});
        wait(9_seconds);
        CHECK_FALSE(guests.back().ending());
        wait(1_seconds + 5);
        CHECK(says(guests.back().ending(), "firewall"));
    }
    SECTION("no datagrams") {
        internet.set_quality("10.0.0.2", {.loss_percent = 100});
        call();
        wait(9_seconds);
        CHECK(says(guests.back().ending(), "UDP as well as TCP"));
    }
    wait(30);
    CHECK(host.table().chairs.size() == 1);
}

TEST_CASE_METHOD(Meeting, "codes cannot be guessed faster than one a second, from however many lines and addresses") {
    std::list<Stranger> guessers;
    int answers = 0;
    for (Ticks tick = 0; tick < 20_seconds; ++tick) {
        guessers.push_back({internet.open("10.1.0." + std::to_string(tick % 200))});
        guessers.back().say(Hello{"1.0", "GUESS" + std::to_string(tick), 0, {{}}});
        wait(1);
        for (Stranger& guesser : guessers)
            answers += guesser.hears<Denial>() ? 1 : 0;
        guessers.remove_if([](const Stranger& guesser) { return guesser.was_hung_up_on; });
    }
    CHECK((answers > 0 && answers <= 21));
    CHECK(guessers.size() <= 20);
}

TEST_CASE_METHOD(Meeting, "with no code, nobody is seated until the host says yes, and a no stands for a while") {
    const Guest& guest = call("");
    wait(5_seconds);
    REQUIRE(guest.is_knocking());
    CHECK(host.table().chairs.size() == 1);
    const bool may_enter = GENERATE(true, false);
    host.answer(host.knock().value(), may_enter);
    wait(30);
    CHECK(guest.has_joined() == may_enter);
    CHECK(guest.invitation().code == (may_enter ? "SECRET" : ""));
    if (may_enter) return;

    guests.clear();
    call("");
    wait(30);
    CHECK_FALSE(host.knock());
    CHECK(says(guests.back().ending(), "not let you in"));
    wait(15_seconds);
    guests.clear();
    call("");
    wait(30);
    CHECK(host.knock());
}

TEST_CASE_METHOD(Meeting, "somebody who has mistyped the code can still ask the host") {
    call("SECRAT");
    wait(30);
    guests.clear();
    call("");
    wait(30);
    CHECK(host.knock());
}

TEST_CASE_METHOD(Meeting, "a search finds a host by its name, and learns nothing else") {
    HostSearch search{internet.open("10.0.0.2")};
    while (!search.is_over()) {
        search.tick();
        wait(1);
    }
    REQUIRE(search.found().size() == 1);
    CHECK(search.found().front().name == "Ann");
    CHECK(search.found().front().address == hosts_address);
    CHECK(internet.bytes_sent("10.0.0.1", "10.0.0.2") < internet.bytes_sent("10.0.0.2", "10.0.0.1"));

    HostSearch from_afar{internet.open("203.0.113.9")};
    from_afar.tick();
    wait(30);
    CHECK(internet.bytes_sent("10.0.0.1", "203.0.113.9") == 0);
}

TEST_CASE_METHOD(Meeting, "a guest acts only for its own seats, and cannot speak as the host") {
    Stranger eve = seated_stranger();
    eve.say(WarDeed{0, BuyWare{Participant::one}});
    eve.say(Table{});
    eve.say(Situation{});
    hosts_letters.clear();
    wait(5);
    CHECK(hosts_letters.empty());
    eve.say(WarDeed{0, BuyWare{Participant::two}});
    wait(5);
    CHECK(deeds() == 1);
}

TEST_CASE_METHOD(Meeting, "commands count only for the sender's own hero, with its key, from its own address") {
    Stranger eve = seated_stranger();
    Datagram datagram{.key = eve.hears<Welcome>().value().key, .serial = 1, .round = 1};
    host.begin_round(1, setup);
    const auto has_after_sending = [&](Network& from, Ticks commands) {
        datagram.runs.values.fill({0, CommandLog(commands, Command::of(Button::bomb))});
        ++datagram.serial;
        from.post(hosts_address, datagram_to_bytes(datagram));
        wait(2);
        return std::ssize(host.round()->rollback().logs()[Participant::two]);
    };
    CHECK(has_after_sending(*internet.open("10.0.0.8"), 1) == 0);
    CHECK(has_after_sending(*eve.network, 2) == 2);
    CHECK(has_after_sending(*internet.open("10.0.0.9"), 3) == 2);
    ++datagram.key;
    CHECK(has_after_sending(*eve.network, 4) == 2);
    CHECK(std::ranges::count(host.round()->rollback().logs()[Participant::one], Command::of(Button::bomb)) == 0);
}

TEST_CASE_METHOD(Meeting, "a guest that says too much, or nonsense, is hung up on") {
    Stranger eve = seated_stranger();
    SECTION("too many") {
        for (int count = 0; count < 1500; ++count)
            eve.say(WarDeed{0, SetReady{Participant::two}});
    }
    SECTION("too long") {
        eve.network->write(eve.line, std::string{"\0\0\x20\0", 4});
    }
    SECTION("no message") {
        eve.network->write(eve.line, std::string{"\3\0\0\0<<<", 7});
    }
    wait(5);
    eve.hears<Farewell>();
    CHECK(eve.was_hung_up_on);
    CHECK(deeds() <= 1000);
    CHECK(host.table().chairs.size() == 1);
}

TEST_CASE_METHOD(Meeting, "a silent PC is named within a second, and play goes on when it is heard again") {
    const Guest& quiet = call();
    const Guest& other = call();
    setup.roster = free_for_all(3);
    begin_round();
    wait(1_seconds);
    REQUIRE_FALSE(host.awaited());
    internet.cut_off("10.0.0.2", Millis{3000});
    wait(1_seconds);
    CHECK(host.awaited() == quiet.me());
    CHECK(other.awaited() == quiet.me());
    CHECK(quiet.awaited() == Pc::host);
    const Ticks stopped_at = host.round()->rollback().now();
    wait(4_seconds);
    CHECK(host.round()->rollback().now() > stopped_at + 1_seconds);
    CHECK_FALSE(host.has_mismatch());
}

TEST_CASE_METHOD(Meeting, "a seat is kept for a minute, and then a bot may play it") {
    call();
    begin_round();
    wait(1_seconds);
    guests.clear();
    wait(59_seconds);
    CHECK_FALSE(host.missing());
    wait(2_seconds);
    const Ticks stopped_at = host.round()->rollback().now();
    host.stand_in_for(host.missing().value());
    wait(1_seconds);
    CHECK(host.round()->rollback().confirmed().world().tick > stopped_at + 50);

    const Guest& back = call();
    wait(30);
    CHECK(people_among(back.controllers()) == Participants::of(Participant::two));
    CHECK_FALSE(skill_in(host.round()->controllers()[Participant::two]));
}

TEST_CASE_METHOD(Meeting, "a guest is known again even if it never heard its last welcome") {
    Stranger first = seated_stranger();
    const Hello again{"1.0", "SECRET", first.hears<Welcome>().value().ticket, {{"Eve"}}};
    host.set_table({host.table().chairs, Pastime::war, false});
    for (int calls = 0; calls < 3; ++calls) {
        Stranger next{internet.open("10.0.0.9")};
        next.say(again);
        wait(5);
        CHECK(next.hears<Welcome>());
        first = std::move(next);
    }
}

TEST_CASE_METHOD(Meeting, "worlds that differ are noticed at both PCs") {
    Guest& guest = call();
    begin_round();
    setup.roster[Participant::two].loadout.gems = 1;
    guest.begin_round(1, setup);
    wait(1_seconds);
    CHECK(host.has_mismatch());
    CHECK(guest.has_mismatch());
}

TEST_CASE_METHOD(Meeting, "the input delay follows the ping") {
    const auto [round_trip, delay] = GENERATE(table<int, Ticks>({{10, 1}, {80, 1}, {160, 2}, {300, 5}}));
    internet.set_quality("10.0.0.2", {Millis{round_trip}});
    const Guest& guest = call();
    wait(5_seconds);
    CHECK(std::abs(guest.ping().value().count() - round_trip) <= 34);
    CHECK(guest.fitting_delay() == delay);
    CHECK(host.fitting_delay() == delay);
}

} // namespace
} // namespace two_swords
