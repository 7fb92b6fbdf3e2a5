#include "setup_screen.hpp"

#include "library/library.hpp"
#include "party.hpp"

#include <two_swords/progress/quick_match.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/button_cards.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/ui/rules_plaque.hpp>
#include <two_swords/view/title_scene.hpp>
#include <two_swords/world/mod.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect terms_panel{50, 20, 290, 308};
constexpr int terms_row_step = 19;
constexpr Rect terms_rows{terms_panel.x + 16, terms_panel.y + 23, terms_panel.w - 32, 12 * terms_row_step};
constexpr Rect goal_card{348, 20, 242, 112};

// Two have room for their buttons too.
constexpr Rect seat_card(Participant who, int heroes) {
    const int pitch = heroes == 2 ? 98 : 49;
    return {goal_card.x, 136 + pitch * static_cast<int>(who), goal_card.w, pitch - 4};
}

std::string goal_words(const Terms& terms) {
    if (terms.contest == Contest::fairies) return counted_fairies(terms.goal);
    return terms.goal == 1 ? "One round" : counted(terms.goal, "win");
}

std::string handicap_words(int hearts) {
    if (hearts == 0) return "None";
    return (hearts > 0 ? "+" : "−") + counted(std::abs(hearts), "heart");
}

int goal_rank(const Terms& terms) {
    const auto goals = goals_of(terms.contest);
    return static_cast<int>(std::find(goals.begin(), goals.end(), terms.goal) - goals.begin());
}

// The quick match's variant is left to it: fairies given afresh each round would be banked here. One that only concerns
// partners waits until there are some.
std::vector<Variant> variants_on_offer(const Tuning& tuning, bool has_teams) {
    const auto is_for_partners = [](const Override& change) { return change.name == "partners_hurt"; };
    std::vector<Variant> variants = tuning.variants;
    std::erase_if(variants, [&](const Variant& variant) {
        return variant.id == quick_variant ||
               (!has_teams && variant.changes.size() == 1 && is_for_partners(variant.changes.front()));
    });
    return variants;
}

// Those that change the rules, each once.
std::vector<std::shared_ptr<const Mod>> mods_among(const ArenaList& list) {
    std::vector<std::shared_ptr<const Mod>> mods;
    std::set<std::string_view> seen;
    for (const SharedEntry& arena : list.arenas)
        if (arena->playable() && arena->mod && arena->mod->changes_rules() && seen.insert(arena->mod->source.id).second)
            mods.push_back(arena->mod);
    return mods;
}

class SetupScreen final : public Screen {
public:
    SetupScreen(Context& context, const Terms& terms, const Contenders& contenders)
        : context_{context}, terms_{terms}, party_{context, contenders, terms.handicap},
          menu_{context,
                {.area = terms_rows,
                 .rows = [this] { return rows(); },
                 .back = [this] { context_.screens.pop(); },
                 .row_step = terms_row_step}} {
        library_of(context).arenas.refresh();
    }

    std::string_view name() const override { return "setup"; }
    void enter() override { party_.enter(); }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void tick() override {
        ++age_;
        follow_mods();
        const MenuInput input = party_.tick();
        if (input.pause)
            begin();
        else
            menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        const Rect inside = draw_panel(ui, terms_panel, "A new war");
        const int first_variant = party_.is_fixed() ? 3 : 4 + std::min(party_.size() + 1, most_participants);
        for (int row :
             {1, 3, first_variant, first_variant + (mods_.empty() ? 0 : 1) + static_cast<int>(variants().size())}) {
            const int y = menu_.row_area(row).y - 1;
            if (y > terms_rows.y && y < terms_rows.bottom() - 2)
                ui.gfx.fill({inside.x + 8, y, inside.w - 16, 1}, colours::dusk);
        }
        const Rect help{inside.x + 4, inside.bottom() - 40, inside.w - 8, 37};
        draw_frame(ui, help, Frame::parchment);
        ui.text.draw_wrapped(menu_.current().help, {help.x + 10, help.y + 9, help.w - 20, 22},
                             {.colour = colours::sepia, .edge = TextEdge::none});
        menu_.draw(ui); // After the help, whose frame would cover its arrow for more rows.
        draw_goal(ui);
        const War war = agreed_war(1);
        for (Participant who : war.participants())
            draw_seat(ui, war, who);
        if (party_.size() == 3 && !party_.is_fixed()) draw_vacancy(ui, seat_card(Participant::four, 3));
        draw_hint_bar(ui, party_.hints(menu_.hints()));
    }

private:
    std::vector<Variant> variants() const { return variants_on_offer(rules_, party_.has_teams()); }

