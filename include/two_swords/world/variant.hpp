// A variant of the rules: a row of the rules file that gives some numbers other values. The code knows none by name.
#pragma once

#include <two_swords/core/enums.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace two_swords {

// One number given another value. A length is in 256ths of a pixel.
struct Override {
    std::string name;
    int raw = 0;

    bool operator==(const Override&) const = default;
};

// A closed list, so that a slip in a rules file is told with its line, and not when a menu is drawn.
enum class VariantIcon : std::uint8_t {
    dice,
    boot,
    bow,
    crown,
    fairy,
    gem,
    heart,
    hourglass,
    shield,
    skull,
    star,
    swords
};
constexpr auto enum_names(VariantIcon) {
    return name_list("dice", "boot", "bow", "crown", "fairy", "gem", "heart", "hourglass", "shield", "skull", "star",
                     "swords");
}

struct Variant {
    std::string id;
    std::string name;
    std::string help;
    VariantIcon icon = VariantIcon::dice;
    std::optional<int> version; // An earlier one of the rules, whose numbers are among the changes.
    std::vector<Override> changes;
    std::vector<std::string> gift_words; // What that version said of each hero. Empty with no version.

    bool operator==(const Variant&) const = default;
};

using VariantIds = std::set<std::string, std::less<>>;

} // namespace two_swords
