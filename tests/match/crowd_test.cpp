#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/match/match.hpp>
#include <two_swords/match/playback.hpp>

namespace two_swords {

TEST_CASE("four bots in two teams fight a round that plays back to the same world") {
    Setup setup = Arena::plain_setup({Team::one, Team::two, Team::one, Team::two});
    setup.level = std::make_shared<Level>(level_from_text({"1........2", "....f.....", "..........", "5........6"}));
    setup.tuning = shipped_rules();
    Match match{setup, {{Skill::normal, Skill::normal, Skill::normal, Skill::normal}}};
    while (!match.over() && match.world().tick < 20_seconds)
        match.advance({});
    for (const Hero& hero : match.world().heroes)
        CHECK(hero.tally.damage_dealt + hero.body.max_health - hero.body.health > 0);

    Playback playback{match.recording()};
    playback.seek(playback.length());
    CHECK(checksum(playback.world()) == checksum(match.world()));
}

} // namespace two_swords
