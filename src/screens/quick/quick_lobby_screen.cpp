#include "quick_flow.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <set>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect lobby_panel{208, 16, 224, 316};
constexpr Rect lobby_rows{lobby_panel.x + 14, lobby_panel.y + 26, lobby_panel.w - 26, 7 * 22};
constexpr PerParticipant<Rect> contender_cards{{{{3, 16, 203, 316}, {434, 16, 203, 316}}}};

// A bot takes only the second seat, and two people need two names. The file that they come from may say otherwise.
Contenders last_contenders(const Records& records) {
    Contenders contenders = records.last_contenders.value_or(default_contenders());
    contenders[Participant::one].bot.reset();
    if (contenders[Participant::one].name == contenders[Participant::two].name)
        for (Participant who : duellists)
            contenders[who].name = default_name(who);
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
    explicit QuickLobbyScreen(Context& context)
        : context_{context}, contenders_{last_contenders(context.storage.records())}, arenas_{context},
          summary_{quick_match_in_words(*context.tuning)}, menu_{context,
                                                                 {.area = lobby_rows,
                                                                  .rows = [this] { return rows(); },
                                                                  .back = [this] { context_.screens.pop(); },
                                                                  .row_step = 22}} {}

    std::string_view name() const override { return "quick_lobby"; }

    void enter() override {
        context_.audio.play(Music::select);
        context_.input.set_solo(std::nullopt);
    }

    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        arenas_.tick();
        const MenuInput input = context_.input.menu();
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
        for (Participant who : duellists)
            draw_contender(ui, who);
        const Rect inside = draw_panel(ui, lobby_panel, "Quick match");
        menu_.draw(ui);
        const Rect note{inside.x + 2, inside.bottom() - 108, inside.w - 4, 106};
        draw_frame(ui, note, Frame::parchment);
        ui.text.draw_wrapped(menu_.current().help, note.grown(-11), {.colour = colours::sepia, .edge = TextEdge::none});
        draw_hint_bar(ui, menu_hints(context_.input, "Move", is_on_swap() ? "Choose" : "Fight", "Back"));
    }

