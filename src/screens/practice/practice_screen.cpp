#include <two_swords/screens/practice_screen.hpp>

#include "feat_words.hpp"
#include "practice_kit.hpp"
#include "round/count_in.hpp"
#include "round/pause_screen.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/content/level_watcher.hpp>
#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/notices.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr Ticks level_poll_period = 15;
constexpr Ticks button_card_ticks = 5_seconds;
constexpr int practice_fairies = 3;
constexpr Command direction_buttons = Command::of(Button::up, Button::down, Button::left, Button::right);

Setup practice_setup(Context& context, const PracticePlan& plan) {
    Setup setup{.level = plan.level, .tuning = context.tuning, .seed = context.seeds.next()};
    setup.roster[Participant::one].loadout = plan.loadout.value_or(Loadout{.fairies = practice_fairies});
    setup.roster[Participant::two].loadout.hero = HeroId::red;
    if (plan.start) {
        Level moved = *plan.level;
        if (moved.spawns[Participant::two].spot == *plan.start)
            moved.spawns[Participant::two] = moved.spawns[Participant::one];
        moved.spawns[Participant::one].spot = *plan.start;
        setup.level = std::make_shared<const Level>(std::move(moved));
    }
    return setup;
}

class PracticeScreen final : public Screen {
public:
    PracticeScreen(Context& context, PracticePlan plan)
        : context_{context}, plan_{std::move(plan)}, kit_{Practice{practice_setup(context, plan_), plan_.partner}},
          before_{world()}, stage_{context, world()} {
        stage_.controllers[Participant::one] = Seat::one;
        choose_views();
        stage_.display.area = {0, 0, canvas.w, hint_bar_area.y};
        stage_.display.captions[Participant::one].name = "Practice";
        if (!plan_.file.empty()) watcher_.emplace(plan_.file, context.folders);
    }

    std::string_view name() const override { return "practice"; }
    std::optional<Rect> notice_area() const override { return stage_.below_hud(world()); }
    bool is_playing() const override { return true; }

    void enter() override {
        context_.input.set_solo(Seat::one);
        context_.audio.play_battle(*world().level);
        if (world().seed != before_.seed) stage_.restart(world());
        stage_.hold(world());
        if (age_ > 0 && kit_.practice.match().bot(Participant::two)) count_in_.begin_again();
    }

    bool handle(const SDL_Event& event) override {
        if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return stage_.handle(event);
        const SDL_Scancode key = place_of(event.key.keysym);
        if (key == SDL_SCANCODE_ESCAPE && plan_.on_leave)
            leave();
        else if (key == SDL_SCANCODE_F5)
            save_moment();
        else if (key == SDL_SCANCODE_F6)
            restore_moment();
        else if (key == SDL_SCANCODE_F7)
            reset();
        else if (key == SDL_SCANCODE_F1)
            open_kit(KitPage::hero);
        else
            return stage_.handle(event);
        return true;
    }

    void tick() override {
        if (++age_ % level_poll_period == 0) follow_level_file();
        // An author goes back and forth between this window and their editor, and wants to see each change.
        const auto reason = context_.input.pause();
        if (reason && reason->cause != PauseCause::focus_lost) return pause(*reason);
        if (count_in_.holds(context_.audio)) return stage_.hold(world());

        // While time is slow, a tap between two of the world's ticks waits for the next.
        const Command held = context_.input.command(Seat::one);
        tapped_ = tapped_ | held.without(direction_buttons).without(world().hero(Participant::one).buttons.held);
        if (kit_.pace.take_ticks() == 0) return;
        if (kit_.practice.match().over()) reset();
        before_ = world();
        const Events& events = kit_.practice.advance(held | std::exchange(tapped_, {}));
        stage_.show(world(), events);
        stage_.note_intents(kit_.practice.match());
        tick_off(feats_done(before_, world(), events));
    }

    void draw(float blend) override {
        stage_.display.captions[Participant::two].name = partner_name(kit_.practice.partner());
        choose_views();
        stage_.draw(world(), kit_.pace.blend(blend));
        const Ui ui{context_.gfx, context_.text, age_};
        ui.gfx.fill(hint_bar_area, colours::ink);
        if (&context_.screens.top() != this) return;
        const Rect view = stage_.display.area.grown(-24);
        if (!level_error_.empty())
            draw_level_error(ui, view);
        else if (age_ < button_card_ticks && !plan_.on_leave)
            draw_button_card(ui, context_.input, Seat::one, view);
        count_in_.draw(ui, {view.centre().x, view.y + view.h / 3});
        draw_hint_bar(ui, hints());
    }

private:
    const World& world() const { return kit_.practice.world(); }

