// XML as a plain value that can be copied and compared, comments and all. The editor holds a map's file in this form,
// so whatever it does not understand is simply carried along.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace two_swords {

class XmlFile;

struct Markup {
    enum class Kind : std::uint8_t { element, text, comment, other };

    std::string name; // Of an element. For the other kinds, what they hold.
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Markup> children;
    Kind kind = Kind::element;
    std::optional<int> slot; // Set where the content is kept elsewhere, under this number.

    bool operator==(const Markup&) const = default;

    bool is(std::string_view element) const { return kind == Kind::element && name == element; }

    // Empty if it is left out.
    std::string_view get(std::string_view attribute) const;
    void set(std::string_view attribute, std::string value);
    void erase(std::string_view attribute);
    // Adds to an attribute that is a number, or is left out and so is 0.
    void add(std::string_view attribute, double amount);

    // The first child element of that name. Null if there is none.
    const Markup* find(std::string_view element) const;
    Markup* find(std::string_view element);
};

// Visits a node and then everything in it, in the file's order.
template <typename Node, typename Visit>
void for_each_node(Node& node, const Visit& visit) {
    visit(node);
    for (auto& child : node.children)
        for_each_node(child, visit);
}

// A nameless node that holds the root element and the comments around it.
Markup markup_of(XmlFile& file);

// Of such a node, as UTF-8, and indented as Tiled does it.
std::string markup_to_text(const Markup& file);

// Tiled's properties, of a map, a layer or an object. `name` is canonical, and `type` is Tiled's, such as "int", or
// empty for text.
std::string property_in(const Markup& owner, std::string_view name);
void set_property_in(Markup& owner, std::string_view name, std::string value, std::string_view type = {});
void erase_property_in(Markup& owner, std::string_view name);

} // namespace two_swords
