// The real network, on loopback. Those tagged [.namespace] send to the whole local network, and are only for
// scripts/check-online, which gives them one of their own.

#include "support/catch.hpp"
#include "support/loopback.hpp"

#include <two_swords/net/guest.hpp>
#include <two_swords/net/host.hpp>
#include <two_swords/net/search.hpp>

#include <cstdlib>

namespace two_swords {
namespace {

HostPlan plan_at(Address address) {
    return {std::move(address), "SECRET", "1.0", {{{{.name = "Ann"}}}}, 3, {}, true};
}

void check_joins_and_gets_parcel(Host& host, const Address& address) {
    Guest guest{real_network().open(), {{address, "SECRET"}, "1.0", {{"Bo"}}}};
    const auto exchange = [&] {
        for (Session* session : std::initializer_list<Session*>{&host, &guest}) {
            session->receive();
            session->send();
        }
    };
    REQUIRE(eventually([&] { return exchange(), guest.has_joined() || guest.ending(); }));
    INFO(guest.ending().value_or(""));
    REQUIRE(guest.has_joined());

    const Parcel sent{.bytes = std::string(std::size_t{3} << 20U, 'x')};
    host.tell(sent);
    std::optional<Letter> letter;
    REQUIRE(eventually([&] {
        exchange();
        letter = guest.take_letter();
        return letter && std::holds_alternative<Parcel>(letter->message);
    }));
    CHECK((std::get<Parcel>(letter->message).bytes == sent.bytes));
    guest.leave();
    REQUIRE(eventually([&] { return host.receive(), host.table().chairs.size() == 1; }));
}

TEST_CASE("a guest joins over loopback, and a large message arrives whole") {
    const std::string loopback = GENERATE("127.0.0.1", "::1");
    const std::optional<Address> address = free_address(loopback);
    if (!address && loopback == "::1") {
        WARN("This machine has no IPv6.");
        return;
    }
    Host host{real_network().open(), plan_at(address.value())};
    CHECK_THROWS_AS(Host(real_network().open(), plan_at(*address)), NetError);
    check_joins_and_gets_parcel(host, *address);
}

TEST_CASE("a call to a port where nobody listens ends in words") {
    Guest guest{real_network().open(), {{free_address("127.0.0.1").value(), "SECRET"}, "1.0", {{"Bo"}}}};
    REQUIRE(eventually([&] { return guest.receive(), guest.ending().has_value(); }));
    CHECK(guest.ending()->starts_with("Nobody is hosting at 127.0.0.1:"));
}

bool has_network_of_its_own() {
    return std::getenv("TWO_SWORDS_OWN_NETWORK") != nullptr;
}

TEST_CASE("a host on every address is found by a search, and joined at each of them", "[.namespace]") {
    REQUIRE(has_network_of_its_own());
    Host host{real_network().open(), plan_at({})};
    HostSearch search{real_network().open()};
    REQUIRE(eventually([&] { return host.receive(), search.tick(), search.is_over(); }));
    REQUIRE(search.found().size() == 1);
    CHECK(search.found().front().name == "Ann");
    check_joins_and_gets_parcel(host, search.found().front().address);

    const std::vector<std::string> own = host.network().own_hosts();
    CHECK(own == std::vector<std::string>{"192.168.77.2", "2001:db8:77::2"});
    for (const char* each : {"192.168.77.1", "192.168.77.2", "2001:db8:77::2", "127.0.0.2"})
        check_joins_and_gets_parcel(host, {each});
}

TEST_CASE("the router opens the port, and says where it is", "[.namespace]") {
    REQUIRE(has_network_of_its_own());
    CHECK(real_network().ask_router(usual_port)->host() == "203.0.113.1");
    CHECK_THROWS_WITH(real_network().ask_router(80),
                      "The router refused. Try again, or forward port 80 to this PC in its settings, for TCP and UDP.");
}

} // namespace
} // namespace two_swords
