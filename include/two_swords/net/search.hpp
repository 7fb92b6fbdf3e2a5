#pragma once

#include <two_swords/net/network.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Looking for hosts on the local network. A host answers with its name alone: whoever finds it must still be let in.

namespace two_swords {

// A host takes the first that is free, from usual_port up.
constexpr int usual_ports = 4;

struct FoundHost {
    Address address;
    std::string name;
};

class HostSearch {
public:
    static constexpr Millis length{2000};
    static constexpr std::size_t most_found = 6;

    explicit HostSearch(std::unique_ptr<Network> network);

    // Call once a tick.
    void tick();
    bool is_over() const { return network_ == nullptr; }
    const std::vector<FoundHost>& found() const { return found_; }

private:
    void take(const Arrival& arrival);

    std::unique_ptr<Network> network_;
    Millis began_;
    int calls_ = 0;
    std::vector<FoundHost> found_;
    std::vector<std::string> answers_; // A host may answer at several of its addresses.
};

// Nothing unless the datagram is a search. The answer is never the longer, so it is no use for flooding a third party.
std::optional<std::string> answer_to_search(std::string_view datagram, std::string_view name, std::uint32_t mark);

} // namespace two_swords
