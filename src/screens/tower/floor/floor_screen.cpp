#include "floor_screen.hpp"

#include "quest_screen.hpp"
#include "room_notes.hpp"
#include "round/count_in.hpp"
#include "tower/climb_figures.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/screens/round_stage.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>
#include <two_swords/view/room_layout.hpp>
#include <two_swords/world/tower/queries.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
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
          match_{plan_.taken_over ? *plan_.taken_over : Match{plan_.setup, seated({}, plan_.setup.roster.size())}},
          stage_{context, world()}, quests_{current_quests()} {
        stage_.controllers = match_.controllers();
        stage_.display.beside_panel = true;
        plan_.caption.clock = world().phase_left;
        map_.survey(world());
    }

    std::string_view name() const override { return is_bonus() ? "bonus" : "floor"; }
    bool is_playing() const override { return !count_in_.is_counting() && !match_.over(); }
    std::optional<Rect> notice_area() const override { return room_picture_area; }
    bool handle(const SDL_Event& event) override { return stage_.handle(event); }

    void enter() override {
        context_.input.set_company(is_pair(world()) ? duel_seats : Seats::of(Seat::one));
        if (!match_.over()) play_music();
    }

    void on_removed() override {
        if (!match_.over() && plan_.on_left) plan_.on_left(match_);
    }

    void tick() override {
        ++age_;
        if (staging_ && staging_->is_over()) staging_.reset();
        if (staging_) return keep_room_alive();
        if (!unsaid_.empty()) return say_next();
        if (match_.over()) return tick_ending();
        if (const auto reason = context_.input.pause()) return pause(*reason);
        if (count_in_.holds(context_.audio)) return stage_.hold(world());

        const Events& events = match_.advance(context_.input.commands(match_.controllers()));
        stage_.show(world(), events);
        if (!have_all_fallen(world())) plan_.caption.clock = world().phase_left;
        follow(events);
        take_advice(events);
        if (match_.over()) return finish();
        play_music();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        ui.gfx.fill(canvas, colours::ink);
        stage_.draw(staging_ ? staging_->world() : world(), blend);
        draw_floor_panel(ui, world(), plan_.caption, map_, quests_, context_.options.large_hud);
        if (match_.over() && unsaid_.empty() && ended_ > 0)
            draw_ribbon(ui, room_picture_area.centre() + Point{0, -110}, last_words());
        if (&context_.screens.top() == this && !match_.over() && !staging_) {
            count_in_.draw(ui, room_picture_area.centre() + Point{0, -100});
            if (const auto ware = note_on_ware(world(), context_.input))
                draw_room_note(ui, *ware);
            else if (advice_left_ > 0)
                draw_room_note(ui, {"tower_icons/hint", advice_});
        }
        if (is_pair(world()) && !match_.over() && !offers_change())
            draw_hint_bar(ui, PerSeat<std::vector<Hint>>{{brief_hints(Seat::one), brief_hints(Seat::two)}});
        else
            draw_hint_bar(ui, match_.over() ? std::vector<Hint>{} : hints());
    }

