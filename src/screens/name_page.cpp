#include "select_half.hpp"

#include <two_swords/formats/text.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/screens/choice_grid.hpp>

#include <fmt/core.h>

namespace two_swords {
namespace {

constexpr std::u32string_view capital_keys = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!0123456789ÁÀÂÄÃÅÆÇÉÈÊÍÏÑÓÖØÚÜß";
constexpr std::u32string_view small_keys = U"abcdefghijklmnopqrstuvwxyz-'.!0123456789áàâäãåæçéèêíïñóöøúüß";
constexpr int letter_columns = 10;
constexpr int letter_count = capital_keys.size();

// The row under the letters. Each of these keys is two columns wide.
enum class NameKey : std::uint8_t { shift, space, erase, cancel, done };
constexpr auto enum_names(NameKey) {
    return name_list("Aa", "Space", "Erase", "Cancel", "Done");
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (char32_t character : characters)
        append_utf8(text, character);
    return text;
}

// Someone on the keyboard types; anyone else picks letters from the board.
class NamePage final : public HalfPage {
public:
    explicit NamePage(const SelectHalf& half)
        : half_{half},
          board_{{half.body().x + 3, half.body().y + 76, 26, 26}, 2, letter_columns, letter_count + letter_columns},
          typing_{half.context.input.label(half.seat, PlayerAction::attack).is_key()} {
        if (typing_) SDL_StartTextInput();
    }

    ~NamePage() override {
        if (typing_) SDL_StopTextInput();
    }

    bool handle(const SDL_Event& event) override {
        if (!typing_) return false;
        if (event.type == SDL_TEXTINPUT) {
            for (std::string_view typed = event.text.text; !typed.empty() && !repeating_;)
                type(take_character(typed));
            return true;
        }
        if (event.type != SDL_KEYDOWN) return false;
        const SDL_Keysym key = event.key.keysym;
        repeating_ = event.key.repeat != 0; // The key that opened this page may still be down.
        if (key.sym == SDLK_BACKSPACE) press(NameKey::erase);
        if ((key.sym >= SDLK_F1 && key.sym <= SDLK_F12) || (key.mod & KMOD_LALT) != 0) return false;
        if (!repeating_ && (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER)) press(NameKey::done);
        if (!repeating_ && key.sym == SDLK_ESCAPE) press(NameKey::cancel);
        return true;
    }

    void point(const Pointing& pointing) override {
        const std::optional<int> index = board_.index_at(pointing.at);
        if (!index) return;
        cursor_ = *index;
        shows_cursor_ = true;
        if (pointing.gesture == Gesture::click) press_cursor();
    }

    void tick(const MenuInput& input) override {
        // The other player may have finished typing, and stopped it.
        if (typing_ && SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();

        if (input.pause)
            press(NameKey::done);
        else if (input.back)
            press(name_.empty() ? NameKey::cancel : NameKey::erase);
        else if (input.magic)
            press(NameKey::shift);
        else if (input.confirm)
            press_cursor();
        else if (input.move)
            move(*input.move);
    }

    void draw(const Ui& ui) const override {
        draw_field(ui);
        const bool pointed = shows_cursor_ || !typing_;
        for (int index = 0; index < letter_count; ++index)
            draw_button(ui, board_.area(index), to_utf8(letters().substr(index, 1)), pointed && index == cursor_,
                        half_.seat);
        for (NameKey key : every<NameKey>()) {
            Rect area = board_.area(letter_count + 2 * static_cast<int>(key));
            area.w += area.w + board_.gap;
            draw_button(ui, area, name_of(key), pointed && key_at_cursor() == key, half_.seat);
        }
    }

    std::vector<Hint> hints() const override {
        if (typing_) return {{{{"Backspace"}}, "Erase"}, {{{"Enter"}}, "Done"}, {{{"Esc"}}, "Cancel"}};
        const Input& input = half_.context.input;
        std::vector<Hint> all = menu_hints(input, "", "Type", name_.empty() ? "Cancel" : "Erase", half_.seat);
        all.push_back(hint(input, PlayerAction::magic, "Aa", half_.seat));
        all.push_back(hint(input, PlayerAction::pause, "Done", half_.seat));
        return all;
    }

private:
    // Each word starts with a capital, unless shifted.
    std::u32string_view letters() const {
        return (name_.empty() || name_.back() == ' ') != shifted_ ? capital_keys : small_keys;
    }
    std::string name() const { return tidy_name(to_utf8(name_)); }
    bool is_taken() const { return name() == half_.rival().name; }

    std::optional<NameKey> key_at_cursor() const {
        if (cursor_ < letter_count) return std::nullopt;
        return static_cast<NameKey>((cursor_ - letter_count) / 2);
    }

    void move(Direction way) {
        const std::optional<NameKey> before = key_at_cursor();
        cursor_ = board_.moved(cursor_, way);
        if (before && before == key_at_cursor()) cursor_ = board_.moved(cursor_, way);
        shows_cursor_ = true;
        half_.sound(Cue::move);
    }

    void type(char32_t character) {
        if (std::ssize(name_) >= longest_name) return half_.sound(Cue::refuse);
        name_ += character;
        shifted_ = false;
        half_.sound(Cue::move);
    }

    void press_cursor() {
        if (const auto key = key_at_cursor()) return press(*key);
        type(letters()[cursor_]);
    }

    void press(NameKey key) {
        switch (key) {
        case NameKey::space: return type(' ');
        case NameKey::shift: shifted_ = !shifted_; return half_.sound(Cue::move);
        case NameKey::erase:
            if (!name_.empty()) name_.pop_back();
            return half_.sound(Cue::back);
        case NameKey::cancel: close(); return half_.sound(Cue::back);
        case NameKey::done:
            if (is_taken()) return half_.sound(Cue::refuse);
            if (!name().empty()) half_.player().name = name();
            close();
            return half_.sound(Cue::confirm);
        }
    }

    void draw_field(const Ui& ui) const {
        const Rect body = half_.body();
        ui.text.draw(typing_ ? "Type your name" : "Spell your name", {body.centre().x, body.y + 6},
                     {Face::bold, colours::parchment, Align::centre});
        const Rect field{body.x + 40, body.y + 20, body.w - 80, 32};
        draw_frame(ui, field, Frame::parchment);
        draw_icon(ui, "ui/icon_quill", {field.x + 16, field.centre().y});
        const Point start{field.x + 30, field.y + 11};
        const int width = ui.text.draw(to_utf8(name_), start,
                                       {.face = Face::heading, .colour = colours::sepia, .edge = TextEdge::none});
        if (ui.age / 20 % 2 == 0) ui.gfx.fill({start.x + width + 2, start.y - 2, 1, 14}, colours::sepia);
        ui.text.draw(is_taken() ? "That is your rival's name."
                                : fmt::format("Records are kept under it. Up to {} letters.", longest_name),
                     {body.centre().x, field.bottom() + 7},
                     {Face::plain, is_taken() ? colours::bad : colours::soft, Align::centre});
    }

    SelectHalf half_;
    ChoiceGrid board_;
    bool typing_;
    std::u32string name_;
    int cursor_ = 0;
    bool shifted_ = false;
    bool repeating_ = false;
    bool shows_cursor_ = false;
};

} // namespace

std::unique_ptr<HalfPage> make_name_page(const SelectHalf& half) {
    return std::make_unique<NamePage>(half);
}

} // namespace two_swords
