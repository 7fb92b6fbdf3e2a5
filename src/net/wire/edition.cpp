#include <two_swords/net/edition.hpp>

#include <two_swords/content/rules_file.hpp>
#include <two_swords/core/hash.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// Goes up with any change to a message or a datagram.
constexpr int protocol_version = 1;

} // namespace

std::string edition_of(const Folders& folders) {
    Tuning rules = load_rules(folders.installed / "assets/rules.xml");
    Hasher hasher;
    hasher.add("protocol", protocol_version);
    hasher.add("rules", rules.rules_version);
    for (const NamedNumber& number : every_number_of(rules))
        hasher.add(number.name(), *number.raw);
    return fmt::format("{} ({:04x})", TWO_SWORDS_VERSION, hasher.result() & 0xFFFFU);
}

} // namespace two_swords
