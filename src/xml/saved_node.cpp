#include <two_swords/xml/saved_node.hpp>

#include <two_swords/text/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace two_swords {
namespace {

// `wanted` is in lower case.
bool is_called(const char* written, std::string_view wanted) {
    return std::ranges::equal(std::string_view{written}, wanted, {}, to_lower);
}

std::vector<XmlElement*> children_called(XmlElement* parent, const char* name) {
    std::vector<XmlElement*> found;
    for (XmlElement* child = parent ? parent->FirstChildElement() : nullptr; child; child = child->NextSiblingElement())
        if (is_called(child->Name(), name)) found.push_back(child);
    return found;
}

const tinyxml2::XMLAttribute* attribute_called(const XmlElement* element, const char* name) {
    const auto* attribute = element ? element->FirstAttribute() : nullptr;
    while (attribute && !is_called(attribute->Name(), name))
        attribute = attribute->Next();
    return attribute;
}

} // namespace

SavedNode SavedNode::child(const char* name) const {
    const std::vector<XmlElement*> found = children_called(element_, name);
    if (!found.empty()) return {found.front(), flaws_};
    return {reading() ? nullptr : element_->InsertNewChildElement(name), flaws_};
}

SavedNode SavedNode::child(const char* name, const char* key, std::string_view value) const {
    for (XmlElement* found : children_called(element_, name))
        if (const auto* attribute = attribute_called(found, key); attribute && canonical(attribute->Value()) == value)
            return {found, flaws_};
    if (reading()) return {nullptr, flaws_};
    XmlElement* added = element_->InsertNewChildElement(name);
    added->SetAttribute(key, std::string{value}.c_str());
    return {added, flaws_};
}

std::optional<SavedNode> SavedNode::child_if(bool is_needed, const char* name, const char* key,
                                             std::string_view value) const {
    const SavedNode found = child(name, key, value);
    if (reading() ? found.exists() : is_needed) return found;
    if (!reading()) element_->DeleteChild(found.element_);
    return std::nullopt;
}

std::vector<SavedNode> SavedNode::repeated(const char* name, std::size_t count) const {
    std::vector<SavedNode> nodes;
    for (XmlElement* found : children_called(element_, name))
        nodes.push_back({found, flaws_});
    if (reading()) return nodes;

    for (; nodes.size() > count; nodes.pop_back())
        element_->DeleteChild(nodes.back().element_);
    while (nodes.size() < count) {
        XmlElement* added = element_->GetDocument()->NewElement(name);
        if (nodes.empty())
            element_->InsertEndChild(added);
        else
            element_->InsertAfterChild(nodes.back().element_, added);
        nodes.push_back({added, flaws_});
    }
    return nodes;
}

void SavedNode::text(const char* name, std::string& value) const {
    custom(name, value, fmt::format("at most {} letters", longest_saved_text), [&](std::string_view written) {
        if (written.size() > longest_saved_text) return false;
        value = written;
        // Written out again, it would read as a line feed.
        std::ranges::replace(value, '\r', '\n');
        return true;
    });
}

void SavedNode::label(const char* name, std::string& value) const {
    text(name, value);
    if (reading()) value = as_label(value);
}

void SavedNode::number(const char* name, int& value, int least, int most) const {
    custom(name, std::to_string(value), fmt::format("a whole number from {} to {}", least, most),
           [&](std::string_view written) {
               const auto found = parse_integer(written);
               if (!found || *found < least || *found > most) return false;
               value = static_cast<int>(*found);
               return true;
           });
}

void SavedNode::number(const char* name, std::uint64_t& value) const {
    custom(name, std::to_string(value), "a whole number", [&](std::string_view written) {
        const std::string_view digits = trim(written);
        std::uint64_t found = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), found);
        if (error != std::errc{} || end != digits.data() + digits.size()) return false;
        value = found;
        return true;
    });
}

void SavedNode::flag(const char* name, bool& value) const {
    custom(name, value ? "true" : "false", "true or false", [&](std::string_view written) {
        const std::string word = canonical(written);
        const bool yes = word == "true" || word == "yes" || word == "on" || word == "1";
        if (!yes && word != "false" && word != "no" && word != "off" && word != "0") return false;
        value = yes;
        return true;
    });
}

void SavedNode::custom(const char* name, const std::string& current, const std::string& expected,
                       const std::function<bool(std::string_view)>& accept) const {
    const auto* attribute = attribute_called(element_, name);
    if (!reading()) return element_->SetAttribute(attribute ? attribute->Name() : name, current.c_str());
    if (attribute && !accept(attribute->Value()))
        flaws_->push_back({attribute->GetLineNum(),
                           fmt::format("{} must be {}, not {}", name, expected, quoted_text(attribute->Value()))});
}

void SavedNode::complain(const std::string& cause) const {
    if (reading()) flaws_->push_back({element_ ? element_->GetLineNum() : 1, cause});
}

std::string saved_text(const char* root, const DescribeSaved& describe) {
    tinyxml2::XMLDocument document;
    describe(SavedNode::for_writing(*document.InsertEndChild(document.NewElement(root))->ToElement()));
    tinyxml2::XMLPrinter printer;
    document.Print(&printer);
    return printer.CStr();
}

std::optional<std::string> read_saved_text(std::string_view text, const char* root, const DescribeSaved& describe) {
    std::vector<SavedNode::Flaw> flaws;
    try {
        XmlFile xml = XmlFile::parse(text, root, root);
        describe(SavedNode::for_reading(xml.root(), flaws));
    } catch (const FileError& error) {
        return error.cause();
    }
    return flaws.empty() ? std::nullopt : std::optional{flaws.front().cause};
}

} // namespace two_swords
