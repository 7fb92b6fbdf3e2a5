#include <two_swords/screens/round_screen.hpp>

#include "count_in.hpp"
#include "online/play/online_play.hpp"
#include "pause_screen.hpp"
#include "round_overlays.hpp"
#include "round_runner.hpp"
#include "tip_cards.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/phrases.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <utility>

namespace two_swords {
namespace {

// A press left over from the fight must not skip what follows it.
constexpr Ticks deaf_ticks = 45;
constexpr Ticks banner_ticks = 150;
constexpr Ticks brisk_ending_ticks = 12;

// Three or four need longer than a quick match gives to find where they have been put.
Ticks count_in_length(const Setup& setup) {
    const Ticks usual = setup.tuning->countdown_ticks;
    return setup.roster.size() > 2 && usual > 0 ? std::max(usual, 2_seconds) : usual;
}

class RoundScreen final : public Screen {
public:
    RoundScreen(Context& context, RoundPlan plan)
        : context_{context}, plan_{std::move(plan)},
          runner_{context, plan_.setup, plan_.controllers, plan_.taken_over.get()}, stage_{context, runner_.world()},
          count_in_{runner_.is_rejoined() ? CountIn::resuming_ticks : count_in_length(plan_.setup)} {
        for (const Hero& hero : runner_.world().heroes)
            if (std::string& name = plan_.captions[hero.who].name; name.empty()) name = name_for(hero.who);
        stage_.display.captions = plan_.captions;
        if (has_people() && !plan_.shows_everyone) stage_.display.watchers = people();
        stage_.controllers = runner_.controllers();
        if (plan_.teaches) tips_.emplace(context, stage_, people());
    }

    std::string_view name() const override { return "round"; }
    std::optional<Rect> notice_area() const override { return stage_.below_hud(runner_.world()); }
    bool is_playing() const override { return !count_in_.is_counting() && !runner_.over(); }
    bool handle(const SDL_Event& event) override { return stage_.handle(event); }

    void enter() override {
        context_.input.set_company(seats_among(runner_.controllers()));
        if (!runner_.over()) context_.audio.play_battle(*plan_.setup.level);
    }

    void on_removed() override { hand_over_recording(); }

    void tick() override {
        if (runner_.over()) return tick_banner();
        const auto reason = runner_.pause();
        // Two bots need nobody's attention.
        if (reason && (has_people() || reason->cause == PauseCause::pressed)) return pause(*reason);
        if (plan_.on_skipped && context_.input.menu().confirm) return skip_round();

        if (runner_.is_shared()) mark_stand_ins();
        is_held_ = runner_.is_held();
        if (is_held_ && has_begun_) count_in_.begin_again();
        if (is_held_ || count_in_.holds(context_.audio))
            runner_.stand_by(stage_);
        else if (waits_for_scour() && !runner_.is_shared() && ++waited_ > deaf_ticks && context_.input.menu().confirm)
            skip_to_end();
        else
            advance();
        if (runner_.over()) conclude();
    }

    void draw(float blend) override {
        stage_.draw(runner_.world(), blend);
        const Ui ui{context_.gfx, context_.text, banner_age_};
        if (runner_.over()) return draw_banner(ui);
        if (&context_.screens.top() != this) return;
        if (waits_for_scour()) return draw_wait(ui);
        if (!plan_.is_brisk) draw_scour_call(ui, runner_.world());
        if (tips_) tips_->draw(ui, runner_.world());
        if (!has_begun_) draw_opening(ui);
        if (plan_.on_skipped) draw_hint_bar(ui, menu_hints(context_.input, "", "Skip the match", ""));
        // In the top view, and clear of its card even when the views are stacked.
        const Rect views = stage_.below_hud(runner_.world());
        const Rect view = stage_.is_shared()
                              ? views
                              : stage_.picture_area(runner_.world(), first_of(stage_.display.watchers).value());
        if (!is_held_) count_in_.draw(ui, {canvas.w / 2, views.y + std::max(view.h / 4, 52)});
    }

private:
    Participants people() const { return people_among(runner_.controllers()); }
    bool has_people() const { return !people().empty(); }

    std::string name_for(Participant who) const {
        const std::optional<Skill> bot = skill_in(runner_.controllers()[who]);
        if (!bot || !has_people()) return default_name(who, bot);
        return runner_.world().heroes.size() > 2 ? fmt::format("{} {}", sitter_name(bot), number_of(who))
                                                 : sitter_name(bot);
    }

    void mark_stand_ins() {
        for (const Hero& hero : runner_.world().heroes)
            stage_.display.captions[hero.who].name =
                (has_stand_in(context_, hero.who) ? "Bot for " : "") + plan_.captions[hero.who].name;
    }

    void advance() {
        has_begun_ = true;
        const Events& events = runner_.advance(stage_);
        if (tips_) tips_->watch(runner_.world(), events);
    }

    void conclude() {
        context_.audio.play(runner_.world().winner() ? Sting::round_won : Sting::draw);
        if (plan_.on_over) plan_.on_over(runner_.world());
        if (tips_) tips_->save();
        hand_over_recording();
        for (const Hero& hero : runner_.world().heroes)
            if (HudCaption& caption = stage_.display.captions[hero.who]; !caption.counts_fairies)
                caption.score += runner_.world().winners.has(hero.who) ? 1 : 0;
    }

