#include "select_screen.hpp"

#include "select_side.hpp"
#include "war/setup_screen.hpp"

#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/view/title_scene.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

class SelectScreen final : public Screen {
public:
    SelectScreen(Context& context, SharedCampaign campaign) : context_{context}, campaign_{std::move(campaign)} {
        sides_.resize(war().players.size());
        for (Participant who : war().participants())
            sides_[who] = std::make_unique<SelectSide>(Booth{context, *campaign_, who}, [this] { leaving_ = true; });
    }

    std::string_view name() const override { return "select"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_company(seats_among(controllers_here(context_, war())));
        for (Participant who : war().participants())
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
        for (Participant who : war().participants()) {
            if (!input.menu(seat_of(who)).any()) continue;
            latest_ = who;
            have_pressed_.set(who);
        }
        const MenuInput shared = input.unseated_menu();
        pass_spare_keys(shared);
        for (Participant who : war().participants())
            if (people().has(who))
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
        const bool is_crowded = war().players.size() > 2;
        PerSeat<std::vector<Hint>> hints;
        for (Participant who : war().participants()) {
            sides_[who]->draw(ui);
            sides_[who]->draw_wait(ui);
            hints[seat_of(who)] = sides_[who]->hints();
            if (const Rect panel = booth_panel(who, true); is_crowded)
                draw_hints(ui, {panel.x + 10, panel.bottom() - 24, panel.w - 20, 16}, hints[seat_of(who)]);
        }
        const Rect plaque{canvas.w / 2 - 34, 2, 68, 18};
        draw_frame(ui, plaque, Frame::small);
        ui.text.draw_in(fmt::format("Round {}", round_number(war())), plaque,
                        {Face::bold, colours::parchment, Align::centre});
        if (!is_crowded) draw_hint_bar(ui, hints);
        if (war().players.size() == 3) draw_terms(ui, booth_panel(Participant::four, true));
    }

private:
    // Only so that the last hero's salute is drawn, for the wipe to leave from. Any longer, and a quick press meant for
    // the arenas would land here.
    static constexpr Ticks ready_pause = 2;

    const War& war() const { return campaign_->war(); }
    Participants people() const { return people_among(controllers_here(context_, war())); }

    // Enter and Escape belong to nobody, so they act for whoever pressed last, or Enter for whoever is not ready.
    void pass_spare_keys(const MenuInput& keys) {
        const auto may_have_them = [&](Participant who) { return people().has(who) && !is_busy_on_pad(who); };
        const auto pass_to = [&](auto is_fit) {
            const auto found = std::ranges::find_if(war().participants(), is_fit);
            if (!is_fit(latest_) && found != war().participants().end()) latest_ = *found;
        };
        pass_to(may_have_them);
        if (keys.any() && !keys.back)
            pass_to([&](Participant who) { return may_have_them(who) && !sides_[who]->ready(); });
    }

    // Then the keys are under another player's hands.
    bool is_busy_on_pad(Participant who) const {
        const Input& input = context_.input;
        const auto is_on_keys = [&](Seat seat) { return input.company().has(seat) && !input.pad(seat); };
        return have_pressed_.has(who) && input.pad(seat_of(who)) && std::ranges::any_of(every<Seat>(), is_on_keys);
    }

    // In the quarter that three leave.
    void draw_terms(const Ui& ui, Rect area) const {
        draw_frame(ui, area);
        draw_turning_triad(ui.gfx, area.centre() - Point{0, 22}, 40, ui.age);
        ui.text.draw(goal_in_words(war()), {area.centre().x, area.bottom() - 50},
                     {Face::heading, colours::gold, Align::centre});
        ui.text.draw(teams_in_words(war().terms.teams, war().players.size()), {area.centre().x, area.bottom() - 30},
                     {Face::bold, colours::soft, Align::centre});
    }

    // One press of Back too many must not throw another player out of the shop, nor a whole party out of the war.
    void leave_together() {
        if (context_.online) return ask_to_leave_war(context_, war());
        const bool is_party = seats_among(controllers_here(context_, war())).size() > 2;
        if (!is_party && std::ranges::none_of(sides_, &SelectSide::is_under_way)) return leave();
        ask(context_,
            {"Leave the war?",
             war().players.size() == 2 ? "Both of you will leave this screen." : "All of you will leave this screen.",
             [this] { leave(); }});
    }

    // A war that has not begun steps back to its terms.
    void leave() {
        const bool begun = has_begun(context_, war());
        leave_war(context_, war());
        if (!begun) context_.screens.push(make_setup_screen(context_, war().terms, contenders_of(war())));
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
