#pragma once

#include <two_swords/net/frames.hpp>
#include <two_swords/net/session.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

// A PC that joins another. If it loses its line it calls again by itself, for as long as its seat is kept.

namespace two_swords {

struct GuestPlan {
    Invitation invitation;
    std::string edition;
    std::vector<Applicant> applicants;
    bool is_patient = false; // If nobody is hosting yet, it tries again until its time to answer is up.
};

class Guest final : public Session {
public:
    static constexpr Millis time_to_answer{10'000};

    Guest(std::unique_ptr<Network> network, GuestPlan plan);

    void receive() override;

    // It has a seat, and datagrams have got through both ways.
    bool has_joined() const { return has_joined_; }
    // It has no code, and the host has been asked.
    bool is_knocking() const { return !has_joined_ && is_open_ && plan_.invitation.code.empty(); }
    // With the code, once it has joined.
    const Invitation& invitation() const { return plan_.invitation; }
    // Why it is over, and what to try, for the player.
    const std::optional<std::string>& ending() const { return ending_; }

private:
    Peer* host() { return peers_[Pc::host].get(); }
    void dial();
    void take(const Arrival& arrival);
    void read_answer();
    void read_from_host();
    void lose_line(LineFault fault);
    void keep_joining();
    void keep_in_touch();
    void end(std::string words);

    GuestPlan plan_;
    LineId line_ = 0;
    bool is_open_ = false;
    bool is_welcome_ = false; // On this line.
    Address host_address_;
    FrameReader answer_;
    Millis dialled_at_{};
    Millis heard_at_{}; // Until it has joined, when it began.
    LineFault fault_ = LineFault::closed;
    std::uint64_t ticket_ = 0;
    bool has_joined_ = false;
    std::optional<std::string> ending_;
};

} // namespace two_swords