    // The levels are read in the background, and one may be dropped on the window at any time.
    void follow_mods() {
        ArenaIndex& arenas = library_of(context_).arenas;
        arenas.tick();
        if (std::exchange(listed_, arenas.list()) == arenas.list()) return;
        mods_ = mods_among(*listed_);
        choose_mod(mod_number());
    }

    // From 1, or 0 for none.
    int mod_number() const {
        const auto is_chosen = [this](const auto& mod) { return terms_.mod && mod->source.id == terms_.mod->id; };
        const auto chosen = std::ranges::find_if(mods_, is_chosen);
        return chosen == mods_.end() ? 0 : static_cast<int>(chosen - mods_.begin()) + 1;
    }

    void choose_mod(int number) {
        const std::shared_ptr<const Mod> mod = number == 0 ? nullptr : mods_[number - 1];
        terms_.mod = mod ? std::optional{mod->source} : std::nullopt;
        rules_ = with_mod(*context_.tuning, mod);
        std::erase_if(terms_.variants, [this](const std::string& id) {
            return std::ranges::count(rules_.variants, id, &Variant::id) == 0;
        });
    }

    MenuRow mod_row() {
        const auto change = [this](int step) {
            choose_mod(stepped(mod_number(), step, static_cast<int>(mods_.size()) + 1));
        };
        return with_help(
            choice_row("Mod", std::string{changed_rules_icon}, terms_.mod ? terms_.mod->name : "None", change),
            terms_.mod ? "Its rules, heroes and variants hold in every arena of this war."
                       : "Fight the whole war by the rules of one of your levels, with its heroes and variants.");
    }

    std::vector<MenuRow> rows() {
        const bool fairies = terms_.contest == Contest::fairies;
        std::vector<MenuRow> all{
            with_help(action_row("Begin", "ui/icon_swords", [this] { begin(); }),
                      "On to the heroes. The war is saved after every round, so it can be finished another day."),
            with_help(
                choice_row("Won by", fairies ? "ui/icon_fairy" : "ui/icon_crown", fairies ? "Fairies" : "Wins",
                           [this](int step) { change_contest(step); }),
                fairies
                    ? "Each round's chain is banked. The first to bank enough takes the war, whoever won the rounds."
                    : "Only the last one standing counts. Fairies are for the fight alone."),
            with_help(choice_row("Goal", "ui/icon_flag", goal_words(terms_), [this](int step) { change_goal(step); }),
                      "How long the war lasts: from a few minutes to a few evenings.")};
        if (!party_.is_fixed()) {
            party_.add_seat_rows(all, Participant::one);
            all.push_back(party_.arranging_row());
        }
        if (!mods_.empty()) all.push_back(mod_row());
        for (const Variant& variant : variants())
            all.push_back(with_help(tick_row(variant.name, fmt::format("ui/icon_{}", name_of(variant.icon)),
                                             terms_.variants.contains(variant.id),
                                             [this, id = variant.id] { toggle_variant(id); }),
                                    variant.help));
        for (Participant who : party_.participants())
            all.push_back(
                with_help(choice_row(fmt::format("P{} handicap", number_of(who)), std::string{emblem_of(who)},
                                     handicap_words(party_.handicaps[who]),
                                     [this, who](int step) { change_handicap(who, step); }),
                          fmt::format("More or fewer hearts for {}, to even out a match.", default_name(who))));
        return all;
    }

    War agreed_war(std::uint64_t seed) const {
        const Contenders contenders = party_.named();
        Terms terms = terms_;
        terms.handicap = party_.handicaps;
        terms.teams = teams_of(contenders);
        War war = make_war(terms, rules_, seed, contenders.size());
        for (Participant who : war.participants()) {
            war.players[who].name = contenders[who].name;
            war.players[who].bot = contenders[who].bot;
            if (party_.is_fixed()) war.players[who].hero = contenders[who].hero;
        }
        return war;
    }

    void change_contest(int step) {
        last_goals_[terms_.contest] = terms_.goal;
        terms_.contest = stepped(terms_.contest, step);
        terms_.goal = last_goals_[terms_.contest];
    }

    void change_goal(int step) {
        const auto goals = goals_of(terms_.contest);
        terms_.goal = goals[stepped(goal_rank(terms_), step, static_cast<int>(goals.size()))];
    }

