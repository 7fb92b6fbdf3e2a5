// Writes a layer's cells in whichever of Tiled's encodings its <data> names.
#pragma once

#include <two_swords/authoring/draft.hpp>

namespace two_swords {

// `element` is the layer's <layer>, whose <data> is empty or missing.
void write_layer_data(XmlElement& element, const Draft& draft, const DraftLayer& layer);

} // namespace two_swords
