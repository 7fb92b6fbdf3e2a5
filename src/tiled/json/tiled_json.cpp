#include <two_swords/tiled/tiled_json.hpp>

#include "json_tree.hpp"

#include <two_swords/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

using JsonKind = JsonValue::Kind;

template <typename... Names>
bool is_among(std::string_view name, Names... names) {
    return ((name == names) || ...);
}

std::string escaped_for_xml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '"' || (letter > 0 && letter < ' '))
            escaped += fmt::format("&#{};", int{letter});
        else if (letter != 0)
            escaped += letter;
    }
    return escaped;
}

// Any key will do in JSON. One that Tiled does not know is warned of later, like any stray markup.
std::string as_xml_name(std::string_view key) {
    std::string name = lower_case(key.substr(0, 40));
    std::ranges::replace_if(
        name, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); }, '_');
    return name.empty() || name.front() <= '9' ? '_' + name : name;
}

// Whether a plain value of that key is an attribute of the same name.
bool is_json_attribute(std::string_view element, std::string_view key) {
    if (key == "type") return is_among(element, "object", "tile");
    return !is_among(key, "image", "imagewidth", "imageheight", "transparentcolor", "data", "encoding", "compression",
                     "startx", "starty", "ellipse", "point", "capsule", "text");
}

class JsonTranslator {
public:
    explicit JsonTranslator(const std::filesystem::path& file) : file_{&file} {}

    XmlFile translate(const JsonValue& root, std::string_view root_name) {
        if (const JsonValue* type = root.find("type"); type && canonical(type->text) != root_name)
            fail(*type, fmt::format("expected a {}, not {}", root_name, quoted_text(type->text)));
        element(root_name, root);
        if (xml_.size() > 2 * max_file_size) throw LimitError{*file_, 0, "the file is over the size limit, once read"};
        XmlFile xml = XmlFile::parse(xml_, *file_, root_name);
        xml.set_attribute_lines(std::move(attribute_lines_));
        return xml;
    }

private:
    [[noreturn]] void fail(const JsonValue& where, const std::string& cause) const {
        throw FileError{*file_, where.line, cause};
    }

    const std::vector<JsonValue>& objects_in(const JsonValue& list) const {
        const auto is_object = [](const JsonValue& part) { return part.kind == JsonKind::object; };
        if (list.is_scalar() || !std::ranges::all_of(list.parts, is_object))
            fail(list, fmt::format("{} must be a list of objects, as in [{{ }}, {{ }}]", quoted_text(list.key)));
        return list.parts;
    }

    void begin(std::string_view name, const JsonValue& where) {
        xml_.append(static_cast<std::size_t>(std::max(where.line - line_, 0)), '\n').append("<").append(name);
        line_ = std::max(line_, where.line);
        written_.clear();
    }

    void attribute(const std::string& name, const JsonValue* value) {
        if (!value) return;
        if (!value->is_scalar())
            fail(*value, quoted_text(value->key) + " must be one value, and not a list or an object");
        if (!written_.insert(name).second) fail(*value, quoted_text(value->key) + " is given twice; remove one");
        const bool is_flag = value->kind == JsonKind::boolean && name != "value";
        xml_ += fmt::format(" {}=\"{}\"", name,
                            is_flag ? (value->text == "true" ? "1" : "0") : escaped_for_xml(value->text));
        if (value->line != line_) attribute_lines_[{line_, name}] = value->line;
    }

    void attributes(std::string_view name, const JsonValue& object) {
        for (const JsonValue& part : object.parts)
            if (part.is_scalar() && part.kind != JsonKind::null && is_json_attribute(name, as_xml_name(part.key)))
                attribute(as_xml_name(part.key), &part);
    }

    void element(std::string_view name, const JsonValue& object) {
        begin(name, object);
        // Until Tiled 1.2, a tile's id was its key.
        if (name == "tile" && !object.key.empty() && !object.find("id"))
            xml_ += fmt::format(" id=\"{}\"", escaped_for_xml(object.key));
        attributes(name, object);
        xml_ += '>';
        for (const JsonValue& part : object.parts)
            if (part.kind != JsonKind::null) child(name, object, part);
        xml_ += fmt::format("</{}>", name);
    }

    void child(std::string_view holder, const JsonValue& object, const JsonValue& part) {
        const std::string key = as_xml_name(part.key);
        if (key == "image") return image(object, part);
        if (key == "data" && holder == "chunk") return cells(part);
        if (is_among(key, "data", "chunks")) return data(object, part);
        if (key == "properties") return properties(part);
        if (is_among(key, "polygon", "polyline")) return points(key, part);
        if (key == "text") return text(part);
        if (is_among(key, "layers", "objects", "tilesets", "tiles")) return list(key.substr(0, key.size() - 1), part);
        if (key == "animation") return wrapped(key, part, [&] { list("frame", part); });
        if (is_among(key, "wangsets", "terrains", "terrain", "propertytypes")) return; // Aids to painting in Tiled.
        if (part.kind == JsonKind::object) return element(key, part);
        if (part.kind == JsonKind::array || (is_among(key, "ellipse", "point", "capsule") && part.text == "true"))
            wrapped(key, part, [] {});
    }

