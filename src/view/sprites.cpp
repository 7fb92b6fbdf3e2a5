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
    if (!sheets_.contains(sheet)) read_sheet(sheet);
    found = sprites_.find(name);
    if (found == sprites_.end())
        throw FileError{sheet_file(folders_, sheet, "xml"), 0, "there is no sprite " + quoted_text(name)};
    return found->second;
}

void SpriteLibrary::read_sheet(std::string_view sheet) {
    constexpr int largest = 8192;
    const XmlFile xml = XmlFile::load(sheet_file(folders_, sheet, "xml"), "sheet");
    const Image& image = sheets_.emplace(sheet, load_image(sheet_file(folders_, sheet, "png"))).first->second;
    for (const XmlElement* element : children(xml.root(), "sprite")) {
        const auto number = [&](const char* attribute, int least) {
            return xml.integer(*element, attribute, least, largest);
        };
        const Sprite sprite{.sheet = &image,
                            .first = {number("x", 0), number("y", 0), number("width", 1), number("height", 1)},
                            .origin = {number("origin_x", -largest), number("origin_y", -largest)},
                            .frames = number("frames", 1),
                            .ticks = number("ticks", 1)};
        const std::string name = canonical(xml.text(*element, "name"));
        if (const Rect last = sprite.frame(sprite.frames - 1); intersection(last, image.bounds()) != last)
            xml.fail(*element, quoted_text(name) + " reaches outside the sheet's picture");
        sprites_[fmt::format("{}/{}", sheet, name)] = sprite;
    }
}

} // namespace two_swords
