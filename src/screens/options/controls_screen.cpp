#include "controls_screen.hpp"

#include "calibration_screen.hpp"
#include "held_buttons.hpp"

#include <two_swords/input/calibration.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/action_art.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Ticks controls_note_time = 5_seconds;
constexpr Ticks button_test_patience = 5_seconds;
constexpr int controls_row_count = 9;
constexpr int single_keys_row = 2;
constexpr int first_pad_row = 3;

constexpr Rect controls_panel(Seat seat) {
    return {index_of(seat) % 2 == 0 ? 6 : 324, 14, 310, 322};
}

constexpr Rect controls_menu_area(Seat seat) {
    const Rect inside = panel_interior(controls_panel(seat));
    return {inside.x + 10, inside.y + held_buttons_height + 4, inside.w - 14, controls_row_count * row_height};
}

// There is one cursor for every seat, so that one person with one device can set up everything. It shows the pair of
// seats that the cursor is in.
class ControlsScreen final : public Screen {
public:
    ControlsScreen(Context& context, const Cast& cast, Seat side)
        : context_{context}, cast_{cast}, opened_with_{context.input.bindings()}, draft_{opened_with_},
          menus_{{{menu_for(Seat::one), menu_for(Seat::two), menu_for(Seat::three), menu_for(Seat::four)}}},
          side_{side} {
        if (!context.input.keys_of(side)) menus_[side].set_cursor(first_pad_row);
    }

    std::string_view name() const override { return "controls"; }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        if (activity_ == Activity::listening || activity_ == Activity::testing) {
            if (pointing->gesture != Gesture::hover) stop_activity();
            return true;
        }
        if (activity_ == Activity::browsing && is_listed(other(side_)) &&
            controls_menu_area(other(side_)).contains(pointing->at))
            side_ = other(side_);
        return menus_[side_].point(*pointing);
    }

    void tick() override {
        ++age_;
        if (note_left_ > 0) --note_left_;
        // A pad that is unplugged takes the keys from someone who can spare them.
        if (shows_keys() && !context_.input.keys_of(side_)) activity_ = Activity::browsing;
        if (activity_ == Activity::listening) return listen();
        if (activity_ == Activity::testing) return test();

        const MenuInput input = context_.input.menu();
        if (input.move) note_left_ = 0;
        if (activity_ == Activity::listing_keys && input.magic)
            start_listening(static_cast<PlayerAction>(menus_[side_].cursor()), true);
        else if (activity_ == Activity::browsing && crosses_over(input))
            cross_over(input.move == Direction::left ? -1 : 1);
        else
            menus_[side_].tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        for (Seat seat : {side_, other(side_)}) {
            if (!is_listed(seat)) continue;
            const Rect inside =
                draw_panel(ui, controls_panel(seat), fmt::format("Player {}", number_of(seat)), participant_at(seat));
            draw_held_buttons(ui, inside, context_.input, seat, cast_[participant_at(seat)], draft_);
            menus_[seat].draw(ui, seat == side_ && activity_ != Activity::testing);
            const int top = controls_menu_area(seat).bottom();
            draw_divider(ui, {inside.x + 8, top + 3}, inside.w - 16);
            if (seat == side_ || activity_ == Activity::testing)
                draw_note(ui, {inside.x + 4, top + 9, inside.w - 8, 24});
        }
        draw_hint_bar(ui, hints());
    }

