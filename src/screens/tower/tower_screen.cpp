#include <two_swords/screens/tower_screen.hpp>

#include "climb_figures.hpp"
#include "climb_flow.hpp"
#include "entry_screen.hpp"
#include "fame_screen.hpp"
#include "library/library.hpp"
#include "online/play/leader.hpp"
#include "outside.hpp"
#include "partner_screen.hpp"
#include "title/continue_row.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/progress/expedition.hpp>
#include <two_swords/progress/password.hpp>
#include <two_swords/progress/second_climb.hpp>
#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/question_screen.hpp>
#include <two_swords/ui/rules_plaque.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

std::string standing_of_climb(const Climb& climb) {
    return fmt::format("floor {} with {} and {} points", climb.floor, counted_lives(climb.lives),
                       with_commas(climb.carried.score));
}

class TowerScreen final : public Screen {
public:
    TowerScreen(Context& context, std::vector<TowerEntry> towers, std::string_view first_shown)
        : context_{context}, towers_{std::move(towers)}, climbers_{known_climbers(context.storage)},
          menu_{context,
                {.area = {inside.x + 4, inside.y + 71, inside.w - 8, most_rows * row_height},
                 .rows = [this] { return rows(); },
                 .back = [this] { context_.screens.pop(); }}} {
        if (towers_.empty())
            towers_.push_back({.tower = {.name = "The Tower"}, .error = "There are no floors in levels/tower."});
        for (int index = 0; index < std::ssize(towers_); ++index)
            if (towers_[index].tower.id == first_shown) chosen_ = index;
        take_up_rules();
        choose_climber(climbers_.front());
        if (context.online) take_pair_from(context.online->table());
    }

