#include "calibration_screen.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/input/calibration.hpp>
#include <two_swords/ui/action_art.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

// Every button of the pad is a possible answer, so waiting is how to leave with nothing else in reach.
constexpr Ticks calibration_patience = 8_seconds;

constexpr EnumArray<PlayerAction, std::string_view> calibration_questions{{
    {PlayerAction::up, "Which way is up?"},
    {PlayerAction::down, "Which way is down?"},
    {PlayerAction::left, "Which way is left?"},
    {PlayerAction::right, "Which way is right?"},
    {PlayerAction::attack, "What swings my sword?"},
    {PlayerAction::bomb, "What drops a bomb?"},
    {PlayerAction::magic, "What works my magic?"},
    {PlayerAction::shield, "What raises my shield?"},
    {PlayerAction::pause, "And what stops for a rest?"},
}};

class CalibrationScreen final : public Screen {
public:
    CalibrationScreen(Context& context, Seat seat, HeroLook hero, std::function<void(const PadLayout&)> on_done)
        : context_{context}, seat_{seat}, hero_{hero}, on_done_{std::move(on_done)} {}

    std::string_view name() const override { return "calibration"; }
    bool covers() const override { return false; }

    void enter() override {
        if (!context_.input.pad(seat_)) context_.input.invite_pad(seat_);
    }

    void tick() override {
        ++age_;
        --patience_;
        const std::optional<Press> press = context_.input.press();
        const Pad* pad = context_.input.pad(seat_);
        if (gives_up(press) || (pad_id_ != no_pad && (!pad || pad->id() != pad_id_))) return give_up();

        const bool own = press && press->pad_seat == seat_;
        if (press && press->pad_seat.value_or(seat_) != seat_)
            refuse(fmt::format("That pad is Player {}'s. Remove it there first.", number_of(*press->pad_seat)));
        // The press that brings a pad to the seat is not yet an answer.
        if (pad && std::exchange(pad_id_, pad->id()) == no_pad) {
            patience_ = calibration_patience;
            refusal_.clear();
        }
        if (pad) listen(*pad, own ? std::optional{press->control} : std::nullopt);

        if (pad && (!calibration_.asking() || (patience_ <= 0 && calibration_.asking() == PlayerAction::pause)))
            finish(*pad);
        else if (patience_ <= 0)
            give_up();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        const Pad* pad = context_.input.pad(seat_);
        const auto asking = pad ? calibration_.asking() : std::nullopt;
        const Rect inside =
            draw_dialog(ui, 440, 236, fmt::format("Player {}'s pad", number_of(seat_)), participant_at(seat_));

        const Rect stage{inside.x + 4, inside.y + 4, 132, 124};
        draw_frame(ui, stage, Frame::inset);
        {
            const Clip clip{ui.gfx, stage.grown(-2)};
            const Point feet{stage.centre().x, stage.bottom() - 20};
            draw_icon(ui, "effects/shadow_large", feet, {.scale = 3});
            draw_acting_hero(ui, feet, hero_, asking, 3);
        }
        draw_speech(ui, {stage.right() + 8, stage.y, inside.w - stage.w - 16, stage.h}, asking);
        draw_answers(ui, {inside.x + 4, stage.bottom() + 8, inside.w - 8, inside.h - stage.h - 14}, pad);

        const std::string_view outcome = asking == PlayerAction::pause ? "skip this one" : "leave it as it was";
        const int seconds = (patience_ + ticks_per_second - 1) / ticks_per_second;
        draw_hint_bar(
            ui, std::array{Hint{{{"Esc"}}, "Cancel"}, Hint{{}, fmt::format("Wait {} s to {}", seconds, outcome)}});
    }

private:
    bool gives_up(const std::optional<Press>& press) const {
        const bool from_pad = context_.input.label(PlayerAction::bomb).device == Device::pad;
        if (press && press->control == Control{Source::key, SDL_SCANCODE_ESCAPE}) return true;
        return context_.input.menu().back && !from_pad;
    }

    void listen(const Pad& pad, std::optional<Control> pressed) {
        const auto asked = calibration_.asking();
        if (const Refusal refusal = calibration_.tick(pad, pressed)) refuse(*refusal);
        if (calibration_.asking() == asked) return;
        context_.audio.play(Cue::confirm, seat_);
        patience_ = calibration_patience;
        refusal_.clear();
    }

    void refuse(std::string reason) {
        context_.audio.play(Cue::refuse, seat_);
        refusal_ = std::move(reason);
    }

    void finish(const Pad& pad) {
        context_.audio.play(Cue::ready, seat_);
        context_.screens.pop();
        on_done_(calibration_.result(pad));
    }

    void give_up() {
        if (pad_id_ == no_pad) context_.input.invite_pad(std::nullopt);
        context_.audio.play(Cue::back, seat_);
        context_.screens.pop();
    }

    void draw_speech(const Ui& ui, Rect area, std::optional<PlayerAction> asking) const {
        draw_frame(ui, area, Frame::parchment);
        const std::string request = !asking                         ? "Press any button on the pad you want."
                                    : calibration_.awaits_release() ? "Let go of everything."
                                                                    : fmt::format("Press {}.", name_action(*asking));
        ui.text.draw(asking ? calibration_questions[*asking] : "Which pad is yours?", {area.centre().x, area.y + 28},
                     {Face::heading, colours::sepia, Align::centre, TextEdge::none});
        ui.text.draw(request, {area.centre().x, area.y + 52},
                     {Face::bold, colours::sepia, Align::centre, TextEdge::none});
        constexpr Colour red_ink = 0xff8e2140;
        ui.text.draw_wrapped(refusal_, {area.x + 12, area.y + 72, area.w - 24, 26},
                             {Face::bold, red_ink, Align::centre, TextEdge::none});
        draw_bar(ui, {area.x + 40, area.bottom() - 20, area.w - 80, 7}, patience_, calibration_patience,
                 colour_of(participant_at(seat_)));
    }

    void draw_answers(const Ui& ui, Rect area, const Pad* pad) const {
        constexpr int columns = 3;
        for (PlayerAction action : every<PlayerAction>()) {
            const int place = static_cast<int>(action);
            const Rect cell{area.x + place / columns * area.w / columns, area.y + place % columns * area.h / columns,
                            area.w / columns - 2, area.h / columns - 2};
            draw_frame(ui, cell, pad && calibration_.asking() == action ? Frame::highlight : Frame::inset,
                       participant_at(seat_));
            ui.gfx.draw(ui.gfx.sprite(action_icon(action)), {cell.x + 13, cell.centre().y});
            ui.text.draw(name_action(action), {cell.x + 25, cell.centre().y - 4}, {Face::bold, colours::parchment});
            const std::vector<Control>& answer = calibration_.answers()[action];
            if (!pad || answer.empty()) continue;
            const KeyCap cap{name_pad_control(answer.front(), pad->family()), true, pad->is_down(answer.front())};
            draw_key_cap(ui, {cell.right() - 4 - key_cap_width(ui.text, cap), cell.centre().y - 6}, cap);
        }
    }

    Context& context_;
    Seat seat_;
    HeroLook hero_;
    std::function<void(const PadLayout&)> on_done_;
    PadCalibration calibration_;
    PadId pad_id_ = no_pad;
    std::string refusal_;
    Ticks patience_ = calibration_patience;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_calibration_screen(Context& context, Seat seat, HeroLook hero,
                                                std::function<void(const PadLayout&)> on_done) {
    return std::make_unique<CalibrationScreen>(context, seat, hero, std::move(on_done));
}

} // namespace two_swords
