#include "lobby_screen.hpp"

#include "lobby_cards.hpp"
#include "online/play/leader.hpp"
#include "online_screen.hpp"
#include "seating_plans.hpp"
#include "war/select/hero_roster.hpp"
#include "war/setup_screen.hpp"

#include <two_swords/gfx/colours.hpp>
#include <two_swords/input/input.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/screens/tower_screen.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/ui/rules_plaque.hpp>
#include <two_swords/view/hero_look.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Rect gathering_panel{6, 12, 278, 320};
constexpr Rect gathering_rows{gathering_panel.x + 16, gathering_panel.y + 24, gathering_panel.w - 30, 12 * row_height};

constexpr EnumArray<Pastime, std::string_view> pastime_names{{{Pastime::quick_match, "Quick match"},
                                                              {Pastime::war, "A new war"},
                                                              {Pastime::saved_war, "The saved war"},
                                                              {Pastime::tower, "The Tower"},
                                                              {Pastime::one_round, "One round"}}};

class LobbyScreen final : public Screen {
public:
    explicit LobbyScreen(Context& context)
        : context_{context}, online_{context.online}, leader_{online_->leader()},
          menu_{context, {.area = gathering_rows, .rows = [this] { return rows(); }, .back = [this] { leave(); }}} {}

    std::string_view name() const override { return lobby_name; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void enter() override {
        context_.audio.play(Music::select);
        company_ = {};
        if (leader_ && !online_->has_left()) leader_->rest(true);
    }

    void tick() override {
        ++age_;
        const Seats here = seats_among(online_->session().controllers());
        if (std::exchange(company_, here) != here) {
            context_.input.set_company(here);
            picked_ = {};
        }
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause && menu_.cursor() == 0;
        menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_backdrop(ui);
        const Rect inside = draw_panel(ui, gathering_panel, leader_ ? "You are hosting" : "You have joined");
        const Rect help{inside.x + 2, inside.bottom() - 66, inside.w - 4, 64};
        draw_frame(ui, help, Frame::parchment);
        ui.text.draw_wrapped(menu_.current().help, help.grown(-8), {.colour = colours::sepia, .edge = TextEdge::none});
        menu_.draw(ui);
        if (leader_)
            draw_invitation(ui, leader_->ways_in().invitation(), leader_->ways_in().reach());
        else
            draw_lobby_news(ui, std::string{pastime_names[table().pastime]}, news());
        const int awaited = leader_ ? leader_->guests_awaited() : 0;
        draw_chairs(ui, context_.input, online_->session(), shown_table(), *online_->rules(),
                    table().pastime == Pastime::one_round ? awaited : most_participants);
        draw_hint_bar(ui, menu_.hints("Leave"));
    }

private:
    const Table& table() const { return online_->table(); }

    // A guest sees their choice of hero without waiting for the host.
    Table shown_table() const {
        Table shown = table();
        for (Participant who : shown.participants())
            shown.chairs[index_of(who)].contender.hero = picked_[who].value_or(shown[who].contender.hero);
        return shown;
    }

    std::string news() const {
        const std::string host = table().name_at(Pc::host);
        const std::string rules = online_->rules()->changed_by.empty() ? "" : "\nThey have changed the rules.";
        return (table().is_open ? fmt::format("{} chooses the game, and starts it.", host)
                                : fmt::format("{} is getting it ready.", host)) +
               rules;
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        if (leader_) add_hosts_rows(all);
        const Participants people = people_among(online_->session().controllers());
        for (Participant who : table().participants())
            if (people.has(who) && table().pastime != Pastime::one_round)
                all.push_back(hero_row(who, people.size() > 1));
        if (leader_ && table().pastime != Pastime::one_round) add_bot_rows(all);
        all.push_back(input_delay_row(context_));
        for (Pc pc : every<Pc>())
            if (leader_ && table().is_open && pc != Pc::host && !table().played_at(pc).empty())
                all.push_back(dismissal_row(pc));
        if (online_->is_borrowing())
            all.push_back(with_help(action_row("Keep what was sent", "editor/pack",
                                               [this] {
                                                   online_->keep_borrowed();
                                                   menu_.set_cursor(0);
                                               }),
                                    "The host's latest level and rules are only in memory. This saves them here."));
        all.push_back(with_help(action_row("Leave", "ui/icon_door", [this] { leave(); }),
                                leader_ ? "Stop hosting. Your guests go too." : "Back to the title."));
        return all;
    }

    void add_hosts_rows(std::vector<MenuRow>& all) {
        all.push_back(
            with_help(action_row("Start", "ui/icon_swords", [this] { start(); }),
                      obstacle().value_or("Everyone who is here plays. Nobody new can join until it is over.")));
        all.back().look.enabled = !obstacle() && table().is_open;
        if (table().pastime != Pastime::one_round) all.push_back(pastime_row());

        WaysIn& ways = leader_->ways_in();
        all.push_back(with_help(action_row("Copy the invitation", "ui/icon_quill", [this] { copy_invitation(); }),
                                "Send it to a friend, who chooses Online and pastes it."));
        if (ways.has_choice())
            all.push_back(with_help(
                choice_row("Address", "ui/icon_map", ways.reach(), [&ways](int step) { ways.show_next(step); }),
                "Home network is for friends under your roof. The others are for friends further off."));
        if (ways.can_ask_router()) all.push_back(router_row(ways));
    }

    static MenuRow router_row(WaysIn& ways) {
        const auto toggle = [&ways] { ways.is_port_open() ? ways.close_port() : ways.ask_router(); };
        MenuRow row = tick_row(ways.is_asking_router() ? "Asking the router…" : "Open the router's port",
                               "ui/icon_online", ways.is_port_open(), toggle);
        row.look.enabled = !ways.is_asking_router();
        if (!ways.router_trouble().empty()) return with_help(row, ways.router_trouble());
        return with_help(row, ways.is_port_open()
                                  ? "The invitation now works over the internet. The port closes when you leave."
                                  : "For friends over the internet. It asks your router to pass them on to this PC.");
    }

    MenuRow dismissal_row(Pc guest) {
        const std::string label = fmt::format("Send {} away", context_.text.shortened(table().name_at(guest), 140));
        const auto confirm = [this, guest, label] {
            ask(context_, {label + '?', "Their seat is freed.", [this, guest] {
                               leader_->host().send_away(guest);
                               menu_.set_cursor(0);
                           }});
        };
        return with_help(action_row(label, "ui/icon_person", confirm),
                         "They still have the code. To change it, leave and host again.");
    }

    MenuRow pastime_row() {
        const auto change = [this](int step) {
            Table changed = table();
            do
                changed.pastime = stepped(changed.pastime, step);
            while (changed.pastime == Pastime::one_round || (changed.pastime == Pastime::saved_war && !saved_war()));
            const bool has_no_room = changed.pastime == Pastime::tower || changed.pastime == Pastime::saved_war;
            leader_->host().set_table(has_no_room ? with_bots(changed, 0, skill_) : changed);
        };
        return with_help(choice_row("Game", "ui/icon_flag", std::string{pastime_names[table().pastime]}, change),
                         pastime_help());
    }

    const std::optional<War>& saved_war() const { return context_.storage.war(); }

    std::string pastime_help() const {
        if (table().pastime == Pastime::quick_match) return "Short rounds in small arenas, with no menus between.";
        if (table().pastime == Pastime::tower)
            return "Climb as a pair. You choose the climb next, and it is saved here.";
        if (table().pastime != Pastime::saved_war || !saved_war())
            return "With a shop between rounds. You set its terms next, and it is saved here after every round.";
        std::vector<std::string> names;
        for (const Player& player : saved_war()->players)
            names.push_back(player.name);
        return fmt::format("{}, in round {}. Each takes the place that has their name.", listed(names),
                           round_number(*saved_war()));
    }

    MenuRow hero_row(Participant who, bool is_one_of_several) {
        const HeroId hero = shown_table()[who].contender.hero;
        const Heroes& heroes = online_->rules()->heroes;
        const auto change = [this, who, hero, &heroes](int step) {
            if (!leader_) picked_[who] = heroes.after(hero, step);
            online_->request(PickHero{who, heroes.after(hero, step)});
        };
        MenuRow row = choice_row(is_one_of_several ? fmt::format("P{} hero", number_of(who)) : "Your hero",
                                 HeroLook{hero}.icon(), hero_name(heroes[hero].id), change);
        row.look.enabled = table().is_open;
        return with_help(row, heroes[hero].words);
    }

    void add_bot_rows(std::vector<MenuRow>& all) {
        if (table().pastime == Pastime::tower || table().pastime == Pastime::saved_war) return;
        const int bots = hosts_bots(table());
        const auto seat_bots = [this](int count) { leader_->host().set_table(with_bots(table(), count, skill_)); };
        all.push_back(
            with_help(choice_row("Bots", "ui/icon_bot", bots == 0 ? "None" : std::to_string(bots),
                                 [=, this](int step) { seat_bots(stepped(bots, step, room_for_bots(table()) + 1)); }),
                      "They play at your PC, and give up their seats to people."));
        if (bots > 0)
            all.push_back(with_help(choice_row("Skill", "ui/icon_star", capitalised(name_of(skill_)),
                                               [=, this](int step) {
                                                   skill_ = stepped(skill_, step);
                                                   seat_bots(bots);
                                               }),
                                    "Of all the bots."));
        if (table().chairs.size() < 3) return;
        const Teams teams = teams_of(contenders_at(table()));
        all.push_back(with_help(
            choice_row("Teams", "ui/icon_shield",
                       teams == each_alone ? "All alone" : teams_in_words(teams, contenders_at(table()).size()),
                       [this](int step) { leader_->host().set_table(with_next_teams(table(), step)); }),
            "The last team standing wins. Partners pass through each other, and share their score."));
    }

    std::optional<std::string> obstacle() const {
        if (const int awaited = leader_->guests_awaited(); awaited > 0)
            return fmt::format("Waiting for {}.", counted(awaited, "more guest"));
        return obstacle_at(table(), saved_war());
    }

    void copy_invitation() {
        const bool is_copied = SDL_SetClipboardText(invitation_in_words(leader_->ways_in().invitation()).c_str()) == 0;
        context_.notices.post(is_copied ? "The invitation is copied" : "There is no clipboard. Read it out instead.",
                              "ui/icon_quill");
    }

    void start() {
        if (table().pastime == Pastime::one_round) return leader_->lead_lone_round();
        Table closed = table().pastime == Pastime::saved_war ? seated_for(*saved_war(), table()) : table();
        closed.is_open = false;
        leader_->host().set_table(closed);
        if (closed.pastime == Pastime::quick_match) leader_->lead_quick_match();
        if (closed.pastime == Pastime::saved_war) leader_->lead_war(*saved_war());
        if (closed.pastime == Pastime::war)
            context_.screens.push(make_setup_screen(context_, {}, contenders_at(closed)));
        if (closed.pastime == Pastime::tower) context_.screens.push(make_tower_screen(context_));
    }

    void leave() {
        if (leader_ && table().played_at(Pc::host).size() == std::ssize(table().chairs)) return go_to_title(context_);
        ask(context_, {leader_ ? "Stop hosting?" : "Leave the game?",
                       leader_ ? "Your guests will be sent home." : "You can join again with the same invitation.",
                       [this] { go_to_title(context_); }});
    }

    Context& context_;
    std::shared_ptr<OnlinePlay> online_;
    Leader* leader_;
    Menu menu_;
    PerParticipant<std::optional<HeroId>> picked_;
    Skill skill_ = Skill::normal;
    Seats company_;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_lobby_screen(Context& context) {
    return std::make_unique<LobbyScreen>(context);
}

} // namespace two_swords