private:
    std::optional<Skill>& bot() { return contenders_[Participant::two].bot; }
    std::optional<Skill> bot() const { return contenders_[Participant::two].bot; }
    bool is_on_swap() const { return menu_.cursor() > 0 && !menu_.current().change; }

    std::string shown_name(Participant who) const {
        return contenders_[who].bot ? sitter_name(contenders_[who].bot) : contenders_[who].name;
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all{
            with_help(action_row("Fight!", "ui/icon_swords", [this] { wants_fight_ = true; }),
                      summary_ + "\n\nLeft and right choose your hero."),
            with_help(choice_row("Against", bot() ? "ui/icon_bot" : "ui/icon_person", sitter_name(bot()),
                                 [this](int step) { bot() = stepped(bot(), step); }),
                      "A person, who may press a button on a pad to take a seat with it.\n\nOr a bot with the same "
                      "four buttons: easy, normal or hard.")};
        for (Participant who : duellists) {
            all.push_back(with_help(choice_row(fmt::format("P{} hero", number_of(who)), look(who).icon(),
                                               capitalised(name_of(contenders_[who].hero)),
                                               [this, who](int step) { change_hero(who, step); }),
                                    "For the whole match. Both may have the same one."));
            all.push_back(with_help(choice_row(fmt::format("P{} name", number_of(who)), "ui/icon_quill",
                                               shown_name(who), [this, who](int step) { change_name(who, step); }),
                                    "Records are kept under it. A new name is spelt when setting out on a Duel."));
            all.back().look.enabled = !contenders_[who].bot;
        }
        all.push_back(with_help(action_row("Swap seats", "ui/icon_pad", [this] { swap_seats(); }),
                                "Change sides without changing controllers."));
        all.back().look.enabled = !bot();
        return all;
    }

    HeroLook look(Participant who) const {
        return look_of(who, contenders_[who].hero, contenders_[opponent_of(who)].hero);
    }

    void change_hero(Participant who, int step) { contenders_[who].hero = stepped(contenders_[who].hero, step); }

    // Both at once. Someone who is alone may use any buttons.
    void pick_own_heroes() {
        for (Participant who : duellists) {
            const std::optional<Direction> way =
                (bot() ? context_.input.menu() : context_.input.menu(seat_of(who))).move;
            if (contenders_[who].bot || !way || !is_horizontal(*way)) continue;
            change_hero(who, step_x(*way));
            context_.audio.play(Cue::move, seat_of(who));
        }
    }

    // Through the seat's own name and every profile, but not the rival's.
    void change_name(Participant who, int step) {
        std::string& name = contenders_[who].name;
        std::set<std::string> known{name, default_name(who)};
        for (const Profile& profile : context_.storage.records().profiles)
            known.insert(profile.name);
        if (!bot()) known.erase(contenders_[opponent_of(who)].name);
        const auto place = static_cast<int>(std::distance(known.begin(), known.find(name)));
        name = *std::next(known.begin(), stepped(place, step, static_cast<int>(known.size())));
        // The name that a bot's seat is keeping for its person gives way.
        if (std::string& kept = contenders_[Participant::two].name; bot() && kept == name)
            kept = default_name(name == default_name(Participant::two) ? Participant::one : Participant::two);
    }

    // Each keeps their hero, and any name of their own.
    void swap_seats() {
        context_.input.swap_seats();
        std::swap(contenders_[Participant::one], contenders_[Participant::two]);
        for (Participant who : duellists)
            for (Participant seat : duellists)
                if (contenders_[who].name == default_name(seat)) contenders_[who].name = default_name(who);
    }

    void begin_when_ready() {
        if (arenas_.is_barren()) {
            wants_fight_ = false;
            return context_.notices.post("There is no arena that can be played.", "ui/icon_warning");
        }
        if (!arenas_.is_ready()) return;
        context_.storage.save_records([chosen = contenders_](Records& records) { records.last_contenders = chosen; });
        Contenders named = contenders_;
        for (Participant who : duellists)
            named[who].name = shown_name(who);
        Campaign campaign{make_quick_match(named, *context_.tuning, context_.seeds.next()), context_.tuning};
        go_to_quick_round(context_,
                          std::make_shared<QuickSeries>(QuickSeries{std::move(campaign), std::move(arenas_)}));
    }

    void draw_contender(const Ui& ui, Participant who) const {
        const Rect inside = draw_panel(ui, contender_cards[who], shown_name(who), who);
        const Rect face{inside.centre().x - 65, inside.y + 4, 130, 130};
        draw_frame(ui, face, Frame::highlight, who);
        draw_portrait(ui, face.corner() + Point{1, 1}, look(who), {.scale = 2});
        draw_frame(ui, face.grown(2), Frame::ring, who);
        if (menu_.cursor() == 0 && !contenders_[who].bot) {
            draw_arrow(ui, {face.x - 13, face.centre().y}, Direction::left);
            draw_arrow(ui, {face.right() + 12, face.centre().y}, Direction::right);
        }

        const Gift& gift = context_.tuning->heroes[contenders_[who].hero];
        ui.text.draw_in(hero_title(contenders_[who].hero, gift), {inside.x, face.bottom() + 6, inside.w, 14},
                        {Face::heading, colour_of(who), Align::centre});
        ui.text.draw_wrapped(gift.words, {inside.x + 2, face.bottom() + 24, inside.w - 4, 24},
                             {.align = Align::centre});

        const Rect well{inside.x + 2, inside.bottom() - 98, inside.w - 4, 98};
        draw_frame(ui, well, Frame::inset);
        if (contenders_[who].bot) return draw_icon(ui, "ui/icon_bot", well.centre(), {.scale = 3});
        draw_button_rows(ui, context_.input, seat_of(who), well.moved({0, 4}));
    }

    Context& context_;
    Contenders contenders_;
    ArenaRotation arenas_;
    std::string summary_;
    Menu menu_;
    bool wants_fight_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_quick_lobby_screen(Context& context) {
    return std::make_unique<QuickLobbyScreen>(context);
}

} // namespace two_swords
