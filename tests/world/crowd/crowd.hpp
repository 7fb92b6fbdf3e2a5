// A text arena with a hero for each team given.
#pragma once

#include "support/arena.hpp"

namespace two_swords {

inline Arena arena_for(std::initializer_list<Team> teams, std::string_view row, const VariantIds& variants = {}) {
    return Arena{level_from_text({row}), with_variants(luckless_rules(), variants), Arena::plain_setup(teams)};
}

} // namespace two_swords
