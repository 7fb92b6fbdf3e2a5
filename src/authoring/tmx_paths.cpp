#include "tmx_paths.hpp"

#include "tmx_elements.hpp"

#include <two_swords/tiled/tmx.hpp>

#include <algorithm>

namespace two_swords {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& file) {
    std::error_code ignored;
    return exists(file, ignored);
}

fs::path past_links(const fs::path& file) {
    std::error_code error;
    const fs::path real = weakly_canonical(file, error);
    return error ? file.lexically_normal() : real;
}

// Such as https://example.org/a.png, C:/art/a.png, or :/a.png among Tiled's own resources.
bool has_scheme(std::string_view written) {
    return written.find(':') < written.find_first_of("/\\");
}

struct PathMover {
    fs::path from;
    fs::path to;
    fs::path installed;

    void operator()(XmlElement& node) const {
        if (is_named(node, "tileset") || is_named(node, "image")) move(node, "source", &PathMover::path_to_art);
        if (is_named(node, "object")) move(node, "template", &PathMover::path_to_art);
        if (from == to) return;
        if (is_named(node, "export")) move(node, "target", &PathMover::path_to);
        if ((is_named(node, "property") || is_named(node, "item")) && node.Attribute("type", "file"))
            move(node, "value", &PathMover::path_to);
    }

    void move(XmlElement& node, const char* attribute, fs::path (PathMover::*moved)(const fs::path&) const) const {
        std::string written{trim(attribute_or_empty(node, attribute))};
        std::ranges::replace(written, '\\', '/');
        // A path from another PC to the game's own tileset is mended.
        if (written.empty() || (has_scheme(written) && !is_there(from / written) && !names_shipped_art(node, written)))
            return;
        node.SetAttribute(attribute, (this->*moved)(written).generic_string().c_str());
    }

    static bool names_shipped_art(const XmlElement& node, const fs::path& written) {
        return !node.Attribute("value") && shipped_name(written);
    }

    fs::path path_to_art(const fs::path& written) const {
        const fs::path target = file_reached(from, written.lexically_normal());
        if (const auto shipped = shipped_name(target.lexically_normal()); shipped && !is_there(target))
            return is_there(to / *shipped) ? *shipped : installed / *shipped;
        return path_to(written);
    }

    fs::path path_to(const fs::path& written) const {
        if (from == to || written.is_absolute()) return written;
        const fs::path reached = file_reached(from, written.lexically_normal());
        const fs::path real = past_links(reached);
        const bool spelling_leads_there = !is_there(real) || past_links(reached.lexically_normal()) == real;
        fs::path target = spelling_leads_there ? reached.lexically_normal() : real;
        const fs::path relative = target.lexically_relative(to);
        // A level is likelier to be moved than the game is.
        if (relative.empty() || (from == installed && *relative.begin() == "..")) return target;
        // Out of a linked folder, ".." means one thing to Tiled and another to the system.
        return past_links(to / relative) == past_links(target) ? relative : target;
    }
};

} // namespace

void move_paths(XmlElement& map, const fs::path& from, const fs::path& to, const fs::path& installed) {
    for_each_element(map, PathMover{from, to, installed});
}

} // namespace two_swords
