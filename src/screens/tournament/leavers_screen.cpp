#include "tournament_flow.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace two_swords {
namespace {

class LeaversScreen final : public Screen {
public:
    explicit LeaversScreen(Context& context)
        : context_{context}, tournament_{context.storage.tournament()},
          menu_{context, {.rows = [this] { return rows(); }, .back = [this] { context_.screens.pop(); }}} {
        const Rect inside = panel_interior(dialog_area(width, height()));
        menu_.set_area({inside.x + 4, inside.y + 2, inside.w - 8, inside.h - 2});
    }

    std::string_view name() const override { return "tournament_leavers"; }
    bool covers() const override { return false; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        menu_.tick(context_.input.menu());
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_dialog(ui, width, height(), "Who has left?");
        menu_.draw(ui);
        draw_hint_bar(ui, menu_.hints());
    }

private:
    static constexpr int width = 260;

    int height() { return 34 + static_cast<int>(rows().size()) * row_height; }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        for (Lot who = 0; who < std::ssize(tournament_.competitors); ++who)
            if (const Competitor& competitor = tournament_.competitors[who]; !tournament_.why_not(Withdraw{who}))
                all.push_back(
                    action_row(competitor.name, HeroLook{competitor.hero}.icon(), [this, who] { ask_of(who); }));
        std::ranges::sort(all, {}, [](const MenuRow& row) { return row.look.label; });
        return all;
    }

    void ask_of(Lot who) {
        const std::string& name = tournament_.competitors[who].name;
        ask(context_, {"Forfeit?",
                       tournament_.terms.style == TournamentStyle::knockout
                           ? fmt::format("{} is out for good, and their next rival goes through.", name)
                           : fmt::format("{} leaves the queue for good. Nobody gets a win for it.", name),
                       [this, who] { withdraw(who); }});
    }

    void withdraw(Lot who) {
        if (context_.storage.tournament() == tournament_) context_.storage.change_tournament(Withdraw{who});
        context_.storage.save();
        context_.screens.pop();
    }

    Context& context_;
    Tournament tournament_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_leavers_screen(Context& context) {
    return std::make_unique<LeaversScreen>(context);
}

} // namespace two_swords