    void toggle_variant(const std::string& id) {
        if (terms_.variants.erase(id) == 0) terms_.variants.insert(id);
    }

    void change_handicap(Participant who, int step) {
        party_.handicaps[who] = std::clamp(party_.handicaps[who] + step, -largest_handicap, largest_handicap);
    }

    void begin() {
        if (!party_.check_devices()) return;
        const auto start = [this] { go_to_war(context_, agreed_war(context_.seeds.next())); };
        const std::optional<War>& saved = context_.storage.war();
        if (!saved) return start();
        std::vector<std::string> names;
        for (const Player& player : saved->players)
            names.push_back(context_.text.shortened(player.name, 240 / saved->players.size()));
        ask(context_,
            {"Replace the saved war?",
             fmt::format("{} have an unfinished war, in round {}. It is lost when this one's first round starts.",
                         listed(names), round_number(*saved)),
             start});
    }

    // The prize, with more of what wins it the longer the war.
    void draw_goal(const Ui& ui) const {
        draw_frame(ui, goal_card, Frame::small);
        const Rect picture{goal_card.x + 4, goal_card.y + 4, goal_card.w - 8, 80};
        for (const char* layer : {"scenes/sky", "scenes/land"})
            ui.gfx.draw_part(ui.gfx.sprite(layer), 0, {40, 176, picture.w, picture.h}, picture);
        const Point centre{picture.right() - 58, picture.centre().y - 2};
        draw_turning_triad(ui.gfx, centre, 30, ui.age);
        const int tokens = terms_.contest == Contest::fairies ? 2 * (goal_rank(terms_) + 1)
                                                              : std::min(terms_.goal, goal_rank(terms_) + 4);
        for (int i = 0; i < tokens; ++i)
            draw_icon({ui.gfx, ui.text, ui.age + 5 * i},
                      terms_.contest == Contest::fairies ? "fairies/stray" : "ui/icon_crown",
                      {picture.x + 100 - i / 2 * 20 + i % 2 * 10, picture.bottom() - 26 + i % 2 * 15});
        ui.text.draw_in(goal_in_words(agreed_war(1)), {goal_card.x, picture.bottom(), goal_card.w, 27},
                        {Face::heading, colours::gold, Align::centre});
    }

    void draw_seat(const Ui& ui, const War& war, Participant who) const {
        const Rect card = seat_card(who, party_.size());
        draw_frame(ui, card, Frame::small, who);
        draw_labelled(ui, emblem_of(who), ui.text.shortened(war.players[who].name, 96, Face::heading),
                      card.corner() + Point{9, party_.size() == 2 ? 11 : 8}, {Face::heading, colour_of(who)});
        for (int heart = 0; heart < starting_hearts(war, who, rules_); ++heart)
            ui.gfx.draw(ui.gfx.sprite("items/hud_heart"),
                        {card.right() - 14 - heart * 10, card.y + (party_.size() == 2 ? 16 : 13)}, health_per_heart);
        if (party_.size() > 2) {
            draw_device_line(ui, context_.input, party_, who, {card.x + 9, card.y + 25, card.w - 76, 12});
            return draw_team_label(ui, party_, who, {card.right() - 8, card.y + 28}, Align::right);
        }
        if (war.players[who].bot) return draw_icon(ui, "ui/icon_bot", card.centre() + Point{0, 12}, {.scale = 3});

        draw_device_line(ui, context_.input, party_, who, {card.x + 9, card.y + 30, card.w - 18, 12});
        if (!party_.is_here(who)) return;
        const Rect well{card.x + 7, card.bottom() - 47, card.w - 14, button_lines_height + 4};
        draw_frame(ui, well, Frame::inset);
        draw_button_lines(ui, well, button_lines(ui.text, context_.input, seat_of(who), well.w - 4));
    }

    Context& context_;
    Terms terms_;
    Tuning rules_ = *context_.tuning; // With the chosen mod.
    std::shared_ptr<const ArenaList> listed_;
    std::vector<std::shared_ptr<const Mod>> mods_;
    Party party_;
    EnumArray<Contest, int> last_goals_{{{Contest::fairies, Terms{}.goal}, {Contest::wins, 5}}};
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_setup_screen(Context& context, const Terms& terms, const Contenders& contenders) {
    return std::make_unique<SetupScreen>(context, terms, contenders);
}

} // namespace two_swords
