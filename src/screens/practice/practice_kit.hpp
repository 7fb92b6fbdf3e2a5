// The pages behind practice's pause menu: heroes, items, statuses, the rival, the rules, and the things to try.
#pragma once

#include "round/pace.hpp"

#include <two_swords/match/feats.hpp>
#include <two_swords/match/practice.hpp>
#include <two_swords/ui/screen.hpp>

namespace two_swords {

enum class KitPage : std::uint8_t { hero, items, statuses, rival, rules, to_try };
constexpr auto enum_names(KitPage) {
    return name_list("hero", "items", "statuses", "rival", "rules", "to_try");
}

// What the pages change, which must outlive them.
struct PracticeKit {
    Practice practice;
    Pace pace;
    Feats feats;

    // Those that the rules in force have a place for, and how many of them are done, as in "3 of 16".
    Feats offered() const { return feats_under(*practice.world().tuning); }
    std::string score() const;
};

std::string_view partner_name(Partner partner);

std::unique_ptr<Screen> make_kit_screen(Context& context, PracticeKit& kit, KitPage page);

} // namespace two_swords
