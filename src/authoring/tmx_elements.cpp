#include "tmx_elements.hpp"

#include <fmt/format.h>

namespace two_swords {
namespace {

class TiledPrinter final : public tinyxml2::XMLPrinter {
public:
    using XMLPrinter::Visit;

    explicit TiledPrinter(bool is_compact) : XMLPrinter{nullptr, is_compact} {}

    bool VisitEnter(const XmlElement& element, const tinyxml2::XMLAttribute* attributes) override {
        OpenElement(element.Name(), CompactMode(element));
        in_attributes_ = true;
        for (; attributes; attributes = attributes->Next())
            PushAttribute(attributes->Name(), attributes->Value());
        in_attributes_ = false;
        return true;
    }

    // The file's own mark and declaration may name an encoding that the new text is not in.
    bool VisitEnter(const tinyxml2::XMLDocument& /*document*/) override { return true; }
    bool Visit(const tinyxml2::XMLDeclaration& instruction) override {
        const std::string_view text = instruction.Value();
        return lower_case(text.substr(0, text.find_first_of(" \t\n"))) == "xml" || XMLPrinter::Visit(instruction);
    }

private:
    void PrintSpace(int depth) override {
        for (; depth > 0; --depth)
            Putc(' ');
    }

    // tinyxml2 leaves these bare, and a reader of XML would take them for a line feed, or in an attribute a space.
    void Putc(char letter) override {
        if (letter != '\r' && (!in_attributes_ || (letter != '\n' && letter != '\t'))) return XMLPrinter::Putc(letter);
        const std::string number = fmt::format("&#{};", int{letter});
        XMLPrinter::Write(number.data(), number.size());
    }

    void Write(const char* letters, std::size_t count) override {
        const std::string_view text{letters, count};
        if (!in_attributes_ && text.find('\r') == std::string_view::npos) return XMLPrinter::Write(letters, count);
        for (const char letter : text)
            Putc(letter);
    }

    bool in_attributes_ = false;
};

XmlElement& add_property(XmlElement& owner, std::string_view name) {
    if (!owner.FirstChildElement("properties")) owner.InsertFirstChild(owner.GetDocument()->NewElement("properties"));
    XmlElement& property = *owner.FirstChildElement("properties")->InsertNewChildElement("property");
    property.SetAttribute("name", std::string{name}.c_str());
    return property;
}

} // namespace

std::vector<XmlElement*> editable_children(XmlElement& parent, const char* name) {
    std::vector<XmlElement*> found;
    for (XmlElement* child = parent.FirstChildElement(name); child; child = child->NextSiblingElement(name))
        found.push_back(child);
    return found;
}

void for_each_element(XmlElement& element, const std::function<void(XmlElement&)>& visit) {
    visit(element);
    for (XmlElement* child = element.FirstChildElement(); child; child = child->NextSiblingElement())
        for_each_element(*child, visit);
}

XmlElement& new_element_with_id(tinyxml2::XMLDocument& document, const char* name) {
    XmlElement& element = *document.NewElement(name);
    element.SetAttribute("id", "");
    return element;
}

void add_to_attribute(XmlElement& element, const char* attribute, double amount) {
    if (amount == 0) return;
    const double sum = parse_decimal(attribute_or_empty(element, attribute)).value_or(0) + amount;
    element.SetAttribute(attribute, fmt::format("{:.12g}", sum).c_str());
}

PropertyElements::PropertyElements(XmlElement& owner) : owner_{&owner} {
    for (XmlElement* list : editable_children(owner, "properties"))
        for (XmlElement* property : editable_children(*list, "property"))
            by_name_[canonical(attribute_or_empty(*property, "name"))].push_back(property);
}

void PropertyElements::set(std::string_view name, const std::string& value, std::string_view type) {
    std::vector<XmlElement*>& named = by_name_[std::string{name}];
    if (named.empty()) named.push_back(&add_property(*owner_, name));
    // Of several with one name, the reader takes the last.
    XmlElement& property = *named.back();
    if (property.GetText()) property.DeleteChildren();
    type.empty() ? property.DeleteAttribute("type") : property.SetAttribute("type", std::string{type}.c_str());
    property.SetAttribute("value", value.c_str());
}

void PropertyElements::erase(std::string_view name) {
    const auto found = by_name_.find(name);
    if (found == by_name_.end()) return;
    for (XmlElement* property : found->second) {
        tinyxml2::XMLNode* list = property->Parent();
        list->DeleteChild(property);
        if (list->NoChildren()) owner_->DeleteChild(list);
    }
    by_name_.erase(found);
}

std::string print_compactly(const tinyxml2::XMLNode& node) {
    TiledPrinter printer{true};
    node.Accept(&printer);
    return printer.CStr();
}

std::string print_as_tiled(const tinyxml2::XMLDocument& document) {
    TiledPrinter printer{false};
    printer.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
    document.Accept(&printer);
    return printer.CStr();
}

} // namespace two_swords
