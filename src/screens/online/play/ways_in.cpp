#include "ways_in.hpp"

#include <two_swords/screens/library.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <utility>

namespace two_swords {

WaysIn::WaysIn(Context& context, Network& network, Invitation listening)
    : context_{context}, listening_{std::move(listening)} {
    const std::string& host = listening_.address.host;
    hosts_ = host.empty() ? network.own_hosts() : std::vector{host};
}

std::string WaysIn::reach() const {
    const std::string& host = hosts_[shown_];
    if (host == "127.0.0.1" || host == "::1") return "This PC";
    if (is_nearby(host)) return "Home network";
    return host.find(':') == std::string::npos ? "Internet" : "IPv6";
}

void WaysIn::show_next(int step) {
    shown_ = stepped(shown_, step, static_cast<int>(hosts_.size()));
}

bool WaysIn::can_ask_router() const {
    return listening_.address.host.empty() && context_.network->ask_router;
}

void WaysIn::ask_router() {
    trouble_.clear();
    asking_ = background_of(context_).start(
        [ask = context_.network->ask_router, port = listening_.address.port] { return ask(port); });
}

void WaysIn::close_port() {
    asking_ = {};
    if (!port_) return;
    hosts_.pop_back();
    shown_ = 0;
    background_of(context_).start([port = std::move(port_)]() mutable { port.reset(); });
}

void WaysIn::tick() {
    try {
        auto port = asking_.take();
        if (!port) return;
        port_ = std::move(*port);
        shown_ = static_cast<int>(hosts_.size());
        hosts_.push_back(port_->host());
    } catch (const NetError& error) {
        trouble_ = error.what();
    }
}

} // namespace two_swords
