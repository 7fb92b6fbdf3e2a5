#include "floor_screen.hpp"

#include "floor_buttons.hpp"
#include "floor_talk.hpp"
#include "quest_screen.hpp"
#include "room_notes.hpp"
#include "round/count_in.hpp"
#include "round/round_runner.hpp"
#include "tower/climb_figures.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/view/room_layout.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace two_swords {
namespace {

bool changes_the_floor(const Event& event) {
    using enum EventKind;
    constexpr std::array changes{room_entered, teleported, door_opened, door_shut,  door_refused,
                                 switch_on,    switch_off, appeared,    key_taken,  chest_opened,
                                 reward_given, talk,       scene,       saved,      exit_reached,
                                 flag_set,     enemy_fall, pickup,      wall_broken};
    return std::ranges::find(changes, event.kind) != changes.end();
}

class FloorScreen final : public Screen {
public:
    FloorScreen(Context& context, FloorPlan plan)
        : context_{context}, plan_{std::move(plan)},
          runner_{context, plan_.setup, seated({}, plan_.setup.roster.size()), plan_.taken_over.get()},
          stage_{context, world()}, quests_{current_quests()} {
        stage_.controllers = runner_.controllers();
        stage_.display.beside_panel = true;
        plan_.caption.clock = world().phase_left;
        map_.survey(world());
    }

    std::string_view name() const override { return is_bonus() ? "bonus" : "floor"; }
    bool is_playing() const override { return !count_in_.is_counting() && !runner_.over(); }
    std::optional<Rect> notice_area() const override { return room_picture_area; }
    bool handle(const SDL_Event& event) override { return stage_.handle(event); }

    void enter() override {
        context_.input.set_company(seats_among(runner_.controllers()));
        if (!runner_.over()) play_music();
    }

    void on_removed() override {
        if (!runner_.over() && plan_.on_left) plan_.on_left(runner_.settled());
    }

    void tick() override {
        ++age_;
        if (talk_.holds()) return;
        if (runner_.over()) return tick_ending();
        if (const auto reason = runner_.pause()) return pause(*reason);

        is_held_ = runner_.is_held();
        if (is_held_ && world().tick > 1) count_in_again();
        const bool stands = is_held_ || count_in_.holds(context_.audio);
        const Events& events = stands ? runner_.stand_by(stage_) : runner_.advance(stage_);
        if (stands && events.empty() && !runner_.over()) return;
        if (!have_all_fallen(world())) plan_.caption.clock = world().phase_left;
        follow(events);
        take_advice(events);
        if (runner_.over()) return finish();
        play_music();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        ui.gfx.fill(canvas, colours::ink);
        stage_.draw(talk_.shown_world(), blend);
        draw_floor_panel(ui, world(), plan_.caption, map_, quests_, context_.options.large_hud);
        if (runner_.over() && !talk_.is_busy() && ended_ > 0)
            draw_ribbon(ui, room_picture_area.centre() + Point{0, -110}, last_words());
        if (&context_.screens.top() == this && !runner_.over() && !talk_.is_busy()) {
            if (!is_held_) count_in_.draw(ui, room_picture_area.centre() + Point{0, -100});
            if (const auto note = note_on(world(), context_.input))
                draw_room_note(ui, *note);
            else if (advice_left_ > 0)
                draw_room_note(ui, {"tower_icons/hint", advice_});
        }
        if (runner_.over()) return draw_hint_bar(ui, std::vector<Hint>{});
        draw_floor_buttons(ui, context_.input, world(), plan_.save_point_offer, !quests_.empty());
    }

private:
    static constexpr Ticks ending_ticks = 80;
    static constexpr Ticks advice_ticks = 9_seconds;

    const World& world() const { return runner_.world(); }
    bool is_bonus() const { return !plan_.caption.task.empty(); }

    std::vector<QuestEntry> current_quests() const {
        return quest_log(plan_.tower, carried_from(world(), plan_.setup.carried));
    }

    void play_music() {
        const Level& level = *world().level;
        if (find_boss(world())) return context_.audio.play(Music::boss);
        level.music.empty() ? context_.audio.play(Music::tower) : context_.audio.play_battle(level);
    }

