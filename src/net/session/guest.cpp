#include <two_swords/net/guest.hpp>

#include "doorway.hpp"
#include "peer.hpp"

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

// An address may have changed, and then the old line would never say so.
constexpr Millis silence_before_calling_again{5000};
constexpr Millis time_between_calls{500};
constexpr Millis time_for_a_call_back{4000};

std::string denial_in_words(const Denial& denial, const std::string& own_edition) {
    switch (denial.cause) {
    case DenialCause::other_edition:
        return fmt::format("The host has version {}, and this is version {}. Both PCs need the same one.",
                           denial.edition, own_edition);
    case DenialCause::wrong_code:
        return "That is not the host's code. Check it with them: an old one may no longer work.";
    case DenialCause::declined:
        return "The host has not let you in. Ask them for the code, or try again in a little while.";
    case DenialCause::full: return "The host has no room for so many. Up to four can play.";
    case DenialCause::under_way: return "The host's game has begun. Join when they are back in the lobby.";
    case DenialCause::unknown_hero: return "The host's rules have no such hero.";
    }
    return {};
}

std::string no_answer_from(const Address& address) {
    return fmt::format("There is no answer from {}. Check the address, and that the host's firewall lets the game in. "
                       "Over the internet, their router must open port {} for TCP and UDP.",
                       address_in_words(address), address.port);
}

std::string fault_in_words(LineFault fault, const Address& address) {
    switch (fault) {
    case LineFault::closed: return "The host hung up without an answer. Check the address, and try again.";
    case LineFault::refused:
        return fmt::format(
            "Nobody is hosting at {}. Check the address and the port, and that the host's lobby is open.",
            address_in_words(address));
    case LineFault::unreachable:
        return fmt::format(
            "This PC has no way to reach {}. Check it and your connection, or ask for the host's other address.",
            address.host);
    case LineFault::no_such_name:
        return fmt::format("There is no PC called {}. Check the spelling, or use its address in numbers.",
                           address.host);
    }
    return {};
}

} // namespace

Guest::Guest(std::unique_ptr<Network> network, GuestPlan plan)
    : Session{std::move(network), plan.edition}, plan_{std::move(plan)}, heard_at_{network_->now()} {
    me_ = Pc::first_guest;
    dial();
}

void Guest::dial() {
    network_->hang_up(line_);
    if (host()) host()->line = 0;
    line_ = network_->dial(plan_.invitation.address);
    is_open_ = is_welcome_ = false;
    answer_ = {};
    dialled_at_ = network_->now();
}

void Guest::receive() {
    try {
        for (const Arrival& arrival : network_->poll())
            if (!ending_) take(arrival);
    } catch (const NetError& error) {
        end(fmt::format("The host is not playing this game as it should: {}.", error.what()));
    }
    if (!ending_) has_joined_ ? keep_in_touch() : keep_joining();
}

void Guest::take(const Arrival& arrival) {
    if (arrival.kind == Arrival::Kind::datagram) return take_datagram(arrival);
    if (arrival.line != line_) return;
    if (arrival.kind == Arrival::Kind::ended) return lose_line(arrival.fault);
    if (arrival.kind == Arrival::Kind::opened) {
        is_open_ = true;
        host_address_ = arrival.from;
        return network_->write(line_, framed(Hello{edition_, plan_.invitation.code, ticket_, plan_.applicants}));
    }
    (is_welcome_ ? host()->frames : answer_).add(arrival.bytes);
    if (!is_welcome_) read_answer();
    if (is_welcome_) read_from_host();
}

void Guest::read_answer() {
    const std::optional<std::string> text = answer_.take(largest_from_stranger);
    if (!text) return;
    const Message message = parse_message(*text);
    if (const auto* denial = std::get_if<Denial>(&message))
        return end(has_joined_ && denial->cause == DenialCause::wrong_code
                       ? table_.name_at(Pc::host) + " has started the game again. Join with the new invitation."
                       : denial_in_words(*denial, edition_));
    const auto* welcome = std::get_if<Welcome>(&message);
    if (!welcome) throw NetError{"it has neither welcomed nor refused"};

    // Whatever was being played is about to be sent again, as the host has it.
    end_round();
    me_ = welcome->pc;
    ticket_ = welcome->ticket;
    plan_.invitation.code = welcome->code;
    is_welcome_ = true;
    dialled_at_ = network_->now();
    peers_[Pc::host] = std::make_unique<Peer>(Pc::host, line_, host_address_, welcome->key, network_->now());
    host()->frames = std::exchange(answer_, {});
    add_letter(Pc::host, *welcome);
}

void Guest::read_from_host() {
    while (std::optional<Message> message = next_message(*host(), largest_from_host)) {
        if (const auto* farewell = std::get_if<Farewell>(&*message))
            return end(table_.name_at(Pc::host) +
                       (farewell->is_dismissal ? " is going on without you." : " has closed the game."));
        if (const auto* table = std::get_if<Table>(&*message)) {
            if (table->played_at(me_).empty() || table->played_at(Pc::host).empty())
                throw NetError{"its table lacks a chair"};
            table_ = *table;
            follow_table();
        }
        add_letter(Pc::host, std::move(*message));
    }
}

void Guest::lose_line(LineFault fault) {
    line_ = 0;
    is_open_ = is_welcome_ = false;
    if (host()) host()->line = 0;
    fault_ = fault;
}

void Guest::keep_joining() {
    const Millis now = network_->now();
    const Address& address = plan_.invitation.address;
    if (is_welcome_) {
        has_joined_ = host()->has_ping() && !table_.chairs.empty();
        if (has_joined_) heard_at_ = now;
        if (has_joined_ || now - dialled_at_ < time_to_answer / 2) return;
        return end(fmt::format("The host answers, but no commands get through. Their firewall and router must open "
                               "port {} for UDP as well as TCP.",
                               address.port));
    }
    const bool is_late = now - heard_at_ >= (is_knocking() ? Doorway::time_to_knock / 2 : time_to_answer);
    if (line_ != 0) {
        if (is_late) end(is_knocking() ? "The host has not answered. Ask them for the code." : no_answer_from(address));
    } else if (now - heard_at_ + 2 * time_between_calls >= time_to_answer || !plan_.is_patient ||
               fault_ == LineFault::no_such_name) {
        end(fault_in_words(fault_, address));
    } else if (now - dialled_at_ >= time_between_calls) {
        dial();
    }
}

void Guest::keep_in_touch() {
    const Millis now = network_->now();
    if (is_welcome_ && host()->has_ping()) heard_at_ = now - host()->silence(now);
    if (now - heard_at_ >= time_to_come_back)
        return end(fmt::format("Nothing has come from {} for a minute.", table_.name_at(Pc::host)));
    const bool is_dead = is_welcome_ ? host()->silence(now) >= silence_before_calling_again
                                     : now - dialled_at_ >= (line_ == 0 ? time_between_calls : time_for_a_call_back);
    if (is_dead) dial();
}

void Guest::end(std::string words) {
    ending_ = std::move(words);
    leave();
    network_->hang_up(std::exchange(line_, 0));
    is_open_ = is_welcome_ = false;
}

} // namespace two_swords
