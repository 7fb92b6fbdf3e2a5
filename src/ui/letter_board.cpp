#include <two_swords/ui/letter_board.hpp>

#include <two_swords/gfx/sdl_handle.hpp>
#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/progress/records.hpp>
#include <two_swords/text/text.hpp>
#include <two_swords/text/unicode.hpp>

namespace two_swords {
namespace {

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (char32_t character : characters)
        append_utf8(text, character);
    return text;
}

ChoiceGrid grid_of_board(const BoardPlan& plan) {
    const auto [width, height] = plan.key_size;
    const int gap = plan.gap;
    const int columns = plan.alphabet.columns;
    const int rows = (static_cast<int>(plan.alphabet.capitals.size()) + columns - 1) / columns + 1;
    return {
        {plan.top.x - (columns * (width + gap) - gap) / 2, plan.top.y, width, height}, gap, columns, rows * columns};
}

} // namespace

Alphabet Alphabet::of_names() {
    return {U"ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!0123456789ÁÀÂÄÃÅÆÇÉÈÊÍÏÑÓÖØÚÜß",
            U"abcdefghijklmnopqrstuvwxyz-'.!0123456789áàâäãåæçéèêíïñóöøúüß", 10, longest_name};
}

LetterBoard::LetterBoard(Context& context, BoardPlan plan)
    : context_{context}, plan_{std::move(plan)}, grid_{grid_of_board(plan_)},
      // There is one keyboard, so a second player who wants it meanwhile spells with their own keys.
      is_typed_{on_keyboard(context.input, plan_.seat) && !(plan_.seat && context.input.typing())} {
    if (is_typed_ && !is_code()) typing_.emplace(context.input, plan_.seat);
    for (std::string_view rest = plan_.words; !rest.empty();)
        entered_ += take_character(rest);
}

bool LetterBoard::handle(const SDL_Event& event) {
    if (!is_typed_) return false;
    if (typing_) type_all(typing_->read(event));
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keysym key = event.key.keysym;
    if ((key.sym >= SDLK_F1 && key.sym <= SDLK_F12) || (key.mod & KMOD_LALT) != 0) return false;
    if (typing_ && typing_->leaves_to_others(key)) return false;
    use_key(event.key);
    return true;
}

void LetterBoard::use_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = latin_key_of(event.keysym, context_.input.layout());
    if (key == SDLK_BACKSPACE) press(BoardKey::erase);
    if (event.repeat != 0) return; // The key that opened the board may still be down.
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER) press(BoardKey::done);
    if (key == SDLK_ESCAPE) press(BoardKey::cancel);
    if (key == SDLK_v && (event.keysym.mod & KMOD_CTRL) != 0 && !is_code()) {
        const SdlHandle<char, SDL_free> pasted{SDL_GetClipboardText()};
        type_all(as_label(printable(pasted ? pasted.get() : "", ' '), 4 * plan_.alphabet.longest));
    }
    if (is_code() && key >= SDLK_a && key <= SDLK_z) type(U'A' + (key - SDLK_a));
    // By their places, since some layouts print other signs on that row. SDL counts them from 1 round to 0.
    for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1})
        if (const int place = event.keysym.scancode - one; is_code() && place >= 0 && place < 10)
            if (const char32_t digit = U'0' + (place + 1) % 10; std::ranges::count(letters(), digit) > 0) type(digit);
}

void LetterBoard::point(const Pointing& pointing) {
    const std::optional<int> place = grid_.index_at(pointing.at);
    if (!place || is_gap(*place)) return;
    cursor_ = *place;
    shows_cursor_ = true;
    if (pointing.gesture == Gesture::click) press_cursor();
}

void LetterBoard::tick(const MenuInput& input) {
    if (input.pause)
        press(BoardKey::done);
    else if (input.back)
        press(entered_.empty() ? BoardKey::cancel : BoardKey::erase);
    else if (input.magic && !is_code())
        press(BoardKey::shift);
    else if (input.confirm)
        press_cursor();
    else if (input.move)
        move(*input.move);
}