private:
    static constexpr Ticks ending_ticks = 80;
    static constexpr Ticks advice_ticks = 9_seconds;

    const World& world() const { return match_.world(); }
    const Hero& hero() const { return world().hero(Participant::one); }
    bool is_bonus() const { return !plan_.caption.task.empty(); }

    bool offers_change() const { return !plan_.save_point_offer.empty() && is_by_save_point(world()); }

    std::vector<QuestEntry> current_quests() const {
        return quest_log(plan_.tower, carried_from(world(), plan_.setup.carried));
    }

    void play_music() {
        const Level& level = *world().level;
        if (find_boss(world())) return context_.audio.play(Music::boss);
        level.music.empty() ? context_.audio.play(Music::tower) : context_.audio.play_battle(level);
    }

    void follow(const Events& events) {
        const bool talks = std::ranges::find(events, EventKind::talk, &Event::kind) != events.end();
        for (const Event& event : events) {
            if (event.kind == EventKind::talk || event.kind == EventKind::scene) queue_speech(event);
            if (event.kind == EventKind::reward_given && !talks) queue_item(event);
            if (event.kind == EventKind::enemy_fall && is_boss(event.enemy)) boss_fell_ = event.place;
            if (event.kind == EventKind::room_entered) boss_fell_.reset();
            if (event.kind == EventKind::saved && plan_.on_saved) plan_.on_saved(world());
        }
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
        advice_ = with_buttons_named(*advice, context_.input);
        advice_left_ = advice_ticks;
        context_.audio.play(Cue::settle);
    }

    void ask_for_advice() {
        advice_left_ = 0;
        unsaid_.push_back({.remarks = {{"Hint", "tower_icons/hint", plan_.adviser->ask(world()).value_or("")}},
                           .at_top = lead_is_low()});
    }

    void announce(const std::vector<QuestEntry>& before) {
        for (const QuestEntry& quest : quests_) {
            const auto known = std::ranges::find(before, quest.title, &QuestEntry::title);
            if (known != before.end() && known->done == quest.done) continue;
            context_.notices.post((quest.done ? "Quest done: " : "New quest: ") + quest.title,
                                  quest.done ? "tower_icons/quest_done" : "tower_icons/quest");
        }
    }

    // The boss, if there is one, and otherwise the hero.
    bool lead_is_low() const {
        const Enemy* boss = find_boss(world());
        const Rect cells = world().tower.cells;
        return cell_of((boss ? boss->body : hero().body).place.at).y >= cells.y + cells.h * 5 / 8;
    }

    void queue_speech(const Event& event) {
        const FloorObject& object = floor_of(world()).objects[event.subject];
        const Participant hearer = event.who.value_or(Participant::one);
        Dialogue dialogue{.remarks = remarks_of(plan_.tower, object, static_cast<Saying>(event.amount),
                                                look_of(hearer, heroes_of(world())), plan_.caption.names[hearer]),
                          .is_scene = event.kind == EventKind::scene,
                          .title = object.title,
                          .climbers = ascent_of(world()),
                          .hearer = seat_of(hearer)};
        if (plan_.opens_story && dialogue.is_scene && world().tick == 1) dialogue.outside = Hour::night;
        if (plan_.ends_story && object.kind == ObjectKind::exit) dialogue.outside = Hour::dawn;
        dialogue.is_scene |= dialogue.outside.has_value();
        dialogue.at_top = !dialogue.outside && lead_is_low();
        if (dialogue.remarks.empty()) return;
        if (dialogue.outside == Hour::dawn)
            ending_ = std::move(dialogue);
        else
            unsaid_.push_back(std::move(dialogue));
    }

    // An item that its giver has no words for is explained as the shop would.
    void queue_item(const Event& event) {
        const FloorObject& giver = floor_of(world()).objects[event.subject];
        const std::optional<Item> item = giver.reward.item;
        if (!item || giver.kind == ObjectKind::ware) return;
        const Ware ware = ware_of(*item);
        unsaid_.push_back({.remarks = {{std::string{row_of(ware).name}, fmt::format("items/shop_{}", name_of(ware)),
                                        ware_help(ware, *world().tuning)}},
                           .at_top = lead_is_low()});
    }

    void keep_room_alive() {
        if (!staging_) return stage_.hold(world());
        const Events& events = staging_->tick();
        stage_.show(staging_->world(), events);
    }

    void say_next() {
        Dialogue& dialogue = unsaid_.front();
        const auto is_staged = [](const Remark& remark) { return !remark.directions.empty(); };
        if (!dialogue.outside && std::ranges::any_of(dialogue.remarks, is_staged)) {
            dialogue.staging = staging_ = std::make_shared<Staging>(world(), boss_fell_);
            dialogue.at_top = false; // Its figures go all over the room, and the foot hides least of that.
        }
        keep_room_alive();
        dialogue.on_tick = [this] { keep_room_alive(); };
        context_.screens.push(make_dialogue_screen(context_, std::move(dialogue)));
        unsaid_.pop_front();
    }

    void finish() {
        context_.audio.play(world().winner() || is_bonus() ? Sting::round_won : Sting::draw);
        next_ = plan_.on_over(match_);
    }

    void tick_ending() {
        stage_.hold(world());
        if (++ended_ != ending_ticks) return;
        if (ending_) {
            ending_->next = std::move(next_);
            next_ = make_dialogue_screen(context_, std::move(*ending_));
        }
        context_.screens.replace(std::move(next_));
    }

    std::string_view last_words() const {
        if (have_all_fallen(world())) return "Fallen";
        if (is_bonus()) return "Time!";
        return world().winner() ? "Floor cleared!" : "Out of time";
    }

    void pause(PauseReason reason) {
        PausePlan menu{.reason = reason,
                       .cast = cast_of(world()),
                       .on_quit = [this] { context_.screens.pop(); },
                       .quit_label = plan_.quit_label,
                       .quit_warning = plan_.quit_warning};
        if (plan_.pause_rows) menu.extra_rows = plan_.pause_rows(world());
        if (Adviser::has_advice(world()))
            menu.extra_rows.push_back({"Hint", "tower_icons/hint", [this] { ask_for_advice(); }});
        if (!quests_.empty())
            menu.extra_rows.push_back(
                {.label = "Quests",
                 .icon = "tower_icons/quest",
                 .on_choose = [this] { context_.screens.push(make_quest_screen(context_, quests_)); },
                 .comes_back = true});
        // In a quiet room it would only be a wait.
        if (is_bonus() || !world().tower.enemies.empty()) count_in_.begin_again();
        context_.screens.push(make_pause_screen(context_, std::move(menu)));
    }

    std::vector<Hint> hints() const {
        const Input& input = context_.input;
        if (offers_change())
            return {hint(input, PlayerAction::pause, "Pause, to choose: " + plan_.save_point_offer, Seat::one)};
        return {move_hint(input, "Move", Seat::one),
                hint(input, PlayerAction::attack, "Sword, talk", Seat::one),
                hint(input, PlayerAction::shield, "Shield", Seat::one),
                hint(input, PlayerAction::bomb, "Bomb", Seat::one),
                hint(input, PlayerAction::magic, "Magic", Seat::one),
                hint(input, PlayerAction::pause,
                     Adviser::has_advice(world()) ? "Pause, hint"
                     : quests_.empty()            ? "Pause"
                                                  : "Pause, quests",
                     Seat::one)};
    }

    std::vector<Hint> brief_hints(Seat seat) const {
        const Input& input = context_.input;
        return {hint(input, PlayerAction::attack, "Sword", seat), hint(input, PlayerAction::shield, "Shield", seat),
                hint(input, PlayerAction::bomb, "Bomb", seat), hint(input, PlayerAction::magic, "Magic", seat)};
    }

    Context& context_;
    FloorPlan plan_;
    Match match_;
    RoundStage stage_;
    CountIn count_in_;
    FloorMap map_;
    std::vector<QuestEntry> quests_;
    std::deque<Dialogue> unsaid_;
    std::shared_ptr<Staging> staging_; // During a scene.
    std::optional<Place> boss_fell_;
    std::string advice_;
    Ticks advice_left_ = 0;
    std::optional<Dialogue> ending_;
    std::unique_ptr<Screen> next_;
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
