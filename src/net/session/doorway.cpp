#include "doorway.hpp"

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr std::size_t most_callers = 16;
constexpr std::ptrdiff_t most_callers_alike = 4; // From one address.
constexpr std::size_t most_failures_kept = 1000;
constexpr Millis time_to_say_hello{10'000};
constexpr Millis wait_for_each_failure{1000};
constexpr int most_failures_counted = 3;

} // namespace

void Doorway::take(const Arrival& arrival) {
    if (arrival.kind == Arrival::Kind::opened) return open(arrival);
    const auto caller = std::ranges::find(callers_, arrival.line, &Caller::line);
    if (caller == callers_.end()) return;
    try {
        if (arrival.kind == Arrival::Kind::bytes) return read(*caller, arrival.bytes);
    } catch (const NetError&) {
        network_.hang_up(arrival.line);
    }
    callers_.erase(caller);
}

// The longest there makes room, so that idle lines cannot keep a friend out.
void Doorway::open(const Arrival& arrival) {
    const auto is_alike = [&](const Caller& caller) { return caller.from.host == arrival.from.host; };
    if (std::ranges::count_if(callers_, is_alike) >= most_callers_alike)
        network_.hang_up(remove(std::ranges::find_if(callers_, is_alike)->line).line);
    if (callers_.size() >= most_callers) network_.hang_up(remove(callers_.front().line).line);
    callers_.push_back({arrival.line, arrival.from, network_.now()});
}

void Doorway::read(Caller& caller, std::string_view bytes) {
    if (caller.hello) throw NetError{"a caller has spoken out of turn"};
    caller.frames.add(bytes);
    const std::optional<std::string> text = caller.frames.take(largest_from_stranger);
    if (!text) return;
    Message message = parse_message(*text);
    if (!std::holds_alternative<Hello>(message)) throw NetError{"a caller has not said hello"};
    caller.hello = std::get<Hello>(std::move(message));
}

void Doorway::clear_out() {
    std::erase_if(callers_, [this](const Caller& caller) {
        const bool is_knocking = caller.hello && caller.hello->code.empty();
        if (network_.now() - caller.since < (is_knocking ? time_to_knock : time_to_say_hello)) return false;
        network_.hang_up(caller.line);
        return true;
    });
}

Caller Doorway::remove(LineId line) {
    const auto found = std::ranges::find(callers_, line, &Caller::line);
    Caller caller = std::move(*found);
    callers_.erase(found);
    return caller;
}

int Doorway::failures_of(const std::string& host) const {
    const auto found = failures_.find(host);
    return found == failures_.end() ? 0 : found->second;
}

std::optional<LineId> Doorway::next_with_code() const {
    const Caller* next = nullptr;
    for (const Caller& caller : callers_)
        if (caller.hello && !caller.hello->code.empty() &&
            (!next || failures_of(caller.from.host) < failures_of(next->from.host)))
            next = &caller;
    return next && network_.now() >= shut_until_ ? std::optional{next->line} : std::nullopt;
}

bool Doorway::was_just_declined(const std::string& host) const {
    const auto found = declined_until_.find(host);
    return found != declined_until_.end() && network_.now() < found->second;
}

void Doorway::note_wrong_code(const std::string& host) {
    if (failures_.size() >= most_failures_kept) failures_.clear();
    int& failures = failures_[host];
    failures = std::min(failures + 1, most_failures_counted);
    shut_until_ = network_.now() + failures * wait_for_each_failure;
}

} // namespace two_swords
