#include <two_swords/screens/title_screen.hpp>

#include "continue_row.hpp"
#include "exhibition_screen.hpp"
#include "how_to_play_screen.hpp"
#include "online/menus/online_screen.hpp"
#include "options/options_screen.hpp"
#include "quick/quick_flow.hpp"
#include "records_screen.hpp"
#include "tournament/tournament_flow.hpp"
#include "tournament/tournament_words.hpp"
#include "war/arena_screen.hpp"
#include "war/setup_screen.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/online.hpp>
#include <two_swords/screens/replays_screen.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/page.hpp>
#include <two_swords/ui/rules_plaque.hpp>
#include <two_swords/view/title_scene.hpp>

#include <fmt/format.h>

namespace two_swords {
namespace {

std::string standing_of(const War& war, Text& text) {
    if (war.players.size() > 2) {
        std::string words;
        for (Participant who : war.participants())
            words += fmt::format("{}: {}{}", text.shortened(war.players[who].name, 46), score(war, who),
                                 who == war.participants().back() ? ""
                                 : who == Participant::two        ? "\n"
                                                                  : "   ");
        return words;
    }
    const auto line = [&](Participant who) {
        return fmt::format("{}: {}/{}", text.shortened(war.players[who].name, 104), score(war, who), war.terms.goal);
    };
    return line(Participant::one) + '\n' + line(Participant::two);
}

std::unique_ptr<Screen> make_title_options(Context& context) {
    const std::optional<War>& war = context.storage.war();
    return make_options_screen(context, war ? cast_of(*war) : default_cast);
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context)
        : context_{context},
          menu_{context,
                {.rows = [this] { return rows(); }, .back = [this] { point_at_quit(); }, .row_step = row_step}} {}

    std::string_view name() const override { return "title"; }

    void enter() override {
        context_.audio.play(Music::title);
        context_.input.set_solo(std::nullopt);
        wars_ = context_.storage.wars();
        lay_out();
    }

    bool handle(const SDL_Event& event) override {
        if (is_press(event) || event.type == SDL_MOUSEMOTION) idle_ = 0;
        return menu_.handle(event);
    }

    void tick() override {
        ++age_;
        follow_saved_wars();
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause;
        menu_.tick(input);
        idle_ = input.any() ? 0 : (idle_ + 1) % patience;
        if (idle_ == patience - 1)
            if (auto exhibition = make_exhibition_screen(context_)) context_.screens.push(std::move(exhibition));
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_title_scene(ui);
        draw_frame(ui, panel_);
        menu_.draw(ui);
        const Rect help{panel_.x + 12, panel_.bottom() - help_height() - 2, panel_.w - 24, help_height() - 12};
        draw_divider(ui, help.corner() + Point{2, -7}, help.w - 4);
        ui.text.draw_wrapped(menu_.current().help, help, {.colour = colours::soft, .align = Align::centre});
        if (context_.rules_are_changed) draw_rules_plaque(ui, "The rules are changed by your rules.xml");
        draw_hint_bar(ui, menu_.hints(""));
    }

private:
    static constexpr Ticks patience = 20_seconds;
    static constexpr int row_step = 18;

    // With a line more to tell several wars apart.
    int help_height() const { return wars_.size() > 1 ? 48 : 36; }

    template <typename Make>
    MenuRow entry(std::string label, std::string icon, std::string help, Make make_screen) {
        const auto open = [this, make_screen] { context_.screens.push(make_screen(context_)); };
        return with_help(action_row(std::move(label), std::move(icon), open), std::move(help));
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all{entry("Duel", "ui/icon_swords", "Begin a new war, for two to four people and bots.",
                                       [](Context& context) { return make_setup_screen(context); })};
        if (!wars_.empty()) {
            const War& war = wars_[shown_war_ % wars_.size()];
            all.push_back(
                with_help(continue_row(static_cast<int>(wars_.size()), shown_war_, [this, &war] { go_on_with(war); }),
                          (wars_.size() > 1 ? fmt::format("Round {}\n", round_number(war)) : "") +
                              standing_of(war, context_.text)));
        }
        all.push_back(entry("Quick match", "ui/icon_star", "Short rounds in small arenas, with no menus between.",
                            make_quick_lobby_screen));
        all.push_back(entry("Tournament", "ui/icon_crown",
                            tournament_summary(context_.storage.tournament(), context_.text, 140),
                            make_tournament_screen));
        all.push_back(entry("Practice", "ui/icon_target", "Try anything, alone or on a dummy or a bot.",
                            make_practice_arena_screen));
        all.push_back(
            entry("Tower", "ui/icon_tower", "Climb alone or with a friend, and learn the duel.", make_tower_screen));
        if (context_.network)
            all.push_back(
                entry("Online", "ui/icon_online", "Host friends who are elsewhere, or join them.", make_online_screen));
        all.push_back(
            entry("Replays", "ui/icon_hourglass", "Watch a round again, or step into it.", make_replays_screen));
        all.push_back(entry("Editor", "ui/icon_hammer", "Make an arena or a tower of your own.", context_.make_editor));
        all.push_back(
            entry("Records", "ui/icon_cup", "Wins, losses and bests, and who has beaten whom.", make_records_screen));
        all.push_back(
            entry("How to play", "ui/icon_book", "Four buttons and a chain of fairies.", make_how_to_play_screen));
        all.push_back(entry("Options", "ui/icon_cog", "Picture, sound and controls.", make_title_options));
        if (context_.page)
            all.push_back(with_help(action_row("Add a file", "editor/open", [this] { context_.page->pick_files(); }),
                                    "A level, a pack or a replay. Or drop it on the game."));
        else
            all.push_back(with_help(action_row("Quit", "ui/icon_door", [this] { context_.screens.clear(); }),
                                    "Put the swords away."));
        return all;
    }

    void lay_out() {
        const int height = static_cast<int>(rows().size()) * row_step;
        panel_ = {460, 0, 170, height + help_height() + 2 * panel_margin + 4};
        panel_.y = hint_bar_area.y - 8 - panel_.h;
        menu_.set_area({panel_.x + 14, panel_.y + 14, panel_.w - 28, height});
    }

    // Another window may save a war or win one. The cursor stays on its row as Continue comes and goes above it.
    void follow_saved_wars() {
        const std::vector<War>& saved = context_.storage.wars();
        if (saved == wars_) return;
        const int added = (saved.empty() ? 0 : 1) - (wars_.empty() ? 0 : 1);
        const int row = menu_.cursor();
        wars_ = saved;
        lay_out();
        menu_.set_cursor(row == 0 ? 0 : row + added);
    }

    void go_on_with(const War& war) {
        context_.storage.take_up(war);
        go_to_war(context_, war);
    }

    void point_at_quit() {
        if (!context_.page) menu_.set_cursor(static_cast<int>(rows().size()) - 1);
    }

    Context& context_;
    std::vector<War> wars_;
    int shown_war_ = 0;
    Menu menu_;
    Rect panel_;
    Ticks age_ = 0;
    Ticks idle_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

void go_to_title(Context& context) {
    leave_online(context);
    context.screens.replace_all(make_title_screen(context));
}

} // namespace two_swords
