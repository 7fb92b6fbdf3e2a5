// Characters, and the encodings that people's files come in. Inside the game all text is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace two_swords {

constexpr char32_t unknown_character = U'\uFFFD';

// Whether UTF-8 can hold it.
bool is_character(char32_t code_point);

// Takes the first character off the text, which must not be empty. Each byte that is not UTF-8 counts as `stand_in`.
char32_t take_character(std::string_view& text, char32_t stand_in = unknown_character);

void append_utf8(std::string& text, char32_t character);

// The bytes themselves if they are UTF-8, and otherwise what they say in Windows-1252. For names of files.
std::string as_utf8(std::string_view bytes);

// A file's contents as UTF-8 with plain line feeds. docs/robustness.md says which encodings are read.
std::string decode_text(std::string_view bytes);

} // namespace two_swords
