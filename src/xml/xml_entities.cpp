#include "xml_entities.hpp"

#include "xml_markup.hpp"

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace two_swords {
namespace {

// Entities that name each other can make gigabytes of a few lines.
constexpr std::size_t most_bytes_from_entities = std::size_t{1} << 20U;
constexpr int deepest_entity = 16;

using Entities = std::map<std::string_view, std::string>;

// Numbered characters in a declaration are read there, so &#38;lt; is how an entity comes to hold &lt;.
std::string with_ampersands(std::string_view value) {
    constexpr std::string_view number = "&#38;";
    std::string text;
    for (auto at = value.find(number); at != std::string_view::npos; at = value.find(number)) {
        text.append(value.substr(0, at + 1));
        value.remove_prefix(at + number.size());
    }
    return text.append(value);
}

// Of two with one name, the first counts.
Entities entities_declared_in(std::string_view subset) {
    constexpr std::string_view opening = "<!ENTITY";
    Entities entities;
    while (!subset.empty()) {
        if (!subset.starts_with("<!") || subset.starts_with("<!--")) {
            take_piece(subset);
        } else if (const std::string_view declaration = take_declaration(subset); declaration.starts_with(opening)) {
            const std::string_view body = trim(declaration.substr(opening.size()));
            const std::string_view name = body.substr(0, body.find_first_of(" \t\n"));
            const std::string_view value = trim(body.substr(name.size()));
            if (value.starts_with('"') || value.starts_with('\''))
                entities.emplace(name, with_ampersands(value.substr(1, value.find(value.front(), 1) - 1)));
        }
    }
    return entities;
}

// `text` follows the &. Empty if no name and semicolon come next.
std::string_view entity_named_by(std::string_view text) {
    const auto end = text.find_first_of(";& \t\n\"'");
    return end != std::string_view::npos && text[end] == ';' ? text.substr(0, end) : "";
}

bool is_built_in(std::string_view entity) {
    return entity == "amp" || entity == "lt" || entity == "gt" || entity == "quot" || entity == "apos";
}

class EntityExpander {
public:
    EntityExpander(std::string_view subset, const std::filesystem::path& file)
        : entities_{entities_declared_in(subset)}, file_{&file} {}

    std::string expand(std::string_view top, std::string_view rest) {
        expanded_ = top;
        add_content(rest);
        return std::move(expanded_);
    }

private:
    using Kind = XmlPiece::Kind;

    void add_content(std::string_view rest) {
        while (!rest.empty()) {
            const auto [kind, piece] = take_piece(rest);
            kind == Kind::text || kind == Kind::tag ? add_words(piece, kind, false) : add_plain(piece, kind, false);
        }
    }

    // `is_value` is for an entity's text within an attribute.
    void add_words(std::string_view rest, Kind kind, bool is_value) {
        for (auto mark = rest.find('&'); mark != std::string_view::npos; mark = rest.find('&')) {
            add_plain(rest.substr(0, mark), kind, is_value);
            rest.remove_prefix(mark + 1);
            const std::string_view name = entity_named_by(rest);
            if (rest.starts_with('#') || is_built_in(name)) {
                expanded_ += '&';
            } else if (const auto entity = entities_.find(name); entity != entities_.end() && !name.empty()) {
                add_entity(entity->second, kind);
                rest.remove_prefix(name.size() + 1);
            } else {
                spend(1);
                expanded_ += "&amp;";
            }
        }
        add_plain(rest, kind, is_value);
    }

    void add_entity(std::string_view text, Kind within) {
        spend(text.size() + 1);
        if (++depth_ > deepest_entity)
            fail(fmt::format("broken XML: an entity names itself, or is over the limit of {} within each other",
                             deepest_entity));
        within == Kind::tag ? add_words(text, within, true) : add_content(text);
        --depth_;
    }

    void add_plain(std::string_view text, Kind kind, bool is_value) {
        if (depth_ == 0) {
            expanded_ += text;
            return;
        }
        for (const char letter : text) {
            const bool is_escaped = letter == '\n' ? kind == Kind::text : is_value && (letter == '"' || letter == '\'');
            if (is_escaped)
                expanded_ += fmt::format("&#{};", int{letter});
            else
                expanded_ += letter == '\n' ? ' ' : letter;
        }
    }

    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > most_bytes_from_entities)
            fail(fmt::format("the file's entities are over the limit of {} MiB in all; write their text out",
                             most_bytes_from_entities >> 20U));
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw FileError{*file_, 1 + static_cast<int>(std::ranges::count(expanded_, '\n')), cause};
    }

    Entities entities_;
    const std::filesystem::path* file_;
    std::string expanded_;
    std::size_t spent_ = 0;
    int depth_ = 0;
};

} // namespace

std::string with_entities_expanded(std::string_view text, const std::filesystem::path& file) {
    const std::string_view subset = doctype_subset(text);
    const std::size_t start = subset.empty() ? 0 : subset.data() - text.data() + subset.size();
    return EntityExpander{subset, file}.expand(text.substr(0, start), text.substr(start));
}

} // namespace two_swords
