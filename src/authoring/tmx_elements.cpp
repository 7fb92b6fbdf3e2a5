#include "tmx_elements.hpp"

#include <fmt/format.h>

namespace two_swords {
namespace {

class TiledPrinter final : public tinyxml2::XMLPrinter {
public:
    using XMLPrinter::Visit;

    bool VisitEnter(const XmlElement& element, const tinyxml2::XMLAttribute* attributes) override {
        OpenElement(element.Name());
        in_attributes_ = true;
        for (; attributes; attributes = attributes->Next())
            PushAttribute(attributes->Name(), attributes->Value());
        in_attributes_ = false;
        return true;
    }

    // The file's own mark and declaration may name an encoding that the new text is not in.
    bool VisitEnter(const tinyxml2::XMLDocument& /*document*/) override { return true; }
    bool Visit(const tinyxml2::XMLDeclaration& /*declaration*/) override { return true; }

private:
    void PrintSpace(int depth) override {
        for (; depth > 0; --depth)
            Putc(' ');
    }

    // tinyxml2 leaves line feeds in attributes bare, and Tiled would read them as spaces.
    void Putc(char letter) override {
        if (in_attributes_ && letter == '\n') return XMLPrinter::Write("&#10;", 5);
        XMLPrinter::Putc(letter);
    }

    void Write(const char* letters, std::size_t count) override {
        if (!in_attributes_) return XMLPrinter::Write(letters, count);
        for (const char letter : std::string_view{letters, count})
            Putc(letter);
    }

    bool in_attributes_ = false;
};

std::vector<XmlElement*> properties_named(XmlElement& owner, std::string_view name) {
    std::vector<XmlElement*> found;
    for (XmlElement* list : editable_children(owner, "properties"))
        for (XmlElement* property : editable_children(*list, "property"))
            if (canonical(attribute_or_empty(*property, "name")) == name) found.push_back(property);
    return found;
}

// Of several with one name, the reader takes the last.
XmlElement& property_to_set(XmlElement& owner, std::string_view name) {
    if (const auto found = properties_named(owner, name); !found.empty()) return *found.back();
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

bool has_property(XmlElement& owner, std::string_view name) {
    return !properties_named(owner, name).empty();
}

void set_property_in(XmlElement& owner, std::string_view name, const std::string& value, std::string_view type) {
    XmlElement& property = property_to_set(owner, name);
    if (property.GetText()) property.DeleteChildren();
    type.empty() ? property.DeleteAttribute("type") : property.SetAttribute("type", std::string{type}.c_str());
    property.SetAttribute("value", value.c_str());
}

void erase_property_in(XmlElement& owner, std::string_view name) {
    for (XmlElement* property : properties_named(owner, name))
        property->Parent()->DeleteChild(property);
    for (XmlElement* list : editable_children(owner, "properties"))
        if (list->NoChildren()) owner.DeleteChild(list);
}

std::string print_as_tiled(const tinyxml2::XMLDocument& document) {
    TiledPrinter printer;
    printer.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
    document.Accept(&printer);
    return printer.CStr();
}

} // namespace two_swords
