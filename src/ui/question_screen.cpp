#include <two_swords/ui/question_screen.hpp>

#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

SDL_Scancode place_with(SDL_Keycode letter, SDL_Scancode english_place) {
    const SDL_Scancode place = SDL_GetScancodeFromKey(letter);
    return place == SDL_SCANCODE_UNKNOWN ? english_place : place;
}

class QuestionScreen final : public Screen {
public:
    QuestionScreen(Context& context, Question question) : context_{context}, question_{std::move(question)} {
        const auto lines = static_cast<int>(context.text.wrap(question_.words, width - 4 * panel_margin).size());
        height_ = 68 + std::min(lines, 12) * line_height(Face::plain);
    }

    std::string_view name() const override { return "question"; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
            const SDL_Keycode key = latin_key_of(event.key.keysym);
            if ((key != SDLK_y && key != SDLK_n) || works_menus(event.key.keysym.scancode)) return false;
            answer(key == SDLK_y);
            return true;
        }
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        if (pointing->gesture == Gesture::back) answer(false);
        for (bool yes : {true, false}) {
            if (!button_area(yes).contains(pointing->at)) continue;
            yes_ = yes;
            if (pointing->gesture == Gesture::click) answer(yes);
        }
        return true;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (input.back || input.confirm) {
            answer(yes_ && !input.back);
        } else if (input.move) {
            yes_ = !yes_;
            context_.audio.play(Cue::move);
        }
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside = draw_dialog(ui, width, height_, question_.title);
        ui.text.draw_wrapped(question_.words,
                             {inside.x + panel_margin, inside.y + 6, inside.w - 2 * panel_margin, inside.h - 32},
                             {.align = Align::centre});
        draw_button(ui, button_area(true), "Yes", yes_);
        draw_button(ui, button_area(false), "No", !yes_);
        draw_cursor(ui, {button_area(yes_).x + 6, button_area(yes_).centre().y - 1});

        std::vector<Hint> hints = menu_hints(context_.input, "Move", "Choose", "No");
        if (on_keyboard(context_.input)) {
            if (!works_menus(place_with(SDLK_n, SDL_SCANCODE_N))) hints.back().caps.push_back({"N"});
            if (!works_menus(place_with(SDLK_y, SDL_SCANCODE_Y))) hints.push_back({{{"Y"}}, "Yes"});
        }
        draw_hint_bar(ui, hints);
    }

private:
    static constexpr int width = 320;

    // Someone whose Bomb is on Y means No by it.
    bool works_menus(SDL_Scancode key) const {
        return std::ranges::any_of(context_.input.bindings(), [&](const Bindings& own) {
            const auto action = action_of(own.keys, {Source::key, key});
            return action && (is_move(*action) || action == PlayerAction::attack || action == PlayerAction::bomb);
        });
    }

    Rect button_area(bool yes) const {
        const Rect inside = panel_interior(dialog_area(width, height_));
        return {inside.centre().x + (yes ? -92 : 12), inside.bottom() - row_height - 4, 80, row_height};
    }

    void answer(bool yes) {
        context_.audio.play(yes ? Cue::confirm : Cue::back);
        context_.screens.pop();
        if (yes) question_.on_yes();
    }

    Context& context_;
    Question question_;
    Pointer pointer_;
    int height_ = 0;
    Ticks age_ = 0;
    bool yes_ = false;
};

} // namespace

void ask(Context& context, Question question) {
    context.screens.push(std::make_unique<QuestionScreen>(context, std::move(question)));
}

} // namespace two_swords
