// What is only to be looked at: image layers and text. No fault in them stops a level.
#include <two_swords/tiled/tmx_reader.hpp>

#include <algorithm>

namespace two_swords {

std::optional<LoosePicture> read_image_layer(const TiledFile& file, const XmlElement& layer, const LayerStyle& style,
                                             MapFiles& files) {
    const XmlElement* image = layer.FirstChildElement("image");
    if (!image || (attribute_or_empty(*image, "source").empty() && !image->FirstChildElement("data")))
        file.xml.fail(layer, "it has no picture; give it one, or remove it");
    Mural mural{files.picture(file, *image), file.flag(layer, "repeatx", false), file.flag(layer, "repeaty", false)};
    if (!style.visible) return std::nullopt;
    const Offset size{1.0 * mural.picture.size.x, 1.0 * mural.picture.size.y};
    // Tiled once kept the offset in x and y.
    const Offset corner{style.offset.x + file.decimal(layer, "x", 0), style.offset.y + file.decimal(layer, "y", 0)};
    return LoosePicture{std::move(mural), {corner.x + size.x / 2, corner.y + size.y / 2}, size, 0, style};
}

Lettering read_lettering(const XmlElement& text) {
    const auto is_on = [&](const char* name) {
        const std::string value = canonical(attribute_or_empty(text, name));
        return value == "1" || value == "true";
    };
    const auto halves = [&](const char* name, std::string_view last) {
        const std::string value = canonical(attribute_or_empty(text, name));
        return value == last ? 2 : value == "center" ? 1 : 0;
    };
    Lettering lettering;
    for (const std::string_view line : split(text.GetText() ? text.GetText() : "", '\n'))
        if (const std::size_t used = lettering.words.size(); used < Lettering::longest)
            lettering.words.append(as_label(line, Lettering::longest - used)).append("\n");
    lettering.words.pop_back();
    lettering.colour = parse_colour(attribute_or_empty(text, "color")).value_or(lettering.colour);
    lettering.size =
        std::clamp(parse_decimal(attribute_or_empty(text, "pixelsize")).value_or(lettering.size), 1.0, 1e4);
    lettering.is_bold = is_on("bold");
    lettering.wraps = is_on("wrap");
    lettering.alignment = {halves("halign", "right"), halves("valign", "bottom")};
    return lettering;
}

} // namespace two_swords
