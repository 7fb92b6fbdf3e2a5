#include <two_swords/codec/encoding.hpp>
#include <two_swords/tiled/tiled_json.hpp>
#include <two_swords/tiled/tmx_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace two_swords {
namespace {

constexpr std::size_t most_bytes_for_a_map = 2 * max_file_size;
constexpr std::size_t longest_path = 1024;
constexpr std::int64_t most_pixels_for_a_map = std::int64_t{2} * max_image_side * max_image_side;

SharedBytes read_if_there(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored) ? std::make_shared<const std::string>(read_file(file)) : nullptr;
}

} // namespace

std::optional<std::filesystem::path> shipped_name(const std::filesystem::path& key) {
    const std::filesystem::path name = key.filename();
    for (const std::string_view shipped :
         {shipped_tileset, shipped_picture, shipped_object_tileset, shipped_object_picture})
        if (canonical(name.string()) == canonical(shipped)) return shipped;
    if (canonical(name.extension().string()) == ".tx" &&
        canonical(key.parent_path().filename().string()) == "templates")
        return std::filesystem::path{"templates"} / lower_case(name.string());
    return std::nullopt;
}

std::filesystem::path file_reached(const std::filesystem::path& folder, const std::filesystem::path& path) {
    std::filesystem::path joined = folder / path;
    std::error_code ignored;
    if (path.empty() || *path.begin() != ".." || exists(joined, ignored)) return joined;
    const std::filesystem::path as_in_tiled = absolute(joined, ignored).lexically_normal();
    return exists(as_in_tiled, ignored) ? as_in_tiled : joined;
}

std::filesystem::path key_reached(const std::filesystem::path& from, std::string_view written) {
    std::string path{trim(written)};
    std::ranges::replace(path, '\\', '/');
    return (from.parent_path() / path).lexically_normal();
}

std::filesystem::path LevelSource::path_of(const std::filesystem::path& key) const {
    return packed ? file.parent_path() / key : file_reached(file.parent_path(), key);
}

SharedBytes LevelSource::find(const std::filesystem::path& key) const {
    if (!packed) return read_if_there(path_of(key));
    const auto found = packed->find(key.generic_string());
    return found == packed->end() ? nullptr : found->second;
}

TiledFile TiledFile::parse(std::string_view bytes, const std::filesystem::path& file, std::filesystem::path key,
                           std::string_view root_name) {
    // One that begins as neither gets the message for what its name says that it is.
    const std::string extension = lower_case(file.extension().string());
    const bool is_meant_as_json =
        (extension == ".tmj" || extension == ".tsj" || extension == ".tj") && bytes.find('<') == std::string_view::npos;
    return {is_json(bytes) || is_meant_as_json ? parse_tiled_json(bytes, file, root_name)
                                               : XmlFile::parse(bytes, file, root_name),
            std::move(key), std::make_shared<std::filesystem::path>(file)};
}

void TiledFile::over_limit(const XmlElement& element, const std::string& cause) const {
    throw LimitError{*name, element.GetLineNum(), cause};
}

std::filesystem::path TiledFile::key_in(const XmlElement& element, const char* attribute) const {
    const std::string_view written{trim(xml.text(element, attribute))};
    if (written.size() > longest_path)
        xml.fail(element, attribute, fmt::format("{} must be a path of at most {} letters", attribute, longest_path));
    return key_reached(key, written);
}

double TiledFile::decimal(const XmlElement& element, const char* attribute, double fallback) const {
    const char* text = element.Attribute(attribute);
    if (!text) return fallback;
    const auto value = parse_decimal(text);
    if (!value || std::abs(*value) > furthest_pixel)
        xml.fail(
            element, attribute,
            fmt::format("{} must be a number such as 12.5, below ten million, not {}", attribute, quoted_text(text)));
    return *value;
}

bool TiledFile::flag(const XmlElement& element, const char* attribute, bool fallback) const {
    const std::string value = canonical(attribute_or_empty(element, attribute));
    if (value == "true" || value == "false") return value == "true";
    return xml.integer_or(element, attribute, 0, 1, fallback ? 1 : 0) == 1;
}

std::optional<std::uint32_t> TiledFile::colour(const XmlElement& element, const char* attribute) const {
    const std::string_view text = attribute_or_empty(element, attribute);
    const auto value = parse_colour(text);
    if (!value && !text.empty())
        xml.fail(element, attribute,
                 fmt::format("{} must be a colour such as #80c0ff, not {}", attribute, quoted_text(text)));
    return value;
}

TileNumber TiledFile::tile_number(const XmlElement& element) const {
    const char* text = element.Attribute("gid");
    const auto value = text ? parse_integer(text) : 0;
    if (!value || *value < 0 || *value > UINT32_MAX)
        xml.fail(element, "gid", fmt::format("gid must be a tile number, not {}", quoted_text(text)));
    return {static_cast<std::uint32_t>(*value)};
}

