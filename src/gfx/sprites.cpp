#include <two_swords/gfx/sprites.hpp>

#include "skinning.hpp"

#include <two_swords/codec/image_size.hpp>
#include <two_swords/platform/overrides.hpp>
#include <two_swords/world/level.hpp>
#include <two_swords/xml/xml.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr int most_sheet_pixels = 2048 * 2048;
constexpr int most_sprite_frames = 64;
constexpr std::size_t most_pixels_of_light = 50'000; // A dozen of the widest glow.
// Sprites may overlap, and each is looked over when its sheet is read.
constexpr std::int64_t most_pixels_in_sprites = std::int64_t{8} * most_sheet_pixels;

struct CutSheet {
    std::unique_ptr<Sheet> picture;
    SpritesByName sprites;
};

std::string sheet_file(std::string_view sheet, std::string_view extension) {
    return fmt::format("assets/sprites/{}.{}", sheet, extension);
}

// A picture that comes with no list of its own is cut by the installed list.
void require_installed_size(const Folders& folders, const std::string& picture, Point size) {
    const std::filesystem::path installed = folders.installed / picture;
    const Point wanted = size_from_header(read_file(installed), installed);
    if (size != wanted)
        throw FileError{folders.find(picture), 0,
                        fmt::format("the picture is {}x{}, and must be {}x{} unless it has an XML file beside it",
                                    size.x, size.y, wanted.x, wanted.y)};
}

std::unique_ptr<Sheet> read_sheet_picture(const Folders& folders, std::string_view sheet) {
    const std::string picture = sheet_file(sheet, "png");
    const std::filesystem::path file = folders.find(picture);
    // Hundreds of their sprites can be in one frame.
    const bool is_busy = sheet == "effects" || sheet == "fairies" || named<Theme>(sheet);
    if (!folders.overrides(picture)) return std::make_unique<Sheet>([file] { return load_image(file); }, is_busy);

    const std::string bytes = read_file(file);
    const Point size = size_from_header(bytes, file);
    if (size.x * size.y > most_sheet_pixels)
        throw FileError{
            file, 0,
            fmt::format("the picture is {}x{}, over the limit of {} pixels", size.x, size.y, most_sheet_pixels)};
    if (!folders.overrides(sheet_file(sheet, "xml"))) require_installed_size(folders, picture, size);
    // It is never let go, since by the time that it was wanted again the file might be anything.
    return std::make_unique<Sheet>(std::make_shared<const Image>(decode_image(bytes, file)));
}

Sprite read_sprite(const XmlFile& xml, const XmlElement& element, Sheet& picture) {
    const auto number = [&](const char* attribute, int least, int most = max_image_side) {
        return xml.integer(element, attribute, least, most);
    };
    return {.sheet = &picture,
            .first = {number("x", 0), number("y", 0), number("width", 1), number("height", 1)},
            .origin = {number("origin_x", -max_image_side), number("origin_y", -max_image_side)},
            .frames = number("frames", 1, most_sprite_frames),
            .ticks = number("ticks", 1)};
}

CutSheet read_sheet(const Folders& folders, std::string_view sheet) {
    const XmlFile xml = XmlFile::load(folders.find(sheet_file(sheet, "xml")), "sheet");
    CutSheet cut{read_sheet_picture(folders, sheet)};
    const ImageView image = cut.picture->image();
    std::int64_t pixels = 0;
    for (const XmlElement* element : children(xml.root(), "sprite")) {
        Sprite sprite = read_sprite(xml, *element, *cut.picture);
        const std::string name = canonical(xml.text(*element, "name"));
        const Rect frames = sprite.all_frames();
        if (intersection(frames, image.bounds()) != frames)
            xml.fail(*element, quoted_text(name) + " reaches outside the sheet's picture");
        pixels += std::int64_t{frames.w} * frames.h;
        if (pixels > most_pixels_in_sprites)
            xml.fail(*element, fmt::format("the sprites come to over the limit of {} pixels", most_pixels_in_sprites));
        sprite.coverage = coverage_of(image, frames);
        cut.sprites[fmt::format("{}/{}", sheet, name)] = sprite;
    }
    return cut;
}

} // namespace

