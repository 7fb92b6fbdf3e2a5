#include "entry_form.hpp"
#include "tournament_flow.hpp"

#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

constexpr Rect entry_form_panel{8, 12, 624, 324};

constexpr Rect entry_tile_area(int place) {
    constexpr Rect inside = panel_interior(entry_form_panel);
    constexpr int width = inside.w / EntryForm::columns;
    // Below the heading of each part.
    const int headings = place >= EntryForm::first_term ? 3 : place >= EntryForm::first_adder ? 2 : 1;
    return {inside.x + 4 + place % EntryForm::columns * (width - 1),
            inside.y - 2 + place / EntryForm::columns * 23 + headings * 20, width - 5, 21};
}

class TournamentEntryScreen final : public Screen {
public:
    explicit TournamentEntryScreen(Context& context) : context_{context}, form_{context}, tiles_{form_.tiles()} {
        if (form_.count() >= fewest_competitors)
            cursor_ = EntryForm::places - 1;
        else if (tiles_[EntryForm::first_known])
            cursor_ = EntryForm::first_known;
    }

    std::string_view name() const override { return "tournament_entry"; }

    void enter() override {
        context_.audio.play(Music::select);
        // Any pad may work it.
        context_.input.set_solo(Seat::one);
        refresh();
    }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        if (pointing->gesture == Gesture::back) go_back();
        for (int place = 0; place < EntryForm::places; ++place) {
            if (!tiles_[place] || !entry_tile_area(place).contains(pointing->at)) continue;
            move_to(place);
            if (pointing->gesture == Gesture::click) press(place);
        }
        return true;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (input.back) {
            go_back();
        } else if (input.pause) {
            move_to(EntryForm::places - 1);
            press(cursor_);
        } else if (input.confirm) {
            press_and_move_on();
        } else if (input.move) {
            move_to(is_horizontal(*input.move) ? beside(step_x(*input.move)) : above_or_below(step_y(*input.move)));
        }
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        const Rect inside = draw_panel(ui, entry_form_panel, "Tournament");
        draw_heading(ui, EntryForm::first_entered,
                     fmt::format("In the draw: {} of {}", form_.count(), most_competitors));
        draw_heading(ui, EntryForm::first_adder, "Add someone");
        draw_heading(ui, EntryForm::first_term, "How it is won");
        // Afresh, since names are added while it shows behind their dialog.
        const EntryForm::Tiles tiles = form_.tiles();
        for (int place = 0; place < EntryForm::places; ++place)
            draw_tile(ui, place, tiles[place]);
        if (!tiles[EntryForm::first_known])
            ui.text.draw("Once people have played, their names wait here.",
                         {inside.centre().x, entry_tile_area(EntryForm::first_known).bottom() + 8},
                         {.colour = colours::faint, .align = Align::centre});
        draw_cursor(ui, {entry_tile_area(cursor_).x + 2, entry_tile_area(cursor_).centre().y - 1});

        const Rect note{inside.x + 4, inside.bottom() - 22, inside.w - 8, 22};
        draw_frame(ui, note, Frame::parchment);
        ui.text.draw_in(current().help, note.grown(-6), {Face::plain, colours::sepia, Align::centre, TextEdge::none});
        std::vector<Hint> hints =
            menu_hints(context_.input, "Move", current().is_enabled ? current().verb : "", "Back");
        if (!on_keyboard(context_.input)) hints.push_back(hint(context_.input, PlayerAction::pause, "Draw lots"));
        draw_hint_bar(ui, hints);
    }

private:
    const EntryTile& current() const { return tiles_[cursor_].value(); }

    // If the cursor's tile has gone, it takes the one before.
    void refresh() {
        tiles_ = form_.tiles();
        while (!tiles_[cursor_])
            cursor_ = cursor_ > 0 ? cursor_ - 1 : EntryForm::first_adder;
    }

    int beside(int step) const {
        const int row_start = cursor_ - cursor_ % EntryForm::columns;
        int column = cursor_ - row_start;
        do
            column = stepped(column, step, EntryForm::columns);
        while (!tiles_[row_start + column]);
        return row_start + column;
    }

    // The nearest tile of the next row that has any.
    int above_or_below(int step) const {
        const int column = cursor_ % EntryForm::columns;
        for (int place = cursor_;;) {
            place = stepped(place, step * EntryForm::columns, EntryForm::places);
            for (int aside : {0, -1, 1, -2, 2, -3, 3})
                if (column + aside >= 0 && column + aside < EntryForm::columns && tiles_[place + aside])
                    return place + aside;
        }
    }

    void move_to(int place) {
        if (place != cursor_) context_.audio.play(Cue::move);
        cursor_ = place;
    }

    void press(int place) {
        const EntryTile& tile = tiles_[place].value();
        context_.audio.play(tile.is_enabled ? Cue::confirm : Cue::refuse);
        if (tile.is_enabled) tile.press();
        refresh();
    }

    // So that a run of known names takes a press each.
    void press_and_move_on() {
        press(cursor_);
        const int next = cursor_ + 1;
        if (current().is_ticked && next < EntryForm::first_term && tiles_[next] && !tiles_[next]->is_ticked)
            cursor_ = next;
    }

    void go_back() {
        context_.audio.play(Cue::back);
        if (!form_.has_new_names()) return context_.screens.pop();
        ask(context_,
            {"Go back?", "The new names are kept only once lots are drawn.", [this] { context_.screens.pop(); }});
    }

    static void draw_heading(const Ui& ui, int first_place, std::string_view words) {
        const Rect first = entry_tile_area(first_place);
        const int end =
            first.x + 10 + ui.text.draw(words, {first.x + 2, first.y - 13}, {Face::bold, colours::parchment});
        draw_divider(ui, {end, first.y - 10}, entry_tile_area(EntryForm::columns - 1).right() - end);
    }

    void draw_tile(const Ui& ui, int place, const std::optional<EntryTile>& tile) const {
        const Rect area = entry_tile_area(place);
        const bool is_in_draw = place < EntryForm::first_adder;
        if (!tile && !is_in_draw) return;
        draw_frame(ui, area, place == cursor_ ? Frame::highlight : is_in_draw ? Frame::inset : Frame::button);
        if (!tile) return;
        const bool is_dim = !tile->is_enabled || tile->is_ticked;
        const Colour usual = is_in_draw || place == EntryForm::places - 1 ? colours::gold : colours::bright;
        draw_icon(ui, tile->icon, {area.x + 13, area.centre().y}, {.tint = tile->is_enabled ? white : colours::faint});
        ui.text.draw_in(tile->label, {area.x + 25, area.y, area.w - 28, area.h},
                        {Face::bold, is_dim ? colours::faint : usual});
    }

    Context& context_;
    EntryForm form_;
    EntryForm::Tiles tiles_;
    int cursor_ = EntryForm::first_adder;
    Pointer pointer_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_tournament_entry_screen(Context& context) {
    return std::make_unique<TournamentEntryScreen>(context);
}

} // namespace two_swords
