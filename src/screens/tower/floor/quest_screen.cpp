#include "quest_screen.hpp"

#include "dialogue_screen.hpp"

#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

namespace two_swords {
namespace {

class QuestScreen final : public Screen {
public:
    QuestScreen(Context& context, std::vector<QuestEntry> quests)
        : context_{context}, quests_{std::move(quests)},
          menu_{context,
                {.area = {inside.x + 4, inside.y + 4, 206, 10 * row_height},
                 .rows = [this] { return rows(); },
                 .back = [this] { context_.screens.pop(); }}} {}

    std::string_view name() const override { return "quests"; }
    bool covers() const override { return false; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        menu_.tick(input.pause || input.confirm ? MenuInput{.back = true} : input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_dialog(ui, width, height, "Quests");
        menu_.draw(ui);
        draw_page(ui, {inside.x + 216, inside.y, inside.w - 216, inside.h}, quests_[menu_.cursor()]);
        draw_hint_bar(ui, menu_hints(context_.input, quests_.size() > 1 ? "Quest" : "", "", "Back"));
    }

private:
    static constexpr int width = 470;
    static constexpr int height = 222;
    static constexpr Rect inside = panel_interior(dialog_area(width, height));

    std::vector<MenuRow> rows() const {
        std::vector<MenuRow> all;
        all.reserve(quests_.size());
        for (const QuestEntry& quest : quests_)
            all.push_back(action_row(quest.title, quest.done ? "tower_icons/quest_done" : "tower_icons/quest", {}));
        return all;
    }

    void draw_page(const Ui& ui, Rect page, const QuestEntry& quest) const {
        draw_frame(ui, page, Frame::parchment);
        const Rect area = page.grown(-12);
        const TextStyle written{.colour = colours::sepia, .edge = TextEdge::none};
        const TextStyle bold{.face = Face::bold, .colour = colours::sepia, .edge = TextEdge::none};
        const int top = ui.text.draw_wrapped(quest.title, {area.x, area.y, area.w, 24}, bold) + 7;
        ui.text.draw_wrapped(with_buttons_named(quest.words, context_.input, context_.input.company()),
                             {area.x, area.y + top, area.w, area.h - top - 12}, written);
        draw_labelled(ui, quest.done ? "ui/icon_check" : "ui/icon_hourglass", quest.done ? "Done" : "Still to do",
                      {area.x, area.bottom() - 7}, bold);
    }

    Context& context_;
    std::vector<QuestEntry> quests_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_quest_screen(Context& context, std::vector<QuestEntry> quests) {
    return std::make_unique<QuestScreen>(context, std::move(quests));
}

} // namespace two_swords
