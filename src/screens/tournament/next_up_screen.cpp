#include "pad_call.hpp"
#include "tournament_flow.hpp"
#include "tournament_words.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr Rect next_up_panel{226, 16, 188, 316};

constexpr Rect next_up_card(Participant side) {
    return {side == Participant::one ? 3 : 416, 16, 221, 316};
}

constexpr Rect next_up_face(Participant side) {
    const Rect inside = panel_interior(next_up_card(side));
    return {inside.centre().x - 65, inside.y + 4, 130, 130};
}

class NextUpScreen final : public Screen {
public:
    NextUpScreen(Context& context, PadHolders holders)
        : context_{context}, saved_{context.storage.tournament()}, tournament_{saved_},
          pairing_{next_pairing(saved_).value()}, people_{people_next(saved_)}, holders_{holders}, call_{context.input},
          arenas_{context} {}

    std::string_view name() const override { return "tournament_next_up"; }

    void enter() override {
        if (const std::optional<Participant> person = sole(people_)) return context_.input.set_solo(seat_of(*person));
        Participants settled;
        for (Participant side : pairing_.participants())
            settled.set(side, holders_[side] == pairing_[side]);
        call_.begin(settled);
    }

    void on_removed() override { call_.end(); }

    bool handle(const SDL_Event& event) override {
        const std::optional<Pointing> pointing = pointer_.read(event);
        if (!pointing) return false;
        if (pointing->gesture == Gesture::back) go_back();
        for (Participant side : pairing_.participants())
            if (pointing->gesture == Gesture::click && next_up_card(side).contains(pointing->at))
                click(side, pointing->at);
        return true;
    }

    void tick() override {
        ++age_;
        arenas_.tick();
        if (context_.storage.tournament() != saved_ || lacks_arenas(context_, arenas_)) return context_.screens.pop();
        if (const std::optional<Participant> answered = is_for_two() ? call_.tick() : std::nullopt)
            return context_.audio.play(Cue::confirm, seat_of(*answered));

        for (Participant side : pairing_.participants())
            if (call_.is_waiting_for(side)) ready_.set(side, false);
        for (Participant side : pairing_.participants())
            if (is_present(side)) obey(side, input_of(side));
        if (is_for_two()) obey_spare_keys();
        if (!is_leaving_ && ready_ == people_ && arenas_.is_ready()) fight();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        for (Participant side : pairing_.participants())
            draw_card(ui, side);
        draw_bill(ui);
        if (!is_for_two()) return draw_hint_bar(ui, hints_for(first_of(people_).value()));
        draw_hint_bar(ui, PerSeat<std::vector<Hint>>{{hints_for(Participant::one), hints_for(Participant::two)}});
    }

private:
    bool is_for_two() const { return people_.size() > 1; }
    bool is_present(Participant side) const { return people_.has(side) && !call_.is_waiting_for(side); }
    const Competitor& competitor(Participant side) const { return tournament_.competitors[pairing_[side]]; }

    bool may_choose(Participant side) const {
        return is_present(side) && !ready_.has(side) && !tournament_.why_not(ChooseHero{pairing_[side]});
    }

    bool may_change_pads() const {
        return is_for_two() && (context_.input.pad(Seat::one) || context_.input.pad(Seat::two));
    }

    MenuInput input_of(Participant side) const {
        return is_for_two() ? context_.input.menu(seat_of(side)) : context_.input.menu();
    }

    void obey(Participant side, const MenuInput& input) {
        if (input.back)
            ready_.has(side) ? set_ready(side, false) : go_back();
        else if (input.confirm || input.pause)
            set_ready(side, true);
        else if (input.shield && may_change_pads())
            change_pads();
        else if (input.move && is_horizontal(*input.move))
            step_hero(side, step_x(*input.move));
    }

