#include "take_over_screen.hpp"

#include "war/select/hero_roster.hpp"

#include <two_swords/screens/lone_floor.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

namespace two_swords {
namespace {

class TakeOverScreen final : public Screen {
public:
    TakeOverScreen(Context& context, const Playback& playback)
        : context_{context}, playback_{playback},
          menu_{context,
                {.area = {inside.x + 84, inside.y + 6, inside.w - 88, 3 * row_height},
                 .rows = [this] { return rows(); },
                 .back = [this] { context_.screens.pop(); }}} {}

    std::string_view name() const override { return "take_over"; }
    bool covers() const override { return false; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        menu_.tick(context_.input.menu());
        if (menu_.cursor() < playback_.world().heroes.size()) shown_ = static_cast<Participant>(menu_.cursor());
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_dialog(ui, width, height, "Take over from here");
        const Rect frame{inside.x + 2, inside.y + 4, portrait_size + 6, portrait_size + 6};
        draw_frame(ui, frame, Frame::small, shown_);
        draw_portrait(ui, frame.corner() + Point{3, 3}, look(shown_));
        menu_.draw(ui);
        ui.text.draw_in("The replay itself is not changed.", {inside.x + 84, inside.y + 64, inside.w - 88, 12},
                        {.colour = colours::soft, .align = Align::centre});
        draw_hint_bar(ui, menu_.hints());
    }

private:
    static constexpr int width = 340;
    static constexpr int height = 114;
    static constexpr Rect inside = panel_interior(dialog_area(width, height));

    HeroLook look(Participant who) const { return cast_of(playback_.world())[who]; }

    // "Play as Hard bot" would promise too much. A replay's own rules have numbers but no words.
    std::string name_in(const Hero& hero) const {
        const Recording& recording = playback_.recording();
        return recording.bots[hero.who] ? hero_title(hero.id, context_.tuning->heroes[hero.id])
                                        : recording.names[hero.who];
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        for (const Hero& hero : playback_.world().heroes)
            all.push_back(
                action_row("Play as " + name_in(hero), look(hero.who).icon(), [this, who = hero.who] { start(who); }));
        if (all.size() == 1) return all;
        all.push_back(choice_row("Against", rival_ ? "ui/icon_bot" : "ui/icon_person", sitter_name(rival_),
                                 [this](int step) { rival_ = stepped(rival_, step); }));
        return all;
    }

    void start(Participant who) {
        const Setup& setup = playback_.recording().setup;
        if (setup.level->floor)
            return context_.screens.replace(
                make_lone_floor_screen(context_, {.setup = setup,
                                                  .quit_label = "Back to the replay",
                                                  .taken_over = std::make_shared<const Match>(playback_, seated())}));
        RoundPlan plan{setup};
        if (rival_) plan.controllers[opponent_of(who)] = *rival_;
        plan.captions[who].name = playback_.recording().bots[who] ? "" : playback_.recording().names[who];
        plan.taken_over = std::make_shared<const Match>(playback_, plan.controllers);
        context_.screens.replace(make_round_screen(context_, std::move(plan)));
    }

    Context& context_;
    const Playback& playback_;
    Menu menu_;
    std::optional<Skill> rival_ = Skill::normal; // Nothing for a person.
    Participant shown_ = Participant::one;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_take_over_screen(Context& context, const Playback& playback) {
    return std::make_unique<TakeOverScreen>(context, playback);
}

} // namespace two_swords