    void follow(const Events& events) {
        talk_.follow(events);
        if (std::ranges::count(events, EventKind::saved, &Event::kind) > 0 && plan_.on_saved) plan_.on_saved(world());
        if (std::ranges::none_of(events, changes_the_floor)) return;
        map_.survey(world());
        announce(std::exchange(quests_, current_quests()));
    }

    void take_advice(const Events& events) {
        const auto ends_it = [](const Event& event) {
            return event.kind == EventKind::room_entered || event.kind == EventKind::ward_broken;
        };
        advice_left_ = std::ranges::any_of(events, ends_it) ? 0 : std::max(advice_left_ - 1, 0);
        const std::optional<std::string> advice = plan_.adviser->watch(world(), events);
        if (!advice) return;
        advice_ = with_buttons_named(*advice, context_.input, context_.input.company());
        advice_left_ = advice_ticks;
        context_.audio.play(Cue::settle);
    }

    void announce(const std::vector<QuestEntry>& before) {
        for (const QuestEntry& quest : quests_) {
            const auto known = std::ranges::find(before, quest.title, &QuestEntry::title);
            if (known != before.end() && known->done == quest.done) continue;
            context_.notices.post((quest.done ? "Quest done: " : "New quest: ") + quest.title,
                                  quest.done ? "tower_icons/quest_done" : "tower_icons/quest");
        }
    }

    void finish() {
        context_.audio.play(world().winner() || is_bonus() ? Sting::round_won : Sting::draw);
        next_ = plan_.on_over(runner_.settled());
    }

    void tick_ending() {
        stage_.hold(world());
        if (++ended_ != ending_ticks) return;
        context_.screens.replace(talk_.with_any_ending(std::move(next_)));
    }

    std::string_view last_words() const {
        if (have_all_fallen(world())) return "Fallen";
        if (is_bonus()) return "Time!";
        return world().winner() ? "Floor cleared!" : "Out of time";
    }

    void ask_for_hint() {
        advice_left_ = 0;
        talk_.say_hint(plan_.adviser->ask(world()).value_or("Nothing here needs one. The map shows what is left."));
    }

    // In a quiet room it would only be a wait.
    void count_in_again() {
        if (is_bonus() || !world().tower.enemies.empty()) count_in_.begin_again();
    }

    void pause(PauseReason reason) {
        PausePlan menu{.reason = reason,
                       .cast = cast_of(world()),
                       .on_quit = [this] { context_.screens.pop(); },
                       .quit_label = plan_.quit_label,
                       .quit_warning = plan_.quit_warning};
        if (plan_.pause_rows) menu.extra_rows = plan_.pause_rows(runner_.settled().world());
        // It keeps its place, so that a hand that knows the way to it never chooses something else.
        if (!is_bonus())
            menu.extra_rows.insert(menu.extra_rows.begin(), {"Hint", "tower_icons/hint", [this] { ask_for_hint(); }});
        if (!quests_.empty())
            menu.extra_rows.push_back(
                {.label = "Quests",
                 .icon = "tower_icons/quest",
                 .on_choose = [this] { context_.screens.push(make_quest_screen(context_, quests_)); },
                 .comes_back = true});
        count_in_again();
        context_.screens.push(make_pause_screen(context_, std::move(menu)));
    }

    Context& context_;
    FloorPlan plan_;
    RoundRunner runner_;
    RoundStage stage_;
    FloorTalk talk_{context_, plan_, world(), stage_};
    CountIn count_in_;
    FloorMap map_;
    std::vector<QuestEntry> quests_;
    std::string advice_;
    Ticks advice_left_ = 0;
    std::unique_ptr<Screen> next_;
    bool is_held_ = false; // By another PC.
    Ticks age_ = 0;
    Ticks ended_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_floor_screen(Context& context, FloorPlan plan) {
    return std::make_unique<FloorScreen>(context, std::move(plan));
}

std::string heading_of(const Level& floor) {
    return fmt::format("Floor {}{}{}", floor.floor->number, floor.name.empty() ? "" : ": ", floor.name);
}

} // namespace two_swords
