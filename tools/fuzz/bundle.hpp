// Several files as one input, since libFuzzer gives only one. The first has no name, and each of the rest follows a
// line that reads `@@ NAME`. The targets compress and seal them as the format requires, so mutation reaches the inside.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace two_swords::fuzz {

struct Bundle {
    std::string first;
    std::map<std::string, std::string, std::less<>> named;

    static Bundle of(std::string_view input);
    std::string text() const;
};

} // namespace two_swords::fuzz
