#include "round_overlays.hpp"

#include "fall_words.hpp"

#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/phrases.hpp>

#include <algorithm>
#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr Ticks scour_call_ticks = 150;

std::string how_it_ended(const World& world) {
    const auto fallen = std::ranges::count_if(world.heroes, &Hero::fallen);
    if (world.heroes.size() == 1)
        return world.winner() ? "The exit is reached." : fallen > 0 ? "The hero fell." : "Time ran out.";
    if (!world.winner()) return fallen > 0 ? "Both heroes fell." : "Time ran out with nothing between them.";
    if (fallen == 0) return "Time ran out, and the healthier hero takes the round.";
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

std::optional<Participant> scourer(const World& world) {
    if (world.phase != Phase::scour) return std::nullopt;
    for (const Hero& hero : world.heroes)
        if (!hero.fallen()) return hero.who;
    return std::nullopt;
}

void draw_scour_call(const Ui& ui, const World& world) {
    const Ticks age = world.tuning->scour_ticks - world.phase_left;
    const std::optional<Participant> survivor = scourer(world);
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
    const Rect panel = dialog_area(300, cause.empty() ? 132 : 144).moved({0, -drop_in(ui.age, 16, 250)});
    const std::string title = alone ? (world.winner() ? "Floor cleared" : "Defeat")
                              : world.winner()
                                  ? ui.text.shortened(captions[*world.winner()].name, 170, Face::heading) + " wins!"
                                  : "A draw";
    const Rect inside = draw_panel(ui, panel, title, world.winner());
    for (const Hero& hero : world.heroes) {
        if (world.winner() && !world.winners.has(hero.who)) continue;
        const int aside = world.winner() || alone ? 0 : (hero.who == Participant::one ? -44 : 44);
        const Rect well{inside.centre().x + aside - portrait_size / 2, inside.y + 6, portrait_size, portrait_size};
        draw_frame(ui, well.grown(4), Frame::small, hero.who);
        draw_portrait(ui, well.corner(), cast_of(world)[hero.who]);
    }
    ui.text.draw_in(cause, {inside.x, inside.bottom() - row_height - 12, inside.w, row_height},
                    {.align = Align::centre});
    ui.text.draw_in(how_it_ended(world), {inside.x, inside.bottom() - row_height, inside.w, row_height},
                    {.colour = colours::parchment, .align = Align::centre});
}

} // namespace two_swords
