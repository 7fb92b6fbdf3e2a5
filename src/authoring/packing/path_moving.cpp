// Finding the paths in Tiled's files, as XML or JSON, and in a rules file.
#include "pack_layout.hpp"
#include "tmx_elements.hpp"

#include <two_swords/text/unicode.hpp>
#include <two_swords/tiled/tiled_json.hpp>

#include <nlohmann/json.hpp>

namespace two_swords {
namespace {

// Nothing if the value is no path. Otherwise the root element of what it leads to, or "" if that names no files.
using PathSort = std::optional<std::string_view>;

PathSort sort_of_property(std::string_view name, std::string_view type) {
    if (canonical(name) == "rules") return "rules";
    return canonical(name) == "music" || canonical(type) == "file" ? PathSort{""} : std::nullopt;
}

// `holder` is an XML element, or the key that a JSON object is under.
PathSort sort_of_value(std::string_view holder, std::string_view name) {
    if (name == "source") return holder.starts_with("tileset") ? "tileset" : "";
    if (name == "template") return "template";
    const bool is_path = name == "image" || (holder == "export" && name == "target") ||
                         (holder == "art" && (name == "picture" || name == "cuts"));
    return is_path ? PathSort{""} : std::nullopt;
}

struct PathFinder {
    const MovePath* move;
    bool has_changed = false;

    // Nothing if it stays as it is. So does a web address.
    std::optional<std::string> moved(const std::string& written, PathSort sort) {
        if (!sort || trim(written).empty() || written.find("://") != std::string::npos) return std::nullopt;
        std::string now = (*move)(written, *sort);
        has_changed |= now != written;
        return now == written ? std::nullopt : std::optional{std::move(now)};
    }

    void look_in(XmlElement& element) {
        std::map<std::string, std::string> spellings;
        for (const auto* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next())
            spellings[lower_case(attribute->Name())] = attribute->Name();
        const auto value_of = [&](const char* name) {
            return spellings.contains(name) ? element.Attribute(spellings[name].c_str()) : "";
        };
        const std::string holder = lower_case(element.Name());
        for (const auto& [name, spelling] : spellings) {
            const PathSort sort =
                name == "value" ? sort_of_property(value_of("name"), value_of("type")) : sort_of_value(holder, name);
            if (const auto path = moved(element.Attribute(spelling.c_str()), sort))
                element.SetAttribute(spelling.c_str(), path->c_str());
        }
    }

    void look_in(nlohmann::ordered_json& json, const std::string& holder) {
        const auto text_of = [&](const char* key) {
            return json.contains(key) && json[key].is_string() ? json[key].get<std::string>() : "";
        };
        for (auto part = json.begin(); part != json.end(); ++part) {
            const std::string name = json.is_object() ? lower_case(part.key()) : holder;
            if (part->is_structured()) look_in(*part, name);
            if (!part->is_string()) continue;
            const PathSort sort =
                name == "value" ? sort_of_property(text_of("name"), text_of("type")) : sort_of_value(holder, name);
            if (const auto path = moved(part->get<std::string>(), sort)) *part = *path;
        }
    }
};

} // namespace

SharedBytes with_paths_moved(const SharedBytes& bytes, std::string_view root_name, const MovePath& move) {
    PathFinder finder{&move};
    try {
        if (is_json(*bytes)) {
            parse_tiled_json(*bytes, {}, root_name); // For its limits.
            auto json = nlohmann::ordered_json::parse(decode_text(*bytes));
            finder.look_in(json, "");
            return finder.has_changed ? std::make_shared<const std::string>(json.dump()) : bytes;
        }
        XmlFile xml = XmlFile::parse(*bytes, {}, root_name, XmlNames::as_written);
        for_each_element(xml.root(), [&](XmlElement& element) { finder.look_in(element); });
        return finder.has_changed ? std::make_shared<const std::string>(print_as_tiled(xml.document())) : bytes;
    } catch (const FileError&) {
        return bytes;
    }
}

} // namespace two_swords
