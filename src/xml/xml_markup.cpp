#include "xml_markup.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/xml/xml_text.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

// Neither is ever in UTF-8.
constexpr char disguised_bracket = '\xFF';
constexpr char disguised_question_mark = '\xFE';

std::string_view take_front(std::string_view& rest, std::size_t length) {
    const std::string_view front = rest.substr(0, length);
    rest.remove_prefix(front.size());
    return front;
}

// Of the first of `marks` that is outside quotes, or the text's size.
std::size_t find_unquoted(std::string_view text, std::string_view marks) {
    std::size_t at = 0;
    for (; at < text.size() && std::ranges::count(marks, text[at]) == 0; ++at)
        if (text[at] == '"' || text[at] == '\'') at = std::min(text.find(text[at], at + 1), text.size() - 1);
    return at;
}

std::string_view take_between(std::string_view& rest, std::string_view opening, std::string_view closing) {
    return take_front(rest, std::min(rest.find(closing, opening.size()), rest.size()) + closing.size());
}

std::string_view from_doctype_on(std::string_view rest) {
    while (!rest.empty() && !rest.starts_with("<!DOCTYPE"))
        if (take_piece(rest).kind == XmlPiece::Kind::tag) return {};
    return rest;
}

// <?xml ... ?> is left for tinyxml2 to find out of place, and <!- or <![ would be taken for something else.
bool needs_disguise(std::string_view instruction) {
    if (instruction.size() < 5 || !instruction.ends_with("?>")) return false;
    const std::string_view target = instruction.substr(2, instruction.find_first_of(" \t\n?", 2) - 2);
    return lower_case(target) != "xml" && !target.starts_with('-') && !target.starts_with('[');
}

void disguise_brackets(std::string& text, std::string_view part) {
    const auto first = text.begin() + (part.data() - text.data());
    std::replace(first, first + std::ssize(part), '>', disguised_bracket);
}

void disguise_instruction(std::string& text, std::string_view instruction) {
    const std::size_t start = instruction.data() - text.data();
    disguise_brackets(text, instruction.substr(0, instruction.size() - 1));
    text[start + 1] = '!';
    text[start + instruction.size() - 2] = disguised_question_mark;
}

void reveal(tinyxml2::XMLNode& parent, tinyxml2::XMLUnknown& node) {
    std::string value = node.Value();
    std::ranges::replace(value, disguised_bracket, '>');
    if (!value.ends_with(disguised_question_mark)) return node.SetValue(value.c_str());
    value.pop_back();
    parent.InsertAfterChild(&node, parent.GetDocument()->NewDeclaration(value.c_str()));
    parent.DeleteChild(&node);
}

} // namespace

XmlPiece take_piece(std::string_view& rest) {
    using enum XmlPiece::Kind;
    if (!rest.starts_with('<')) return {text, take_front(rest, rest.find('<'))};
    if (rest.starts_with("<?")) return {instruction, take_between(rest, "<?", "?>")};
    if (!rest.starts_with("<!")) return {tag, take_declaration(rest)};
    if (rest.starts_with("<!--")) return {other, take_between(rest, "<!--", "-->")};
    if (rest.starts_with("<![CDATA[")) return {other, take_between(rest, "<![CDATA[", "]]>")};
    return {other, take_between(rest, "<!", ">")};
}

std::string_view take_declaration(std::string_view& rest) {
    return take_front(rest, find_unquoted(rest, ">") + 1);
}

std::string_view doctype_subset(std::string_view text) {
    std::string_view rest = from_doctype_on(text);
    if (!take_front(rest, find_unquoted(rest, "[>") + 1).ends_with('[')) return {};
    const std::string_view from_start = rest;
    for (;;) {
        take_front(rest, rest.find_first_of("<]"));
        if (rest.starts_with(']'))
            return trim(rest.substr(1)).starts_with('>') ? from_start.substr(0, from_start.size() - rest.size()) : "";
        if (rest.starts_with("<!--") || rest.starts_with("<?"))
            take_piece(rest);
        else if (!take_declaration(rest).starts_with("<!"))
            return {};
    }
}

bool disguise_markup(std::string& text) {
    const std::string_view subset = doctype_subset(text);
    bool any = !subset.empty();
    if (any) disguise_brackets(text, subset);
    bool is_at_top = true;
    for (std::string_view rest = text; !rest.empty();) {
        const auto [kind, piece] = take_piece(rest);
        if (kind != XmlPiece::Kind::instruction) {
            is_at_top = is_at_top && trim(piece).empty();
        } else if (!is_at_top && needs_disguise(piece)) {
            disguise_instruction(text, piece);
            any = true;
        }
    }
    return any;
}

void reveal_markup(tinyxml2::XMLNode& parent) {
    for (tinyxml2::XMLNode* next = parent.FirstChild(); next;) {
        tinyxml2::XMLNode* node = std::exchange(next, next->NextSibling());
        node->ToUnknown() ? reveal(parent, *node->ToUnknown()) : reveal_markup(*node);
    }
}

tinyxml2::XMLError parse_printed_xml(tinyxml2::XMLDocument& document, std::string text) {
    const bool is_disguised = disguise_markup(text);
    if (document.Parse(text.data(), text.size()) == tinyxml2::XML_SUCCESS && is_disguised) reveal_markup(document);
    return document.ErrorID();
}

} // namespace two_swords
