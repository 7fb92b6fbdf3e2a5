#include <two_swords/xml/xml.hpp>

#include "xml_encoding.hpp"
#include "xml_entities.hpp"
#include "xml_markup.hpp"
#include "xml_scan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

std::string_view explain_xml_error(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ERROR_EMPTY_DOCUMENT: return "the file is empty";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
        return "broken XML: the element that starts here is not closed by a tag of the same name";
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
        return "broken XML: an attribute is given twice, or is not name=\"value\" with straight quotes";
    case tinyxml2::XML_ERROR_PARSING_ELEMENT: return "broken XML: a tag is not finished";
    case tinyxml2::XML_ERROR_PARSING_COMMENT: return "broken XML: a comment is not closed with -->";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION: return "broken XML: <?xml ... ?> must be whole, and come first";
    case tinyxml2::XML_ERROR_PARSING_TEXT:
        return "broken XML: the text that starts here is outside any element, or the file is cut short";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED: return "broken XML: elements are nested too deeply";
    default: return "broken XML: what starts here is never closed; the file may be cut short";
    }
}

} // namespace

std::vector<const XmlElement*> children(const XmlElement& parent, const char* name) {
    std::vector<const XmlElement*> found;
    for (const XmlElement* child = parent.FirstChildElement(name); child; child = child->NextSiblingElement(name))
        found.push_back(child);
    return found;
}

std::string_view attribute_or_empty(const XmlElement& element, const char* attribute) {
    const char* value = element.Attribute(attribute);
    return value ? value : "";
}

XmlFile XmlFile::load(const std::filesystem::path& file, std::string_view root_name) {
    return parse(read_file(file), file, root_name);
}

XmlFile XmlFile::parse(std::string_view bytes, const std::filesystem::path& file, std::string_view root_name,
                       XmlNames names) {
    XmlFile xml;
    xml.path_ = file;
    xml.document_ = std::make_unique<tinyxml2::XMLDocument>();
    std::string text = decode_xml(bytes);
    if (text.find('&') != std::string::npos) text = with_entities_expanded(text, file);
    const bool is_disguised = disguise_markup(text);
    const std::optional<int> stray_line = scan_xml(text, file, names);
    if (xml.document_->Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS)
        throw FileError{file, std::max(xml.document_->ErrorLineNum(), 1),
                        std::string{explain_xml_error(xml.document_->ErrorID())}};
    if (is_disguised) reveal_markup(*xml.document_);
    if (!xml.document_->RootElement()) throw FileError{file, 1, fmt::format("there is no <{}> element", root_name)};
    if (lower_case(xml.root().Name()) != root_name)
        xml.fail(xml.root(), fmt::format("expected a <{}> element, not {}", root_name, quoted_text(xml.root().Name())));
    if (stray_line)
        throw FileError{file, *stray_line, fmt::format("broken XML: this comes after <{}> has been closed", root_name)};
    return xml;
}

void XmlFile::fail(const XmlElement& where, const std::string& cause) const {
    throw FileError{path_, where.GetLineNum(), cause};
}

void XmlFile::fail(const XmlElement& where, const char* attribute, const std::string& cause) const {
    throw FileError{path_, line_of(where, attribute), cause};
}

int XmlFile::line_of(const XmlElement& element, const char* attribute) const {
    const auto* found = element.FindAttribute(attribute);
    if (!found) return element.GetLineNum();
    const auto moved = attribute_lines_.find({element.GetLineNum(), attribute});
    return moved == attribute_lines_.end() ? found->GetLineNum() : moved->second;
}

std::string_view XmlFile::text(const XmlElement& element, const char* attribute) const {
    const char* value = element.Attribute(attribute);
    if (!value) fail(element, fmt::format("<{}> needs the attribute '{}'", element.Name(), attribute));
    return value;
}

int XmlFile::integer(const XmlElement& element, const char* attribute, int least, int most) const {
    const std::string_view value = text(element, attribute);
    const auto number = parse_integer(value);
    if (!number || *number < least || *number > most)
        fail(
            element, attribute,
            fmt::format("{} must be a whole number from {} to {}, not {}", attribute, least, most, quoted_text(value)));
    return static_cast<int>(*number);
}

int XmlFile::integer_or(const XmlElement& element, const char* attribute, int least, int most, int fallback) const {
    return element.Attribute(attribute) ? integer(element, attribute, least, most) : fallback;
}

} // namespace two_swords
