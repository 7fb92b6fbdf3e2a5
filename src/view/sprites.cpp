#include <two_swords/view/sprites.hpp>

#include <two_swords/formats/xml.hpp>

#include <fmt/core.h>

namespace two_swords {
namespace {

std::filesystem::path sheet_file(const Folders& folders, std::string_view sheet, std::string_view extension) {
    return folders.find(fmt::format("assets/sprites/{}.{}", sheet, extension));
}

} // namespace

const Sprite& SpriteLibrary::get(std::string_view name) {
    auto found = sprites_.find(name);
    if (found != sprites_.end()) return found->second;

    const std::string_view sheet = name.substr(0, name.find('/'));
    if (std::ranges::find(sheets_, sheet) == sheets_.end()) read_sheet(sheet);
    found = sprites_.find(name);
    if (found == sprites_.end())
        throw FileError{sheet_file(folders_, sheet, "xml"), 0, "there is no sprite " + quoted_text(name)};
    return found->second;
}

Image SpriteLibrary::load_sheet_image(int sheet) const {
    return load_image(sheet_file(folders_, sheets_.at(sheet), "png"));
}

void SpriteLibrary::read_sheet(std::string_view sheet) {
    constexpr int largest = 8192;
    const XmlFile xml = XmlFile::load(sheet_file(folders_, sheet, "xml"), "sheet");
    for (const XmlElement* element : children(xml.root(), "sprite")) {
        const auto number = [&](const char* attribute, int least) {
            return xml.integer(*element, attribute, least, largest);
        };
        sprites_[fmt::format("{}/{}", sheet, trim(xml.text(*element, "name")))] = {
            .sheet = static_cast<int>(sheets_.size()),
            .first = {number("x", 0), number("y", 0), number("width", 1), number("height", 1)},
            .origin = {number("origin_x", -largest), number("origin_y", -largest)},
            .frames = number("frames", 1),
            .ticks = number("ticks", 1)};
    }
    sheets_.emplace_back(sheet);
}

} // namespace two_swords