    // Enter readies one and then the other.
    void obey_spare_keys() {
        const MenuInput input = context_.input.unseated_menu();
        if (input.back) return go_back();
        if (const std::optional<Participant> side = first_of(people_.without(ready_)); side && input.confirm)
            set_ready(*side, true);
    }

    void click(Participant side, Point at) {
        const Rect face = next_up_face(side);
        if (at.y < face.bottom() && at.y >= face.y && !face.contains(at))
            return step_hero(side, at.x < face.x ? -1 : 1);
        set_ready(side, !ready_.has(side));
    }

    void step_hero(Participant side, int step) {
        if (!may_choose(side)) return;
        tournament_.apply(ChooseHero{pairing_[side], context_.tuning->heroes.after(competitor(side).hero, step)});
        context_.audio.play(Cue::move, seat_of(side));
    }

    void set_ready(Participant side, bool ready) {
        if (!is_present(side) || ready_.has(side) == ready) return;
        ready_.set(side, ready);
        context_.audio.play(ready ? Cue::ready : Cue::back, seat_of(side));
    }

    void change_pads() {
        ready_ = {};
        call_.try_again();
        context_.audio.play(Cue::confirm);
    }

    void go_back() {
        if (std::exchange(is_leaving_, true)) return;
        context_.audio.play(Cue::back);
        context_.screens.pop();
    }

    void fight() {
        for (Participant side : pairing_.participants())
            context_.storage.change_tournament(ChooseHero{pairing_[side], competitor(side).hero});
        go_to_bout(context_, std::move(arenas_));
    }

    std::vector<Hint> hints_for(Participant side) const {
        if (!is_present(side)) return {};
        const std::optional<Seat> seat = is_for_two() ? std::optional{seat_of(side)} : std::nullopt;
        if (ready_.has(side)) return menu_hints(context_.input, "", "", "Not ready", seat);
        return menu_hints(context_.input, may_choose(side) ? "Hero" : "", "Ready", "Back", seat);
    }

    void draw_card(const Ui& ui, Participant side) const {
        const Rect inside = draw_panel(ui, next_up_card(side), competitor(side).name, side);
        const Rect face = next_up_face(side);
        const Lineup<HeroId> heroes{competitor(Participant::one).hero, competitor(Participant::two).hero};
        draw_frame(ui, face, Frame::highlight, side);
        draw_portrait(ui, face.corner() + Point{1, 1}, look_of(side, heroes),
                      {.tint = call_.is_waiting_for(side) ? colours::faint : white, .scale = 2});
        draw_frame(ui, face.grown(2), Frame::ring, side);
        if (may_choose(side)) {
            draw_arrow(ui, {face.x - 13, face.centre().y}, Direction::left);
            draw_arrow(ui, {face.right() + 12, face.centre().y}, Direction::right);
        }
        if (ready_.has(side)) draw_ribbon(ui, {face.centre().x, face.bottom() - 14}, "Ready!", side);

        const Gift& gift = context_.tuning->heroes[heroes[side]];
        ui.text.draw_in(hero_title(gift), {inside.x, face.bottom() + 6, inside.w, 14},
                        {Face::heading, colour_of(side), Align::centre});
        ui.text.draw_wrapped(gift.words, {inside.x + 2, face.bottom() + 24, inside.w - 4, 24},
                             {.align = Align::centre});
        draw_well(ui, side, {inside.x + 2, inside.bottom() - 98, inside.w - 4, 98});
    }

    void draw_well(const Ui& ui, Participant side, Rect well) const {
        const bool is_called = call_.called() == side;
        draw_frame(ui, well, is_called ? Frame::highlight : Frame::inset, side);
        if (is_present(side)) return draw_button_rows(ui, context_.input, seat_of(side), well.moved({0, 4}));

        const std::optional<Skill> bot = competitor(side).bot;
        draw_icon(ui, bot ? "ui/icon_bot" : "ui/icon_pad",
                  {well.centre().x, well.y + 28 - (is_called ? age_ / 15 % 2 * 2 : 0)},
                  {.tint = bot || is_called ? white : colours::faint, .scale = 3});
        const std::string words = bot         ? sitter_name(bot)
                                  : is_called ? "Press a button on the pad you hold"
                                              : "Hands off for a moment";
        ui.text.draw_wrapped(words, {well.x + 20, well.y + 56, well.w - 40, 36},
                             {Face::heading, bot || is_called ? colours::bright : colours::faint, Align::centre});
    }

