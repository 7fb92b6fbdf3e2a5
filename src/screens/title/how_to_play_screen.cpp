#include "how_to_play_screen.hpp"

#include "lessons.hpp"

#include <two_swords/match/feats.hpp>
#include <two_swords/progress/war.hpp>
#include <two_swords/ui/choice_grid.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/view/level_picture.hpp>

namespace two_swords {
namespace {

constexpr Rect book_panel{6, 11, 628, 324};
constexpr Rect book_body{22, 62, 596, 234};
constexpr int stage_height = 96;

ChoiceGrid tabs_for(int pages) {
    constexpr int gap = 4;
    return {{book_body.x, 37, (book_body.w + gap) / pages - gap, 20}, gap, pages, pages};
}

class HowToPlayScreen final : public Screen {
public:
    HowToPlayScreen(Context& context, std::vector<BookPage> pages)
        : context_{context}, painter_{context.folders}, pages_{std::move(pages)},
          tabs_{tabs_for(static_cast<int>(pages_.size()))} {
        open_page(0);
    }

    std::string_view name() const override { return "how_to_play"; }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        if (pointing->gesture == Gesture::back) closing_ = true;
        if (pointing->gesture == Gesture::click)
            turn_to(tabs_.index_at(pointing->at).value_or(stepped(page_, 1, tabs_.count)));
        return true;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (closing_ || input.back || (input.confirm && on_last_page())) {
            context_.audio.play(Cue::back);
            context_.screens.pop();
        } else if (input.confirm) {
            turn_to(page_ + 1);
        } else if (input.move) {
            turn_to(tabs_.moved(page_, *input.move));
        }
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const BookPage& page = pages_[page_];
        draw_backdrop(ui);
        draw_panel(ui, book_panel, "How to play");
        for (int index = 0; index < tabs_.count; ++index)
            draw_button(ui, tabs_.area(index), pages_[index].tab, index == page_);
        for (int index = 0; index < std::ssize(page.lessons); ++index)
            draw_lesson(ui, index);
        for (int index = 0; index < std::ssize(page.finds); ++index)
            draw_find(ui, index);

        const Rect foot{book_body.x, book_body.bottom() + 4, book_body.w, 20};
        if (page.moral.empty())
            draw_hints(ui, foot,
                       std::array{move_hint(context_.input, "moves " + default_name(Participant::one), Seat::one),
                                  move_hint(context_.input, "moves " + default_name(Participant::two), Seat::two)});
        ui.text.draw_in(page.moral, foot, {Face::bold, colours::gold, Align::centre});
        draw_hint_bar(ui, menu_hints(context_.input, "Turn the page", on_last_page() ? "Done" : "Next", "Back"));
    }

private:
    bool on_last_page() const { return page_ == tabs_.count - 1; }

    static ChoiceGrid cards(int count, int columns) {
        constexpr int gap = 4;
        const int rows = std::max(count / columns, 1);
        return {{book_body.x, book_body.y, (book_body.w + gap) / columns - gap, (book_body.h + gap) / rows - gap},
                gap,
                columns,
                count};
    }

    // A page with few lessons has them in the middle, at the usual size.
    Rect lesson_card(int index) const {
        const auto count = static_cast<int>(pages_[page_].lessons.size());
        const int columns = std::max(count, 3);
        const ChoiceGrid grid = cards(columns, columns);
        return grid.area(index).moved({(columns - count) * (grid.first.w + grid.gap) / 2, 0});
    }

    // Cards with no buttons to show have room for more ground above and below the scene.
    int headroom() const { return pages_[page_].lessons.front().button ? 0 : tile_size; }

    Rect stage_area(int index) const {
        const Rect card = lesson_card(index);
        const int width = std::min(card.w - 12, 11 * tile_size);
        return {card.centre().x - width / 2, card.y + 10, width, stage_height + 2 * headroom()};
    }

    void open_page(int page) {
        page_ = page;
        age_ = 0;
        stages_.clear();
        for (const Lesson& lesson : pages_[page].lessons)
            stages_.emplace_back(painter_.paint(
                stage_level(*lesson.scene),
                {stage_margin * tile_size, stage_margin * tile_size - headroom(), stage_area(0).w, stage_area(0).h}));
    }

    void turn_to(int page) {
        if (page == page_) return;
        context_.audio.play(Cue::move);
        open_page(page);
    }

    void draw_lesson(const Ui& ui, int index) {
        const Lesson& lesson = pages_[page_].lessons[index];
        const Rect card = lesson_card(index);
        const Rect stage = stage_area(index);
        draw_frame(ui, card, Frame::parchment);
        ui.gfx.outline(stage.grown(1), colours::sepia);
        {
            const Clip to_stage{ui.gfx, stage};
            ui.gfx.draw_centred(stages_[index], stage);
            lesson.scene->act(
                {{ui.gfx, ui.text, (age_ + 40 * index) % scene_length}, stage.corner() + Point{0, headroom()}});
        }
        ui.text.draw(lesson.title, {card.centre().x, stage.bottom() + 9},
                     {Face::heading, colours::sepia, Align::centre, TextEdge::none});
        ui.text.draw_wrapped(lesson.words, {stage.x + 2, stage.bottom() + 27, stage.w - 4, 92},
                             {Face::plain, colours::sepia, Align::centre, TextEdge::none});
        if (!lesson.button) return;
        // Of more than two, the first two stand for the rest.
        for (Seat seat : key_sets) {
            const KeyCap cap = key_cap(context_.input.label(seat, *lesson.button));
            const Point at{card.centre().x + 9 - key_cap_width(ui.text, cap) / 2,
                           card.bottom() - 44 + 17 * static_cast<int>(seat)};
            draw_icon(ui, emblem_of(participant_at(seat)), at + Point{-10, 7});
            draw_key_cap(ui, at, cap);
        }
    }

    void draw_find(const Ui& ui, int index) const {
        const std::span<const FindCard> finds = pages_[page_].finds;
        const Rect card = cards(static_cast<int>(finds.size()), finds.size() > 6 ? 3 : 2).area(index);
        const Rect well{card.x + 9, card.centre().y - 28, 56, 56};
        draw_frame(ui, card, Frame::parchment);
        draw_frame(ui, well, Frame::button);
        draw_icon(ui, finds[index].sprite, well.centre(), {.scale = 2});
        const Rect words{well.right() + 8, well.y + 23, card.right() - well.right() - 16, 34};
        ui.text.draw(finds[index].title, {words.x, well.y + 5},
                     {.face = Face::heading, .colour = colours::sepia, .edge = TextEdge::none});
        ui.text.draw_wrapped(finds[index].words, words, {.colour = colours::sepia, .edge = TextEdge::none});
    }

    Context& context_;
    LevelPainter painter_;
    std::vector<BookPage> pages_;
    ChoiceGrid tabs_;
    std::vector<Image> stages_;
    Pointer pointer_;
    int page_ = 0;
    Ticks age_ = 0;
    bool closing_ = false;
};

} // namespace

std::unique_ptr<Screen> make_how_to_play_screen(Context& context) {
    return std::make_unique<HowToPlayScreen>(context, book_pages(*context.tuning, variant_with_mist(*context.tuning)));
}

std::unique_ptr<Screen> make_how_to_play_screen_for(Context& context, const Tuning& rules) {
    return std::make_unique<HowToPlayScreen>(context, book_pages(rules));
}

} // namespace two_swords
