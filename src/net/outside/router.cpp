#include "sockets.hpp"

#include <two_swords/net/invitation.hpp>

#include <fmt/format.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>
#include <string>
#include <vector>

namespace two_swords {
namespace {

constexpr int search_milliseconds = 2000;
// So that the port closes by itself if the game is killed.
constexpr const char* lease_seconds = "43200";
constexpr int only_permanent_leases = 725; // Of UPnP's errors.

class RouterPort final : public OpenPort {
public:
    explicit RouterPort(std::uint16_t port) : port_{std::to_string(port)} {}

    ~RouterPort() override {
        for (const char* protocol : opened_)
            UPNP_DeletePortMapping(urls_.controlURL, router_.first.servicetype, port_.c_str(), protocol, nullptr);
        FreeUPNPUrls(&urls_);
    }

    std::string host() const override { return outside_.data(); }

    // Apart from the constructor, so that half a success is undone.
    void open() {
        if (!find_router()) fail("No router answered. Turn on its UPnP, or");
        UPNP_GetExternalIPAddress(urls_.controlURL, router_.first.servicetype, outside_.data());
        if (!parse_address(host()) || host() == "0.0.0.0") fail("The router is not on the internet. When it is,");
        if (is_nearby(host()))
            throw NetError{"This router is behind another, which the game cannot ask. Try your IPv6 address, or let a "
                           "friend host."};
        for (const char* protocol : {"TCP", "UDP"}) {
            int error = add(protocol, lease_seconds);
            if (error == only_permanent_leases) error = add(protocol, "0");
            if (error != UPNPCOMMAND_SUCCESS) fail("The router refused. Try again, or");
            opened_.push_back(protocol);
        }
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw NetError{fmt::format("{} forward port {} to this PC in its settings, for TCP and UDP.", cause, port_)};
    }

    bool find_router() {
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices{
            upnpDiscover(search_milliseconds, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, 2, nullptr), freeUPNPDevlist};
        const auto size = static_cast<int>(inside_.size());
#if MINIUPNPC_API_VERSION >= 18
        UPNP_GetValidIGD(devices.get(), &urls_, &router_, inside_.data(), size, nullptr, 0);
#else
        UPNP_GetValidIGD(devices.get(), &urls_, &router_, inside_.data(), size);
#endif
        // What that returns differs between versions, but only a router has this service.
        return urls_.controlURL != nullptr && router_.first.servicetype[0] != '\0';
    }

    int add(const char* protocol, const char* lease) const {
        return UPNP_AddPortMapping(urls_.controlURL, router_.first.servicetype, port_.c_str(), port_.c_str(),
                                   inside_.data(), "Two Swords", protocol, nullptr, lease);
    }

    std::string port_;
    UPNPUrls urls_{};
    IGDdatas router_{};
    std::array<char, 64> inside_{};
    std::array<char, 64> outside_{};
    std::vector<const char*> opened_;
};

} // namespace

std::shared_ptr<OpenPort> open_router_port(std::uint16_t port) {
    auto opened = std::make_shared<RouterPort>(port);
    opened->open();
    return opened;
}

} // namespace two_swords
