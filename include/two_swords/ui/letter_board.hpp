// A way to enter a name or a password. Someone on the keyboard types; anyone else picks letters from a board.
#pragma once

#include <two_swords/input/typing.hpp>
#include <two_swords/ui/choice_grid.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <algorithm>

namespace two_swords {

// The row under the letters. Each of these keys is two columns wide or more, and a narrow board has only the last ones.
enum class BoardKey : std::uint8_t { shift, space, erase, cancel, done };
constexpr auto enum_names(BoardKey) {
    return name_list("Aa", "Space", "Erase", "Cancel", "Done");
}

struct Alphabet {
    std::u32string capitals;
    std::u32string smalls; // Empty for a code, which has only capitals.
    int columns = 0;
    int longest = 0; // How many letters may be entered.

    static Alphabet of_names();
};

struct BoardPlan {
    Alphabet alphabet;
    Point top; // The middle of the board's top edge.
    Tone tone;
    std::optional<Seat> seat; // Whose buttons work it, if not everyone's.
    // Returns whether the words will do.
    std::function<bool(const std::string& words)> on_done;
    std::function<void()> on_cancel;
    Point key_size{26, 26};
    int gap = 2;
    std::string words; // To begin with.
};

class LetterBoard {
public:
    LetterBoard(Context& context, BoardPlan plan);

    // Returns true to keep the event from the players' controls.
    bool handle(const SDL_Event& event);
    void point(const Pointing& pointing);
    void tick(const MenuInput& input);

    void draw(const Ui& ui) const;
    // What has been entered, on parchment.
    void draw_field(const Ui& ui, Rect field) const;
    std::vector<Hint> hints() const;

    std::string words() const;
    bool is_typed() const { return is_typed_; }

private:
    std::u32string_view letters() const;
    int first_key_place() const { return grid_.count - grid_.columns; }
    int key_span() const { return std::max(grid_.columns / static_cast<int>(count_of<BoardKey>), 2); }
    bool is_gap(int place) const { return place >= std::ssize(letters()) && place < first_key_place(); }
    std::optional<BoardKey> key_at(int place) const;
    bool is_code() const { return plan_.alphabet.smalls.empty(); }
    void use_key(const SDL_KeyboardEvent& event);
    void type_all(std::string_view text);
    void move(Direction way);
    void type(char32_t character);
    void press_cursor();
    void press(BoardKey key);
    void sound(Cue cue) const { context_.audio.play(cue, plan_.seat); }

    Context& context_;
    BoardPlan plan_;
    ChoiceGrid grid_;
    bool is_typed_;
    std::optional<Typing> typing_; // Not for a code, whose letters are Latin whatever the keyboard writes.
    std::u32string entered_;
    int cursor_ = 0;
    bool shifted_ = false;
    bool shows_cursor_ = false;
};

} // namespace two_swords
