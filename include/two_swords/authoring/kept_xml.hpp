// A piece of a map's file, kept as text so that it is cheap to copy and compare, comments and all. Whatever the editor
// does not understand is thus simply carried along. To be changed it is opened in tinyxml2.
#pragma once

#include <two_swords/xml/xml.hpp>

#include <functional>
#include <string>

namespace two_swords {

class KeptXml {
public:
    KeptXml() = default;
    // An element, or a document.
    explicit KeptXml(const tinyxml2::XMLNode& node);

    // These give the outermost element.
    void edit(const std::function<void(XmlElement&)>& change);
    XmlElement& copy_into(tinyxml2::XMLDocument& document) const;

    // Replaces all that the document held.
    XmlElement& open_in(tinyxml2::XMLDocument& document) const;

    bool operator==(const KeptXml&) const = default;

private:
    std::string text_;
};

} // namespace two_swords
