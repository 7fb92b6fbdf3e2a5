#include <two_swords/ui/entry_dialog.hpp>

#include <two_swords/gfx/colours.hpp>
#include <two_swords/ui/screen.hpp>

#include <memory>
#include <utility>

namespace two_swords {
namespace {

class EntryScreen final : public Screen {
public:
    EntryScreen(Context& context, EntryPlan plan)
        : context_{context}, plan_{std::move(plan)},
          board_{context,
                 {.alphabet = plan_.alphabet,
                  .top = {canvas.w / 2, panel_interior(dialog_area(plan_.width, plan_.height)).y + 68},
                  .on_done = [this](const std::string& words) { return accept(words); },
                  .on_cancel = [this] { context_.screens.pop(); },
                  .words = plan_.words}} {}

    std::string_view name() const override { return plan_.name; }
    bool covers() const override { return false; }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (pointing && pointing->gesture == Gesture::back)
            context_.screens.pop();
        else if (pointing)
            board_.point(*pointing);
        return pointing || board_.handle(event);
    }

    void tick() override {
        ++age_;
        board_.tick(context_.input.menu());
        if (board_.words() != refused_) complaint_.clear();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const Rect inside = draw_dialog(ui, plan_.width, plan_.height, plan_.title);
        board_.draw_field(ui, {inside.x + 46, inside.y + 2, inside.w - 92, 32});
        ui.text.draw_wrapped(complaint_.empty() ? plan_.help : complaint_, {inside.x, inside.y + 41, inside.w, 24},
                             {Face::plain, complaint_.empty() ? colours::soft : colours::bad, Align::centre});
        board_.draw(ui);
        draw_hint_bar(ui, board_.hints());
    }

private:
    bool accept(const std::string& words) {
        refused_ = words;
        complaint_ = plan_.complain ? plan_.complain(words) : "";
        if (!complaint_.empty()) return false;
        context_.screens.pop();
        plan_.on_done(words);
        return true;
    }

    Context& context_;
    EntryPlan plan_;
    LetterBoard board_;
    Pointer pointer_;
    std::string refused_;
    std::string complaint_;
    Ticks age_ = 0;
};

} // namespace

void ask_for_words(Context& context, EntryPlan plan) {
    context.screens.push(std::make_unique<EntryScreen>(context, std::move(plan)));
}

} // namespace two_swords
