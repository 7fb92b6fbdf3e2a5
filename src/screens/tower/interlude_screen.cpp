#include "interlude_screen.hpp"

#include "tower/floor/room_notes.hpp"

#include <two_swords/ui/context.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

class InterludeScreen final : public Screen {
public:
    InterludeScreen(Context& context, Interlude interlude)
        : context_{context}, plan_{std::move(interlude)},
          menu_{context,
                {.rows = [this] { return plan_.choices; }, .back = [this] { plan_.choices.back().choose(); }}} {
        const int menu_height = static_cast<int>(plan_.choices.size()) * row_height;
        const int height = 48 + head_height + lines() * line_step + (plan_.password ? 40 : 0) +
                           (plan_.hint.empty() ? 0 : note_height + 6) + menu_height;
        panel_ = {28, (hint_bar_area.y - height) / 2 + 4, 316, height};
        const Rect inside = panel_interior(panel_);
        menu_.set_area({inside.x + 6, inside.bottom() - menu_height - 2, inside.w - 12, menu_height});
    }

    std::string_view name() const override { return plan_.name; }
    void enter() override { context_.audio.play(plan_.music); }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        if (counted_ < lines() * line_ticks && ++counted_ % 4 == 0) context_.audio.play(Cue::tally);
        if (age_ < deaf_ticks) return;
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause;
        menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_outside(ui, plan_.hour);
        draw_ascent(ui, plan_.ascent);
        const Rect inside = draw_panel(ui, panel_, plan_.title);
        draw_head(ui, {inside.x + 4, inside.y + 2, inside.w - 8, head_height - 8});
        Rect row{inside.x + 4, inside.y + head_height, inside.w - 8, line_step - 2};
        for (int line = 0; line < lines(); ++line, row.y += line_step)
            draw_line(ui, row, plan_.lines[line], std::clamp(counted_ - line * line_ticks, 0, line_ticks));
        if (plan_.password) draw_password(ui, {row.x, row.y + 3, row.w, 34}, *plan_.password);
        if (!plan_.hint.empty()) draw_note(ui, {row.x, row.y, row.w, note_height}, {"tower_icons/hint", plan_.hint});
        draw_divider(ui, menu_.row_area(0).corner() + Point{0, -7}, row.w - 4);
        menu_.draw(ui);
        draw_hint_bar(ui, menu_hints(context_.input, plan_.choices.size() > 1 ? "Move" : "", "Choose",
                                     plan_.choices.size() > 1 ? plan_.choices.back().look.label : ""));
    }

private:
    static constexpr int head_height = 80;
    static constexpr int line_step = 20;
    static constexpr Ticks line_ticks = 16;
    static constexpr Ticks deaf_ticks = 20;

    int lines() const { return static_cast<int>(plan_.lines.size()); }

    void draw_head(const Ui& ui, Rect area) const {
        const Rect stand{area.x, area.y, 76, area.h};
        draw_frame(ui, stand, Frame::button);
        draw_standing(ui, {stand.centre().x, stand.bottom() - 15}, plan_.ascent, plan_.pose);
        const Rect side{stand.right() + 10, area.y, area.w - stand.w - 12, area.h - (plan_.lives ? 28 : 0)};
        const int height =
            std::min(static_cast<int>(ui.text.wrap(plan_.words, side.w).size()) * line_height(Face::plain), side.h);
        ui.text.draw_wrapped(plan_.words, {side.x, side.y + (side.h - height) / 2 + 2, side.w, height},
                             {.align = Align::centre});
        if (!plan_.lives) return;
        for (int life = 0; life <= *plan_.lives; ++life) {
            const bool is_gone = life == *plan_.lives && (age_ > 60 || age_ / 10 % 2 == 1);
            draw_icon(ui, "tower_icons/life",
                      {side.centre().x + (2 * life - *plan_.lives) * (*plan_.lives < 6 ? 15 : 10), side.bottom() + 13},
                      {.tint = is_gone ? colours::dusk : white, .silhouette = is_gone, .scale = 2});
        }
    }

    static void draw_line(const Ui& ui, Rect row, const TallyLine& line, Ticks counted) {
        const Rect words{row.x + 24, row.y, row.w - 32, row.h};
        draw_frame(ui, row, Frame::inset);
        draw_icon(ui, line.icon, {row.x + 12, row.centre().y});
        ui.text.draw_in(line.label, words, {.colour = colours::parchment});
        if (counted > 0)
            ui.text.draw_in(line.worded(static_cast<int>(std::int64_t{line.value} * counted / line_ticks)), words,
                            {Face::bold, counted < line_ticks ? colours::bright : colours::gold, Align::right});
    }

    Context& context_;
    Interlude plan_;
    Menu menu_;
    Rect panel_;
    Ticks age_ = 0;
    Ticks counted_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_interlude_screen(Context& context, Interlude interlude) {
    return std::make_unique<InterludeScreen>(context, std::move(interlude));
}

void draw_password(const Ui& ui, Rect area, const PasswordNote& note) {
    draw_frame(ui, area, Frame::parchment);
    draw_labelled(ui, "tower_icons/password", fmt::format("Password to floor {}", note.floor),
                  {area.x + 12, area.y + 13}, {.colour = colours::sepia, .edge = TextEdge::none});
    Point at{area.right() - 6 - static_cast<int>(note.password.size()) * 16, area.y + 12};
    for (const char& letter : note.password) {
        ui.text.draw({&letter, 1}, at, {Face::heading, colours::sepia, Align::centre, TextEdge::none});
        at.x += 16;
    }
}

} // namespace two_swords
