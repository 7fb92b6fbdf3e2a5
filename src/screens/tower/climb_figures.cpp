#include "climb_figures.hpp"

#include <two_swords/progress/findings.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

TallyLine share_line(std::string icon, std::string label, Share share) {
    return {std::move(icon), std::move(label), share.found,
            [all = share.all](int some) { return fmt::format("{} of {}", some, all); }};
}

} // namespace

std::string with_commas(int number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > (number < 0 ? 1 : 0); place -= 3)
        digits.insert(static_cast<std::size_t>(place), ",");
    return digits;
}

std::string names_of_climbers(const Climb& climb) {
    return climb.partner ? fmt::format("{} and {}", climb.climber, climb.partner->name) : climb.climber;
}

Ascent ascent_of(const Climb& climb, int floors, int from) {
    return {climb.loadout.hero, climb.partner ? std::optional{climb.partner->hero} : std::nullopt, floors, from,
            std::min(climb.floor_in_play(), floors)};
}

Ascent ascent_of(const World& world) {
    return {world.hero(Participant::one).id,
            is_pair(world) ? std::optional{world.hero(Participant::two).id} : std::nullopt};
}

std::string counted_lives(int lives) {
    return fmt::format("{} {}", lives, lives == 1 ? "life" : "lives");
}

TallyLine time_line(std::string label, Ticks time) {
    return {"ui/icon_hourglass", std::move(label), time, clock_time};
}

std::vector<TallyLine> tally_floor(const World& world, const Carried& brought) {
    const Findings findings = findings_in(world);
    std::vector<TallyLine> lines{world.winner() ? time_line("Time to spare", world.phase_left)
                                                : time_line("Time", world.tick),
                                 share_line("ui/icon_map", "Rooms seen", findings.rooms)};
    if (findings.chests.all > 0) lines.push_back(share_line("ui/icon_purse", "Chests opened", findings.chests));
    lines.push_back(findings.secrets.all > 0
                        ? share_line("tower_icons/secret", "Secrets found", findings.secrets)
                        : TallyLine{"tower_icons/experience", "Experience", world.tower.experience});
    lines.push_back({"tower_icons/score",
                     fmt::format("Score, up by {}", with_commas(world.tower.score - brought.score)),
                     world.tower.score});
    return lines;
}

std::string findings_in_words(const World& world) {
    const auto [rooms, chests, secrets] = findings_in(world);
    return fmt::format("Rooms: {} of {}. Chests: {} of {}. Secrets: {} of {}.", rooms.found, rooms.all, chests.found,
                       chests.all, secrets.found, secrets.all);
}

bool have_all_fallen(const World& world) {
    return std::ranges::all_of(world.heroes, &Hero::fallen);
}

std::string how_it_was_lost(const World& world) {
    return fmt::format("{} on floor {}.",
                       !have_all_fallen(world) ? "The clock ran out"
                       : is_pair(world)        ? "You both fell"
                                               : "You fell",
                       floor_of(world).number);
}

} // namespace two_swords
