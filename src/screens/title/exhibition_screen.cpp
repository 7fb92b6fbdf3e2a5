#include "exhibition_screen.hpp"

#include "library/library.hpp"
#include "library/waiting_screen.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/content/arena_survey.hpp>
#include <two_swords/gfx/widgets.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/world/mod.hpp>

namespace two_swords {
namespace {

constexpr Ticks longest_exhibition = 75_seconds;
constexpr Ticks exhibition_curtain = 2_seconds; // After a fall.

// Well enough equipped to show what the game has.
Loadout showman(Random& luck, const Tuning& tuning) {
    Loadout loadout{.hero = tuning.heroes.at(luck.below(tuning.heroes.size())), .fairies = 6};
    for (Item item : every<Item>())
        loadout.items[item] = luck.below(2);
    loadout.arrows = loadout.items[Item::bow] * tuning.shop_arrows;
    return loadout;
}

class ExhibitionScreen final : public Screen {
public:
    ExhibitionScreen(Context& context, const Setup& setup)
        : context_{context}, match_{setup, {{Skill::hard, Skill::hard}}}, stage_{context, match_.world()} {
        stage_.audible = false; // The title's music plays on.
        stage_.display.area = {0, 0, canvas.w, hint_bar_area.y};
        for (const Hero& hero : match_.world().heroes)
            stage_.display.captions[hero.who].name = match_.world().gift_of(hero).epithet;
        library_of(context).arenas.refresh();
    }

    std::string_view name() const override { return "exhibition"; }

    bool handle(const SDL_Event& event) override {
        pressed_ |= is_press(event);
        return false;
    }

    void tick() override {
        library_of(context_).arenas.tick(); // So that drawing the next arena need not open the packs again.
        stage_.show(match_.world(), match_.advance({}));
        left_ = std::min(left_ - 1, match_.world().phase == Phase::fight ? left_ : exhibition_curtain);
        if (left_ == 0 || pressed_ || context_.input.press() || context_.input.menu().any()) context_.screens.pop();
    }

    void draw(float blend) override {
        stage_.draw(match_.world(), blend);
        const Ui ui{context_.gfx, context_.text, match_.world().tick};
        ui.gfx.fill(hint_bar_area, colours::ink);
        draw_hint_bar(ui, std::vector<Hint>{{{}, "Two bots are showing off. Press any button."}});
        draw_ribbon(ui, {84, hint_bar_area.centre().y - 1}, "Two Swords"); // Clear of a shared view's field.
    }

private:
    Context& context_;
    Match match_;
    RoundStage stage_;
    Ticks left_ = longest_exhibition;
    bool pressed_ = false;
};

std::unique_ptr<Screen> exhibit_in(Context& context, const std::optional<LoadedArena>& arena) {
    if (!arena) return nullptr;
    Random luck{context.seeds.next()};
    Setup setup{.level = arena->level,
                .tuning = std::make_shared<const Tuning>(rules_for(*arena->level, *context.tuning)),
                .seed = luck.next()};
    for (auto& [loadout, team] : setup.roster)
        loadout = showman(luck, *setup.tuning);
    if (HeroId& second = setup.roster[Participant::two].loadout.hero;
        second == setup.roster[Participant::one].loadout.hero)
        second = setup.tuning->heroes.after(second, 1);
    return std::make_unique<ExhibitionScreen>(context, setup);
}

} // namespace

std::unique_ptr<Screen> make_exhibition_screen(Context& context) {
    const auto draw = [folders = context.folders, luck = Random{context.seeds.next()},
                       known = library_of(context).arenas.list()] { return draw_arena(folders, luck, {}, *known); };
    return after_reading(context, "", draw, [&context](const auto& arena) { return exhibit_in(context, arena); });
}

bool is_press(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_FINGERDOWN;
}

} // namespace two_swords
