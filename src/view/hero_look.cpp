#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string costume_name(HeroLook look) {
    return fmt::format("{}{}", name_of(look.hero), look.alternate ? "_alt" : "");
}

} // namespace

std::string HeroLook::figure(std::string_view pose) const {
    return fmt::format("hero_{}/{}", costume_name(*this), pose);
}
std::string HeroLook::portrait() const {
    return "portraits/" + costume_name(*this);
}
std::string HeroLook::icon() const {
    return portrait() + "_icon";
}

void draw_portrait(const Ui& ui, Point corner, HeroLook look, const Paint& paint) {
    const bool blinking = (ui.age + 53 * static_cast<int>(look.hero) + (look.alternate ? 140 : 20)) % 230 < 8;
    ui.gfx.draw(ui.gfx.sprite(look.portrait()), corner, blinking ? 1 : 0, paint);
}

} // namespace two_swords
