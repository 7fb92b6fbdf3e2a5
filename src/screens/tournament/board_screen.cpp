#include "tournament_flow.hpp"
#include "tournament_pictures.hpp"
#include "tournament_words.hpp"
#include "unseen_bout.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <utility>

namespace two_swords {
namespace {

constexpr Rect draw_board_panel{2, 12, 636, 244};
constexpr Rect herald_plaque{2, 258, 454, 79};
constexpr Rect board_menu_plaque{458, 258, 180, 79};
constexpr int board_row_step = 17;

class TournamentBoardScreen final : public Screen {
public:
    TournamentBoardScreen(Context& context, BoardArrival arrival)
        : context_{context}, tournament_{context.storage.tournament()}, holders_{arrival.holders},
          drawn_{arrival.is_newly_drawn ? 0 : most_competitors},
          menu_{context,
                {.rows = [this] { return rows(); }, .back = [this] { go_back(); }, .row_step = board_row_step}} {
        if (arrival.is_skipping) skipping_.emplace(context);
        lay_out();
    }

    std::string_view name() const override { return "tournament_board"; }

    void enter() override {
        context_.audio.play(Music::select);
        // Any pad may work it.
        context_.input.set_solo(Seat::one);
        follow_saved_tournament();
    }

    bool handle(const SDL_Event& event) override {
        return !is_busy() && follow_saved_tournament() && menu_.handle(event);
    }

    void tick() override {
        ++age_;
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause;
        if (skipping_)
            tick_skipping(input);
        else if (is_drawing_lots())
            tick_draw(input);
        else if (watching_)
            tick_watching(input);
        else if (follow_saved_tournament())
            menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        const Rect inside = draw_panel(ui, draw_board_panel, style_name(tournament_.terms.style));
        const Rect picture{inside.x, inside.y - 4, inside.w, inside.h + 6};
        if (tournament_.terms.style == TournamentStyle::knockout)
            draw_bracket(ui, picture, tournament_, drawn_);
        else
            draw_queue(ui, picture, tournament_, drawn_);
        draw_herald(ui);
        draw_frame(ui, board_menu_plaque, Frame::small);
        menu_.draw(ui, !is_busy());
        draw_hint_bar(ui, hints());
    }

private:
    static constexpr Ticks ticks_a_lot = 12;

    bool is_drawing_lots() const { return drawn_ < std::ssize(tournament_.competitors); }
    bool is_busy() const { return is_drawing_lots() || skipping_ || watching_; }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        if (champion_of(tournament_)) {
            all.push_back(action_row("The champion", "ui/icon_crown", [this] { go_back(); }));
        } else if (people_next(tournament_).empty()) {
            all.push_back(action_row("Skip to the result", "ui/icon_boot", [this] { skipping_.emplace(context_); }));
            all.push_back(action_row("Watch the bots", "ui/icon_bot", [this] { watching_.emplace(context_); }));
        } else {
            all.push_back(action_row("To the match", "ui/icon_swords",
                                     [this] { context_.screens.push(make_next_up_screen(context_, holders_)); }));
        }
        if (!champion_of(tournament_))
            all.push_back(action_row("Someone has left", "ui/icon_door",
                                     [this] { context_.screens.push(make_leavers_screen(context_)); }));
        all.push_back(action_row("New tournament", "ui/icon_quill",
                                 [this] { context_.screens.push(make_tournament_entry_screen(context_)); }));
        return all;
    }

    void lay_out() {
        const int height = static_cast<int>(rows().size()) * board_row_step;
        menu_.set_area(
            {board_menu_plaque.x + 14, board_menu_plaque.centre().y - height / 2, board_menu_plaque.w - 22, height});
        menu_.set_cursor(0);
    }

    std::vector<Hint> hints() const {
        if (is_drawing_lots()) return menu_hints(context_.input, "", "Show all", "");
        if (is_busy()) return menu_hints(context_.input, "", "", "Stop");
        return menu_.hints(champion_of(tournament_) ? "Back" : "Title");
    }

    void go_back() { champion_of(tournament_) ? context_.screens.pop() : go_to_title(context_); }

