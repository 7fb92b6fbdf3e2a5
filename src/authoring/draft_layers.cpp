#include "draft_layers.hpp"

#include "tmx_elements.hpp"

namespace two_swords {

std::size_t add_top_layer(Draft& draft, Plane plane, std::string_view holding) {
    const std::size_t index = draft.layers.size();
    const Shared blank{DraftLayer::Row(draft.width)};
    draft.layers.emplace_back(DraftLayer{plane, std::vector(draft.height, blank)});

    draft.edit_map([&](XmlElement& map) {
        XmlElement& layer = new_element_with_id(*map.GetDocument(), "layer");
        layer.SetAttribute(slot_attribute, static_cast<int>(index));
        layer.SetAttribute("name", ((plane == Plane::lower ? "Lower " : "Upper ") + std::string{holding}).c_str());
        if (plane == Plane::upper) PropertyElements{layer}.set("plane", "1", "int");
        XmlElement* last = map.LastChildElement();
        while (last && !is_named(*last, "layer") && !is_named(*last, "group"))
            last = last->PreviousSiblingElement();
        last ? map.InsertAfterChild(last, &layer) : map.InsertEndChild(&layer);
    });
    return index;
}

void add_tileset_element(Draft& draft, const std::function<void(XmlElement&)>& describe) {
    draft.edit_map([&](XmlElement& map) {
        XmlElement* tileset = map.GetDocument()->NewElement("tileset");
        tileset->SetAttribute("firstgid", draft.key->first_free);
        XmlElement* last = map.LastChildElement("tileset");
        last ? map.InsertAfterChild(last, tileset) : map.InsertFirstChild(tileset);
        describe(*tileset);
    });
}

} // namespace two_swords
