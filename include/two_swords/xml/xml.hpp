// An XML file that knows its name, so that every complaint about it can give file, line and cause. tinyxml2's own
// number parsing accepts "12abc" and follows the locale, so attributes are read through this instead.
#pragma once

#include <two_swords/text/error.hpp>
#include <two_swords/text/text.hpp>

#include <tinyxml2.h>

#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace two_swords {

using XmlElement = tinyxml2::XMLElement;

// The child elements, or only those with that name.
std::vector<const XmlElement*> children(const XmlElement& parent, const char* name = nullptr);

// Empty if it is left out.
std::string_view attribute_or_empty(const XmlElement& element, const char* attribute);

// How the names of elements and attributes come out, whichever letter case they were typed in.
enum class XmlNames : std::uint8_t { lower_case, as_written };

// Every function here throws FileError where the file is not as asked.
class XmlFile {
public:
    static XmlFile load(const std::filesystem::path& file, std::string_view root_name);
    static XmlFile parse(std::string_view bytes, const std::filesystem::path& file, std::string_view root_name,
                         XmlNames names = XmlNames::lower_case);

    const std::filesystem::path& path() const { return path_; }
    const XmlElement& root() const { return *document_->RootElement(); }
    XmlElement& root() { return *document_->RootElement(); }
    tinyxml2::XMLDocument& document() { return *document_; }

    // For a file that was put into XML from another form: where attributes really are, by their element's line and
    // name.
    using AttributeLines = std::map<std::pair<int, std::string>, int>;
    void set_attribute_lines(AttributeLines lines) { attribute_lines_ = std::move(lines); }
    // That of the element, if the attribute is left out.
    int line_of(const XmlElement& element, const char* attribute) const;

    [[noreturn]] void fail(const XmlElement& where, const std::string& cause) const;
    [[noreturn]] void fail(const XmlElement& where, const char* attribute, const std::string& cause) const;

    std::string_view text(const XmlElement& element, const char* attribute) const;
    int integer(const XmlElement& element, const char* attribute, int least, int most) const;
    int integer_or(const XmlElement& element, const char* attribute, int least, int most, int fallback) const;

    template <typename E>
    E choice(const XmlElement& element, const char* attribute) const {
        const std::string_view value = text(element, attribute);
        if (const auto found = parse_name<E>(value)) return *found;
        fail(element, attribute,
             "unknown " + std::string{attribute} + " " + quoted_text(value) + "; use one of " + all_names<E>());
    }

private:
    std::filesystem::path path_;
    std::unique_ptr<tinyxml2::XMLDocument> document_;
    AttributeLines attribute_lines_;
};

} // namespace two_swords
