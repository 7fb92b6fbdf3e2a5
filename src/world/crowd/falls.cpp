// A fall that does not end the fight. Whoever struck the blow is rewarded, and well: every fight wears both sides
// down, so without that the best plan would be to keep away until the others had fought.
#include "rules.hpp"

#include <bit>

namespace two_swords {
namespace {

void hearten(const Tuning& tuning, Hero& victor, Events& events) {
    Body& body = victor.body;
    const int before = body.health;
    const int grown =
        std::min(tuning.felling_hearts * health_per_heart, tuning.heart_limit * health_per_heart - body.max_health);
    body.max_health += grown;
    body.health = std::min(before + grown + body.max_health * tuning.felling_heal_percent / 100, body.max_health);
    victor.magic +=
        std::clamp(victor.full_magic - victor.magic, 0, victor.full_magic * tuning.felling_heal_percent / 100);
    if (body.health > before)
        events.add({EventKind::heartened, body.place, victor.who, body.health - before, body.facing});
}

// Null unless it was a foe who still stands.
Hero* victor_over(World& world, const Hero& fallen) {
    const auto who = fallen.felled_by.participant();
    return who && world.hero(*who).is_foe_of(fallen) && !world.hero(*who).fallen() ? &world.hero(*who) : nullptr;
}

} // namespace

void fight_on_without(World& world, Participants fallen, Events& events) {
    const Tuning& tuning = *world.tuning;
    if (!world.first_fall) world.first_fall = world.tick;
    // Two falls at once share the last of the supply, so that no seat has first call on it.
    const int fairies = world.prize_supply
                            ? std::min(tuning.felling_fairies, *world.prize_supply / std::popcount(fallen.bits))
                            : tuning.felling_fairies;
    for (Hero& hero : world.heroes) {
        if (!fallen.has(hero.who)) continue;
        raise_wisp(world, hero, events);
        if (Hero* victor = victor_over(world, hero)) {
            hearten(tuning, *victor, events);
            award_fairies(world, *victor, hero.body.place, fairies, events);
        }
    }
}

} // namespace two_swords