    template <typename Write>
    void wrapped(std::string_view name, const JsonValue& where, Write write_inside) {
        begin(name, where);
        xml_ += '>';
        write_inside();
        xml_ += fmt::format("</{}>", name);
    }

    void list(std::string_view name, const JsonValue& all) {
        for (const JsonValue& each : objects_in(all))
            element(name == "layer" ? layer_element(each) : name, each);
    }

    std::string_view layer_element(const JsonValue& layer) const {
        const JsonValue* type = layer.find("type");
        const std::string kind = type ? canonical(type->text) : "";
        if (kind == "tilelayer") return "layer";
        for (const std::string_view same : {"objectgroup", "imagelayer", "group"})
            if (kind == same) return same;
        fail(type ? *type : layer, "a layer's type must be tilelayer, objectgroup, imagelayer or group");
    }

    void image(const JsonValue& object, const JsonValue& source) {
        if (source.is_scalar() && source.text.empty()) return;
        begin("image", source);
        attribute("source", &source);
        attribute("trans", object.find("transparentcolor"));
        attribute("width", object.find("imagewidth"));
        attribute("height", object.find("imageheight"));
        xml_ += "/>";
    }

    void data(const JsonValue& layer, const JsonValue& part) {
        begin("data", part);
        if (!layer.find("encoding")) xml_ += R"( encoding="csv")";
        attribute("encoding", layer.find("encoding"));
        if (const JsonValue* method = layer.find("compression"); method && !method->text.empty())
            attribute("compression", method);
        xml_ += '>';
        part.kind == JsonKind::array ? list("chunk", part) : cells(part);
        xml_ += "</data>";
    }

    void cells(const JsonValue& part) {
        if (part.kind != JsonKind::cells) return void(xml_ += escaped_for_xml(part.text));
        xml_.append(static_cast<std::size_t>(std::max(part.line - line_, 0)), '\n').append(part.text);
        line_ = std::max(line_, part.line) + static_cast<int>(std::ranges::count(part.text, '\n'));
    }

    // Those of a class, and all until Tiled 1.2, are an object of names and values.
    void properties(const JsonValue& all) {
        wrapped("properties", all, [&] {
            for (const JsonValue& each : all.kind == JsonKind::object ? all.parts : objects_in(all))
                property(each, all.kind == JsonKind::object);
        });
    }

    void property(const JsonValue& each, bool is_by_key) {
        const JsonValue* value = is_by_key ? &each : each.find("value");
        begin("property", each);
        if (is_by_key) xml_ += fmt::format(" name=\"{}\"", escaped_for_xml(each.key));
        for (const char* key : {"name", "type", "propertytype"})
            if (!is_by_key) attribute(key, each.find(key));
        if (value && value->is_scalar()) attribute("value", value);
        xml_ += '>';
        if (value && value->kind == JsonKind::object) properties(*value);
        xml_ += "</property>";
    }

    void points(std::string_view name, const JsonValue& all) {
        begin(name, all);
        std::string pairs;
        for (const JsonValue& point : objects_in(all)) {
            const JsonValue* x = point.find("x");
            const JsonValue* y = point.find("y");
            pairs += fmt::format("{}{},{}", pairs.empty() ? "" : " ", x ? x->text : "", y ? y->text : "");
        }
        xml_ += fmt::format(" points=\"{}\"/>", escaped_for_xml(pairs));
    }

    void text(const JsonValue& part) {
        begin("text", part);
        attributes("text", part);
        const JsonValue* words = part.is_scalar() ? &part : part.find("text");
        xml_ += fmt::format(">{}</text>", escaped_for_xml(words ? words->text : ""));
    }

    const std::filesystem::path* file_;
    std::string xml_;
    int line_ = 1;
    std::set<std::string> written_; // The attributes of the element last begun.
    XmlFile::AttributeLines attribute_lines_;
};

} // namespace

bool is_json(std::string_view bytes) {
    return trim(decode_text(bytes.substr(0, 256))).starts_with('{');
}

XmlFile parse_tiled_json(std::string_view bytes, const std::filesystem::path& file, std::string_view root_name) {
    return JsonTranslator{file}.translate(parse_json(decode_text(bytes), file), root_name);
}

} // namespace two_swords
