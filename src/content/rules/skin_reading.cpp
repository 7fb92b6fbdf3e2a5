#include "rules_reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace two_swords {
namespace {

// Replays and saved wars carry all of it.
constexpr std::size_t most_art_bytes = std::size_t{2} << 20U;

Recolour read_recolour(const XmlFile& xml, const XmlElement& element) {
    refuse_misspelling(xml, element, {"from", "to", "spread"});
    const auto colour = [&](const char* attribute) {
        const std::string_view text = xml.text(element, attribute);
        if (const auto value = parse_colour(text)) return *value;
        xml.fail(element, attribute,
                 fmt::format("{} must be a colour such as #80c0ff, not {}", attribute, quoted_text(text)));
    };
    return {colour("from"), colour("to"), xml.integer_or(element, "spread", 0, Recolour::every_hue, Recolour{}.spread)};
}

struct ArtFile {
    std::filesystem::path path;
    SharedBytes bytes;
};

ArtFile fetch_art(const XmlFile& xml, const XmlElement& element, const char* attribute, ArtSource& art) {
    const std::filesystem::path key = key_reached({}, xml.text(element, attribute));
    ArtFile file{xml.path().parent_path() / key, art.find(key)};
    if (!file.bytes)
        xml.fail(element, attribute,
                 fmt::format("the file {} is missing; put it at {}, or correct the path",
                             quoted_text(key.filename().string()), file.path.string()));
    art.bytes_used += file.bytes->size();
    if (art.bytes_used > most_art_bytes)
        xml.fail(element, attribute,
                 fmt::format("the rules' art is over the limit of {} MiB in all; use less", most_art_bytes >> 20U));
    return file;
}

// Where all of a sprite's frames are.
Rect read_frames(const XmlFile& cuts, const XmlElement& sprite) {
    const auto number = [&](const char* attribute, int least) {
        return cuts.integer(sprite, attribute, least, max_image_side);
    };
    return {number("x", 0), number("y", 0), number("width", 1) * cuts.integer(sprite, "frames", 1, 64),
            number("height", 1)};
}

std::map<std::string, Rect> installed_frames(const ArtSource& art, const std::string& sheet) {
    const XmlFile cuts = XmlFile::load(art.sheets / (sheet + ".xml"), "sheet");
    std::map<std::string, Rect> frames;
    for (const XmlElement* sprite : children(cuts.root(), "sprite"))
        frames[canonical(cuts.text(*sprite, "name"))] = read_frames(cuts, *sprite);
    return frames;
}

void read_art(const XmlFile& xml, const XmlElement& element, const std::string& sheet, ArtSource& art,
              SkinParts& parts) {
    const ArtFile picture = fetch_art(xml, element, "picture", art);
    const Point stated = size_from_header(*picture.bytes, picture.path);
    if (stated.x * stated.y > SkinParts::most_pixels)
        throw FileError{picture.path, 0,
                        fmt::format("the picture is {}x{}, over the limit of {} pixels", stated.x, stated.y,
                                    SkinParts::most_pixels)};
    const Point size = art.size_image(*picture.bytes, picture.path);
    const ArtFile list = fetch_art(xml, element, "cuts", art);
    const XmlFile cuts = XmlFile::parse(*list.bytes, list.path, "sheet");
    std::map<std::string, Rect> unpainted = installed_frames(art, sheet);
    for (const XmlElement* sprite : children(cuts.root(), "sprite")) {
        const std::string name = canonical(cuts.text(*sprite, "name"));
        const Rect frames = read_frames(cuts, *sprite);
        const auto own = unpainted.extract(name);
        if (!own)
            cuts.fail(*sprite,
                      fmt::format("{} is listed twice, or is no sprite of the sheet {}", quoted_text(name), sheet));
        if (frames.w != own.mapped().w || frames.h != own.mapped().h)
            cuts.fail(*sprite,
                      fmt::format("{} must have the size and the frames of the game's own, which come to {}x{}",
                                  quoted_text(name), own.mapped().w, own.mapped().h));
        if (intersection(frames, {0, 0, size.x, size.y}) != frames)
            cuts.fail(*sprite, quoted_text(name) + " reaches outside the picture");
        parts.repaints.push_back(
            {fmt::format("{}/{}", sheet, name), static_cast<int>(parts.pictures.size()), frames.corner()});
    }
    parts.pictures.push_back(*picture.bytes);
}

} // namespace

Skin read_skin(const XmlFile& xml, const XmlElement& row, const std::vector<std::string>& sheets, ArtSource* art) {
    SkinParts parts;
    for (const XmlElement* element : children(row, "recolour")) {
        if (parts.recolours.size() == SkinParts::most_recolours)
            xml.fail(*element, fmt::format("this is over the limit of {} <recolour> in one <{}>",
                                           SkinParts::most_recolours, row.Name()));
        parts.recolours.push_back(read_recolour(xml, *element));
    }
    for (const XmlElement* element : children(row, "art")) {
        const std::string sheet = canonical(xml.text(*element, "of"));
        if (!art || std::ranges::count(sheets, sheet) == 0)
            xml.fail(*element, "of",
                     fmt::format("this <{}> is not drawn from {}; use one of {}", row.Name(), quoted_text(sheet),
                                 fmt::join(sheets, ", ")));
        if (parts.pictures.size() == SkinParts::most_pictures)
            xml.fail(*element, fmt::format("this is over the limit of {} <art> in one <{}>", SkinParts::most_pictures,
                                           row.Name()));
        read_art(xml, *element, sheet, *art, parts);
    }
    return Skin{std::move(parts)};
}

} // namespace two_swords
