// Invitations, messages and datagrams as text and bytes.

#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/properties.hpp"

#include <two_swords/net/datagram.hpp>
#include <two_swords/net/frames.hpp>
#include <two_swords/net/invitation.hpp>

#include <set>

namespace two_swords {
namespace {

TEST_CASE("an invitation is read as people paste and type it") {
    const Invitation usual{{"192.168.1.20", usual_port}, "KX4MFD"};
    for (const char* text : {"192.168.1.20:27222 KX4MFD", "  192.168.1.20 KX4MFD\r\n", "\"192.168.1.20:27222 KX4MFD\"",
                             "\xEF\xBB\xBF“192.168.1.20:27222\xC2\xA0KX4MFD”", "Come: 192.168.1.20:27222, code KX4MFD.",
                             "192.168.1.20:27222\nKX4MFD", "`192.168.1.20:27222` - KX4MFD!"}) {
        CAPTURE(text);
        CHECK(parse_invitation(text) == usual);
    }
    CHECK(parse_invitation("[2001:db8::7]:5000 abc") == Invitation{{"2001:db8::7", 5000}, "abc"});
    CHECK(parse_invitation("2001:db8::7 abc") == Invitation{{"2001:db8::7", usual_port}, "abc"});
    CHECK(parse_invitation("attic") == Invitation{{"attic", usual_port}, ""});
    for (const char* text : {"", "  ", "see you at eight", "10.0.0.1:0", "10.0.0.1:65536", "[::1", "...", ":27222"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_invitation(text));
    }
}

TEST_CASE("an invitation reads back as it was written") {
    const Invitation invitation{{GENERATE("10.0.0.1", "::1", "fe80::1%eth0", "sofa.example"), 1}, fresh_code()};
    CHECK(parse_invitation(invitation_in_words(invitation)) == invitation);
}

TEST_CASE("codes differ, and are the same in any letter case") {
    CHECK(std::set{fresh_code(), fresh_code(), fresh_code()}.size() == 3);
    CHECK(is_same_code("kx4mfd", "KX4MFD"));
    CHECK_FALSE(is_same_code("KX4MF", "KX4MFD"));
}

TEST_CASE("only addresses that cannot be on the internet are nearby") {
    for (const char* host : {"127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.9", "::1", "fe80::1", "fd00::2"})
        CHECK(is_nearby(host));
    for (const char* host : {"203.0.113.1", "172.32.0.1", "2001:db8::1", "attic"})
        CHECK_FALSE(is_nearby(host));
}

Datagram any_datagram() {
    Datagram datagram{.key = *rc::gen::arbitrary<std::uint64_t>(),
                      .serial = pick(0, 1'000'000),
                      .stamp = static_cast<std::uint16_t>(pick(0, 65535)),
                      .round = pick(1, 300),
                      .now = pick(0, 400'000),
                      .lead = pick(-200, 200)};
    if (pick(0, 1) == 1) datagram.echo = static_cast<std::uint16_t>(pick(0, 65535));
    for (std::optional<PcState>& state : datagram.states)
        if (pick(0, 1) == 1) state = {pick(0, 1) == 1, pick(0, 1) == 1, pick(0, 100), Millis{pick(0, 999)}, pick(0, 2)};
    for (Participant who : all_participants) {
        datagram.has[who] = pick(0, 400'000);
        CommandRun& run = datagram.runs[who];
        for (int left = pick(0, most_commands_repeated); left > 0; --left)
            run.commands.push_back({static_cast<unsigned>(pick(0, 3) * 85)});
        if (!run.commands.empty()) run.first = pick(0, 400'000);
    }
    return datagram;
}

TEST_CASE("a datagram reads back whole, fits its limit, and is refused if it is cut or padded") {
    check_property([] {
        const Datagram datagram = any_datagram();
        const std::string bytes = datagram_to_bytes(datagram);
        RC_ASSERT(bytes.size() <= largest_datagram);
        RC_ASSERT((parse_datagram(bytes) == datagram));
        RC_ASSERT(!parse_datagram(bytes.substr(0, pick(0, static_cast<int>(bytes.size()) - 1))).has_value());
        RC_ASSERT(!parse_datagram(bytes + '\0').has_value());
    });
}

TEST_CASE("a war arrives as it left, and so do the commands so far") {
    War war = make_war({Contest::wins, 5, {"swarm"}}, *shipped_rules(), 77, 3);
    war.players[Participant::two].name = "Zoë <&\"> 名";
    Situation sent{.serial = 4, .round = 2, .war = war, .ready = Participants::of(Participant::three)};
    sent.so_far[Participant::two] = {{0}, {255}, {17}};
    const auto got = std::get<Situation>(parse_message(message_to_text(sent)));
    CHECK(got.war == sent.war);
    CHECK(got.ready == sent.ready);
    CHECK(got.so_far == sent.so_far);
}

TEST_CASE("a message with anything wrong in it is refused") {
    const std::string text =
        GENERATE("", "<message/>", "<war/>", R"(<message is="shout"/>)", R"(<message is="welcome" pc="host"/>)",
                 R"(<message is="deed"/>)", R"(<message is="deed"><action is=""/></message>)",
                 R"(<message is="deed"><action is="bring" who="p5"/></message>)",
                 R"(<message is="deed"><action is="bring" fairies="-1"/></message>)", R"(<message is="hello"/>)",
                 R"(<message is="table"><chair/><chair/><chair/><chair/><chair/></message>)",
                 R"(<message is="parcel" bytes="!"/>)");
    CAPTURE(text);
    CHECK_THROWS_AS(parse_message(text), NetError);
}

TEST_CASE("messages come out of a stream however it was cut up, and one that is too long is refused by its length") {
    const std::string bytes = framed(Farewell{}) + framed(ArenaPick{"attic"});
    FrameReader reader;
    std::vector<Message> messages;
    for (const char byte : bytes) {
        reader.add({&byte, 1});
        if (const auto text = reader.take(1000)) messages.push_back(parse_message(*text));
    }
    REQUIRE(messages.size() == 2);
    CHECK(std::get<ArenaPick>(messages.back()).stem == "attic");
    reader.add(bytes.substr(0, 4));
    CHECK_THROWS_AS(reader.take(10), NetError);
}

} // namespace
} // namespace two_swords
