#include <two_swords/authoring/kept_xml.hpp>

#include "tmx_elements.hpp"

#include <two_swords/xml/xml_text.hpp>

#include <stdexcept>

namespace two_swords {

KeptXml::KeptXml(const tinyxml2::XMLNode& node) : text_{print_compactly(node)} {}

void KeptXml::edit(const std::function<void(XmlElement&)>& change) {
    tinyxml2::XMLDocument document;
    change(open_in(document));
    *this = KeptXml{document};
}

XmlElement& KeptXml::copy_into(tinyxml2::XMLDocument& document) const {
    tinyxml2::XMLDocument own;
    return *open_in(own).DeepClone(&document)->ToElement();
}

XmlElement& KeptXml::open_in(tinyxml2::XMLDocument& document) const {
    if (parse_printed_xml(document, text_) != tinyxml2::XML_SUCCESS) throw std::logic_error{document.ErrorStr()};
    return *document.RootElement();
}

} // namespace two_swords
