// The pages behind practice's pause menu: heroes, items, statuses, the rival, and the list of things to try.
#pragma once

#include "round/pace.hpp"

#include <two_swords/match/feats.hpp>
#include <two_swords/match/practice.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

enum class KitPage : std::uint8_t { hero, items, statuses, rival, to_try };
constexpr auto enum_names(KitPage) {
    return name_list("hero", "items", "statuses", "rival", "to_try");
}

// What the pages change, which must outlive them.
struct PracticeKit {
    Practice practice;
    Pace pace;
    Feats feats;
};

std::string_view partner_name(Partner partner);

std::unique_ptr<Screen> make_kit_screen(Context& context, PracticeKit& kit, KitPage page);

} // namespace two_swords
