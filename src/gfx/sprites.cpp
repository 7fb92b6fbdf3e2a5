#include <two_swords/gfx/sprites.hpp>

#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

std::filesystem::path sheet_file(const Folders& folders, std::string_view sheet, std::string_view extension) {
    return folders.find(fmt::format("assets/sprites/{}.{}", sheet, extension));
}

} // namespace

const Image& Sheet::image() {
    used_ = true;
    if (!image_) image_ = std::make_shared<const Image>(load_image(file_));
    return *image_;
}

void Sheet::forget_if_unused() {
    if (!std::exchange(used_, false)) image_.reset();
}

void SpriteLibrary::forget_unused() {
    for (auto& [name, sheet] : sheets_)
        sheet.forget_if_unused();
}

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
    Sheet& picture = sheets_.emplace(sheet, sheet_file(folders_, sheet, "png")).first->second;
    const Image& image = picture.image();
    for (const XmlElement* element : children(xml.root(), "sprite")) {
        const auto number = [&](const char* attribute, int least) {
            return xml.integer(*element, attribute, least, largest);
        };
        Sprite sprite{.sheet = &picture,
                      .first = {number("x", 0), number("y", 0), number("width", 1), number("height", 1)},
                      .origin = {number("origin_x", -largest), number("origin_y", -largest)},
                      .frames = number("frames", 1),
                      .ticks = number("ticks", 1)};
        const std::string name = canonical(xml.text(*element, "name"));
        const Rect frames{sprite.first.x, sprite.first.y, sprite.first.w * sprite.frames, sprite.first.h};
        if (intersection(frames, image.bounds()) != frames)
            xml.fail(*element, quoted_text(name) + " reaches outside the sheet's picture");
        sprite.coverage = coverage_of(image, frames);
        sprites_[fmt::format("{}/{}", sheet, name)] = sprite;
    }
}

} // namespace two_swords
