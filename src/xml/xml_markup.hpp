// Gets past tinyxml2 the markup that it has no reading of: a DOCTYPE that declares things, and a processing instruction
// anywhere but at the top. It does keep any <!...> as it is, up to the first >, so both are disguised as that.
#pragma once

#include <tinyxml2.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace two_swords {

// Text, or one piece of markup with its brackets.
struct XmlPiece {
    enum class Kind : std::uint8_t { text, tag, instruction, other };

    Kind kind = Kind::text;
    std::string_view whole;
};

// Takes it off the front of `rest`, which must not be empty. One that is never closed runs to the end.
XmlPiece take_piece(std::string_view& rest);

// Takes a whole <!NAME ...> off the front, with any > that is within quotes.
std::string_view take_declaration(std::string_view& rest);

// What is between the square brackets of the DOCTYPE. Empty if there is no such thing.
std::string_view doctype_subset(std::string_view text);

// The text keeps its length and its lines. Returns whether anything was disguised.
bool disguise_markup(std::string& text);

// Makes what was disguised into the nodes that print as it was written.
void reveal_markup(tinyxml2::XMLNode& parent);

} // namespace two_swords