    void draw_bill(const Ui& ui) const {
        const Rect inside = draw_panel(ui, next_up_panel, "Next up");
        const Point top{inside.centre().x, inside.y + 10};
        const Bout bout = bout_in_hand(tournament_);
        ui.text.draw(bout_name(tournament_, coming_round(tournament_).bout), top,
                     {Face::heading, colours::gold, Align::centre});
        ui.text.draw(bout_length_in_words(tournament_.terms), top + Point{0, 18},
                     {.colour = colours::soft, .align = Align::centre});
        if (bout.rounds() == 0)
            draw_icon(ui, "ui/icon_swords", top + Point{0, 62}, {.scale = 3});
        else
            ui.text.draw(fmt::format("{} - {}", bout.wins[Participant::one], bout.wins[Participant::two]),
                         top + Point{0, 52}, {.face = Face::heading, .align = Align::centre, .scale = 2});
        draw_divider(ui, {inside.x + 6, top.y + 94}, inside.w - 12);
        ui.text.draw_wrapped(what_follows(tournament_, ui.text, 140), {inside.x, top.y + 103, inside.w, 48},
                             {.align = Align::centre});

        const Rect note{inside.x + 2, inside.bottom() - 124, inside.w - 4, 124};
        draw_frame(ui, note, Frame::parchment);
        ui.text.draw_wrapped(word_on_pads(ui.text), note.grown(-10),
                             {.colour = colours::sepia, .edge = TextEdge::none});
    }

    std::string word_on_pads(Text& text) const {
        const auto name = [&](Participant side) { return text.shortened(competitor(side).name, 100); };
        if (const std::optional<Participant> side = call_.called())
            return fmt::format("{}, press a button on your own pad, or Attack on your keys.\n\nEveryone else, wait.",
                               name(*side));
        if (const std::optional<Participant> side = sole(people_))
            return fmt::format("{} plays on any pad, or any keys.\n\nEveryone else, hands off.", name(*side));

        const auto line = [&](Participant side) { return fmt::format("{}\n  {}\n", name(side), device_of(side)); };
        std::string words = line(Participant::one) + line(Participant::two);
        if (!may_change_pads()) return words + "\nA pad can take a side: press any of its buttons.";
        const Seat with_pad = context_.input.pad(Seat::one) ? Seat::one : Seat::two;
        const std::string button = context_.input.label(with_pad, PlayerAction::shield).text;
        return words + (call_.has_pads_to_spare()
                            ? fmt::format("\nWrong pad? Press {} to be asked again.", button)
                            : fmt::format("\nDoes the wrong side answer? Press {} to swap.", button));
    }

    std::string device_of(Participant side) const {
        const ButtonLabel moves = context_.input.move_label(seat_of(side));
        if (moves.device == Device::pad) return call_.has_pads_to_spare() ? "on the pad they chose" : "on a pad";
        return moves.device == Device::touch ? "on the touch screen" : fmt::format("on the keys ({})", moves.text);
    }

    Context& context_;
    Tournament saved_;
    Tournament tournament_; // With the heroes being tried.
    Pairing pairing_;
    Participants people_;
    PadHolders holders_;
    PadCall call_;
    ArenaRotation arenas_;
    Pointer pointer_;
    Participants ready_;
    bool is_leaving_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_next_up_screen(Context& context, PadHolders holders) {
    return std::make_unique<NextUpScreen>(context, holders);
}

} // namespace two_swords