Traits TiledFile::traits(const XmlElement& element) const {
    Traits found{std::string{attribute_or_empty(element, "type")}, {}, place(element)};
    if (trim(found.type).empty()) found.type = trim(attribute_or_empty(element, "class"));
    for (const XmlElement* list : children(element, "properties"))
        for (const XmlElement* property : children(*list, "property")) {
            const std::string written{attribute_or_empty(*property, "name")};
            const char* value = property->Attribute("value") ? property->Attribute("value") : property->GetText();
            const std::string type = canonical(attribute_or_empty(*property, "type"));
            Property& entry = found.properties[canonical(written)];
            if (entry.where.file) found.overruled.push_back(std::move(entry));
            entry = {.name = written,
                     .value = value ? value : "",
                     .where = place(*property),
                     .is_reference = type == "object",
                     .numbered_enum = std::string{type == "int" ? attribute_or_empty(*property, "propertytype") : ""}};
        }
    return found;
}

std::size_t size_in_memory(const Traits& traits) {
    std::size_t bytes = traits.type.size();
    for (const auto& [name, property] : traits.properties)
        bytes += sizeof property + 2 * name.size() + property.value.size() + property.numbered_enum.size();
    for (const Property& property : traits.overruled)
        bytes += sizeof property + property.name.size() + property.value.size() + property.numbered_enum.size();
    return bytes;
}

SharedBytes MapFiles::find(const std::filesystem::path& key) const {
    const auto shipped = shipped_name(key);
    if (shipped && passes_over_copies_) return read_if_there(folders_->installed / "levels" / *shipped);
    SharedBytes bytes = source_->find(key);
    if (bytes || !shipped || folders_->installed.empty()) return bytes;
    return read_if_there(folders_->installed / "levels" / *shipped);
}

SharedBytes MapFiles::fetch(const TiledFile& from, const XmlElement& element, const char* attribute) {
    const std::filesystem::path key = from.key_in(element, attribute);
    if (const auto known = fetched_.find(key.generic_string()); known != fetched_.end()) return known->second;
    SharedBytes bytes = find(key);
    if (!bytes)
        from.xml.fail(element, attribute,
                      fmt::format("the file {} is missing; put it at {}, or correct the path",
                                  quoted_text(key.filename().string()), source_->path_of(key).string()));
    count_against_limit(from, element, bytes->size());
    fetched_[key.generic_string()] = bytes;
    return bytes;
}

void MapFiles::charge(const TiledFile& from, const XmlElement& element, std::size_t bytes) {
    note_work(bytes);
    count_against_limit(from, element, bytes);
}

void MapFiles::count_against_limit(const TiledFile& from, const XmlElement& element, std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > most_bytes_for_a_map)
        from.over_limit(element, fmt::format("the map's tilesets, templates and pictures are over the limit of {} MiB "
                                             "in all; use fewer",
                                             most_bytes_for_a_map >> 20U));
}

TiledFile MapFiles::open(const TiledFile& from, const XmlElement& element, const char* attribute,
                         std::string_view root_name) {
    const std::filesystem::path key = from.key_in(element, attribute);
    const bool again = fetched_.contains(key.generic_string());
    const SharedBytes bytes = fetch(from, element, attribute);
    if (again) count_against_limit(from, element, bytes->size());
    note_work(bytes->size());
    TiledFile file = TiledFile::parse(*bytes, source_->path_of(key), key, root_name);
    warn_of_stray_markup(file, warnings);
    return file;
}

// A picture has no lines, so the line that names it is blamed.
Point MapFiles::measure(const TiledFile& from, const XmlElement& image, const TilePicture& picture) {
    const auto about = [&](const FileError& error) {
        return fmt::format("{}: {}", quoted_text(picture.file.filename().string()), error.cause());
    };
    try {
        // Counted before it is decoded, and a bad one each time that it is tried.
        const Point stated = size_from_header(*picture.bytes, picture.file);
        pixels_ += std::int64_t{stated.x} * stated.y;
        if (pixels_ <= most_pixels_for_a_map) return (*size_image_)(*picture.bytes, picture.file);
    } catch (const LimitError& error) {
        from.over_limit(image, about(error));
    } catch (const FileError& error) {
        charge(from, image, picture.bytes->size());
        from.xml.fail(image, about(error));
    }
    from.over_limit(image, fmt::format("the map's pictures are over the limit of {} megapixels in all; use fewer or "
                                       "smaller ones",
                                       most_pixels_for_a_map >> 20U));
}

TilePicture MapFiles::picture(const TiledFile& from, const XmlElement& image) {
    TilePicture result{.file = *from.name, .colour_key = from.colour(image, "trans")};
    if (const XmlElement* data = image.FirstChildElement("data"); data && !image.Attribute("source")) {
        const auto bytes = from_base64(data->GetText() ? data->GetText() : "");
        result.bytes = std::make_shared<const std::string>(bytes.value_or(""));
    } else {
        result.bytes = fetch(from, image, "source");
        result.file = source_->path_of(from.key_in(image, "source"));
    }
    if (!sizes_.contains(result.bytes)) sizes_.emplace(result.bytes, measure(from, image, result));
    result.size = sizes_[result.bytes];
    return result;
}

} // namespace two_swords
