#pragma once

#include "online_play.hpp"
#include "ways_in.hpp"

#include <two_swords/content/towers.hpp>

#include <functional>
#include <memory>
#include <optional>

// The host's part in online play: it has the last word on the war or the climb, sends the levels, and brings back a
// guest who has dropped out. `leader.cpp` has what concerns the guests, and `leading.cpp` the course of each game.

namespace two_swords {

class Leader final : public OnlinePlay {
public:
    Leader(Context& context, std::unique_ptr<Host> host, const Invitation& listening,
           std::optional<HostedRound> round = {});

    Leader* leader() override { return this; }
    Host& host() { return static_cast<Host&>(*session_); }
    WaysIn& ways_in() { return ways_in_; }
    void leave() override;

    // Whatever was being played ends, and the guests go to the lobby. Newcomers may join only if it `is_open`.
    void rest(bool is_open);
    bool has_climb() const { return situation_.climb.has_value(); }
    // Of a round that begins by itself.
    int guests_awaited() const;

    // The table must be closed, and have a chair for each hero.
    void lead_war(War war);
    void lead_quick_match();
    void lead_lone_round();
    void lead_climb(const TowerEntry& entry, const Climb& climb);
    // The next round of the war, once that arena has been packed.
    void fight_in(const LevelSource& source);
    // The next round of the quick match, as soon as it can begin.
    void fight_on() { wants_round_ = true; }
    // The host is going to that climb's card, or into its floor.
    void tell_climb(const Climb& climb, bool is_playing);

    void share(const WarAction& action) override;
    void request(const WarAction& action) override;
    std::shared_ptr<const ArenaList> arenas() override;
    void point_at(const SharedEntry& arena, bool is_chosen) override;

private:
    using Packing = std::function<Cargo()>;

    void read(Letter letter) override;
    void apply(Pc from, const WarDeed& deed) override;
    void tick() override;
    void on_mismatch() override;

    void welcome(Pc guest, const Hello& hello);
    void tell_situation_to(Pc guest);
    void take_pick(Pc guest, const ArenaPick& pick);
    void offer_arenas();
    void mind_the_door();
    void mind_the_missing();
    void stand_in_for(Pc guest);

    void announce(Situation situation, bool is_round);
    void announce_war(bool is_round);
    void send_cargo(Packing pack, std::function<void()> then);
    void finish_packing();
    void begin_war_round();
    void call_draw();
    void rematch();
    void go_on_by_itself();

    WaysIn ways_in_;
    HostsRules house_rules_;
    std::optional<HostedRound> lone_round_;
    PerPc<bool> chose_hero_;
    PerPc<int> serials_; // Of the latest Situation that each was sent.
    int last_serial_ = 0;
    int last_round_ = 0;
    std::shared_ptr<const ArenaList> offered_;
    Job<std::shared_ptr<const Cargo>> packing_;
    std::function<void()> when_packed_;
    bool wants_round_ = false;
    std::weak_ptr<const void> dialog_; // It lasts as long as one of this one's questions is showing.
};

} // namespace two_swords