    void choose_views() {
        stage_.display.watchers = Participants::of(Participant::one);
        stage_.display.watchers.set(Participant::two, plan_.shows_partner && world().has_hero(Participant::two));
    }

    void tick_off(Feats done) {
        for (Feat feat : every<Feat>()) {
            if (!done.has(feat) || kit_.feats.has(feat) || !kit_.offered().has(feat)) continue;
            kit_.feats.set(feat);
            context_.audio.play(Cue::buy);
            context_.notices.post(fmt::format("{}: done, {}", words_of(feat, *world().tuning).title, kit_.score()));
        }
    }

    void pause(PauseReason reason) {
        PausePlan menu{.reason = reason,
                       .cast = cast_of(world()),
                       .rules = world().tuning,
                       .extra_rows = {{"Kit and things to try", "ui/icon_purse", [this] { open_kit(KitPage::hero); }},
                                      {"Things to try", "ui/icon_check", [this] { open_kit(KitPage::to_try); }},
                                      {"Reset", "ui/icon_dice", [this] { reset(); }},
                                      {"Save this moment", "ui/icon_flag", [this] { save_moment(); }}},
                       .quit_label = plan_.leave_label,
                       .quit_warning = "Practice starts afresh next time."};
        if (moment_) menu.extra_rows.push_back({"Restore the moment", "ui/icon_back", [this] { restore_moment(); }});
        if (plan_.on_leave) menu.on_quit = [this] { leave(); };
        context_.screens.push(make_pause_screen(context_, std::move(menu)));
    }

    void open_kit(KitPage page) { context_.screens.push(make_kit_screen(context_, kit_, page)); }

    void leave() {
        context_.screens.pop();
        plan_.on_leave(kit_.practice.match().recording());
    }

    void reset() {
        kit_.practice.reset();
        stage_.restart(world());
    }

    void save_moment() {
        moment_ = kit_.practice;
        context_.notices.post("Moment saved", "ui/icon_flag");
    }

    void restore_moment() {
        if (!moment_) return context_.audio.play(Cue::refuse);
        kit_.practice = *moment_;
        stage_.restart(world());
    }

    void follow_level_file() {
        try {
            std::optional<Level> level = watcher_ ? watcher_->poll() : std::nullopt;
            if (!level) return;
            if (level->floor) throw FileError{plan_.file, 0, "this is now a floor of the Tower, and not an arena"};
            kit_.practice.change_level(std::make_shared<const Level>(std::move(*level)));
            moment_.reset(); // It was of the old map.
            level_error_.clear();
            context_.audio.play_battle(*world().level);
            context_.notices.post("Reloaded " + world().level->name, "ui/icon_map");
        } catch (const FileError& error) {
            level_error_ = FileError{error.file().filename(), error.line(), error.cause()}.what();
        }
    }

    void draw_level_error(const Ui& ui, Rect view) const {
        const int width = view.w - 80;
        const int lines = std::min(static_cast<int>(ui.text.wrap(level_error_, width - 24).size()), 4);
        const int height = 34 + lines * line_height(Face::plain);
        const Rect card{view.x + 40, view.bottom() - height, width, height};
        draw_frame(ui, card, Frame::small);
        draw_labelled(ui, "ui/icon_warning", "The level has a mistake in it. This is the last good map.",
                      {card.centre().x, card.y + 10}, {Face::bold, colours::gold, Align::centre});
        ui.text.draw_wrapped(level_error_, {card.x + 12, card.y + 27, card.w - 24, height - 32},
                             {.colour = colours::bad, .align = Align::centre});
    }

    std::vector<Hint> hints() const {
        if (!on_keyboard(context_.input))
            return {hint(context_.input, PlayerAction::pause, "Hero, items, rival and things to try")};
        std::vector<Hint> all{{{{"F1"}}, "Kit and things to try"}, {{{"F5"}}, "Save moment"}};
        if (moment_) all.push_back({{{"F6"}}, "Restore"});
        all.push_back({{{"F7"}}, "Reset"});
        all.push_back({{{"Esc"}}, plan_.on_leave ? plan_.leave_label : "Menu"});
        return all;
    }

    Context& context_;
    PracticePlan plan_;
    PracticeKit kit_;
    World before_; // The last tick.
    RoundStage stage_;
    CountIn count_in_; // Back from a menu, against a bot.
    std::optional<Practice> moment_;
    std::optional<LevelWatcher> watcher_;
    std::string level_error_;
    Command tapped_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_practice_screen(Context& context, PracticePlan plan) {
    return std::make_unique<PracticeScreen>(context, std::move(plan));
}

} // namespace two_swords