    // Returns false if that is the end of this screen. Another window or an editor may have changed it too.
    bool follow_saved_tournament() {
        const Tournament& saved = context_.storage.tournament();
        if (saved == tournament_) return true;
        if (!next_pairing(saved)) {
            go_to_tournament(context_);
            return false;
        }
        tournament_ = saved;
        lay_out();
        return true;
    }

    void tick_draw(const MenuInput& input) {
        if (!input.any_button() && age_ % ticks_a_lot != 0) return;
        drawn_ = input.any_button() ? most_competitors : drawn_ + 1;
        context_.audio.play(is_drawing_lots() ? Cue::tally : Cue::settle);
        if (!is_drawing_lots()) drawn_ = most_competitors;
    }

    void tick_skipping(const MenuInput& input) {
        skipping_->tick();
        if (skipping_->is_over() || input.back) {
            skipping_.reset();
            context_.audio.play(input.back ? Cue::back : Cue::settle);
        }
        follow_saved_tournament();
    }

    void tick_watching(const MenuInput& input) {
        watching_->tick();
        const bool is_off = !follow_saved_tournament() || !people_next(tournament_).empty();
        if (is_off || input.back || lacks_arenas(context_, *watching_))
            watching_.reset();
        else if (watching_->is_ready())
            go_to_bout(context_, std::move(*watching_));
    }

    void draw_herald(const Ui& ui) const {
        draw_frame(ui, herald_plaque, Frame::small);
        const Point middle = herald_plaque.centre();
        const TextStyle large{Face::heading, colours::gold, Align::centre};
        if (is_drawing_lots()) {
            draw_labelled(ui, "ui/icon_dice", "Drawing lots", middle - Point{0, 5}, large);
        } else if (const std::optional<Lot> champion = champion_of(tournament_)) {
            const std::string name = ui.text.shortened(tournament_.competitors[*champion].name, 280, Face::heading);
            draw_labelled(ui, "ui/icon_crown", fmt::format("{} is champion", name), middle - Point{0, 5}, large);
        } else {
            draw_next_two(ui);
        }
    }

    void draw_next_two(const Ui& ui) const {
        const Point middle = herald_plaque.centre();
        const Bout bout = bout_in_hand(tournament_);
        ui.text.draw(fmt::format("{}: {}. {}", skipping_ ? "Playing it out" : "Next",
                                 bout_name(tournament_, coming_round(tournament_).bout),
                                 bout_length_in_words(tournament_.terms)),
                     {middle.x, herald_plaque.y + 11}, {Face::bold, colours::parchment, Align::centre});
        const std::string between =
            bout.rounds() > 0 ? fmt::format("{} - {}", bout.wins[Participant::one], bout.wins[Participant::two]) : "v";
        const int aside =
            10 + ui.text.draw(between, middle - Point{0, 7}, {Face::heading, colours::bright, Align::centre}) / 2;
        const Pairing pairing = next_pairing(tournament_).value();
        for (Participant side : pairing.participants()) {
            const Competitor& competitor = tournament_.competitors[pairing[side]];
            const bool is_left = side == Participant::one;
            draw_labelled(ui, HeroLook{competitor.hero}.icon(), ui.text.shortened(competitor.name, 166, Face::heading),
                          middle + Point{is_left ? -aside : aside, -7},
                          {Face::heading, colour_of(side), is_left ? Align::right : Align::left});
        }
        draw_divider(ui, {herald_plaque.x + 60, middle.y + 13}, herald_plaque.w - 120);
        ui.text.draw(what_follows(tournament_, ui.text, 170), {middle.x, middle.y + 21}, {.align = Align::centre});
    }

    Context& context_;
    Tournament tournament_;
    PadHolders holders_;
    int drawn_;
    Menu menu_;
    std::optional<UnseenBout> skipping_;
    std::optional<ArenaRotation> watching_; // Until the bots' first arena has been read.
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_tournament_board_screen(Context& context, BoardArrival arrival) {
    return std::make_unique<TournamentBoardScreen>(context, arrival);
}

} // namespace two_swords
