#include "form.hpp"

#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/input/typing.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/screen.hpp>

#include <algorithm>
#include <utility>

namespace two_swords::editor {
namespace {

class PromptScreen final : public Screen {
public:
    PromptScreen(Context& context, Prompt plan)
        : context_{context}, plan_{std::move(plan)}, text_{plan_.text}, caret_{text_.size()},
          is_all_chosen_{!plan_.is_long}, typing_{context.input} {}

    std::string_view name() const override { return "prompt"; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        if (const std::string typed = typing_.read(event); !typed.empty()) insert(typed);
        if (is_all_chosen_ && !typing_.composing().empty()) erase_to(caret_);
        if (event.type == SDL_KEYDOWN && !is_global_key(event.key.keysym)) {
            use_key(event.key);
            return true;
        }
        if (const auto pointing = pointer_.read(event); pointing && pointing->gesture != Gesture::hover) {
            if (pointing->gesture == Gesture::back || button_area(false).contains(pointing->at))
                close(false);
            else if (button_area(true).contains(pointing->at))
                close(true);
        }
        return false;
    }

    void tick() override {
        ++age_;
        const MenuInput pad = context_.input.menu();
        if (pad.confirm || pad.back) close(pad.confirm);
    }

    void draw(float /*blend*/) override {
        if (&context_.screens.top() != this) return;
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside = draw_dialog(ui, width, height(), plan_.title);
        ui.text.draw_wrapped(plan_.help, {inside.x + 8, inside.y + 4, inside.w - 16, 24},
                             {.colour = colours::soft, .align = Align::centre});
        const Rect field{inside.x + 6, inside.y + 30, inside.w - 12, field_lines() * line_height(Face::plain) + 8};
        draw_frame(ui, field, Frame::inset);
        draw_typed(ui, field.grown(-6));
        draw_button(ui, button_area(true), "OK", true);
        draw_button(ui, button_area(false), "Cancel", false);
        draw_hint_bar(ui, on_keyboard(context_.input) ? std::vector<Hint>{{{{"Enter"}}, "OK"}, {{{"Esc"}}, "Cancel"}}
                                                      : menu_hints(context_.input, "", "OK", "Cancel"));
    }

private:
    static constexpr int width = 380;
    static constexpr std::size_t most_bytes = 4000;

    int field_lines() const { return plan_.is_long ? 7 : 1; }
    int height() const { return 98 + field_lines() * line_height(Face::plain); }

    Rect button_area(bool accepts) const {
        const Rect inside = panel_interior(dialog_area(width, height()));
        return {inside.centre().x + (accepts ? -92 : 12), inside.bottom() - row_height - 2, 80, row_height};
    }

    void draw_typed(const Ui& ui, Rect area) const {
        const std::string shown = std::string{text_}.insert(caret_, typing_.composing());
        const std::size_t caret = caret_ + typing_.composing().size();
        std::vector<std::string_view> lines = ui.text.wrap(shown, area.w);
        if (lines.empty()) lines.emplace_back(shown);
        int current = 0;
        while (current + 1 < std::ssize(lines) && lines[current + 1].data() <= shown.data() + caret)
            ++current;
        const int first = std::max(current + 1 - field_lines(), 0);
        for (int line = first; line < std::min<int>(first + field_lines(), static_cast<int>(lines.size())); ++line) {
            const Point at{area.x, area.y + (line - first) * line_height(Face::plain)};
            if (is_all_chosen_)
                ui.gfx.fill({at.x - 1, at.y - 2, ui.text.width(lines[line]) + 2, 11}, with_alpha(colours::moon, 110));
            ui.text.draw(lines[line], at);
            if (line != current || age_ / 30 % 2 != 0) continue;
            const std::size_t start = lines[line].data() - shown.data();
            const std::string before = shown.substr(start, std::max(caret, start) - start);
            ui.gfx.fill({at.x + std::min(ui.text.width(before), area.w), at.y - 2, 1, 11}, colours::gold);
        }
    }

    void use_key(const SDL_KeyboardEvent& event) {
        const SDL_Keycode key = latin_key_of(event.keysym);
        const bool with_control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
        if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_ESCAPE) {
            if (event.repeat == 0) close(key != SDLK_ESCAPE);
        } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
            erase_to(beside_caret(key == SDLK_DELETE));
        } else if (key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_HOME || key == SDLK_END) {
            caret_ = key == SDLK_HOME ? 0 : key == SDLK_END ? text_.size() : beside_caret(key == SDLK_RIGHT);
            is_all_chosen_ = false;
        } else if (with_control && key == SDLK_a) {
            is_all_chosen_ = true;
        } else if (with_control && key == SDLK_v) {
            if (const SdlHandle<char, SDL_free> pasted{SDL_GetClipboardText()}) insert(pasted.get());
        }
    }

    // A whole character before or after it.
    std::size_t beside_caret(bool after) const {
        if (caret_ == (after ? text_.size() : 0)) return caret_;
        std::size_t place = after ? caret_ + 1 : caret_ - 1;
        while (place > 0 && place < text_.size() && (static_cast<unsigned char>(text_[place]) & 0xC0U) == 0x80U)
            after ? ++place : --place;
        return place;
    }

    void erase_to(std::size_t place) {
        if (std::exchange(is_all_chosen_, false)) {
            caret_ = 0;
            place = text_.size();
        }
        const std::size_t from = std::min(place, caret_);
        text_.erase(from, std::max(place, caret_) - from);
        caret_ = from;
    }

    void insert(std::string_view typed) {
        std::string letters = decode_text(typed);
        std::ranges::replace_if(
            letters, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
        erase_to(caret_);
        if (text_.size() + letters.size() > most_bytes) return;
        text_.insert(caret_, letters);
        caret_ += letters.size();
    }

    void close(bool accepts) {
        context_.audio.play(accepts ? Cue::confirm : Cue::back);
        // An input method hands over its last syllable only after Enter has been seen.
        if (!typing_.composing().empty()) insert(typing_.composing());
        context_.screens.pop();
        if (accepts) plan_.on_accept(std::string{trim(text_)});
    }

    Context& context_;
    Prompt plan_;
    Pointer pointer_;
    std::string text_;
    std::size_t caret_;
    bool is_all_chosen_; // So that typing replaces it.
    Typing typing_;
    Ticks age_ = 0;
};

} // namespace

void prompt(Context& context, Prompt plan) {
    context.screens.push(std::make_unique<PromptScreen>(context, std::move(plan)));
}

} // namespace two_swords::editor
