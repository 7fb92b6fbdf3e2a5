// One player's part of the select screen, a half in a duel and else a quarter, as the pages that take turns on it see
// it.
#pragma once

#include "online/play/online_play.hpp"

#include <two_swords/progress/campaign.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>
#include <two_swords/view/hero_look.hpp>

namespace two_swords {

constexpr Rect booth_panel(Participant who, bool is_small) {
    const int place = static_cast<int>(who);
    return {place % 2 == 0 ? 2 : 321, is_small ? 7 + place / 2 * 180 : 9, 317, is_small ? 173 : 328};
}

struct Booth {
    Context& context;
    Campaign& campaign;
    Participant who;

    const War& war() const { return campaign.war(); }
    const Player& player() const { return war().players[who]; }
    const Tuning& tuning() const { return campaign.tuning(); }
    Gift gift() const { return rules_of(war(), tuning()).heroes[player().hero]; }
    // Whether a person at this PC works it.
    bool is_worked_here() const { return seat_in(controllers_here(context, war())[who]).has_value(); }
    bool act(const WarAction& action) const { return two_swords::act(context, campaign, action); }
    Seat seat() const { return seat_of(who); }
    void sound(Cue cue) const { context.audio.play(cue, seat()); }

    // How they would look as that hero.
    HeroLook look_as(HeroId hero) const {
        Lineup<HeroId> heroes = heroes_of(war().players);
        heroes[who] = hero;
        return look_of(who, heroes);
    }

    bool is_small() const { return war().players.size() > 2; }
    Rect panel() const { return booth_panel(who, is_small()); }
    // Below the name and the line of wins, reserve and gems. A small booth has its own hints beneath.
    Rect body() const { return {panel().x + 16, panel().y + (is_small() ? 34 : 39), 284, is_small() ? 113 : 278}; }
};

// A page that opens over a player's booth, while the others carry on.
class BoothPage {
public:
    BoothPage() = default;
    virtual ~BoothPage() = default;
    BoothPage(const BoothPage&) = delete;
    BoothPage& operator=(const BoothPage&) = delete;

    // Returns true to keep the event from the players' controls.
    virtual bool handle(const SDL_Event& /*event*/) { return false; }
    virtual void point(const Pointing& pointing) = 0;
    virtual void tick(const MenuInput& input) = 0;
    virtual void draw(const Ui& ui) const = 0;
    virtual std::vector<Hint> hints() const = 0;

    bool closed() const { return closed_; }

protected:
    void close() { closed_ = true; }

private:
    bool closed_ = false;
};

std::unique_ptr<BoothPage> make_shop_page(const Booth& booth);
std::unique_ptr<BoothPage> make_name_page(const Booth& booth);

} // namespace two_swords
