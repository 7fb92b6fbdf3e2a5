#include "select_screen.hpp"

#include "select_side.hpp"
#include "war/setup_screen.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/question_screen.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

class SelectScreen final : public Screen {
public:
    SelectScreen(Context& context, SharedCampaign campaign) : context_{context}, campaign_{std::move(campaign)} {
        for (Participant who : duellists)
            sides_[who] =
                std::make_unique<SelectSide>(SelectHalf{context, *campaign_, who}, [this] { leaving_ = true; });
    }

    std::string_view name() const override { return "select"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_solo(lone_seat(seated(bots_of(war()))));
        for (Participant who : duellists)
            if (context_.input.pad(seat_of(latest_)) && !context_.input.pad(seat_of(who))) latest_ = who;
    }

    void on_removed() override { keep_preparations(context_, war()); }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        for (const auto& side : sides_) {
            if (side->handle(event)) return true;
            if (pointing && side->covers(pointing->at)) side->point(*pointing);
        }
        return pointing.has_value();
    }

    void tick() override {
        ++age_;
        const Input& input = context_.input;
        for (Participant who : duellists) {
            if (!input.menu(seat_of(who)).any()) continue;
            latest_ = who;
            have_pressed_.set(who);
        }
        const MenuInput shared = input.unseated_menu();
        pass_spare_keys(shared);
        for (Participant who : duellists)
            if (!war().players[who].bot)
                sides_[who]->tick(who == latest_ ? input.menu(seat_of(who)) | shared : input.menu(seat_of(who)));

        all_ready_for_ = campaign_->all_ready() ? all_ready_for_ + 1 : 0;
        keep_preparations(context_, war());
        if (std::exchange(leaving_, false))
            leave_together();
        else if (all_ready_for_ == ready_pause)
            go_to_arena(context_, campaign_);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        PerSeat<std::vector<Hint>> hints;
        for (Participant who : duellists) {
            sides_[who]->draw(ui);
            sides_[who]->draw_wait(ui);
            hints[seat_of(who)] = sides_[who]->hints();
        }
        const Rect plaque{canvas.w / 2 - 34, 2, 68, 18};
        draw_frame(ui, plaque, Frame::small);
        ui.text.draw_in(fmt::format("Round {}", round_number(war())), plaque,
                        {Face::bold, colours::parchment, Align::centre});
        draw_hint_bar(ui, hints);
    }

private:
    // Only so that the last hero's salute is drawn, for the wipe to leave from. Any longer, and a quick press meant for
    // the arenas would land here.
    static constexpr Ticks ready_pause = 2;

    const War& war() const { return campaign_->war(); }

    // Enter and Escape belong to nobody, so they act for whoever pressed last, or Enter for whoever is not ready.
    void pass_spare_keys(const MenuInput& keys) {
        if (keys.any() && !keys.back && sides_[latest_]->ready()) latest_ = opponent_of(latest_);
        if (war().players[latest_].bot || is_busy_on_pad(latest_)) latest_ = opponent_of(latest_);
    }

    // Then the keys are under the other player's hands.
    bool is_busy_on_pad(Participant who) const {
        const Input& input = context_.input;
        return have_pressed_.has(who) && !input.solo() && input.pad(seat_of(who)) &&
               !input.pad(seat_of(opponent_of(who)));
    }

    // One press of Back too many must not throw the other player out of the shop.
    void leave_together() {
        if (std::ranges::none_of(sides_, &SelectSide::is_under_way)) return leave();
        ask(context_, {"Leave the war?", "Both of you will leave this screen.", [this] { leave(); }});
    }

    // A war that has not begun steps back to its terms.
    void leave() {
        const bool begun = has_begun(context_, war());
        leave_war(context_, war());
        if (!begun) context_.screens.push(make_setup_screen(context_, war().terms, bots_of(war())));
    }

    Context& context_;
    SharedCampaign campaign_;
    Lineup<std::unique_ptr<SelectSide>> sides_;
    Pointer pointer_;
    Participant latest_ = Participant::one;
    Participants have_pressed_;
    bool leaving_ = false;
    Ticks age_ = 0;
    Ticks all_ready_for_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_select_screen(Context& context, SharedCampaign campaign) {
    return std::make_unique<SelectScreen>(context, std::move(campaign));
}

} // namespace two_swords
