#pragma once

#include "allowance.hpp"

#include <two_swords/net/frames.hpp>
#include <two_swords/net/network.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

// Where callers wait until a host has seated them or sent them away. There is room for few, they may say little, and
// after a wrong code nobody's code is looked at for a while.

namespace two_swords {

struct Caller {
    LineId line = 0;
    Address from;
    Millis since{};
    FrameReader frames;
    std::optional<Hello> hello;
};

class Doorway {
public:
    static constexpr Millis time_to_knock{60'000};
    static constexpr Millis time_after_no{15'000};

    explicit Doorway(Network& network) : network_{network} {}

    // Of any line that is no guest's.
    void take(const Arrival& arrival);
    // Hangs up on those who have taken too long.
    void clear_out();

    const std::vector<Caller>& callers() const { return callers_; }
    Caller remove(LineId line);

    // Whose code may be looked at now: of those who have one, whoever has had the fewest wrong.
    std::optional<LineId> next_with_code() const;
    void note_wrong_code(const std::string& host);
    // For a while the host is not asked again about that address.
    void note_no(const std::string& host) { declined_until_[host] = network_.now() + time_after_no; }
    bool was_just_declined(const std::string& host) const;

    // Whoever is admitted is sent the level, which is costly.
    bool may_admit() { return admissions_.spend(network_.now()); }
    bool may_answer_search() { return searches_.spend(network_.now()); }

private:
    void open(const Arrival& arrival);
    void read(Caller& caller, std::string_view bytes);
    int failures_of(const std::string& host) const;

    Network& network_;
    std::vector<Caller> callers_;
    std::map<std::string, int> failures_;
    std::map<std::string, Millis> declined_until_;
    Millis shut_until_{};
    Allowance admissions_{2, 10};
    Allowance searches_{10, 40};
};

} // namespace two_swords
