// Changing the elements of a map's file, and writing them out as Tiled would.
#pragma once

#include <two_swords/xml/xml.hpp>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

// Marks a <layer> or <object> whose content the draft keeps elsewhere, under this number. No attribute of an author's
// can have this name, since tmx_names.cpp keeps that one in lower case.
constexpr const char* slot_attribute = "SLOT";
// Marks the <data> of a layer whose CSV lines up in columns.
constexpr const char* padded_attribute = "PADDED";

inline bool is_named(const XmlElement& element, std::string_view name) {
    return element.Name() == name;
}

// A list of its own, so that they can be moved or deleted on the way.
std::vector<XmlElement*> editable_children(XmlElement& parent, const char* name = nullptr);

// Visits an element and then all those in it, in the file's order.
void for_each_element(XmlElement& element, const std::function<void(XmlElement&)>& visit);

// Tiled writes an id first, so this keeps that place for one.
XmlElement& new_element_with_id(tinyxml2::XMLDocument& document, const char* name);

// To an attribute that is a number, or is left out and so is 0.
void add_to_attribute(XmlElement& element, const char* attribute, double amount);

// Tiled's properties, of a map, a layer or an object. `name` is canonical, and `type` is Tiled's, such as "int", or
// empty for text.
class PropertyElements {
public:
    explicit PropertyElements(XmlElement& owner);

    bool has(std::string_view name) const { return by_name_.contains(name); }
    void set(std::string_view name, const std::string& value, std::string_view type = {});
    void erase(std::string_view name);

private:
    XmlElement* owner_;
    std::map<std::string, std::vector<XmlElement*>, std::less<>> by_name_;
};

// With no declaration and no space between elements. It reads back as it was.
std::string print_compactly(const tinyxml2::XMLNode& node);

// As UTF-8, with a declaration that says so, and indented as Tiled does it.
std::string print_as_tiled(const tinyxml2::XMLDocument& document);

} // namespace two_swords
