// One pass over XML before tinyxml2 sees it, for what that library would misread, or spend too much on. It has no hook
// for either, and a stricter parser would refuse what people's files hold: a bare &, or <Map> closed by </map>.
#pragma once

#include <two_swords/xml/xml.hpp>

namespace two_swords {

// Throws FileError at anything of that kind, and puts names into lower case if asked. Leaves what is merely not
// well-formed for the parser to report. Returns the line of the first tag that is outside the root element, which the
// parser would pass over in silence.
std::optional<int> scan_xml(std::string& text, const std::filesystem::path& file, XmlNames names);

} // namespace two_swords
