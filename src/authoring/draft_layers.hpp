// Adding layers and tilesets to a draft's map.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords {

// What the layers for an author's own tiles are called, after "Lower" or "Upper".
constexpr std::string_view own_ground_name = "art";
constexpr std::string_view own_cover_name = "decoration";

// `holding` goes after "Lower" or "Upper" in its name.
std::size_t add_top_layer(Draft& draft, Plane plane, std::string_view holding);

// After the others, with the first free number. `describe` gives it the rest.
void add_tileset_element(Draft& draft, const std::function<void(XmlElement&)>& describe);

} // namespace two_swords
