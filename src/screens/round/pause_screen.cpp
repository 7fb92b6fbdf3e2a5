#include "pause_screen.hpp"

#include "online/play/online_play.hpp"
#include "options/controls_screen.hpp"
#include "options/options_screen.hpp"
#include "title/how_to_play_screen.hpp"

#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/ui/rules_plaque.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr int pause_width = 236;
constexpr int pause_reason_height = 32;

// Beside the menu, on that player's side. More than two are in two rows.
Point button_list_corner(Seat seat, Seats company) {
    const int aside = (pause_width + button_list_size.x) / 2 + 12;
    const int rise = company.size() == 1 || company == duel_seats ? 0 : button_list_size.y / 2 + 4;
    return dialog_area(button_list_size.x, button_list_size.y).corner() +
           Point{index_of(seat) % 2 == 0 ? -aside : aside, duel_seats.has(seat) ? -rise : rise};
}

class PauseScreen final : public Screen {
public:
    PauseScreen(Context& context, PausePlan plan)
        : context_{context}, plan_{std::move(plan)},
          menu_{context, {.rows = [this] { return rows(); }, .back = [this] { leave({}); }}} {
        const Rect inside = panel_interior(dialog_area(pause_width, height()));
        menu_.set_area({inside.x + 4, inside.y + pause_reason_height, inside.w - 8, inside.h - pause_reason_height});
    }

    std::string_view name() const override { return "pause"; }
    bool covers() const override { return false; }

    void enter() override {
        if (age_ > 0) return;
        context_.audio.play(Cue::pause);
        // One more swing of a sword must not choose Resume.
        context_.input.hush_fighters(who_asked());
    }

    bool handle(const SDL_Event& event) override {
        if (event.type != SDL_KEYDOWN || event.key.repeat != 0 || (event.key.keysym.mod & KMOD_ALT) != 0)
            return menu_.handle(event);
        if (event.key.keysym.scancode == SDL_SCANCODE_F2)
            ask_to_quit();
        else if (event.key.keysym.scancode == SDL_SCANCODE_F4 && plan_.on_draw)
            ask_for_draw();
        else
            return false;
        return true;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        menu_.tick(input.pause ? MenuInput{.back = true} : input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_reason(ui, draw_dialog(ui, pause_width, height(), "Paused"));
        menu_.draw(ui);
        for (Seat seat : every<Seat>())
            if (context_.input.company().has(seat))
                draw_button_list(ui, context_.input, seat, button_list_corner(seat, context_.input.company()));
        if (plan_.rules) draw_rules_plaque(ui, *plan_.rules);
        draw_hint_bar(ui, menu_.hints("Resume"));
    }

private:
    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all{action_row("Resume", "ui/icon_swords", [this] { leave({}); })};
        for (const PauseRow& extra : plan_.extra_rows)
            all.push_back(action_row(extra.label, extra.icon, [this, &extra] {
                extra.comes_back ? extra.on_choose() : leave(extra.on_choose);
            }));
        all.push_back(action_row("Controls", "ui/icon_pad", [this] { open_controls(); }));
        all.push_back(action_row("Options", "ui/icon_cog",
                                 [this] { context_.screens.push(make_options_screen(context_, plan_.cast)); }));
        all.push_back(action_row("How to play", "ui/icon_book", [this] { open_how_to_play(); }));
        const auto add_with_key = [&](MenuRow row, const char* key) {
            row.look.value = on_keyboard(context_.input) ? key : "";
            all.push_back(std::move(row));
        };
        if (plan_.on_draw) add_with_key(action_row("Call a draw", "ui/icon_flag", [this] { ask_for_draw(); }), "F4");
        add_with_key(action_row(plan_.quit_label, "ui/icon_door", [this] { ask_to_quit(); }), "F2");
        return all;
    }

    std::optional<Seat> who_asked() const {
        if (plan_.reason.cause != PauseCause::pressed) return std::nullopt;
        return plan_.reason.seat ? plan_.reason.seat : context_.input.solo();
    }

    int height() { return 34 + pause_reason_height + std::min(static_cast<int>(rows().size()), 13) * row_height; }

    void open_how_to_play() {
        context_.screens.push(plan_.rules ? make_how_to_play_screen_for(context_, *plan_.rules)
                                          : make_how_to_play_screen(context_));
    }

    void open_controls() {
        const Seat side = context_.input.solo().value_or(plan_.reason.seat.value_or(Seat::one));
        context_.screens.push(make_controls_screen(context_, plan_.cast, side));
    }

    void ask_for_draw() {
        ask(context_, {"Call a draw?", "The round ends here, and nobody wins it.", [this] { leave(plan_.on_draw); }});
    }

    void ask_to_quit() {
        const auto to_title = [this] { go_to_title(context_); };
        ask(context_, {plan_.quit_label + "?", plan_.quit_warning,
                       [this, to_title] { leave(plan_.on_quit ? plan_.on_quit : to_title); }});
    }

    void leave(const std::function<void()>& then) {
        context_.screens.pop();
        if (then) then();
    }

    void draw_reason(const Ui& ui, Rect inside) const {
        const Point top{inside.centre().x, inside.y + 2};
        if (const std::optional<Seat> seat = context_.input.awaited_seat()) {
            draw_labelled(ui, "ui/icon_warning", fmt::format("Player {}'s pad was unplugged", number_of(*seat)), top,
                          {Face::bold, colours::gold, Align::centre});
            ui.text.draw(fmt::format("Player {}: press your pad{}", number_of(*seat),
                                     context_.input.has_device(*seat) ? " or your keys" : ""),
                         top + Point{0, 12}, {.colour = colour_of(participant_at(*seat)), .align = Align::centre});
        } else {
            draw_labelled(ui, "ui/icon_hourglass", reason(), top + Point{0, 6},
                          {.colour = colours::soft, .align = Align::centre});
        }
        draw_divider(ui, {inside.x + 8, inside.y + pause_reason_height - 5}, inside.w - 16);
    }

    std::string reason() const {
        if (plan_.reason.cause == PauseCause::focus_lost) return "The window lost focus";
        if (plan_.reason.cause == PauseCause::pad_unplugged) return "Ready when you are";
        if (plan_.reason.cause == PauseCause::pad_joined)
            return fmt::format("Player {} now has a pad", number_of(*plan_.reason.seat));
        if (context_.online) return "The others are waiting";
        if (!plan_.reason.seat || context_.input.solo()) return "Time stands still";
        return fmt::format("Player {} called a halt", number_of(*plan_.reason.seat));
    }

    Context& context_;
    PausePlan plan_;
    Menu menu_;
    Ticks age_ = 0;
};

// Quitting ends the game for everyone if this PC is the host's, and otherwise leaves it.
void suit_to_online(Context& context, PausePlan& plan) {
    if (context.online->is_borrowing())
        plan.extra_rows.push_back(
            {"Keep what was sent", "editor/pack", [&context] { context.online->keep_borrowed(); }});
    if (is_guest(context)) {
        plan.on_quit = nullptr;
        plan.quit_label = "Leave the game";
        plan.quit_warning = "The others will wait, or go on without you. You can join again with the same invitation.";
    } else if (!plan.on_quit) {
        plan.on_quit = [&context] { go_home(context); };
        plan.quit_label = "Back to the lobby";
    }
}

} // namespace

std::unique_ptr<Screen> make_pause_screen(Context& context, PausePlan plan) {
    if (context.online) suit_to_online(context, plan);
    return std::make_unique<PauseScreen>(context, std::move(plan));
}

} // namespace two_swords
