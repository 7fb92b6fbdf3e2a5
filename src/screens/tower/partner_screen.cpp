#include "partner_screen.hpp"

#include "entry_screen.hpp"
#include "war/select/hero_roster.hpp"

#include <two_swords/saves/storage.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/hints.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/ui/phrases.hpp>

#include <algorithm>
#include <set>

namespace two_swords {
namespace {

class PartnerScreen final : public Screen {
public:
    PartnerScreen(Context& context, PartnerPlan plan)
        : context_{context}, plan_{std::move(plan)}, names_{known_climbers(context.storage)},
          menu_{context,
                {.area = {inside.x + 4, inside.y + 104, inside.w - 8, 4 * row_height},
                 .rows = [this] { return rows(); },
                 .back = [this] { context_.screens.pop(); }}} {
        partner_.hero = plan_.heroes.after(plan_.climbers_hero, 1);
        const Participant usual = plan_.climber == default_name(Participant::two) ? Participant::one : Participant::two;
        std::erase(names_, plan_.climber);
        take_name(plan_.expected ? plan_.expected->name : default_name(usual));
        if (plan_.expected) partner_.hero = plan_.heroes[plan_.expected->hero].id;
    }

    std::string_view name() const override { return "partner"; }
    bool covers() const override { return false; }
    bool handle(const SDL_Event& event) override { return menu_.handle(event); }

    void enter() override { context_.input.invite_friend(); }
    void on_removed() override { context_.input.invite_pad(std::nullopt); }

    void tick() override {
        ++age_;
        menu_.tick(context_.input.menu());
    }

    void draw(float /*blend*/) override {
        const Ui ui{context_.gfx, context_.text, age_};
        draw_dialog(ui, width, height, "Two climbers");
        const Lineup<HeroId> heroes{plan_.climbers_hero, partner_.hero};
        draw_climber(ui, Participant::one, plan_.climber, look_of(Participant::one, heroes));
        draw_climber(ui, Participant::two, partner_.name, look_of(Participant::two, heroes));
        ui.text.draw_wrapped(plan_.heroes[partner_.hero].words, {inside.x, inside.y + 76, inside.w, 24},
                             {.colour = colours::parchment, .align = Align::centre});
        menu_.draw(ui);
        ui.text.draw_wrapped(menu_.current().help, {inside.x, inside.bottom() - 24, inside.w, 24},
                             {Face::plain, colours::soft, Align::centre});
        draw_hint_bar(ui, menu_.hints());
    }

private:
    static constexpr int width = 420;
    static constexpr int height = 240;
    static constexpr Rect inside = panel_interior(dialog_area(width, height));

    std::vector<MenuRow> rows() {
        MenuRow name = choice_row("Name", "ui/icon_quill", partner_.name, [this](int step) {
            const auto place = static_cast<int>(std::ranges::find(names_, partner_.name) - names_.begin());
            take_name(names_[stepped(place, step, static_cast<int>(names_.size()))]);
        });
        name.choose = [this] { ask_for_name(context_, [this](const std::string& typed) { take_name(typed); }); };
        return {with_help(action_row("Climb together", "tower_icons/pair", [this] { join(); }),
                          "You share keys, lives, items and gems, and can help each other up.\nA new pad joins as "
                          "player 2 when a button is pressed."),
                with_help(choice_row("Hero", HeroLook{partner_.hero}.icon(), hero_name(partner_.hero),
                                     [this](int step) { partner_.hero = plan_.heroes.after(partner_.hero, step); }),
                          "Player 2's."),
                with_help(std::move(name), "For the hall of fame. Choose this row to add a name."),
                with_help(action_row("Swap controls", "ui/icon_pad", [this] { context_.input.swap_seats(); }),
                          "Each takes the other's keys or pad.")};
    }

    void take_name(std::string name) {
        if (std::ranges::find(names_, name) == names_.end()) names_.push_back(name);
        partner_.name = std::move(name);
    }

    void join() {
        context_.screens.pop();
        plan_.on_joined(partner_);
    }

    void draw_climber(const Ui& ui, Participant who, const std::string& name, HeroLook look) const {
        const Rect face{inside.x + 4 + static_cast<int>(who) * inside.w / 2, inside.y + 2, 66, 66};
        draw_frame(ui, face, Frame::button);
        draw_portrait(ui, face.corner() + Point{1, 1}, look);
        const Rect side{face.right() + 6, face.y + 2, inside.w / 2 - face.w - 14, 16};
        ui.text.draw_in(name, side, {Face::bold, colour_of(who)});
        const std::array hints{move_hint(context_.input, "Move", seat_of(who)),
                               hint(context_.input, PlayerAction::attack, "Sword", seat_of(who))};
        for (int line = 0; line < std::ssize(hints); ++line) {
            const auto one = std::span{hints}.subspan(line, 1);
            draw_hints(ui, {side.x, side.y + 22 + 19 * line, hints_width(ui.text, one), 16}, one);
        }
    }

    Context& context_;
    PartnerPlan plan_;
    std::vector<std::string> names_;
    Companion partner_;
    Menu menu_;
    Ticks age_ = 0;
};

} // namespace

void ask_for_partner(Context& context, PartnerPlan plan) {
    context.screens.push(std::make_unique<PartnerScreen>(context, std::move(plan)));
}

std::vector<std::string> known_climbers(const Storage& storage) {
    std::vector<std::string> names;
    std::set<std::string> seen;
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) names.push_back(name);
    };
    const Climbs& climbs = storage.climbs();
    std::for_each(climbs.slots.rbegin(), climbs.slots.rend(), [&](const Climb& climb) { add(climb.climber); });
    std::for_each(climbs.hall.rbegin(), climbs.hall.rend(), [&](const Fame& fame) { add(fame.climber); });
    for (const Profile& profile : storage.records().profiles)
        add(profile.name);
    add(default_name(Participant::one));
    return names;
}

} // namespace two_swords
