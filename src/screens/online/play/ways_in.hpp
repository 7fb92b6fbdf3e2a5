#pragma once

#include <two_swords/net/invitation.hpp>
#include <two_swords/platform/background.hpp>

#include <memory>
#include <string>
#include <vector>

// The addresses at which a host can be reached, of which it shows one, and the port that its router may have opened.

namespace two_swords {

struct Context;

class WaysIn {
public:
    // `listening` has no host if it is every one of this PC's.
    WaysIn(Context& context, Network& network, Invitation listening);

    Invitation invitation() const { return {{hosts_[shown_], listening_.address.port}, listening_.code}; }
    // Such as "Home network".
    std::string reach() const;
    bool has_choice() const { return hosts_.size() > 1; }
    void show_next(int step);

    bool can_ask_router() const;
    bool is_asking_router() const { return asking_.is_pending(); }
    bool is_port_open() const { return port_ != nullptr; }
    // Why the router has not opened it. Empty if it has, or has not been asked.
    const std::string& router_trouble() const { return trouble_; }
    void ask_router();
    void close_port();
    void tick();

private:
    Context& context_;
    Invitation listening_;
    std::vector<std::string> hosts_;
    int shown_ = 0;
    Job<std::shared_ptr<OpenPort>> asking_;
    std::shared_ptr<OpenPort> port_;
    std::string trouble_;
};

} // namespace two_swords
