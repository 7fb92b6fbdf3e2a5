#include "bundle.hpp"

#include <algorithm>

namespace two_swords::fuzz {
namespace {

constexpr std::string_view name_mark = "\n@@ ";

std::string take_until(std::string_view& input, std::string_view mark) {
    std::string taken{input.substr(0, input.find(mark))};
    input.remove_prefix(std::min(taken.size() + mark.size(), input.size()));
    return taken;
}

} // namespace

Bundle Bundle::of(std::string_view input) {
    Bundle bundle{take_until(input, name_mark)};
    while (!input.empty()) {
        const std::string name = take_until(input, "\n");
        bundle.named[name] = take_until(input, name_mark);
    }
    return bundle;
}

std::string Bundle::text() const {
    std::string input = first;
    for (const auto& [name, bytes] : named)
        input.append(name_mark).append(name).append("\n").append(bytes);
    return input;
}

} // namespace two_swords::fuzz
