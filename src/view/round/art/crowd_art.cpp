#include "crowd_art.hpp"

#include <two_swords/gfx/widgets.hpp>

namespace two_swords {

CrowdArt::CrowdArt(Gfx& gfx)
    : tags{sprite_for_each<Participant>(gfx, "crowd/tag_")}, wisps{sprite_for_each<Participant>(gfx, "crowd/wisp_")},
      curl{&gfx.sprite("crowd/curl")}, dot{&gfx.sprite("crowd/dot")} {
    for (Team team : every<Team>())
        team_marks[team] = &gfx.sprite(emblem_of(team));
}

} // namespace two_swords
