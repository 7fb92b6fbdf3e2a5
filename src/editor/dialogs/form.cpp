#include "form.hpp"

#include <two_swords/input/shortcut_keys.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/screen.hpp>

#include <algorithm>

namespace two_swords::editor {
namespace {

class FormScreen final : public Screen {
public:
    FormScreen(Context& context, Form form)
        : context_{context}, form_{std::move(form)},
          menu_{context, {.rows = form_.rows, .back = [&context] { context.screens.pop(); }}} {}

    std::string_view name() const override { return form_.name; }
    bool covers() const override { return false; }
    void enter() override { lay_out(); }

    bool handle(const SDL_Event& event) override {
        if (event.type != SDL_KEYDOWN) return menu_.handle(event);
        for (const auto [key, row] : form_.keys)
            if (latin_key_of(event.key.keysym) == key) {
                if (event.key.repeat == 0) form_.rows().at(row).choose();
                return true;
            }
        return false;
    }

    void tick() override {
        ++age_;
        lay_out();
        menu_.tick(context_.input.menu());
    }

    void draw(float /*blend*/) override {
        if (&context_.screens.top() != this) return;
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside = draw_dialog(ui, width, height_, form_.title);
        ui.text.draw_wrapped(form_.words, {inside.x + 8, inside.y + 4, text_width, words_height_},
                             {.align = Align::centre});
        menu_.draw(ui);
        if (help_height_ > 0) {
            const Rect help{inside.x + 8, inside.bottom() - help_height_ + 12, text_width, help_height_ - 12};
            draw_divider(ui, help.corner() - Point{0, 6}, help.w);
            ui.text.draw_wrapped(menu_.current().help, help, {.colour = colours::soft, .align = Align::centre});
        }
        draw_hint_bar(ui, menu_.hints());
    }

private:
    static constexpr int width = 340;
    static constexpr int text_width = width - 2 * panel_margin - 16;
    static constexpr int most_lines_of_words = 21;
    static constexpr int most_lines_of_help = 6;
    static constexpr int most_height = hint_bar_area.y - 24;

    void lay_out() {
        const std::vector<MenuRow> rows = form_.rows();
        const auto lines_of = [this](const std::string& words) {
            return static_cast<int>(context_.text.wrap(words, text_width).size());
        };
        const int lines = lines_of(form_.words);
        words_height_ = std::min(lines, most_lines_of_words) * line_height(Face::plain);
        int help_lines = 0;
        for (const MenuRow& row : rows)
            help_lines =
                std::max(help_lines, row.help.empty() ? 0 : std::clamp(lines_of(row.help), 2, most_lines_of_help));
        help_height_ = help_lines == 0 ? 0 : 14 + help_lines * line_height(Face::plain);
        const int above = 4 + (lines > 0 ? words_height_ + 4 : 0);
        const int around = 20 + panel_margin + above + std::max(help_height_, 2);
        const int shown = std::min(static_cast<int>(rows.size()), (most_height - around) / row_height);
        height_ = around + shown * row_height;
        const Rect inside = panel_interior(dialog_area(width, height_));
        menu_.set_area({inside.x + 6, inside.y + above, inside.w - 12, shown * row_height});
        menu_.set_cursor(menu_.cursor());
    }

    Context& context_;
    Form form_;
    Menu menu_;
    int height_ = 0;
    int words_height_ = 0;
    int help_height_ = 0;
    Ticks age_ = 0;
};

} // namespace

void show(Context& context, Form form) {
    context.screens.push(std::make_unique<FormScreen>(context, std::move(form)));
}

MenuRow closing_row(Context& context, std::string label, std::string icon, std::function<void()> then) {
    return action_row(std::move(label), std::move(icon), [&context, then = std::move(then)] {
        context.screens.pop();
        if (then) then();
    });
}

void tell(Context& context, std::string title, std::string words, std::function<void()> then) {
    context.audio.play(Cue::refuse);
    show(context, {"message", std::move(title), std::move(words), [&context, then = std::move(then)] {
                       return std::vector{closing_row(context, "OK", "ui/icon_check", then)};
                   }});
}

} // namespace two_swords::editor