private:
    enum class Activity : std::uint8_t { browsing, listing_keys, listening, testing };

    Menu menu_for(Seat seat) {
        const auto rows = [this, seat] { return seat == side_ && shows_keys() ? key_rows() : side_rows(seat); };
        return {context_, {controls_menu_area(seat), rows, [this] { go_back(); }, participant_at(seat), seat}};
    }

    bool shows_keys() const { return activity_ == Activity::listing_keys || activity_ == Activity::listening; }
    // Escape pauses anyway, so for that action it is an answer, and leaves no other key.
    bool takes_escape() const { return wanted_ == PlayerAction::pause && !adding_; }
    bool is_listed(Seat seat) const { return duel_seats.has(seat) || context_.input.company().has(seat); }

    Seat next_listed(int step) const {
        Seat seat = stepped(side_, step);
        while (!is_listed(seat))
            seat = stepped(seat, step);
        return seat;
    }

    // With more than two people, the two sets of keys go to whoever has no pad.
    Seat key_set_of(Seat seat) const { return context_.input.keys_of(seat).value_or(seat); }
    BindingTable& own_keys() { return draft_[key_set_of(side_)].keys; }

    KeyEditor keys_of(Seat seat) {
        KeyEditor editor{draft_, key_set_of(seat), context_.input.layout()};
        for (Seat each : every<Seat>())
            if (context_.input.keys_of(each) == other(editor.seat)) editor.neighbour = each;
        return editor;
    }

    MenuRow if_on_keys(Seat seat, MenuRow row) const {
        if (context_.input.keys_of(seat)) return row;
        row.look.enabled = false;
        row.look.value.clear();
        return with_help(std::move(row), "The keyboard has room for two, and goes to those who have no pad.");
    }

    std::vector<MenuRow> side_rows(Seat seat) {
        return {if_on_keys(seat, preset_row(seat, KeyGroup::moving)),
                if_on_keys(seat, preset_row(seat, KeyGroup::acting)),
                if_on_keys(seat, with_help(action_row("Single keys", "ui/icon_keyboard", [this] { list_keys(); }),
                                           "Give any action any key, or swap two.")),
                calibrate_row(seat),
                standard_buttons_row(seat),
                remove_row(seat),
                with_help(action_row("Try the buttons", "ui/icon_target", [this] { start_test(); }),
                          "The menu holds still while you all press what you like."),
                with_help(action_row("Swap seats", "ui/icon_person", [this] { swap_seats(); }),
                          "Each of you takes your keys or pad to the other side."),
                with_help(action_row("Done", "ui/icon_check", [this] { leave(); }), "Changes apply when you leave.")};
    }

    MenuRow preset_row(Seat seat, KeyGroup group) {
        const bool moving = group == KeyGroup::moving;
        const auto change = [this, seat, group](int step) {
            note_left_ = 0;
            if (const Refusal refusal = keys_of(seat).step_preset(group, step))
                tell("Skipped a set: " + *refusal, colours::gold);
        };
        return with_help(choice_row(moving ? "Move keys" : "Action keys", moving ? "ui/icon_boot" : "ui/icon_swords",
                                    keys_of(seat).preset(group) ? keys_of(seat).name(group) : "Your own", change),
                         moving ? "Five sets of keys to walk with."
                                : "Five sets of keys for Attack, Bomb, Magic and Shield.");
    }

    MenuRow calibrate_row(Seat seat) {
        MenuRow row = action_row("Calibrate a pad", "ui/icon_pad", [this, seat] {
            const auto keep = [this, seat](const PadLayout& layout) {
                draft_[seat].set_layout(layout);
                tell("Calibrated. The new buttons apply when you leave.", colours::good);
            };
            context_.screens.push(make_calibration_screen(context_, seat, cast_[participant_at(seat)], keep));
        });
        if (const Pad* pad = context_.input.pad(seat)) row.look.value = pad->name();
        return with_help(row, "Show your hero which button does what.");
    }

    MenuRow standard_buttons_row(Seat seat) {
        const Pad* pad = context_.input.pad(seat);
        const std::string model = pad ? pad->model() : "";
        MenuRow row = action_row("Standard buttons", "ui/icon_back", [this, seat, model] {
            draft_[seat].forget_layout(model);
            tell("The pad is back to its standard buttons.", colours::good);
        });
        row.look.enabled = pad && draft_[seat].layout_for(model);
        return with_help(row, "Forgets how this pad was calibrated.");
    }

    MenuRow remove_row(Seat seat) {
        const bool touch = context_.input.touch_seat() == seat;
        MenuRow row = action_row(touch ? "Remove touch" : "Remove pad", "ui/icon_door", [this, seat] {
            context_.input.remove_devices(seat);
            tell("Removed. It joins again at its next press.", colours::good);
        });
        row.look.enabled = touch || context_.input.pad(seat);
        return with_help(row, "Frees it for another player, and this seat for another.");
    }

    std::vector<MenuRow> key_rows() {
        std::vector<MenuRow> rows;
        for (PlayerAction action : every<PlayerAction>()) {
            const std::string icon =
                is_move(action) ? fmt::format("ui/arrow_{}", name_of(action)) : action_icon(action);
            MenuRow row = action_row(name_action(action), icon, [this, action] { start_listening(action, false); });
            std::string& value = row.look.value;
            if (action == PlayerAction::pause) value = "Esc";
            for (Control key : own_keys()[action])
                value.append(value.empty() ? "" : " or ").append(context_.input.key_name(key));
            if (activity_ == Activity::listening && action == wanted_) value = "Press a key";
            rows.push_back(with_help(
                row, "Choose an action, then press its key. Press one that you use already, and the two swap."));
        }
        return rows;
    }

    bool crosses_over(const MenuInput& input) const {
        const auto press = context_.input.press();
        const bool sideways = input.move && is_horizontal(*input.move) && !menus_[side_].current().change;
        const bool tab = press && press->control == Control{Source::key, SDL_SCANCODE_TAB} && !input.any();
        return input.shield || tab ||
               (sideways && (next_listed(step_x(*input.move)) > side_) == (input.move == Direction::right));
    }

    void cross_over(int step) {
        menus_[next_listed(step)].set_cursor(menus_[side_].cursor());
        side_ = next_listed(step);
        note_left_ = 0;
        context_.audio.play(Cue::move, side_);
    }

    void list_keys() {
        activity_ = Activity::listing_keys;
        menus_[side_].set_cursor(0);
    }

    void start_listening(PlayerAction action, bool adding) {
        activity_ = Activity::listening;
        wanted_ = action;
        adding_ = adding;
        note_left_ = 0;
    }

    void listen() {
        const auto press = context_.input.press();
        const bool key = press && press->control.source == Source::key;
        if (!key) {
            if (context_.input.menu().back) stop_activity();
            return;
        }
        if (press->control.index == SDL_SCANCODE_ESCAPE) {
            if (takes_escape()) own_keys()[wanted_].clear();
            return stop_activity();
        }
        const auto holder = action_of(own_keys(), press->control);
        const KeyEditor keys = keys_of(side_);
        if (const Refusal refusal = adding_ ? keys.add(wanted_, press->control) : keys.bind(wanted_, press->control)) {
            context_.audio.play(Cue::refuse, side_);
            return tell(*refusal + " Press another.", colours::bad);
        }
        stop_activity(Cue::confirm);
        if (holder && holder != wanted_)
            tell(fmt::format("{} took its key from {}.", name_action(wanted_), name_action(*holder)), colours::good);
    }

    void start_test() {
        activity_ = Activity::testing;
        note_left_ = 0;
        test_left_ = button_test_patience;
    }

    // A joystick may have no Start button, so leaving it alone also ends the test.
    void test() {
        const Input& input = context_.input;
        const bool busy = input.press() ||
                          std::ranges::any_of(every<Seat>(), [&](Seat seat) { return !input.command(seat).empty(); });
        test_left_ = busy ? button_test_patience : test_left_ - 1;
        if (input.pause() || test_left_ <= 0) stop_activity();
    }

    void stop_activity(Cue cue = Cue::back) {
        activity_ = shows_keys() ? Activity::listing_keys : Activity::browsing;
        note_left_ = 0;
        context_.input.swallow();
        context_.audio.play(cue, side_);
    }

    void swap_seats() {
        const Seat next = is_listed(other(side_)) ? other(side_) : next_listed(-1);
        opened_with_ = context_.input.after_swap(opened_with_, side_, next);
        draft_ = context_.input.after_swap(draft_, side_, next);
        context_.input.swap_seats(side_, next);
        tell("You have changed places.", colours::good);
    }

    void go_back() {
        if (activity_ == Activity::browsing) return leave();
        activity_ = Activity::browsing;
        note_left_ = 0;
        menus_[side_].set_cursor(single_keys_row);
    }

    void leave() {
        // settings.xml may have been edited meanwhile, which only a change made here should undo.
        if (draft_ != opened_with_) context_.input.set_bindings(draft_);
        context_.storage.save();
        context_.screens.pop();
    }

    void tell(std::string note, Colour colour) {
        note_ = std::move(note);
        note_colour_ = colour;
        note_left_ = controls_note_time;
    }

    void draw_note(const Ui& ui, Rect area) const {
        std::string words = menus_[side_].current().help;
        if (activity_ == Activity::listening)
            words = fmt::format("Press {} key for {}.", adding_ ? "another" : "the", name_action(wanted_));
        if (activity_ == Activity::testing)
            words = "Hold several keys at once. If one stays dark, your keyboard cannot report them together.";
        const Colour colour =
            activity_ == Activity::listening || activity_ == Activity::testing ? colours::gold : colours::soft;
        ui.text.draw_wrapped(note_left_ > 0 ? note_ : words, area,
                             {.colour = note_left_ > 0 ? note_colour_ : colour, .align = Align::centre});
    }

    std::vector<Hint> hints() const {
        const Input& input = context_.input;
        const bool keyboard = on_keyboard(input);
        if (activity_ == Activity::testing) return {hint(input, PlayerAction::pause, "Stop, or just let go and wait")};
        if (activity_ == Activity::listening)
            return {keyboard ? Hint{{{"Esc"}}, takes_escape() ? "No other key" : "Cancel"}
                             : hint(input, PlayerAction::bomb, "Cancel")};

        const bool browsing = activity_ == Activity::browsing;
        std::vector<Hint> all =
            menu_hints(input, "Move", menus_[side_].current().change ? "Change" : "Choose", browsing ? "Done" : "Back");
        const std::string across = fmt::format("Player {}", number_of(next_listed(1)));
        all.insert(all.end() - 1, !browsing  ? hint(input, PlayerAction::magic, "Add a key")
                                  : keyboard ? Hint{{{"Tab"}}, across}
                                             : hint(input, PlayerAction::shield, across));
        return all;
    }

    Context& context_;
    Cast cast_;
    PerSeat<Bindings> opened_with_;
    PerSeat<Bindings> draft_;
    PerSeat<Menu> menus_;
    Pointer pointer_;
    Seat side_;
    Activity activity_ = Activity::browsing;
    PlayerAction wanted_ = PlayerAction::up;
    bool adding_ = false;
    Ticks test_left_ = 0;

    std::string note_;
    Colour note_colour_ = colours::soft;
    Ticks note_left_ = 0;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_controls_screen(Context& context, const Cast& cast, Seat side) {
    return std::make_unique<ControlsScreen>(context, cast, side);
}

} // namespace two_swords
