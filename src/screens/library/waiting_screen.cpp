#include "waiting_screen.hpp"

#include "title/exhibition_screen.hpp"

#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

#include <utility>

namespace two_swords {
namespace {

class WaitingScreen final : public Screen {
public:
    WaitingScreen(Context& context, std::string words, AwaitedScreen awaited)
        : context_{context}, words_{std::move(words)}, awaited_{std::move(awaited)} {}

    std::string_view name() const override { return "waiting"; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        given_up_ |= words_.empty() ? is_press(event) : pointing && pointing->gesture == Gesture::back;
        return false;
    }

    void tick() override {
        ++age_;
        const MenuInput input = context_.input.menu();
        if (given_up_ || input.back || (words_.empty() && input.any())) return context_.screens.pop();
        auto next = awaited_();
        if (!next) return;
        context_.screens.pop();
        if (*next) context_.screens.push(std::move(*next));
    }

    void draw(float /*blend*/) override {
        if (words_.empty() || age_ < noticeable_wait) return;
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside = draw_dialog(ui, 240, 64, "One moment");
        draw_labelled(ui, "ui/icon_hourglass", words_, inside.centre() - Point{0, 4}, {.align = Align::centre});
        draw_hint_bar(ui, menu_hints(context_.input, "", "", "Back"));
    }

private:
    Context& context_;
    std::string words_;
    AwaitedScreen awaited_;
    Pointer pointer_;
    bool given_up_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_waiting_screen(Context& context, std::string words, AwaitedScreen awaited) {
    if (auto ready = awaited()) return std::move(*ready);
    return std::make_unique<WaitingScreen>(context, std::move(words), std::move(awaited));
}

} // namespace two_swords
