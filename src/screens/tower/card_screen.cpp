#include "card_screen.hpp"

#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>

namespace two_swords {
namespace {

class CardScreen final : public Screen {
public:
    CardScreen(Context& context, TitleCard card) : context_{context}, card_{std::move(card)} {}

    std::string_view name() const override { return "floor_card"; }

    void enter() override {
        context_.audio.play(Music::tower);
        if (!context_.online) context_.input.set_company(card_.ascent.partner ? duel_seats : Seats::of(Seat::one));
    }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (pointing)
            answer({.confirm = pointing->gesture == Gesture::click, .back = pointing->gesture == Gesture::back});
        return pointing.has_value();
    }

    void tick() override {
        ++age_;
        answer(context_.input.menu());
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_outside(ui, Hour::night);
        draw_ascent(ui, card_.ascent);
        const int walked = std::min(age_, walk_ticks);
        draw_standing(ui, {250 + walked, 318}, card_.ascent, walked < walk_ticks ? "walk_right" : "idle_right");

        const Rect inside = draw_panel(ui, {24, 84, 330, card_.password ? 156 : 116}, card_.heading);
        const int scale = 2 * ui.text.width(card_.title, Face::heading) <= inside.w ? 2 : 1;
        ui.text.draw(ui.text.shortened(card_.title, inside.w, Face::heading),
                     {inside.centre().x, inside.y + 19 - 5 * scale},
                     {Face::heading, colours::gold, Align::centre, TextEdge::outline, scale});
        draw_divider(ui, {inside.x + 30, inside.y + 43}, inside.w - 60);
        ui.text.draw_wrapped(card_.words, {inside.x, inside.y + 55, inside.w, 24},
                             {.colour = colours::parchment, .align = Align::centre});
        if (card_.password) draw_password(ui, {inside.x + 8, inside.bottom() - 38, inside.w - 16, 34}, *card_.password);
        if (!card_.next)
            return draw_hint_bar(ui, std::vector<Hint>{{{}, card_.waiting_for + " leads the way in"},
                                                       hint(context_.input, PlayerAction::bomb, "Leave")});
        std::vector<Hint> hints = menu_hints(context_.input, card_.turn ? card_.turn_label : "", "Go in", "Later");
        if (card_.on_magic) hints.insert(hints.end() - 1, hint(context_.input, PlayerAction::magic, card_.magic_label));
        draw_hint_bar(ui, hints);
    }

private:
    static constexpr Ticks walk_ticks = 130;

    void answer(const MenuInput& input) {
        if (!card_.next) return input.back ? card_.on_leave() : void();
        if (input.magic && card_.on_magic) return card_.on_magic();
        if (input.move && card_.turn) {
            std::unique_ptr<Screen> other = card_.turn(step_x(*input.move) - step_y(*input.move));
            context_.audio.play(other ? Cue::move : Cue::refuse);
            if (other) context_.screens.replace(std::move(other));
            return;
        }
        if (!input.confirm && !input.pause && !input.back) return;
        context_.audio.play(input.back ? Cue::back : Cue::ready);
        context_.screens.pop();
        if (!input.back) context_.screens.push(card_.next());
    }

    Context& context_;
    TitleCard card_;
    Pointer pointer_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_card_screen(Context& context, TitleCard card) {
    return std::make_unique<CardScreen>(context, std::move(card));
}

} // namespace two_swords
