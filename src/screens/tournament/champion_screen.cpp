#include "tournament_flow.hpp"
#include "tournament_words.hpp"
#include "war/results/victors_stand.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

// A bout that the champion won.
struct Conquest {
    std::string occasion;
    Competitor rival;
    std::string score;
};

std::vector<Conquest> conquests_of(const Tournament& tournament, Lot champion) {
    std::vector<Conquest> conquests;
    const std::vector<Pairing> pairings = pairings_of(tournament);
    for (int index = 0; index < std::ssize(tournament.bouts); ++index) {
        const Bout& bout = tournament.bouts[index];
        const Participant won = bout.winner.value();
        const Participant lost = other_side(won);
        const bool counts = !bout.is_forfeit || tournament.terms.style == TournamentStyle::knockout;
        if (pairings[index][won] != champion || !counts) continue;
        conquests.push_back({bout_name(tournament, index), tournament.competitors[pairings[index][lost]],
                             bout.is_forfeit ? "forfeit" : fmt::format("{} - {}", bout.wins[won], bout.wins[lost])});
    }
    return conquests;
}

// The victor's stand shows whoever has won a war, and a champion need not have fought at all.
War war_won_by(const Competitor& champion) {
    War war{.terms = {Contest::wins, 1}};
    war.players[Participant::one] = {.name = champion.name, .hero = champion.hero, .wins = 1};
    war.history.emplace_back().showings[Participant::one].hero = champion.hero;
    return war;
}

class ChampionScreen final : public Screen {
public:
    explicit ChampionScreen(Context& context)
        : context_{context}, tournament_{context.storage.tournament()}, champion_{champion_of(tournament_).value()},
          conquests_{conquests_of(tournament_, champion_)}, triumph_{war_won_by(tournament_.competitors[champion_])},
          menu_{context,
                {.area = {inside.x + 60, lower_part + 8, inside.w - 120, 4 * 20},
                 .rows = [this] { return rows(); },
                 .back = [this] { go_to_title(context_); },
                 .row_step = 20}} {}

    std::string_view name() const override { return "tournament_champion"; }

    void enter() override {
        if (age_ == 0) context_.audio.play(Sting::war_won);
        context_.audio.play(Music::results);
        // Any pad may work it.
        context_.input.set_solo(Seat::one);
    }

    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        // A press that was meant to skip the replay should not start it all again.
        if (++age_ <= 45) return;
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause;
        menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        draw_victors_stand(ui, triumph_, "the tournament");
        draw_panel(ui, victory_panel, "Tournament");
        draw_labelled(ui, "ui/icon_cup",
                      fmt::format("{}, {} names", style_name(tournament_.terms.style), tournament_.competitors.size()),
                      {inside.centre().x, inside.y + 7}, {Face::bold, colours::parchment, Align::centre});
        draw_conquests(ui);
        draw_divider(ui, {inside.x, lower_part}, inside.w);
        menu_.draw(ui);
        draw_hint_bar(ui, menu_.hints("Title"));
    }

private:
    static constexpr Rect inside = panel_interior(victory_panel);
    static constexpr int lower_part = inside.y + 196;

    std::vector<MenuRow> rows() {
        const std::vector<Competitor> present = still_present(tournament_);
        std::vector<MenuRow> all{
            action_row("Again, with the same names", "ui/icon_dice",
                       [this, present] { begin_tournament(context_, present, tournament_.terms); }),
            action_row("Change the names", "ui/icon_quill",
                       [this] { context_.screens.push(make_tournament_entry_screen(context_)); }),
            action_row("See how it went", "ui/icon_map", [this] { show_board(); }),
            action_row("Title", "ui/icon_door", [this] { go_to_title(context_); })};
        all.front().look.enabled = std::ssize(present) >= fewest_competitors;
        return all;
    }

    void show_board() {
        if (context_.storage.tournament() != tournament_) return go_to_tournament(context_);
        context_.screens.push(make_tournament_board_screen(context_));
    }

    void draw_conquests(const Ui& ui) const {
        constexpr int pitch = 33;
        const int count = std::min(static_cast<int>(conquests_.size()), most_bouts_to_win);
        Rect row{inside.x, inside.y + 25 + (most_bouts_to_win - count) * pitch / 2, inside.w, pitch - 2};
        if (count == 0)
            ui.text.draw("Everyone else went home.", {row.centre().x, row.y - 4},
                         {.colour = colours::soft, .align = Align::centre});
        for (int index = 0; index < count; ++index, row.y += pitch) {
            const Conquest& conquest = conquests_[index];
            draw_frame(ui, row, Frame::inset);
            draw_icon(ui, HeroLook{conquest.rival.hero}.icon(), {row.x + 16, row.centre().y});
            ui.text.draw_in(fmt::format("Against {}", conquest.rival.name), {row.x + 32, row.y + 3, row.w - 100, 12},
                            {Face::bold});
            ui.text.draw(conquest.occasion, {row.x + 32, row.y + 18}, {.colour = colours::soft});
            ui.text.draw_in(conquest.score, {row.right() - 68, row.y, 60, row.h},
                            {Face::heading, colours::gold, Align::right});
        }
    }

    Context& context_;
    Tournament tournament_;
    Lot champion_;
    std::vector<Conquest> conquests_;
    War triumph_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_champion_screen(Context& context) {
    return std::make_unique<ChampionScreen>(context);
}

} // namespace two_swords
