#include "finish_screen.hpp"

#include "round/deciding_blow.hpp"

#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/pointer.hpp>

namespace two_swords {
namespace {

constexpr DecidingBlow::Cut finish_cut{.lead_in = 54, .follow_through = 26};
constexpr Rect finish_picture{0, 40, canvas.w, 256};

class FinishScreen final : public Screen {
public:
    FinishScreen(Context& context, Recording recording)
        : context_{context}, winner_{recording.ending.winner},
          blow_{context, std::move(recording), finish_picture, finish_cut} {}

    bool has_fall() const { return blow_.has_fall(); }

    std::string_view name() const override { return "finish"; }

    bool handle(const SDL_Event& event) override {
        const auto pointing = pointer_.read(event);
        clicked_ |= pointing && pointing->gesture != Gesture::hover;
        return pointing.has_value();
    }

    void tick() override {
        ++age_;
        blow_.tick();
        const MenuInput input = context_.input.menu();
        if (input.confirm || input.back || input.pause || clicked_ || blow_.is_done()) context_.screens.pop();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        blow_.draw(ui, blend);
        draw_ribbon(ui, {canvas.w / 2, finish_picture.y - 8}, "The deciding blow", winner_);
        draw_hint_bar(ui, menu_hints(context_.input, "", "Skip", ""));
    }

private:
    Context& context_;
    Tone winner_;
    DecidingBlow blow_;
    Pointer pointer_;
    bool clicked_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_finish_screen(Context& context, Recording recording) {
    auto screen = std::make_unique<FinishScreen>(context, std::move(recording));
    return screen->has_fall() ? std::move(screen) : nullptr;
}

} // namespace two_swords