void LetterBoard::draw(const Ui& ui) const {
    const bool pointed = shows_cursor_ || !is_typed_;
    for (int place = 0; place < std::ssize(letters()); ++place)
        draw_button(ui, grid_.area(place), to_utf8(letters().substr(place, 1)), pointed && place == cursor_,
                    plan_.tone);
    for (int place = first_key_place(); place < grid_.count; place += key_span()) {
        Rect area = grid_.area(place);
        area.w += (key_span() - 1) * (area.w + grid_.gap);
        draw_button(ui, area, name_of(key_at(place).value_or(BoardKey::done)),
                    pointed && key_at(cursor_) == key_at(place), plan_.tone);
    }
}

void LetterBoard::draw_field(const Ui& ui, Rect field) const {
    draw_frame(ui, field, Frame::parchment);
    draw_icon(ui, "ui/icon_quill", {field.x + 16, field.centre().y});
    const Point start{field.x + 30, field.centre().y - 5};
    // What is too long loses its start, since the end is where the typing is.
    const std::string all = words();
    std::string_view shown = all;
    while (ui.text.width(shown, Face::heading) > field.w - 38)
        take_character(shown);
    const int width = ui.text.draw(shown, start, {Face::heading, colours::sepia, Align::left, TextEdge::none});
    if (ui.age / 20 % 2 == 0) ui.gfx.fill({start.x + width + 2, start.y - 2, 1, 14}, colours::sepia);
}

std::vector<Hint> LetterBoard::hints() const {
    if (is_typed_) return {{{{"Backspace"}}, "Erase"}, {{{"Enter"}}, "Done"}, {{{"Esc"}}, "Cancel"}};
    const Input& input = context_.input;
    std::vector<Hint> all = menu_hints(input, "", "Type", entered_.empty() ? "Cancel" : "Erase", plan_.seat);
    if (!is_code()) all.push_back(hint(input, PlayerAction::magic, "Aa", plan_.seat));
    // On the keyboard the only pause is Esc, which goes back. The board's own Done key is there for that.
    if (!on_keyboard(input, plan_.seat)) all.push_back(hint(input, PlayerAction::pause, "Done", plan_.seat));
    return all;
}

// With the syllable that an input method is still spelling, which it hands over only after Enter has been seen.
std::string LetterBoard::words() const {
    std::u32string all = entered_;
    for (std::string_view rest = typing_ ? typing_->composing() : std::string_view{}; !rest.empty();)
        all += take_character(rest);
    return to_utf8(all.substr(0, plan_.alphabet.longest));
}

// Each word starts with a capital, unless shifted.
std::u32string_view LetterBoard::letters() const {
    const bool capital = (entered_.empty() || entered_.back() == ' ') != shifted_;
    return capital || is_code() ? plan_.alphabet.capitals : plan_.alphabet.smalls;
}

std::optional<BoardKey> LetterBoard::key_at(int place) const {
    if (place < first_key_place()) return std::nullopt;
    return static_cast<BoardKey>(static_cast<int>(BoardKey::done) - (grid_.count - 1 - place) / key_span());
}

void LetterBoard::move(Direction way) {
    const std::optional<BoardKey> before = key_at(cursor_);
    cursor_ = grid_.moved(cursor_, way);
    while (is_gap(cursor_) || (before && before == key_at(cursor_)))
        cursor_ = grid_.moved(cursor_, way);
    shows_cursor_ = true;
    sound(Cue::move);
}

void LetterBoard::type_all(std::string_view text) {
    while (!text.empty())
        type(take_character(text));
}

void LetterBoard::type(char32_t character) {
    if (std::ssize(entered_) >= plan_.alphabet.longest) return sound(Cue::refuse);
    entered_ += character;
    shifted_ = false;
    sound(Cue::move);
}

void LetterBoard::press_cursor() {
    if (const auto key = key_at(cursor_)) return press(*key);
    type(letters()[cursor_]);
}

void LetterBoard::press(BoardKey key) {
    switch (key) {
    case BoardKey::space: return type(' ');
    case BoardKey::shift: shifted_ = !shifted_; return sound(Cue::move);
    case BoardKey::erase:
        if (!entered_.empty()) entered_.pop_back();
        return sound(Cue::back);
    case BoardKey::cancel: plan_.on_cancel(); return sound(Cue::back);
    case BoardKey::done: return sound(plan_.on_done(words()) ? Cue::confirm : Cue::refuse);
    }
}

} // namespace two_swords
