#include <two_swords/net/search.hpp>

#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr std::string_view search_words = "Two Swords? ";
constexpr std::string_view answer_words = "Two Swords! ";
constexpr std::size_t search_size = 128;
constexpr std::size_t mark_size = 8;
constexpr Millis time_between_searches{400};

} // namespace

HostSearch::HostSearch(std::unique_ptr<Network> network) : network_{std::move(network)}, began_{network_->now()} {}

void HostSearch::tick() {
    if (is_over()) return;
    for (const Arrival& arrival : network_->poll())
        take(arrival);
    const Millis age = network_->now() - began_;
    if (age >= length) return network_.reset();
    if (age < calls_ * time_between_searches) return;
    ++calls_;
    for (int port = usual_port; port < usual_port + usual_ports; ++port)
        network_->broadcast(static_cast<std::uint16_t>(port), fmt::format("{:<{}}", search_words, search_size));
}

void HostSearch::take(const Arrival& arrival) {
    const std::string& answer = arrival.bytes;
    const std::size_t name_start = answer_words.size() + mark_size;
    if (!answer.starts_with(answer_words) || answer.size() < name_start || answer.size() > search_size) return;
    if (found_.size() == most_found || std::ranges::count(answers_, answer) > 0) return;
    answers_.push_back(answer);
    found_.push_back({arrival.from, as_label(answer.substr(name_start))});
}

std::optional<std::string> answer_to_search(std::string_view datagram, std::string_view name, std::uint32_t mark) {
    if (!datagram.starts_with(search_words) || datagram.size() != search_size) return std::nullopt;
    return fmt::format("{}{:08x}{}", answer_words, mark, as_label(name));
}

} // namespace two_swords
