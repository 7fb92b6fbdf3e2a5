#include "finish_screen.hpp"

#include "replay/projector.hpp"

#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/pointer.hpp>
#include <two_swords/world/queries.hpp>

namespace two_swords {
namespace {

// In the world's ticks, about the fall: half speed, and then a quarter for the blow itself.
constexpr Ticks finish_lead_in = 54;
constexpr Ticks finish_slowest_from = 12;
constexpr Ticks finish_follow_through = 26;

constexpr Rect finish_picture{0, 56, canvas.w, 240};

std::optional<Highlight> last_fall(Playback& playback) {
    playback.survey(playback.length());
    std::optional<Highlight> last;
    for (const Highlight& highlight : playback.highlights())
        if (highlight.kind == EventKind::fall) last = highlight;
    return last;
}

class FinishScreen final : public Screen {
public:
    FinishScreen(Context& context, std::unique_ptr<Projector> projector, Highlight fall)
        : context_{context}, projector_{std::move(projector)}, fall_{fall} {
        // Whoever has vanished is seen only through their own eyes.
        projector_->seek(fall.tick - finish_lead_in);
        const World& world = projector_->playback.world();
        const Hero* rival = nearest_foe(world, world.hero(fall.victim));
        const Participant eyes = rival && rival->has(Status::vanished) ? rival->who : fall.victim;
        projector_->stage.display = {.watchers = Participants::of(eyes), .hud = false, .area = finish_picture};
    }

    std::string_view name() const override { return "finish"; }

    bool handle(const SDL_Event& event) override {
        const auto pointing = pointer_.read(event);
        clicked_ |= pointing && pointing->gesture != Gesture::hover;
        return pointing.has_value();
    }

    void tick() override {
        ++age_;
        since_fall_ = projector_->playback.at_end() ? since_fall_ + 1 : projector_->playback.position() - fall_.tick;
        projector_->pace.quarters = since_fall_ < -finish_slowest_from ? 2 : 1;
        projector_->run();
        const MenuInput input = context_.input.menu();
        if (input.confirm || input.back || input.pause || clicked_ || since_fall_ >= finish_follow_through)
            context_.screens.pop();
    }

    void draw(float blend) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_frame(ui, finish_picture.grown(4), Frame::small, opponent_of(fall_.victim));
        projector_->draw(blend);
        draw_ribbon(ui, {canvas.w / 2, finish_picture.y - 8}, "The deciding blow", opponent_of(fall_.victim));
        draw_labelled(ui, "ui/icon_skull", projector_->playback.recording().names[fall_.victim] + " falls",
                      {canvas.w / 2, finish_picture.bottom() + 17},
                      {Face::heading, colour_of(fall_.victim), Align::centre, TextEdge::outline});
        draw_hint_bar(ui, menu_hints(context_.input, "", "Skip", ""));
    }

private:
    Context& context_;
    std::unique_ptr<Projector> projector_;
    Highlight fall_;
    Pointer pointer_;
    bool clicked_ = false;
    Ticks since_fall_ = 0;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_finish_screen(Context& context, Recording recording) {
    auto projector = std::make_unique<Projector>(context, std::move(recording));
    const std::optional<Highlight> fall = last_fall(projector->playback);
    return fall ? std::make_unique<FinishScreen>(context, std::move(projector), *fall) : nullptr;
}

} // namespace two_swords