    std::string_view name() const override { return "tower"; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void enter() override {
        context_.audio.play(Music::tower);
        context_.input.set_solo(Seat::one);
        if (Leader* leader = leader_of(context_); leader && leader->has_climb()) leader->rest(false);
        if (std::exchange(has_climbed_, false)) menu_.set_cursor(0);
    }

    void tick() override {
        ++age_;
        MenuInput input = context_.input.menu();
        input.confirm |= input.pause;
        menu_.tick(input);
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_outside(ui, Hour::night);
        if (const std::optional<Climb> climb = saved())
            draw_ascent(ui, ascent_of(*climb, floors(), climb->floor_in_play()));
        draw_standing(ui, {384, 318}, {gift().id, terms_.partner ? std::optional{terms_.partner->hero} : std::nullopt},
                      "idle_right");
        const int spare = std::max(most_rows - static_cast<int>(rows().size()), 0) * row_height;
        draw_panel(ui, {panel.x, panel.y, panel.w, panel.h - spare},
                   ui.text.shortened(tower().name, inside.w - 50, Face::heading));
        draw_hero(ui);
        menu_.draw(ui);
        const Rect help{inside.x + 2, inside.bottom() - spare - 32, inside.w - 4, 36};
        draw_divider(ui, help.corner() + Point{2, -6}, help.w - 4);
        ui.text.draw_wrapped(entry().playable() ? menu_.current().help : short_error(), help,
                             {Face::plain, entry().playable() ? colours::soft : colours::bad, Align::centre});
        draw_rules_plaque(ui, rules_);
        draw_hint_bar(ui, menu_.hints());
    }

private:
    static constexpr int most_rows = 10;
    static constexpr Rect panel{14, 13, 320, 323};
    static constexpr Rect inside = panel_interior(panel);

    const TowerEntry& entry() const { return towers_[chosen_]; }
    const Tower& tower() const { return entry().tower; }
    int floors() const { return static_cast<int>(tower().floors.size()); }
    std::vector<Climb> all_saved() const { return climbs_of(context_.storage.climbs(), terms_.climber, tower().id); }

    // The one that Continue shows.
    std::optional<Climb> saved() const {
        const std::vector<Climb> all = all_saved();
        return all.empty() ? std::nullopt : std::optional{all[shown_climb_ % all.size()]};
    }

    // Without its folders, which would fill the space.
    std::string short_error() const {
        const std::string& error = entry().error;
        const std::size_t slash = error.find_last_of("/\\", error.find(": "));
        return slash == std::string::npos || error.find(": ") == std::string::npos ? error : error.substr(slash + 1);
    }

    bool has_passwords() const {
        for (int floor = 1; floor <= floors(); ++floor)
            if (password_for(tower(), floor)) return true;
        return false;
    }

    std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        const auto add = [&](MenuRow row, std::string help, bool enabled = true) {
            row.look.enabled = enabled;
            all.push_back(with_help(std::move(row), std::move(help)));
        };
        if (const std::optional<Climb> climb = saved())
            add(continue_row(static_cast<int>(all_saved().size()), shown_climb_,
                             [this, climb] { set_out(*climb, climb); }),
                fmt::format("{} {} on {}.", names_of_climbers(*climb), climb->partner ? "are" : "is",
                            standing_of_climb(*climb)),
                entry().playable());
        add(action_row("New climb", "ui/icon_swords", [this] { begin(1, 0); }),
            fmt::format("{}, from the bottom.{}", counted(floors(), "floor"),
                        tower().author.empty() ? "" : "\nBuilt by " + tower().author + '.'),
            entry().playable());
        if (has_reached_summit(context_.storage.climbs(), tower().id))
            add(second_climb_row(),
                "Harder, with enemies and treasure moved about. The same seed gives the same tower, for a friend to "
                "try.",
                entry().playable());
        add(action_row("Password", "tower_icons/password",
                       [this] { ask_for_password(context_, tower(), [this](int floor) { begin(floor, 0); }); }),
            has_passwords() ? "Begin a new climb on a higher floor." : "This tower is too short to have any.",
            has_passwords());
        add(action_row("Hall of fame", "ui/icon_cup",
                       [this] { context_.screens.push(make_fame_screen_for(context_, tower())); }),
            "The best climbs, by score, experience or time.");
        add(climber_row(), "Each climber has a saved climb of their own. Choose this row to add a name.");
        add(choice_row("Hero", HeroLook{gift().id}.icon(), hero_name(gift().id),
                       [this](int step) { terms_.hero = rules_.heroes.after(terms_.hero, step); }),
            "Who sets out on a new climb.");
        if (!context_.online)
            add(partner_row(), "For a new climb. A friend can also join or leave between floors, and at a save point.");
        add(choice_row("Lives", "tower_icons/life", std::to_string(terms_.lives),
                       [this](int step) { terms_.lives = stepped(terms_.lives - 1, step, most_lives) + 1; }),
            "For a new climb. A fall costs one, and so does the clock running out.");
        add(tick_row("Bonus stages", "ui/icon_fairy", terms_.bonus_stages,
                     [this] { terms_.bonus_stages = !terms_.bonus_stages; }),
            "On a new climb, catch fairies for points between floors.");
        if (towers_.size() > 1)
            add(choice_row("Tower", "ui/icon_tower", tower().name, [this](int step) { change_tower(step); }),
                "Every pack of floors in your levels folder is a tower to climb.");
        return all;
    }

    MenuRow climber_row() {
        MenuRow row = choice_row("Climber", "ui/icon_quill", terms_.climber, [this](int step) {
            const auto place = std::ranges::find(climbers_, terms_.climber) - climbers_.begin();
            keeping_row([&] {
                choose_climber(climbers_[stepped(static_cast<int>(place), step, static_cast<int>(climbers_.size()))]);
            });
        });
        row.choose = [this] {
            ask_for_name(context_, [this](const std::string& name) { keeping_row([&] { choose_climber(name); }); });
        };
        return row;
    }

    MenuRow second_climb_row() {
        MenuRow row =
            choice_row("Second climb", "tower_icons/second", fmt::format("Seed {}", second_seed_),
                       [this](int step) { second_seed_ = stepped(second_seed_ - 1, step, highest_second_seed) + 1; });
        row.choose = [this] {
            ask_for_seed(context_, second_seed_, [this](int seed) { begin(1, second_seed_ = seed); });
        };
        return row;
    }

    MenuRow partner_row() {
        const auto change = [this](int /*step*/) {
            const std::optional<Companion> before = std::exchange(terms_.partner, std::nullopt);
            if (before) return;
            ask_for_partner(context_, {terms_.climber, gift().id, rules_.heroes, {}, [this](const Companion& partner) {
                                           terms_.partner = partner;
                                       }});
        };
        return choice_row("Partner", "tower_icons/pair", terms_.partner ? terms_.partner->name : "Nobody", change);
    }

