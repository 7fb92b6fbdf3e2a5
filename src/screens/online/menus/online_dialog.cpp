#include "online_dialog.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <utility>

namespace two_swords {
namespace {

class OnlineDialogScreen final : public Screen {
public:
    OnlineDialogScreen(Context& context, std::shared_ptr<const OnlineDialog> plan)
        : context_{context}, plan_{std::move(plan)},
          menu_{context, {.rows = [this] { return rows(); }, .back = [this] { answer(plan_->on_back); }}} {
        const Rect inside = panel_interior(dialog_area(width, height()));
        menu_.set_area({inside.x + 30, inside.y + words_height, inside.w - 60, inside.h - words_height});
    }

    std::string_view name() const override { return plan_->name; }
    bool covers() const override { return false; }
    void enter() override { context_.audio.play(Cue::pause); }
    bool handle(const SDL_Event& event) override { return age_ >= deaf_for && menu_.handle(event); }

    void tick() override {
        if (plan_->is_moot()) return context_.screens.pop();
        const MenuInput input = context_.input.menu();
        if (age_ < deaf_for && input.any_button()) age_ = 0;
        if (++age_ > deaf_for) menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside =
            draw_dialog(ui, width, height(), ui.text.shortened(plan_->title, width - 70, Face::heading));
        ui.text.draw_wrapped(plan_->words, {inside.x + 4, inside.y + 4, inside.w - 8, words_height - 6},
                             {.colour = colours::parchment, .align = Align::centre});
        menu_.draw(ui, age_ >= deaf_for);
        draw_hint_bar(ui, menu_.hints(plan_->on_back ? plan_->choices.front().label : ""));
    }

private:
    static constexpr int width = 300;
    static constexpr int words_height = 44;
    static constexpr Ticks deaf_for = 45;

    int height() const { return 34 + words_height + static_cast<int>(plan_->choices.size()) * row_height; }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        all.reserve(plan_->choices.size());
        for (const PauseRow& choice : plan_->choices)
            all.push_back(action_row(choice.label, choice.icon, [this, &choice] { answer(choice.on_choose); }));
        return all;
    }

    void answer(const std::function<void()>& then) {
        if (!then) return;
        context_.screens.pop();
        then();
    }

    Context& context_;
    std::shared_ptr<const OnlineDialog> plan_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::weak_ptr<const void> open_dialog(Context& context, OnlineDialog dialog) {
    const auto plan = std::make_shared<const OnlineDialog>(std::move(dialog));
    context.screens.push(std::make_unique<OnlineDialogScreen>(context, plan));
    return plan;
}

} // namespace two_swords
