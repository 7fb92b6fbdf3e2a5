// One player's half of the select screen, as the pages that take turns on it see it.
#pragma once

#include <two_swords/progress/campaign.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/menu.hpp>

namespace two_swords {

struct SelectHalf {
    Context& context;
    Campaign& campaign;
    Participant who;

    const War& war() const { return campaign.war(); }
    const Player& player() const { return war().players[who]; }
    const Player& rival() const { return war().players[opponent_of(who)]; }
    const Tuning& tuning() const { return campaign.tuning(); }
    Gift gift() const { return rules_of(war(), tuning()).heroes[player().hero]; }
    Seat seat() const { return seat_of(who); }
    void sound(Cue cue) const { context.audio.play(cue, seat()); }

    Rect panel() const { return {who == Participant::one ? 2 : 321, 9, 317, 328}; }
    // Below the name and the line of wins, reserve and gems.
    Rect body() const { return {panel().x + 16, panel().y + 39, 284, 278}; }
};

// A page that opens over a player's half, while the other player carries on.
class HalfPage {
public:
    HalfPage() = default;
    virtual ~HalfPage() = default;
    HalfPage(const HalfPage&) = delete;
    HalfPage& operator=(const HalfPage&) = delete;

    // Returns true to keep the event from both players' controls.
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

std::unique_ptr<HalfPage> make_shop_page(const SelectHalf& half);
std::unique_ptr<HalfPage> make_name_page(const SelectHalf& half);

} // namespace two_swords
