#include <two_swords/world/skin.hpp>

#include <two_swords/core/hash.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

SkinMark mark_of(const SkinParts& parts) {
    if (parts.recolours.empty() && parts.repaints.empty()) return 0;
    Hasher hash;
    for (const Recolour& recolour : parts.recolours) {
        hash.add("from", recolour.from);
        hash.add("to", recolour.to);
        hash.add("spread", recolour.spread);
    }
    for (const std::string& picture : parts.pictures)
        hash.add("picture", hash_text(picture));
    for (const Repaint& repaint : parts.repaints) {
        hash.add(repaint.sprite, repaint.picture + 1);
        hash.add("x", repaint.corner.x);
        hash.add("y", repaint.corner.y);
    }
    return std::max(static_cast<SkinMark>(hash.result()), SkinMark{1});
}

} // namespace

Skin::Skin(SkinParts parts) : parts_{std::make_shared<const SkinParts>(std::move(parts))}, mark_{mark_of(*parts_)} {}

const SkinParts& Skin::parts() const {
    static const SkinParts none;
    return parts_ ? *parts_ : none;
}

std::string skinned_sheet(std::string_view sheet, SkinMark mark) {
    return mark == 0 ? std::string{sheet} : std::string{sheet} + skin_sign + std::to_string(mark);
}

} // namespace two_swords