    void draw_opening(const Ui& ui) const {
        const Rect views = stage_.below_hud(runner_.world());
        if (!plan_.heading.empty()) draw_ribbon(ui, {canvas.w / 2, views.y + 13}, plan_.heading);
        // A crowd's lobby has no room for buttons, and a card shows where its hero has been dealt a spawn.
        if (plan_.is_brisk && runner_.world().heroes.size() <= 2) return;
        for (const Hero& hero : runner_.world().heroes)
            if (const auto seat = seat_in(runner_.controllers()[hero.who]))
                draw_button_card(ui, context_.input, *seat, stage_.room_for_card(runner_.world(), hero));
    }

    // Every person here has fallen, and has nothing to do until the scour is over.
    bool waits_for_scour() const {
        return runner_.world().phase == Phase::scour && !plan_.is_brisk && have_all_people_fallen();
    }

    bool have_all_people_fallen() const {
        const auto plays_on = [this](const Hero& hero) { return people().has(hero.who) && !hero.fallen(); };
        return has_people() && std::ranges::none_of(runner_.world().heroes, plays_on);
    }

    // The bots still play every tick of it, so the outcome is the same.
    void skip_to_end() {
        while (!runner_.over())
            runner_.own_match()->advance({});
        stage_.restart(runner_.world());
    }

    void skip_round() {
        skip_to_end();
        conclude();
        plan_.on_skipped();
    }

    void draw_wait(const Ui& ui) const {
        const Participant scourer = first_of(scourers(runner_.world())).value();
        draw_ribbon(ui, {canvas.w / 2, canvas.h / 5}, plan_.captions[scourer].name + " gathers the spoils", scourer);
        if (waited_ >= deaf_ticks) draw_hint_bar(ui, menu_hints(context_.input, "", "Skip", ""));
    }

    void hand_over_recording() {
        if (!plan_.on_recorded) return;
        Recording recording = runner_.recording();
        recording.date = std::time(nullptr);
        for (const Hero& hero : runner_.world().heroes)
            recording.names[hero.who] = plan_.captions[hero.who].name;
        std::exchange(plan_.on_recorded, nullptr)(recording);
    }

    void pause(PauseReason reason) {
        const auto start_again = [this] { rematch(); };
        PausePlan menu{.reason = reason,
                       .on_draw = plan_.on_draw_called ? plan_.on_draw_called : start_again,
                       .quit_warning = plan_.quit_warning};
        if (std::ranges::any_of(runner_.world().heroes, &Hero::fallen))
            menu.on_draw = nullptr; // Too late for whoever has fallen.
        if (plan_.taken_over)
            menu = {.reason = reason,
                    .extra_rows = {{"Try again", "ui/icon_back", start_again}},
                    .on_quit = [this] { leave(); },
                    .quit_label = plan_.way_back,
                    .quit_warning = "It is waiting where you took over."};
        if (have_all_people_fallen() && !runner_.is_shared() && runner_.world().phase == Phase::fight)
            menu.extra_rows.push_back({"Skip to the end", "ui/icon_hourglass", [this] {
                                           skip_to_end();
                                           conclude();
                                       }});
        menu.cast = cast_of(runner_.world());
        menu.rules = runner_.world().tuning;
        if (has_people() && !waits_for_scour()) count_in_.begin_again();
        context_.screens.push(make_pause_screen(context_, std::move(menu)));
    }

    void leave() {
        if (plan_.taken_over) return context_.screens.pop();
        go_to_title(context_);
    }

    void rematch() {
        if (runner_.is_shared()) return context_.online->request(runner_.over() ? WarAction{Rematch{}} : CallDraw{});
        hand_over_recording();
        RoundPlan again = plan_;
        ++again.setup.seed;
        context_.screens.replace(make_round_screen(context_, std::move(again)));
    }

    void tick_banner() {
        if (context_.online) context_.online->attend();
        stage_.hold(runner_.world());
        ++banner_age_;
        if (plan_.is_brisk && banner_age_ >= brisk_ending_ticks) return plan_.on_finish(runner_.world());
        if (banner_age_ < deaf_ticks) return;
        const MenuInput menu = context_.input.menu();
        if (plan_.on_finish) {
            if (menu.confirm || banner_age_ >= banner_ticks) plan_.on_finish(runner_.world());
        } else if (menu.confirm) {
            rematch();
        } else if (menu.back) {
            leave();
        }
    }

    void draw_banner(const Ui& ui) const {
        if (plan_.is_brisk) return;
        draw_winner_banner(ui, runner_.world(), plan_.captions);
        if (banner_age_ < deaf_ticks) return;
        if (plan_.taken_over) return draw_hint_bar(ui, menu_hints(context_.input, "", "Try again", plan_.way_back));
        draw_hint_bar(ui, plan_.on_finish ? menu_hints(context_.input, "", "Go on", "")
                                          : menu_hints(context_.input, "", "Rematch", "Title"));
    }

    Context& context_;
    RoundPlan plan_;
    RoundRunner runner_;
    RoundStage stage_;
    CountIn count_in_;
    std::optional<TipCards> tips_;
    bool has_begun_ = false;
    bool is_held_ = false; // By another PC.
    Ticks waited_ = 0;
    Ticks banner_age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_round_screen(Context& context, RoundPlan plan) {
    return std::make_unique<RoundScreen>(context, std::move(plan));
}

} // namespace two_swords