    void take_pair_from(const Table& table) {
        const Contender& host = table[Participant::one].contender;
        const Contender& guest = table[Participant::two].contender;
        choose_climber(host.name);
        terms_.hero = host.hero;
        terms_.partner = {guest.name, guest.hero};
    }

    // A saved climb goes on with the guest, whoever it was begun with.
    Climb with_guest(const Climb& climb) const {
        Expedition expedition{tower(), climb, context_.tuning};
        if (!climb.partner || climb.partner->name != terms_.partner.value().name)
            expedition.apply(ChangePartner{terms_.partner});
        return expedition.climb();
    }

    // Rows come and go above the cursor.
    void keeping_row(const std::function<void()>& change) {
        const int from_end = static_cast<int>(rows().size()) - menu_.cursor();
        change();
        menu_.set_cursor(static_cast<int>(rows().size()) - from_end);
    }

    void change_tower(int step) {
        keeping_row([&] { chosen_ = stepped(chosen_, step, static_cast<int>(towers_.size())); });
        take_up_rules();
    }

    void take_up_rules() {
        rules_ = rules_of(tower(), *context_.tuning);
        learn_skins(context_.gfx, rules_);
    }

    const Gift& gift() const { return rules_.heroes[terms_.hero]; }

    void choose_climber(const std::string& name) {
        terms_.climber = name;
        if (std::ranges::find(climbers_, name) == climbers_.end()) climbers_.push_back(name);
        if (const std::optional<Climb> climb = saved())
            terms_.hero = climb->loadout.hero;
        else if (const Profile* profile = find_profile(context_.storage.records(), name))
            terms_.hero = profile->hero;
    }

    void begin(int floor, int second_seed) {
        const std::optional<Climb> climb = saved();
        const auto go = [this, floor, second_seed, climb] {
            terms_.second_seed = second_seed;
            terms_.seed = context_.seeds.next();
            terms_.hero = gift().id;
            set_out(begin_climb(tower(), terms_, *context_.tuning, floor), climb);
        };
        if (!climb) return go();
        ask(context_,
            {"Replace the saved climb?",
             fmt::format("{} is on {}. That climb would be lost.", climb->climber, standing_of_climb(*climb)), go});
    }

    void set_out(const Climb& climb, const std::optional<Climb>& replaced) {
        if (replaced) context_.storage.take_up(*replaced);
        shown_climb_ = 0;
        has_climbed_ = true;
        if (Leader* leader = leader_of(context_)) return leader->lead_climb(entry(), with_guest(climb));
        context_.screens.push(go_on_climbing(context_, tower(), climb));
    }

    void draw_hero(const Ui& ui) const {
        const Rect face{inside.x + 4, inside.y + 2, 66, 66};
        draw_frame(ui, face, Frame::button);
        draw_portrait(ui, face.corner() + Point{1, 1}, {gift().id});
        const Rect side{face.right() + 10, face.y + 4, inside.right() - face.right() - 12, 14};
        ui.text.draw_in(hero_title(gift()), side, {Face::heading, colours::sun});
        ui.text.draw_wrapped(gift().words, {side.x, side.y + 22, side.w, 36});
    }

    Context& context_;
    std::vector<TowerEntry> towers_;
    std::vector<std::string> climbers_;
    ClimbTerms terms_;
    Tuning rules_; // Of the tower that is chosen.
    Menu menu_;
    int chosen_ = 0;
    int shown_climb_ = 0;
    int second_seed_ = static_cast<int>(context_.seeds.next() % highest_second_seed) + 1;
    bool has_climbed_ = false;
    Ticks age_ = 0;
};

} // namespace

std::unique_ptr<Screen> make_tower_screen(Context& context) {
    return after_listing_towers(context, [&context](std::vector<TowerEntry> towers) {
        const std::vector<Climb>& slots = context.storage.climbs().slots;
        return std::make_unique<TowerScreen>(context, std::move(towers), slots.empty() ? "" : slots.back().tower);
    });
}

std::unique_ptr<Screen> make_tower_screen_for(Context& context, TowerEntry chosen) {
    return after_listing_towers(context, [&context, chosen = std::move(chosen)](std::vector<TowerEntry> towers) {
        std::erase_if(towers, [&](const TowerEntry& entry) { return entry.tower.id == chosen.tower.id; });
        towers.insert(towers.begin(), chosen);
        return std::make_unique<TowerScreen>(context, std::move(towers), chosen.tower.id);
    });
}

} // namespace two_swords
