#pragma once

#include <two_swords/net/network.hpp>

#include <optional>
#include <string>
#include <string_view>

// What a host gives a friend: an address, and a code that gets them a seat.

namespace two_swords {

constexpr std::size_t longest_code = 64;
constexpr int fresh_code_length = 6;

struct Invitation {
    Address address;
    std::string code; // Empty to ask the host instead.

    bool operator==(const Invitation&) const = default;
};

// Such as 192.0.2.7:27222, [2001:db8::7]:27222 or sofa.example:27222. The port may be left out.
std::optional<Address> parse_address(std::string_view text);
std::string address_in_words(const Address& address);

// An address and then a code, as they are pasted or typed: perhaps in quotes, or among other words.
std::optional<Invitation> parse_invitation(std::string_view text);
std::string invitation_in_words(const Invitation& invitation);

// From the system's own randomness. It has no letter that is easily taken for another.
std::string fresh_code();
// Whatever their letter case.
bool is_same_code(std::string_view first, std::string_view second);

} // namespace two_swords
