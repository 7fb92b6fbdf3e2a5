#include "quick_flow.hpp"
#include "war/party.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect lobby_panel{208, 16, 224, 316};
constexpr Rect lobby_rows{lobby_panel.x + 14, lobby_panel.y + 26, lobby_panel.w - 26, 8 * 20};

// The odd seats are on the left.
constexpr Rect contender_card(Participant who, int heroes) {
    const int place = static_cast<int>(who);
    return {place % 2 == 0 ? 3 : 434, 16 + place / 2 * 165, 203, heroes == 2 ? 316 : 151};
}

// A third and a fourth person join afresh each time, so that a duel never waits for somebody who has gone home.
Contenders last_contenders(const Records& records) {
    Contenders contenders = records.last_contenders.value_or(default_contenders());
    const auto is_person = [](const Contender& contender) { return !contender.bot; };
    if (std::any_of(contenders.begin() + 2, contenders.end(), is_person)) {
        contenders.resize(2);
        for (Contender& contender : contenders)
            contender.team.reset();
    }
    contenders[Participant::one].bot.reset();
    return contenders;
}

// From the rules, which a player's own may have changed.
std::string quick_match_in_words(const Tuning& tuning) {
    const Tuning rules = with_variants(tuning, {std::string{quick_variant}});
    return fmt::format("First to {}, with {} each, in a new arena every round.{}{}", counted(quick_goal, "win"),
                       counted(rules.start_hearts, "heart"),
                       rules.prize_ticks > 0 && rules.prize_gear > 0 ? " Race for the prizes: they hold gear." : "",
                       rules.mist_ticks > 0 ? " Keep out of the mist." : "");
}

class QuickLobbyScreen final : public Screen {
public:
    QuickLobbyScreen(Context& context, const Contenders& contenders)
        : context_{context}, party_{context, contenders}, arenas_{context},
          summary_{quick_match_in_words(*context.tuning)}, menu_{context,
                                                                 {.area = lobby_rows,
                                                                  .rows = [this] { return rows(); },
                                                                  .back = [this] { context_.screens.pop(); },
                                                                  .row_step = 20}} {}

    std::string_view name() const override { return "quick_lobby"; }

    void enter() override {
        context_.audio.play(Music::select);
        party_.enter();
    }

    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        const MenuInput input = party_.tick();
        arenas_.set_heroes(party_.size());
        arenas_.tick();
        // Whichever row was changed last, the next press starts the fight.
        if (input.pause || (input.confirm && !is_on_swap())) {
            context_.audio.play(Cue::confirm);
            wants_fight_ = true;
        } else {
            if (menu_.cursor() == 0) pick_own_heroes();
            menu_.tick(input);
        }
        if (wants_fight_ && !input.back) begin_when_ready();
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        for (Participant who : party_.participants())
            party_.size() == 2 ? draw_duellist(ui, who) : draw_one_of_many(ui, who);
        if (party_.size() == 3) draw_vacancy(ui, contender_card(Participant::four, 3));
        const Rect inside = draw_panel(ui, lobby_panel, "Quick match");
        menu_.draw(ui);
        const Rect note{inside.x + 2, inside.bottom() - 108, inside.w - 4, 106};
        draw_frame(ui, note, Frame::parchment);
        ui.text.draw_wrapped(menu_.current().help, note.grown(-11), {.colour = colours::sepia, .edge = TextEdge::none});
        draw_hint_bar(ui, party_.hints(menu_hints(context_.input, "Move", is_on_swap() ? "Choose" : "Fight", "Back")));
    }

