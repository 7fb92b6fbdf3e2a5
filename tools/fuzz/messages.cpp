#include "messages.hpp"

#include <netsim/internet.hpp>

#include <two_swords/content/rules_file.hpp>
#include <two_swords/net/guest.hpp>
#include <two_swords/net/host.hpp>
#include <two_swords/replay/replay_sections.hpp>

#include <fmt/format.h>

namespace two_swords::fuzz {
namespace {

const Address fuzzed_host{"10.0.0.1"};

const Table two_chairs{{{{.name = "Ann"}}, {{"Bo", Skill::easy, HeroId::red, Team::two}, Pc::first_guest}}};

std::string stream_of(const Bundle& input) {
    std::string bytes;
    for (const auto& [name, text] : input.named) {
        append_number(bytes, text.size(), 4);
        bytes += text;
    }
    return bytes;
}

std::string with_key(const std::string& datagram, std::uint64_t key) {
    std::string bytes;
    append_number(bytes, key, sizeof key);
    return bytes + datagram.substr(std::min(sizeof key, datagram.size()));
}

void play_on(Session& session, const Setup& setup, std::vector<std::string>& shown) {
    for (Ticks tick = 0; tick < 2 * most_guessed; ++tick) {
        session.receive();
        while (const std::optional<Letter> letter = session.take_letter())
            if (const auto* situation = std::get_if<Situation>(&letter->message))
                session.begin_round(1, setup, situation->so_far);
        if (const std::optional<Pc> awaited = session.awaited()) shown.push_back(session.table().name_at(*awaited));
        if (const auto& round = session.round()) {
            round->advance({}, session.fitting_delay());
            round->rollback().update();
        }
        session.send();
    }
}

void feed_host(const Bundle& input, const Setup& setup, std::vector<std::string>& shown) {
    netsim::Internet internet;
    Host host{internet.open(fuzzed_host.host),
              {.code = "CODE", .table = {{two_chairs.chairs.front()}}, .is_attended = true}};
    const auto guest = internet.open("10.0.0.2");
    const LineId line = guest->dial(fuzzed_host);
    guest->write(line, framed(Hello{"", "CODE", 0, {{"Bo"}}}));
    host.receive();
    FrameReader answer;
    for (const Arrival& arrival : guest->poll())
        answer.add(arrival.bytes);
    const auto welcome = std::get<Welcome>(parse_message(answer.take(largest_from_host).value()));

    host.begin_round(1, setup);
    guest->post(fuzzed_host, with_key(input.first, welcome.key));
    guest->write(line, stream_of(input));
    const auto stranger = internet.open("10.0.0.3");
    stranger->post(fuzzed_host, input.first);
    stranger->write(stranger->dial(fuzzed_host), stream_of(input));
    play_on(host, setup, shown);
    if (const std::optional<Knock> knock = host.knock()) shown.push_back(knock->name);
    for (const Chair& chair : host.table().chairs)
        shown.push_back(chair.contender.name);
}

void feed_guest(const Bundle& input, const Setup& setup, std::vector<std::string>& shown) {
    netsim::Internet internet;
    const auto host = internet.open(fuzzed_host.host);
    host->listen(fuzzed_host);
    Guest guest{internet.open("10.0.0.2"), {{fuzzed_host, "CODE"}, "", {{"Bo"}}}};
    const Arrival call = host->poll().at(0);
    host->write(call.line, framed(Welcome{Pc::first_guest, 1}) + framed(two_chairs));
    guest.receive();

    guest.begin_round(1, setup);
    host->post(call.from, with_key(input.first, 1));
    host->write(call.line, stream_of(input));
    play_on(guest, setup, shown);
    shown.push_back(guest.ending().value_or(""));
}

std::string seed_of(const std::vector<Message>& messages) {
    Datagram datagram{.serial = 1, .echo = 0, .round = 1, .now = 3, .has = {{1, 1}}};
    datagram.states.values.fill(PcState{true, false, 50, Millis{80}});
    datagram.runs.values.fill({0, {{1}, {1}, {17}, {0}, {128}, {32}}});
    Bundle bundle{datagram_to_bytes(datagram)};
    for (const Message& message : messages)
        bundle.named[fmt::format("{:02}", bundle.named.size())] = message_to_text(message);
    return bundle.text();
}

} // namespace

std::vector<std::string> feed_to_sessions(const Bundle& input, const Setup& setup) {
    std::vector<std::string> shown;
    feed_host(input, setup, shown);
    feed_guest(input, setup, shown);
    return shown;
}

std::vector<std::string> message_seeds() {
    constexpr Participant who = Participant::two;
    const ModSource mod{"mod.xml", "Mod", "<rules/>", {{"a.png", "x"}}};
    Situation war{.serial = 1, .round = 1, .war = make_war({}, load_rules("assets/rules.xml"), 1)};
    war.so_far.values.fill(CommandLog(40, {8}));
    const Situation climb{.climb = Climb{.climber = "Ann", .tower = "tower", .partner = Companion{"Bo"}}, .setup = "x"};
    return {
        seed_of({Hello{"", "CODE", 5, {{"Cy", "red", Skill::hard}, {"Di"}}}}), seed_of({Hello{"", "", 0, {{"Cy"}}}}),
        seed_of({WarDeed{0, PickHero{who, HeroId::blue}}, WarDeed{0, TakeName{who, "Zoë"}}, WarDeed{0, BuyWare{who}},
                 WarDeed{0, BringFairies{who, 2}}, WarDeed{0, SetReady{who}}, WarDeed{0, CallDraw{}},
                 WarDeed{0, Rematch{}}, ArenaPick{"pond", "", true}, RoundCheck{1, {30, 7}}, Mismatch{1, "x"}}),
        seed_of({two_chairs, HostsRules{mod}, Parcel{"Attic", false, false, "x"}, ArenaMenu{{{"pond"}}}, war}),
        seed_of({climb, Welcome{Pc::second_guest, 2, "CODE"}, Denial{DenialCause::full, "1"}, Farewell{}})};
}

} // namespace two_swords::fuzz
