// JSON with the line of every value, which the library's own tree does not keep.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

struct JsonValue {
    // `cells` is an array called "data", which may have a million numbers, and so is kept as text with its line breaks.
    enum class Kind : std::uint8_t { null, boolean, number, string, array, object, cells };

    Kind kind = Kind::null;
    int line = 1;
    std::string key;  // In the object that holds it.
    std::string text; // As it was written, but without quotes and escapes.
    std::vector<JsonValue> parts;

    bool is_scalar() const { return kind < Kind::array; }
    // By its key, in any letter case. Null if there is none.
    const JsonValue* find(std::string_view wanted) const;
};

// From UTF-8. Throws FileError.
JsonValue parse_json(std::string_view text, const std::filesystem::path& file);

} // namespace two_swords
