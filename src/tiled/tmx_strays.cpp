// Elements and attributes that are not where Tiled would have put them, and so do nothing. They are usually typed by
// hand.
#include <two_swords/tiled/level_values.hpp>
#include <two_swords/tiled/tmx_reader.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// Each is a list of names, with a space on both sides of every one.
struct ElementShape {
    std::string attributes;
    std::string_view elements;
};

bool is_listed(std::string_view list, std::string_view name) {
    for (std::size_t at = list.find(name); at != std::string_view::npos; at = list.find(name, at + 1))
        if (at > 0 && list[at - 1] == ' ' && list.substr(at + name.size()).starts_with(' ')) return true;
    return false;
}

// What has no row here is not looked into.
const std::map<std::string_view, ElementShape>& element_shapes() {
    static const std::string layer =
        " id name class type x y width height opacity visible locked tintcolor offsetx offsety "
        "parallaxx parallaxy mode ";
    static const std::map<std::string_view, ElementShape> shapes{
        {"map",
         {" version tiledversion class type orientation renderorder compressionlevel width height tilewidth tileheight "
          "hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx parallaxoriginy backgroundcolor "
          "nextlayerid nextobjectid infinite ",
          " properties editorsettings tileset layer objectgroup imagelayer group "}},
        {"template", {" version tiledversion ", " tileset object "}},
        {"tileset",
         {" firstgid source version tiledversion name class type tilewidth tileheight spacing margin tilecount columns "
          "objectalignment tilerendersize fillmode backgroundcolor ",
          " image tileoffset grid properties terraintypes wangsets transformations tile editorsettings "}},
        {"tile", {" id type class terrain probability x y width height ", " properties image objectgroup animation "}},
        {"animation", {" ", " frame "}},
        {"group", {layer, " properties layer objectgroup imagelayer group "}},
        {"layer", {layer, " properties data "}},
        {"objectgroup", {layer + "color draworder ", " properties object "}},
        {"imagelayer", {layer + "repeatx repeaty ", " properties image "}},
        {"object",
         {" id name type class x y width height rotation opacity gid visible template ",
          " properties ellipse capsule point polygon polyline text "}},
        {"properties", {" ", " property "}},
        {"property", {" name type propertytype value ", " properties item "}}};
    return shapes;
}

std::string advice_on_element(std::string_view name) {
    if (name == "object") return "put it in an <objectgroup>";
    if (name == "property") return "put it in <properties>";
    for (const auto& [holder, shape] : element_shapes())
        if (is_listed(shape.elements, name)) return fmt::format("it belongs in a <{}>", holder);
    return "Tiled has no such element, so remove it";
}

std::string advice_on_attribute(const ElementShape& shape, std::string_view name) {
    for (const std::string_view known : split(shape.attributes, ' '))
        if (known.size() > 2 && one_slip_apart(name, known)) return fmt::format("did you mean '{}'?", known);
    return is_listed(shape.elements, "properties") ? "if it is a property, put it in <properties>" : "remove it";
}

// A name with a colon is another tool's, and meant to be passed over.
bool is_foreign(std::string_view name) {
    return name.find(':') != std::string_view::npos || name == "xmlns";
}

void look_for_strays(const TiledFile& file, const XmlElement& element, Problems& problems) {
    const auto shape = element_shapes().find(element.Name());
    if (shape == element_shapes().end() || problems.is_full(Severity::warning)) return;
    for (const auto* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next())
        if (const char* name = attribute->Name(); !is_listed(shape->second.attributes, name) && !is_foreign(name))
            problems.add({Severity::warning, *file.name, file.xml.line_of(element, name),
                          fmt::format("the attribute {} of <{}> does nothing", quoted_text(name), element.Name()),
                          std::nullopt, advice_on_attribute(shape->second, name)});
    std::set<std::string_view> seen;
    for (const XmlElement* child : children(element)) {
        const std::string_view name = child->Name();
        const auto warn = [&](std::string_view which, std::string advice) {
            problems.add({Severity::warning, *file.name, child->GetLineNum(),
                          fmt::format("{} {} in <{}> does nothing", which, quoted_text(name), element.Name()),
                          std::nullopt, std::move(advice)});
        };
        if (is_foreign(name)) continue;
        if (!is_listed(shape->second.elements, name))
            warn("the element", advice_on_element(name));
        else if (is_listed(" data image text animation tileoffset ", name) && !seen.insert(name).second)
            warn("a second", "only the first counts");
        else
            look_for_strays(file, *child, problems);
    }
}

} // namespace

void warn_of_stray_markup(const TiledFile& file, Problems& problems) {
    look_for_strays(file, file.xml.root(), problems);
}

} // namespace two_swords