ImageView Sheet::image() {
    if (image_) return *image_;
    used_ = true;
    if (std::holds_alternative<std::monostate>(made_)) is_busy_ ? made_ = make_() : made_ = PackedImage{make_()};
    return is_busy_ ? ImageView{std::get<Image>(made_)} : ImageView{std::get<PackedImage>(made_)};
}

const Image& Sheet::light(Rect part, Colour tint) {
    if (pixels_of_light_ > most_pixels_of_light) {
        lights_.clear();
        pixels_of_light_ = 0;
    }
    const auto [entry, is_new] = lights_.try_emplace({part.x, part.y, part.w, part.h, tint});
    if (is_new) {
        entry->second = light_of({image(), part}, tint);
        pixels_of_light_ += entry->second.pixels.size();
    }
    return entry->second;
}

void Sheet::forget_if_unused() {
    if (!std::exchange(used_, false)) made_ = std::monostate{};
}

void SpriteLibrary::forget_unused() {
    for (const auto& sheet : sheets_)
        sheet->forget_if_unused();
}

const Sprite& SpriteLibrary::get(std::string_view name) {
    if (const auto found = sprites_.find(name); found != sprites_.end()) return found->second;

    const std::string_view sheet = name.substr(0, name.find('/'));
    if (sheet.find(skin_sign) != std::string_view::npos) return get_skinned(name);
    return *load_overridable(folders_, [&](const Folders& from) {
        add_sheet(from, sheet);
        const auto found = sprites_.find(name);
        if (found == sprites_.end())
            throw FileError{from.find(sheet_file(sheet, "xml")), 0, "there is no sprite " + quoted_text(name)};
        return &found->second;
    });
}

const Sprite& SpriteLibrary::get_skinned(std::string_view name) {
    const std::size_t sign = name.find(skin_sign);
    const std::size_t slash = std::min(name.find('/'), name.size());
    const Sprite& plain = get(fmt::format("{}{}", name.substr(0, sign), name.substr(slash)));
    const auto skin =
        skins_.find(static_cast<SkinMark>(parse_integer(name.substr(sign + 1, slash - sign - 1)).value_or(0)));
    if (skin == skins_.end()) return plain;
    Sprite sprite = plain;
    sprite.sheet = &skinned_sheet_of(*plain.sheet, skin->second);
    sprite.coverage = coverage_of(sprite.sheet->image(), sprite.all_frames());
    return sprites_.emplace(name, sprite).first->second;
}

// A player's own sheet may lack some sprites, which then come from another. Each sheet is repainted in those that it
// has.
Sheet& SpriteLibrary::skinned_sheet_of(Sheet& plain, const Skin& skin) {
    Sheet*& made = skinned_[{&plain, skin.mark()}];
    if (made) return *made;
    std::vector<PlacedRepaint> repaints;
    for (const Repaint& repaint : skin.parts().repaints)
        if (const auto found = sprites_.find(repaint.sprite); found != sprites_.end() && found->second.sheet == &plain)
            repaints.push_back({repaint, found->second.all_frames()});
    sheets_.push_back(
        std::make_unique<Sheet>([&plain, skin, repaints] { return skinned(plain.image().copy(), skin, repaints); }));
    return *(made = sheets_.back().get());
}

// Each pair of files is read once. The sprites that are here already stay as they are.
void SpriteLibrary::add_sheet(const Folders& from, std::string_view sheet) {
    const std::string files =
        from.find(sheet_file(sheet, "xml")).string() + from.find(sheet_file(sheet, "png")).string();
    if (sheets_read_.contains(files)) return;
    CutSheet cut = read_sheet(from, sheet);
    sheets_read_.insert(files);
    sheets_.push_back(std::move(cut.picture));
    sprites_.merge(cut.sprites);
}

} // namespace two_swords
