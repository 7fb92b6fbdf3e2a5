#include "take_over_screen.hpp"

#include "war/select/hero_roster.hpp"

#include <two_swords/screens/lone_floor.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/ui/cast.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/world/queries.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

// Who plays the heroes that are not chosen. In a duel there is no need for the last.
enum class Others : std::uint8_t { people, easy_bots, normal_bots, hard_bots, as_they_were };
constexpr auto enum_names(Others) {
    return name_list("People", "Easy bots", "Normal bots", "Hard bots", "As they were");
}

// Nothing for a person.
std::optional<Skill> bot_among(Others others, std::optional<Skill> recorded) {
    switch (others) {
    case Others::easy_bots: return Skill::easy;
    case Others::normal_bots: return Skill::normal;
    case Others::hard_bots: return Skill::hard;
    case Others::as_they_were: return recorded;
    case Others::people: break;
    }
    return std::nullopt;
}

class TakeOverScreen final : public Screen {
public:
    TakeOverScreen(Context& context, const Playback& playback)
        : context_{context}, playback_{playback}, row_count_{std::max(playback.world().heroes.size(), 2) + 1},
          menu_{context,
                {.area = rows_area(), .rows = [this] { return rows(); }, .back = [this] { context_.screens.pop(); }}} {}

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
        draw_dialog(ui, width, height(), "Take over from here");
        const Rect frame{inside().x + 2, inside().y + 4, portrait_size + 6, portrait_size + 6};
        draw_frame(ui, frame, Frame::small, shown_);
        draw_portrait(ui, frame.corner() + Point{3, 3}, look(shown_));
        menu_.draw(ui);
        const Rect list = rows_area();
        ui.text.draw_in("The replay itself is not changed.", {list.x, list.bottom() + 4, list.w, 12},
                        {.colour = colours::soft, .align = Align::centre});
        draw_hint_bar(ui, menu_.hints());
    }

private:
    static constexpr int width = 340;

    int height() const { return 60 + row_count_ * row_height; }
    Rect inside() const { return panel_interior(dialog_area(width, height())); }
    Rect rows_area() const { return {inside().x + 84, inside().y + 6, inside().w - 88, row_count_ * row_height}; }
    bool is_crowd() const { return playback_.world().heroes.size() > 2; }

    HeroLook look(Participant who) const { return cast_of(playback_.world())[who]; }

    // "Play as Hard bot" would promise too much. A replay's own rules have numbers but no words.
    std::string name_in(const Hero& hero) const {
        const Recording& recording = playback_.recording();
        return recording.bots[hero.who]
                   ? hero_title((hero.id.is_stock() ? context_.tuning : recording.setup.tuning)->heroes[hero.id])
                   : recording.names[hero.who];
    }

    MenuRow hero_row(const Hero& hero) {
        MenuRow row =
            action_row("Play as " + name_in(hero), look(hero.who).icon(), [this, who = hero.who] { start(who); });
        // A crowd's heroes wear their numbers in the round, and two may have the same title.
        if (is_crowd()) row.look.value = fmt::format("P{}{}", number_of(hero.who), hero.fallen() ? ", fallen" : "");
        return row;
    }

    MenuRow others_row() {
        const std::optional<Skill> bot = bot_among(others_, std::nullopt);
        return choice_row(is_crowd() ? "The others" : "Against", bot ? "ui/icon_bot" : "ui/icon_person",
                          is_crowd() ? std::string{name_of(others_)} : sitter_name(bot), [this](int step) {
                              others_ = stepped(others_, step);
                              if (others_ == Others::as_they_were && !is_crowd()) others_ = stepped(others_, step);
                          });
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        // No bot climbs, so a pair is taken over by two people.
        if (is_pair(playback_.world()))
            return {action_row("Play as the pair", "tower_icons/pair", [this] { start(Participant::one); })};
        for (const Hero& hero : playback_.world().heroes)
            all.push_back(hero_row(hero));
        if (all.size() > 1) all.push_back(others_row());
        return all;
    }

    void start(Participant who) {
        const Recording& recording = playback_.recording();
        const Setup& setup = recording.setup;
        if (setup.level->floor)
            return context_.screens.replace(
                make_lone_floor_screen(context_, {.setup = setup,
                                                  .quit_label = "Back to the replay",
                                                  .taken_over = std::make_shared<const Match>(playback_, seated())}));
        RoundPlan plan{setup, seated({}, setup.roster.size())};
        for (Participant each : setup.roster.participants()) {
            const std::optional<Skill> was = recording.bots[each];
            if (const auto bot = bot_among(others_, was); bot && each != who) plan.controllers[each] = *bot;
            if (!was && (each == who || others_ == Others::as_they_were))
                plan.captions[each].name = recording.names[each];
        }
        plan.taken_over = std::make_shared<const Match>(playback_, plan.controllers);
        context_.screens.replace(make_round_screen(context_, std::move(plan)));
    }

    Context& context_;
    const Playback& playback_;
    int row_count_;
    Menu menu_;
    Others others_ = Others::normal_bots;
    Participant shown_ = Participant::one;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_take_over_screen(Context& context, const Playback& playback) {
    return std::make_unique<TakeOverScreen>(context, playback);
}

} // namespace two_swords
