#include <two_swords/net/invitation.hpp>

#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <vector>

namespace two_swords {
namespace {

constexpr std::size_t longest_host = 253;
constexpr std::size_t longest_invitation = 1000;

bool is_latin_or_digit(char letter) {
    return (letter >= '0' && letter <= '9') || (to_lower(letter) >= 'a' && to_lower(letter) <= 'z');
}

bool could_be_host(std::string_view host) {
    const auto fits = [](char letter) {
        return is_latin_or_digit(letter) || std::string_view{".:-_%"}.find(letter) != std::string_view::npos;
    };
    return host.size() <= longest_host && std::ranges::all_of(host, fits) &&
           (std::ranges::any_of(host, is_latin_or_digit) || host == "::");
}

// Whatever could be in neither an address nor a code parts them: spaces of any kind, quotes, commas.
std::vector<std::string> words_of_invitation(std::string_view text) {
    std::string plain{text};
    const auto parts_words = [](char letter) {
        return !is_latin_or_digit(letter) && std::string_view{".:-_%[]"}.find(letter) == std::string_view::npos;
    };
    std::ranges::replace_if(plain, parts_words, ' ');
    std::vector<std::string> words;
    for (std::string_view word : split(plain, ' ')) {
        while (word.ends_with('.') || (word.ends_with(':') && !word.ends_with("::")))
            word.remove_suffix(1);
        if (!word.empty() && word != "-") words.emplace_back(word);
    }
    return words;
}

} // namespace

std::optional<Address> parse_address(std::string_view text) {
    std::string_view host = trim(text);
    std::optional<std::int64_t> port = usual_port;
    const std::size_t colon = host.rfind(':');
    const bool is_bracketed = host.starts_with('[');
    if (colon != std::string_view::npos && (is_bracketed ? host[colon - 1] == ']' : host.find(':') == colon)) {
        port = parse_integer(host.substr(colon + 1));
        host = host.substr(0, colon);
    }
    if (is_bracketed && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (!could_be_host(host) || !port || *port < 1 || *port > 65535) return std::nullopt;
    return Address{std::string{host}, static_cast<std::uint16_t>(*port)};
}

std::string address_in_words(const Address& address) {
    const bool has_colons = address.host.find(':') != std::string::npos;
    return has_colons ? fmt::format("[{}]:{}", address.host, address.port)
                      : fmt::format("{}:{}", address.host, address.port);
}

std::optional<Invitation> parse_invitation(std::string_view text) {
    if (text.size() > longest_invitation) return std::nullopt;
    const std::vector<std::string> words = words_of_invitation(text);
    auto word = std::ranges::find_if(words, [](const std::string& each) {
        return each.find_first_of(".:") != std::string::npos && parse_address(each);
    });
    // A bare name, such as a PC has on its own network, is an address only if there are no other words.
    if (word == words.end() && words.size() <= 2) word = words.begin();
    const std::optional<Address> address = word == words.end() ? std::nullopt : parse_address(*word);
    if (!address) return std::nullopt;
    if (++word != words.end() && lower_case(*word) == "code" && word + 1 != words.end()) ++word;
    return Invitation{*address, word == words.end() ? "" : word->substr(0, longest_code)};
}

std::string invitation_in_words(const Invitation& invitation) {
    return std::string{trim(address_in_words(invitation.address) + ' ' + invitation.code)};
}

std::string fresh_code() {
    constexpr std::string_view letters = "ACDEFGHJKLMNPQRTUVWXY34679";
    std::random_device entropy;
    std::string code(fresh_code_length, ' ');
    for (char& letter : code)
        letter = letters[std::uniform_int_distribution<std::size_t>{0, letters.size() - 1}(entropy)];
    return code;
}

bool is_same_code(std::string_view first, std::string_view second) {
    return lower_case(trim(first)) == lower_case(trim(second));
}

} // namespace two_swords
