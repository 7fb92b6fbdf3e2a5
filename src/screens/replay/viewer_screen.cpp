#include <two_swords/screens/viewer_screen.hpp>

#include "round/round_overlays.hpp"
#include "shortcut.hpp"
#include "take_over_screen.hpp"
#include "transport.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/screens/moments.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/pointer.hpp>

#include <utility>

namespace two_swords {
namespace {

constexpr Ticks seek_stride = 5_seconds;
constexpr Ticks survey_each_tick = 4_seconds;
// A jump to a highlight lands this much before it.
constexpr Ticks highlight_lead = 1_seconds;
// A GIF runs on this far, for someone who paused on the blow itself.
constexpr Ticks gif_follow_through = 1_seconds;

class ViewerScreen final : public Screen {
public:
    ViewerScreen(Context& context, Recording recording) : context_{context}, projector_{context, std::move(recording)} {
        projector_.stage.display.area = {0, 0, canvas.w, transport_area.y};
    }

    std::string_view name() const override { return "viewer"; }
    std::optional<Rect> notice_area() const override { return projector_.stage.below_hud(projector_.playback.world()); }
    bool is_watched() const override { return !paused_ && !projector_.playback.at_end(); }

    void enter() override {
        context_.input.set_solo(Seat::one);
        context_.audio.play_battle(*playback().world().level);
        dragging_ = false;
        shield_is_alone_ = false;
    }

    bool handle(const SDL_Event& event) override {
        if (is_shortcut(context_.input, event, SDL_SCANCODE_HOME)) wanted_ = 0;
        if (is_shortcut(context_.input, event, SDL_SCANCODE_END)) wanted_ = playback().length();
        if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) press(event.wheel.y > 0 ? Knob::faster : Knob::slower);
        return projector_.stage.handle(event) || drag(event) || point(event);
    }

    void tick() override {
        ++age_;
        playback().survey(survey_each_tick);
        warn_of_difference();
        obey(context_.input.menu());
        if (const auto tick = std::exchange(wanted_, std::nullopt))
            projector_.seek(*tick);
        else if (paused_ || dragging_)
            projector_.freeze();
        else
            projector_.run();
    }

    void draw(float blend) override {
        projector_.draw(blend);
        const Ui ui{context_.gfx, context_.text, age_};
        if (playback().world().phase == Phase::over)
            draw_winner_banner(ui, playback().world(), projector_.stage.display.captions);
        draw_transport(ui, projector_, stands_still(), hovered_);
        if (&context_.screens.top() == this) draw_hint_bar(ui, hints());
    }

private:
    Playback& playback() { return projector_.playback; }
    bool stands_still() { return paused_ || playback().at_end(); }
    bool is_shield_held() { return context_.input.command(Seat::one).has(Button::shield); }
    bool can_take_over() { return playback().world().phase == Phase::fight; }

    void obey(const MenuInput& input) {
        if (input.back) return leave();
        if (input.confirm || input.pause) press(Knob::play);
        if (input.magic) press(Knob::take_over);
        if (is_shield_tapped(input)) press(Knob::gif);
        if (!input.move) return;
        const int way = step_x(*input.move);
        if (way == 0)
            press(input.move == Direction::up ? Knob::faster : Knob::slower);
        else if (is_shield_held())
            wanted_ = next_highlight(way);
        else if (paused_)
            press(way > 0 ? Knob::step_on : Knob::step_back);
        else
            wanted_ = playback().position() + way * seek_stride;
    }

    // Shield also goes with left and right, so a press by itself is known only when it is let go.
    bool is_shield_tapped(const MenuInput& input) {
        shield_is_alone_ = (shield_is_alone_ || input.shield) && !input.move;
        return !is_shield_held() && std::exchange(shield_is_alone_, false);
    }

    void press(Knob knob) {
        if (knob == Knob::gif)
            return save_moment(context_, playback().recording(), playback().position() + gif_follow_through);
        if (knob == Knob::slower || knob == Knob::faster) return projector_.pace.shift(knob == Knob::faster ? 1 : -1);
        if (knob == Knob::take_over && !can_take_over()) return context_.audio.play(Cue::refuse);
        if (knob == Knob::play && playback().at_end()) wanted_ = 0;
        paused_ = knob != Knob::play || !stands_still();
        if (knob == Knob::step_back) wanted_ = playback().position() - 1;
        if (knob == Knob::step_on) projector_.step();
        if (knob == Knob::take_over) context_.screens.push(make_take_over_screen(context_, playback()));
    }

    // Going back passes over one that has only just been shown, or the same would come up every time.
    Ticks next_highlight(int way) {
        const Ticks now = playback().position();
        Ticks earlier = 0;
        for (const Highlight& highlight : playback().highlights()) {
            const Ticks start = highlight.tick - highlight_lead;
            if (way > 0 && start > now) return start;
            if (start < now - (paused_ ? 0 : highlight_lead)) earlier = start;
        }
        return way > 0 ? playback().length() : earlier;
    }

    bool drag(const SDL_Event& event) {
        const bool pressed = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
        if (event.type == SDL_MOUSEBUTTONUP) return std::exchange(dragging_, false);
        if (!pressed && event.type != SDL_MOUSEMOTION) return false;
        const Point at = pressed ? Point{event.button.x, event.button.y} : Point{event.motion.x, event.motion.y};
        if (pressed) dragging_ = timeline_area.grown(10).contains(at);
        if (dragging_) wanted_ = tick_on_timeline(at.x, playback().length());
        return dragging_;
    }

    bool point(const SDL_Event& event) {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        hovered_ = knob_at(pointing->at);
        if (pointing->gesture == Gesture::back) leave();
        if (pointing->gesture == Gesture::click && (hovered_ || pointing->at.y < transport_area.y))
            press(hovered_.value_or(Knob::play));
        return true;
    }

    void leave() {
        context_.audio.play(Cue::back);
        context_.screens.pop();
    }

    void warn_of_difference() {
        const auto tick = playback().first_difference();
        if (tick && !std::exchange(warned_, true))
            context_.notices.warn("From " + clock_time(*tick) + " on, this replay does not play as it was recorded.");
    }

    std::vector<Hint> hints() {
        const Input& input = context_.input;
        const bool on_pad = !on_keyboard(input);
        const KeyCap sideways{"←→", on_pad};
        std::vector<Hint> all{{{{"↑↓", on_pad}}, "Speed"},
                              {{sideways}, paused_ ? "Step" : "Seek"},
                              {{key_cap(input.label(PlayerAction::shield)), sideways}, "Next mark"},
                              hint(input, PlayerAction::attack,
                                   playback().at_end() ? "Again"
                                   : paused_           ? "Play"
                                                       : "Pause")};
        if (can_take_over()) all.push_back(hint(input, PlayerAction::magic, "Take over"));
        all.push_back(hint(input, PlayerAction::shield, "GIF"));
        all.push_back(hint(input, PlayerAction::bomb, "Back"));
        return all;
    }

    Context& context_;
    Projector projector_;
    Pointer pointer_;
    std::optional<Knob> hovered_;
    std::optional<Ticks> wanted_; // Where to seek on the next tick, however many mouse events come before it.
    bool paused_ = false;
    bool dragging_ = false;
    bool shield_is_alone_ = false; // It is down, and no direction has been pressed with it.
    bool warned_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_viewer_screen(Context& context, Recording recording) {
    return std::make_unique<ViewerScreen>(context, std::move(recording));
}

} // namespace two_swords