private:
    bool is_on_swap() const { return menu_.cursor() > 0 && !menu_.current().change; }
    HeroLook look(Participant who) const { return look_of(who, heroes_of(party_.contenders())); }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all{with_help(action_row("Fight!", "ui/icon_swords", [this] { wants_fight_ = true; }),
                                           summary_ + "\n\nLeft and right choose your hero.")};
        party_.add_seat_rows(all, Participant::two);
        if (party_.size() > 2) all.push_back(party_.arranging_row());
        const Contenders named = party_.named();
        for (Participant who : party_.participants()) {
            all.push_back(with_help(choice_row(fmt::format("P{} hero", number_of(who)), look(who).icon(),
                                               hero_name(context_.tuning->heroes[named[who].hero].id),
                                               [this, who](int step) { change_hero(who, step); }),
                                    "For the whole match. Several may have the same one."));
            all.push_back(
                with_help(choice_row(fmt::format("P{} name", number_of(who)), "ui/icon_quill", named[who].name,
                                     [this, who](int step) { party_.change_name(who, step); }),
                          "Records are kept under it. A new name is spelt when setting out on a Duel."));
            all.back().look.enabled = !named[who].bot;
        }
        if (party_.size() == 2) {
            all.push_back(party_.arranging_row());
            all.back().look.enabled = party_.people().size() == 2;
        }
        return all;
    }

    void change_hero(Participant who, int step) {
        party_.hero(who) = context_.tuning->heroes.after(party_.hero(who), step);
    }

    // All at once. Someone who is alone may use any buttons.
    void pick_own_heroes() {
        for (Participant who : party_.participants()) {
            const std::optional<Direction> way =
                (sole(party_.people()) ? context_.input.menu() : context_.input.menu(seat_of(who))).move;
            if (!party_.people().has(who) || !way || !is_horizontal(*way)) continue;
            change_hero(who, step_x(*way));
            context_.audio.play(Cue::move, seat_of(who));
        }
    }

    void begin_when_ready() {
        if (arenas_.is_barren())
            context_.notices.post(party_.size() == 2 ? "There is no arena that can be played."
                                                     : "There is no arena with a spawn for each of you.",
                                  "ui/icon_warning");
        wants_fight_ = !arenas_.is_barren() && party_.check_devices();
        if (!wants_fight_ || !arenas_.is_ready()) return;
        context_.storage.save_records(
            [chosen = party_.contenders()](Records& records) { records.last_contenders = chosen; });
        Campaign campaign{make_quick_match(party_.named(), *context_.tuning, context_.seeds.next()), context_.tuning};
        go_to_quick_round(context_,
                          std::make_shared<QuickSeries>(QuickSeries{std::move(campaign), std::move(arenas_)}));
    }

    void draw_face(const Ui& ui, Participant who, Point corner, int scale) const {
        const Rect face{corner.x, corner.y, scale * portrait_size + 2, scale * portrait_size + 2};
        draw_frame(ui, face, Frame::highlight, who);
        draw_portrait(ui, corner + Point{1, 1}, look(who), {.scale = scale});
        draw_frame(ui, face.grown(2), Frame::ring, who);
        if (menu_.cursor() != 0 || !party_.people().has(who)) return;
        draw_arrow(ui, {face.x - 1 - 6 * scale, face.centre().y}, Direction::left);
        draw_arrow(ui, {face.right() + 6 * scale, face.centre().y}, Direction::right);
    }

    void draw_duellist(const Ui& ui, Participant who) const {
        const Contender contender = party_.named()[who];
        const Rect inside = draw_panel(ui, contender_card(who, 2), contender.name, who);
        draw_face(ui, who, {inside.centre().x - 65, inside.y + 4}, 2);

        const Gift& gift = context_.tuning->heroes[contender.hero];
        ui.text.draw_in(hero_title(gift), {inside.x, inside.y + 140, inside.w, 14},
                        {Face::heading, colour_of(who), Align::centre});
        ui.text.draw_wrapped(gift.words, {inside.x + 2, inside.y + 158, inside.w - 4, 24}, {.align = Align::centre});

        const Rect well{inside.x + 2, inside.bottom() - 98, inside.w - 4, 98};
        draw_frame(ui, well, Frame::inset);
        if (contender.bot) return draw_icon(ui, "ui/icon_bot", well.centre(), {.scale = 3});
        draw_button_rows(ui, context_.input, seat_of(who), well.moved({0, 4}));
    }

    void draw_one_of_many(const Ui& ui, Participant who) const {
        const Contender contender = party_.named()[who];
        const Rect inside = draw_panel(ui, contender_card(who, party_.size()), contender.name, who);
        draw_face(ui, who, inside.corner() + Point{11, 3}, 1);

        const Gift& gift = context_.tuning->heroes[contender.hero];
        const Rect beside{inside.x + 90, inside.y + 6, inside.w - 90, 26};
        draw_icon(ui, emblem_of(who), {beside.centre().x, beside.y + 5});
        ui.text.draw_wrapped(hero_title(gift), beside.moved({0, 17}), {Face::bold, colour_of(who), Align::centre});
        draw_team_label(ui, party_, who, {beside.centre().x, beside.y + 48}, Align::centre);
        ui.text.draw_wrapped(gift.words, {inside.x + 2, inside.y + 77, inside.w - 4, 24}, {.align = Align::centre});
        draw_device_line(ui, context_.input, party_, who, {inside.x + 2, inside.bottom() - 14, inside.w - 4, 12});
    }

    Context& context_;
    Party party_;
    ArenaRotation arenas_;
    std::string summary_;
    Menu menu_;
    bool wants_fight_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_quick_lobby_screen(Context& context) {
    return make_quick_lobby_screen_for(context, last_contenders(context.storage.records()));
}

std::unique_ptr<Screen> make_quick_lobby_screen_for(Context& context, const Contenders& contenders) {
    return std::make_unique<QuickLobbyScreen>(context, contenders);
}

} // namespace two_swords
