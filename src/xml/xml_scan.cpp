#include "xml_scan.hpp"

#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace two_swords {
namespace {

// tinyxml2 spends about a hundred bytes on each tag, attribute and piece of text, and compares each attribute with all
// those before it in its tag.
constexpr int most_xml_nodes = 5'000'000;
constexpr int most_attributes = 500;

// `text` follows the &#.
bool refers_to_character(std::string_view text) {
    const bool is_hex = text.starts_with('x');
    std::uint32_t code = 0;
    const char* end =
        std::from_chars(text.data() + (is_hex ? 1 : 0), text.data() + text.size(), code, is_hex ? 16 : 10).ptr;
    return text.substr(end - text.data()).starts_with(';') && code != 0 && is_character(code);
}

// It must part the text exactly as tinyxml2 does.
class XmlScanner {
public:
    XmlScanner(std::string& text, const std::filesystem::path& file, XmlNames names)
        : text_{&text}, file_{&file}, names_{names} {}

    std::optional<int> scan() {
        // The parser would stop there and blame whatever it was reading.
        if (const auto nul = text_->find('\0'); text_->find_first_not_of('\0', nul) != std::string::npos)
            fail(nul, "broken XML: there is a NUL character, so the file is damaged or is not text");
        while (!rest().empty()) {
            if (!trim(take_words('<')).empty()) count_node();
            if (skip("!--", "-->") || skip("![CDATA[", "]]>") || skip("!", ">") || skip("?", "?>"))
                count_node();
            else
                note_nesting(take_tag());
        }
        return first_outside_;
    }

private:
    std::string_view rest() const { return std::string_view{*text_}.substr(std::min(at_, text_->size())); }

    bool skip(std::string_view opening, std::string_view closing) {
        if (!rest().starts_with(opening)) return false;
        at_ = std::min(text_->find(closing, at_ + opening.size()), text_->size()) + closing.size();
        return true;
    }

    // Text or a value, and the mark that ends it.
    std::string_view take_words(char mark) {
        const std::string_view words = rest().substr(0, rest().find(mark));
        for (auto found = words.find("&#"); found != std::string_view::npos; found = words.find("&#", found + 1))
            if (!refers_to_character(words.substr(found + 2)))
                fail(at_ + found, fmt::format("broken XML: {} is not the number of a character; write & as &amp;",
                                              quoted_text(words.substr(found, 12))));
        at_ += words.size() + 1;
        return words;
    }

    // Gives what is between its brackets.
    std::string_view take_tag() {
        const std::string_view tag = rest();
        count_node();
        for (int attributes = 0; at_ < text_->size();) {
            char& letter = (*text_)[at_++];
            if (letter == '>') return tag.substr(0, tag.size() - rest().size() - 1);
            if (names_ == XmlNames::lower_case) letter = to_lower(letter);
            if (letter != '"' && letter != '\'') continue;
            if (++attributes > most_attributes)
                fail(at_, fmt::format("a tag is over the limit of {} attributes", most_attributes));
            count_node();
            take_words(letter);
        }
        return {};
    }

    void note_nesting(std::string_view tag) {
        if (tag.empty() || first_outside_) return;
        const int change = tag.ends_with('/') ? 0 : (trim(tag).starts_with('/') ? -1 : 1);
        if (depth_ == 0 && (std::exchange(has_root_, true) || change < 0)) first_outside_ = line_at(at_);
        depth_ += change;
    }

    void count_node() {
        if (++nodes_ > most_xml_nodes)
            throw FileError{*file_, 0,
                            "the file is over the limit of five million XML tags and attributes; save a map this big "
                            "with CSV or base64 layers"};
    }

    int line_at(std::size_t where) const {
        return 1 + static_cast<int>(std::ranges::count(std::string_view{*text_}.substr(0, where), '\n'));
    }

    [[noreturn]] void fail(std::size_t where, const std::string& cause) const {
        throw FileError{*file_, line_at(where), cause};
    }

    std::string* text_;
    const std::filesystem::path* file_;
    XmlNames names_;
    std::size_t at_ = 0;
    int nodes_ = 0;
    int depth_ = 0;
    bool has_root_ = false;
    std::optional<int> first_outside_;
};

} // namespace

std::optional<int> scan_xml(std::string& text, const std::filesystem::path& file, XmlNames names) {
    return XmlScanner{text, file, names}.scan();
}

} // namespace two_swords
