#include "tmx_names.hpp"

#include "tmx_elements.hpp"

#include <fmt/format.h>

namespace two_swords {
namespace {

// The elements of Tiled's format reference, and then its attributes.
constexpr std::string_view tiled_elements =
    " map editorsettings chunksize export tileset tileoffset grid image terraintypes terrain transformations tile"
    " animation frame wangsets wangset wangcolor wangtile layer data chunk objectgroup object ellipse capsule point"
    " polygon polyline text imagelayer group properties property item ";
constexpr std::string_view tiled_attributes =
    " version tiledversion class orientation renderorder compressionlevel width height tilewidth tileheight"
    " parallaxoriginx parallaxoriginy backgroundcolor nextlayerid nextobjectid infinite target format firstgid source"
    " name spacing margin tilecount columns objectalignment tilerendersize fillmode x y trans id type probability "
    "tileid"
    " duration opacity visible locked tintcolor offsetx offsety parallaxx parallaxy mode encoding compression gid color"
    " draworder rotation template points repeatx repeaty propertytype value ";

bool is_among(std::string_view words, std::string_view word) {
    return words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

const char* spelling_to_keep(const char* lowered, const char* written) {
    const std::string_view name = written;
    const bool is_foreign =
        name != lowered && name != slot_attribute && name != padded_attribute && !is_among(tiled_attributes, lowered);
    return is_foreign ? written : lowered;
}

void respell_attributes(XmlElement& element, const XmlElement& written) {
    const tinyxml2::XMLAttribute* lowered = element.FirstAttribute();
    bool is_any_foreign = false;
    for (const auto* one = written.FirstAttribute(); one && !is_any_foreign;
         one = one->Next(), lowered = lowered->Next())
        is_any_foreign = spelling_to_keep(lowered->Name(), one->Name()) == one->Name();
    if (!is_any_foreign) return;
    // An attribute cannot be renamed, so each in turn is taken from the front and put at the back.
    for (const auto* one = written.FirstAttribute(); one; one = one->Next()) {
        const std::string name = lower_case(one->Name());
        element.DeleteAttribute(name.c_str());
        element.SetAttribute(spelling_to_keep(name.c_str(), one->Name()), one->Value());
    }
}

void respell(XmlElement& element, const XmlElement& written) {
    respell_attributes(element, written);
    const XmlElement* twin = written.FirstChildElement();
    for (XmlElement* child : editable_children(element)) {
        if (!is_among(tiled_elements, child->Name())) {
            element.InsertAfterChild(child, twin->DeepClone(element.GetDocument()));
            element.DeleteChild(child);
        } else if (!is_named(*child, "data")) {
            respell(*child, *twin);
        }
        twin = twin->NextSiblingElement();
    }
}

} // namespace

XmlFile parse_keeping_foreign_names(std::string_view bytes, const std::filesystem::path& file) {
    XmlFile xml = XmlFile::parse(bytes, file, "map");
    try {
        respell(xml.root(), XmlFile::parse(bytes, file, "map", XmlNames::as_written).root());
    } catch (const FileError&) { // NOLINT(bugprone-empty-catch)
        // Its tags open and close in different cases, so no tool that minds case has been reading it.
    }
    return xml;
}

} // namespace two_swords
