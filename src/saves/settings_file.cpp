#include "settings_file.hpp"

#include <map>
#include <utility>

namespace two_swords {
namespace {

// Its name, and which of several it is.
std::string identity_of(const XmlElement& element) {
    return std::string{element.Name()}
        .append(" ")
        .append(attribute_or_empty(element, "seat"))
        .append(attribute_or_empty(element, "model"));
}

std::map<std::string, XmlElement*> children_by_identity(XmlElement& parent) {
    std::map<std::string, XmlElement*> found;
    for (XmlElement* child = parent.FirstChildElement(); child; child = child->NextSiblingElement())
        found.emplace(identity_of(*child), child);
    return found;
}

// Does to `theirs` whatever turned `old` into `mine`.
void carry_over(XmlElement& old, XmlElement& mine, XmlElement& theirs) {
    for (const auto* value = mine.FirstAttribute(); value; value = value->Next())
        if (!old.Attribute(value->Name(), value->Value())) theirs.SetAttribute(value->Name(), value->Value());
    for (const auto* value = old.FirstAttribute(); value; value = value->Next())
        if (!mine.Attribute(value->Name())) theirs.DeleteAttribute(value->Name());

    auto old_children = children_by_identity(old);
    auto my_children = children_by_identity(mine);
    auto their_children = children_by_identity(theirs);
    for (const auto& [identity, child] : my_children) {
        XmlElement* was = old_children[identity];
        XmlElement* their = their_children[identity];
        if (their) carry_over(was ? *was : *their, *child, *their);
        if (!their && !was) theirs.InsertEndChild(child->DeepClone(theirs.GetDocument()));
    }
    for (const auto& [identity, child] : old_children)
        if (!my_children.contains(identity) && their_children[identity]) theirs.DeleteChild(their_children[identity]);
}

// By way of their XML, so that a new setting needs nothing here.
Settings merged(const Settings& old, const Settings& mine, const Settings& theirs) {
    tinyxml2::XMLDocument document;
    XmlElement& result = written_in(document, theirs);
    carry_over(written_in(document, old), written_in(document, mine), result);
    return read_from<Settings>(result);
}

} // namespace

SettingsFile::SettingsFile(const std::filesystem::path& file, std::vector<std::string>& messages)
    : file_{file, {"settings", 1}, messages} {}

void SettingsFile::refresh(IfDamaged if_damaged) {
    Settings fresh;
    // An editor may take the file away for a moment as it saves, so its absence changes nothing.
    if (!file_.read_if_changed([&](SavedNode root) { describe(root, fresh); }, if_damaged) || is_absent()) return;
    in_use_ = is_saved() ? fresh : merged(on_disk_, in_use_, fresh);
    on_disk_ = std::move(fresh);
}

void SettingsFile::write() {
    if (file_.write([&](SavedNode root) { describe(root, in_use_); })) on_disk_ = in_use_;
}

} // namespace two_swords
