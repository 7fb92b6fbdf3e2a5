#include <two_swords/authoring/markup.hpp>

#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

void copy_child_nodes(const tinyxml2::XMLNode& from, Markup& to) {
    using enum Markup::Kind;
    for (const tinyxml2::XMLNode* node = from.FirstChild(); node; node = node->NextSibling()) {
        if (node->ToDeclaration()) continue; // It may name an encoding that the new text is not in.
        Markup& copy = to.children.emplace_back(Markup{node->Value()});
        const XmlElement* tag = node->ToElement();
        copy.kind = tag ? element : node->ToText() ? text : node->ToComment() ? comment : other;
        for (const auto* attribute = tag ? tag->FirstAttribute() : nullptr; attribute; attribute = attribute->Next())
            copy.attributes.emplace_back(attribute->Name(), attribute->Value());
        copy_child_nodes(*node, copy);
    }
}

class MarkupPrinter final : public tinyxml2::XMLPrinter {
public:
    void print(const Markup& node) {
        switch (node.kind) {
        case Markup::Kind::text: return PushText(node.name.c_str());
        case Markup::Kind::comment: return PushComment(node.name.c_str());
        case Markup::Kind::other: return PushUnknown(node.name.c_str());
        case Markup::Kind::element: break;
        }
        OpenElement(node.name.c_str());
        in_attributes_ = true;
        for (const auto& [name, value] : node.attributes)
            PushAttribute(name.c_str(), value.c_str());
        in_attributes_ = false;
        for (const Markup& child : node.children)
            print(child);
        CloseElement();
    }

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

bool is_property_named(const Markup& node, std::string_view name) {
    return node.is("property") && canonical(node.get("name")) == name;
}

// Of several with one name, the reader takes the last.
template <typename Node>
Node* last_property_named(Node& owner, std::string_view name) {
    Node* found = nullptr;
    for (Node& list : owner.children)
        for (Node& property : list.children)
            if (list.is("properties") && is_property_named(property, name)) found = &property;
    return found;
}

} // namespace

std::string_view Markup::get(std::string_view attribute) const {
    for (const auto& [key, value] : attributes)
        if (key == attribute) return value;
    return {};
}

void Markup::set(std::string_view attribute, std::string value) {
    const auto found = std::ranges::find_if(attributes, [&](const auto& entry) { return entry.first == attribute; });
    if (found == attributes.end())
        attributes.emplace_back(attribute, std::move(value));
    else
        found->second = std::move(value);
}

void Markup::erase(std::string_view attribute) {
    std::erase_if(attributes, [&](const auto& entry) { return entry.first == attribute; });
}

void Markup::add(std::string_view attribute, double amount) {
    if (amount != 0) set(attribute, fmt::format("{:.12g}", parse_decimal(get(attribute)).value_or(0) + amount));
}

const Markup* Markup::find(std::string_view element) const {
    const auto found = std::ranges::find_if(children, [&](const Markup& child) { return child.is(element); });
    return found == children.end() ? nullptr : &*found;
}

Markup* Markup::find(std::string_view element) {
    return const_cast<Markup*>(std::as_const(*this).find(element));
}

Markup markup_of(XmlFile& file) {
    Markup whole;
    copy_child_nodes(file.document(), whole);
    return whole;
}

std::string markup_to_text(const Markup& file) {
    MarkupPrinter printer;
    printer.PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
    for (const Markup& node : file.children)
        printer.print(node);
    return printer.CStr();
}

std::string property_in(const Markup& owner, std::string_view name) {
    const Markup* property = last_property_named(owner, name);
    if (!property) return {};
    const bool is_in_text = !property->children.empty() && property->children.front().kind == Markup::Kind::text;
    return is_in_text ? property->children.front().name : std::string{property->get("value")};
}

void set_property_in(Markup& owner, std::string_view name, std::string value, std::string_view type) {
    if (!owner.find("properties")) owner.children.insert(owner.children.begin(), Markup{"properties"});
    Markup* property = last_property_named(owner, name);
    if (!property)
        property = &owner.find("properties")->children.emplace_back(Markup{"property", {{"name", std::string{name}}}});
    std::erase_if(property->children, [](const Markup& child) { return child.kind == Markup::Kind::text; });
    type.empty() ? property->erase("type") : property->set("type", std::string{type});
    property->set("value", std::move(value));
}

void erase_property_in(Markup& owner, std::string_view name) {
    for (Markup& list : owner.children)
        if (list.is("properties"))
            std::erase_if(list.children, [&](const Markup& child) { return is_property_named(child, name); });
    std::erase_if(owner.children, [](const Markup& list) { return list.is("properties") && list.children.empty(); });
}

} // namespace two_swords
