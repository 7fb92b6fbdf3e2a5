#include "round_overlays.hpp"

#include "fall_words.hpp"
#include "team_words.hpp"

#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/queries.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

constexpr Ticks scour_call_ticks = 150;

std::string how_it_ended(const World& world) {
    const auto fallen = std::ranges::count_if(world.heroes, &Hero::fallen);
    if (world.heroes.size() == 1)
        return world.winner() ? "The exit is reached." : fallen > 0 ? "The hero fell." : "Time ran out.";
    const auto has_lost_standing = [&](const Hero& hero) { return !hero.fallen() && !world.winners.has(hero.who); };
    if (fallen == world.heroes.size()) return fallen == 2 ? "Both heroes fell." : "Everyone fell.";
    if (!world.winner()) return "Time ran out with nothing between them.";
    if (std::ranges::any_of(world.heroes, has_lost_standing))
        return fmt::format("Time ran out, and the healthier {} takes the round.",
                           sole(world.winners) ? "hero" : "team");
    if (!sole(world.winners)) return "The last team standing.";
    const int fairies = world.hero(*world.winner()).chain.size();
    if (fairies == 0) return "The last hero standing.";
    return fmt::format("The last hero standing, with {} in tow.", counted_fairies(fairies));
}

// As far as a world that is over can tell. Nothing unless one hero of a duel fell.
std::string cause_of_the_fall(Text& text, const World& world, const PerParticipant<HudCaption>& captions) {
    if (world.heroes.size() == 1 || std::ranges::count_if(world.heroes, &Hero::fallen) != 1) return {};
    PerParticipant<std::string> names;
    for (const Hero& hero : world.heroes)
        names[hero.who] = text.shortened(captions[hero.who].name, 72);
    const Hero& victim = *std::ranges::find_if(world.heroes, &Hero::fallen);
    return fall_in_words({.victim = victim.who, .feller = victim.felled_by.participant(), .harm = victim.felled_with},
                         names) +
           '.';
}

} // namespace

int drop_in(Ticks age, Ticks length, int height) {
    const int left = std::max(length - age, 0);
    return height * left * left / (length * length);
}

Participants scourers(const World& world) {
    Participants standing;
    for (const Hero& hero : world.heroes)
        standing.set(hero.who, world.phase == Phase::scour && !hero.fallen());
    return standing;
}

void draw_scour_call(const Ui& ui, const World& world) {
    const Ticks age = scour_length(world) - world.phase_left;
    const std::optional<Participant> survivor = first_of(scourers(world));
    if (!survivor || age >= scour_call_ticks) return;
    const bool spoils = !world.strays.empty() || std::ranges::any_of(world.heroes, [](const Hero& hero) {
        return hero.fallen() && !hero.chain.empty();
    });
    draw_ribbon(ui, {canvas.w / 2, canvas.h / 5 - drop_in(age, 10, 90)},
                spoils ? "Gather the fairies, and stay alive!" : "Stay alive!", survivor);
}

void draw_winner_banner(const Ui& ui, const World& world, const PerParticipant<HudCaption>& captions) {
    const bool alone = world.heroes.size() == 1;
    const std::string cause = cause_of_the_fall(ui.text, world, captions);
    const int faces = world.winner() ? world.winners.size() : world.heroes.size();
    const Rect panel =
        dialog_area(std::max(300, 80 + 100 * faces), cause.empty() ? 132 : 144).moved({0, -drop_in(ui.age, 16, 250)});
    Names names;
    for (const Hero& hero : world.heroes)
        names[hero.who] = captions[hero.who].name;
    const std::string title =
        alone ? (world.winner() ? "Floor cleared" : "Defeat")
        : world.winner()
            ? fmt::format("{} win{}!", named_together(ui.text, names, world.winners, panel.w - 130, Face::heading),
                          verb_ending(world.winners))
            : "A draw";
    const Rect inside = draw_panel(ui, panel, title, world.winner());
    int x = inside.centre().x - 44 * (faces - 1);
    for (const Hero& hero : world.heroes) {
        if (world.winner() && !world.winners.has(hero.who)) continue;
        const Rect well{x - portrait_size / 2, inside.y + 6, portrait_size, portrait_size};
        draw_frame(ui, well.grown(4), Frame::small, hero.who);
        draw_portrait(ui, well.corner(), cast_of(world)[hero.who]);
        x += 88;
    }
    ui.text.draw_in(cause, {inside.x, inside.bottom() - row_height - 12, inside.w, row_height},
                    {.align = Align::centre});
    ui.text.draw_in(how_it_ended(world), {inside.x, inside.bottom() - row_height, inside.w, row_height},
                    {.colour = colours::parchment, .align = Align::centre});
}

} // namespace two_swords
