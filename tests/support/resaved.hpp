// A text file as other editors would save it, or other people would type it.
#pragma once

#include <two_swords/text/text.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace two_swords {

// By what was done to it.
using Resavings = std::map<std::string, std::string>;

inline std::string with_each_replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

inline char in_capitals(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

// `text` is UTF-8, and may have ë but nothing else beyond ASCII.
inline Resavings resavings_of(const std::string& text) {
    const std::string latin1 = with_each_replaced(text, "ë", "\xEB");
    std::string wide;
    for (const char letter : with_each_replaced(latin1, "\n", "\r\n"))
        wide += {letter, '\0'};
    return {{"CRLF", with_each_replaced(text, "\n", "\r\n")},
            {"CR", with_each_replaced(text, "\n", "\r")},
            {"a byte order mark", "\xEF\xBB\xBF" + text},
            {"Latin-1", latin1},
            {"UTF-16", "\xFF\xFE" + wide},
            {"big-endian UTF-16 with no mark", '\0' + wide.substr(0, wide.size() - 1)},
            {"padded lines", "\n" + with_each_replaced(text, "\n", " \t\n\n\t")},
            {"no last line end", std::string{trim(text)}}};
}

// The values of the attributes in `free_text` keep their letter case.
inline Resavings xml_resavings_of(const std::string& text, const std::vector<std::string>& free_text) {
    std::string names = text;
    std::string values = text;
    for (auto at = text.find('<'); at != std::string::npos; at = text.find('<', at + 1)) {
        if (text[at + 1] == '!' || text[at + 1] == '?') {
            at = text.find(text[at + 1] == '!' ? "-->" : "?>", at);
            continue;
        }
        for (; text[at] != '>'; ++at) {
            names[at] = in_capitals(text[at]);
            if (text[at] != '"') continue;
            const bool is_free = std::ranges::any_of(free_text, [&](const std::string& name) {
                return std::string_view{text}.substr(0, at).ends_with(' ' + name + '=');
            });
            while (text[++at] != '"')
                if (!is_free) values[at] = in_capitals(text[at]);
        }
    }
    Resavings all = resavings_of(text);
    all["names in capitals"] = names;
    all["values in capitals"] = values;
    all["spaces around equals signs"] = with_each_replaced(text, "=\"", " =\t\"");
    return all;
}

} // namespace two_swords
