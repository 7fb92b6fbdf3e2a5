#include <two_swords/input/typing.hpp>

#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/text/unicode.hpp>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

// Near enough for what keyboards have: the signs of Latin-1 come before its letters.
bool is_letter(char32_t character) {
    return character < 128 ? SDL_isalpha(static_cast<int>(character)) != 0 : character >= U'À';
}

bool is_needed_to_type(SDL_Keycode key) {
    if (key == SDLK_SPACE || key == SDLK_BACKSPACE || key == SDLK_RETURN) return true;
    return (key & SDLK_SCANCODE_MASK) == 0 && is_letter(key);
}

} // namespace

Typing::Typing(Input& input, std::optional<Seat> seat) : input_{input}, seat_{seat} {
    input_.set_typing(this);
    SDL_StartTextInput();
}

Typing::~Typing() {
    // A screen is made before the one that it replaces is destroyed.
    if (input_.typing() != this) return;
    input_.set_typing(nullptr);
    SDL_StopTextInput();
}

std::string Typing::read(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) stray_ = note_key(event.key);
    if (event.type == SDL_KEYUP) stray_ = Stray::none;
    if (event.type == SDL_TEXTEDITING) composing_ = event.edit.text;
    if (event.type != SDL_TEXTINPUT || event.text.text[0] == 0) return {};

    // Another player's key may also end the typist's syllable, which is still wanted.
    std::string_view rest = event.text.text;
    const Stray stray = std::exchange(stray_, Stray::none);
    if (stray == Stray::held_over || (stray == Stray::anothers && !is_letter(take_character(rest)))) return {};
    composing_.clear();
    return event.text.text;
}

bool Typing::leaves_to_others(const SDL_Keysym& key) const {
    const std::optional<Seat> owner = other_owner_of(key);
    return owner && !holds_up(*owner);
}

bool Typing::holds_up(Seat seat) const {
    if (!shares_keyboard(seat)) return false;
    for (int place = 0; place < key_count; ++place)
        if (is_needed_to_type(input_.layout()(static_cast<SDL_Scancode>(place))) &&
            input_.seat_of_key({Source::key, place}) == seat)
            return true;
    return false;
}

bool Typing::shares_keyboard(Seat seat) const {
    return seat_ && seat != seat_ && !input_.solo() && input_.label(seat, PlayerAction::attack).is_key();
}

std::optional<Seat> Typing::other_owner_of(const SDL_Keysym& key) const {
    const std::optional<Seat> owner = input_.seat_of_key({Source::key, place_of(key)});
    return owner && shares_keyboard(*owner) ? owner : std::nullopt;
}

Typing::Stray Typing::note_key(const SDL_KeyboardEvent& event) {
    if (event.repeat == 0) pressed_here_[event.keysym.scancode] = true;
    // The key that began the typing may still be down.
    if (!pressed_here_[event.keysym.scancode]) return Stray::held_over;
    return other_owner_of(event.keysym) && !is_needed_to_type(event.keysym.sym) ? Stray::anothers : Stray::none;
}

} // namespace two_swords
