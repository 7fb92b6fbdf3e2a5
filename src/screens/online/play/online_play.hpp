#pragma once

#include "cargo.hpp"
#include "mismatches.hpp"
#include "quick/quick_flow.hpp"

#include <two_swords/content/arena_survey.hpp>
#include <two_swords/screens/online.hpp>
#include <two_swords/screens/war_flow.hpp>
#include <two_swords/ui/menu.hpp>

#include <memory>
#include <optional>
#include <vector>

// A session as the screens use it. Every PC runs the same screens on its own copy of the war or the climb. What a
// person does there is applied at once and passed on; at each turn of the game the host tells the whole Situation, and
// the others go where it is. A Leader does the host's part, and a Follower a guest's.

namespace two_swords {

class Leader;

class OnlinePlay {
public:
    virtual ~OnlinePlay() = default;
    OnlinePlay(const OnlinePlay&) = delete;
    OnlinePlay& operator=(const OnlinePlay&) = delete;

    void receive();
    void send();
    virtual void leave();
    bool has_left() const { return has_left_; }

    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    const Table& table() const { return session_->table(); }
    // Null on a guest.
    virtual Leader* leader() { return nullptr; }
    // The host's.
    const std::shared_ptr<const Tuning>& rules() const { return rules_; }
    // Whether there is anything that a missing PC would hold up.
    bool is_under_way() const;
    // For how long the same PC has been waited for.
    Ticks waited() const { return waited_; }
    // For how long one message has been coming in.
    Ticks received_for() const { return received_for_; }

    // The screen that is making this round plays it with the others.
    std::shared_ptr<SharedRound> begin_round(const Setup& setup);
    // A round's screen calls this in every tick that it would play. Otherwise this PC is holding the others up.
    void attend() { is_attended_ = true; }
    bool was_holding() const { return was_holding_; }

    // An action that has been applied here.
    virtual void share(const WarAction& action) = 0;
    // A draw, a rematch, or a hero in the lobby: the host does it, if it may be done.
    virtual void request(const WarAction& action) = 0;

    // Those that may be chosen, which are the host's.
    virtual std::shared_ptr<const ArenaList> arenas() = 0;
    // By the chooser. Null for any.
    virtual void point_at(const SharedEntry& arena, bool is_chosen) = 0;
    SharedEntry pointed_arena();

    // Whether what is being played is the host's own, and so is not to be written here unasked.
    virtual bool is_borrowing() const { return false; }
    // Only while it is.
    virtual void keep_borrowed() {}

protected:
    OnlinePlay(Context& context, std::unique_ptr<Session> session, OnRecorded on_recorded);

    // Letters wait while a level is being packed or read.
    virtual bool can_read() const { return true; }
    virtual void read(Letter letter) = 0;
    virtual void apply(Pc from, const WarDeed& deed) = 0;
    virtual void tick() = 0;
    virtual void on_mismatch() = 0;

    bool is_quick() const { return table().pastime == Pastime::quick_match; }
    void take_up(War war);
    void put_down();
    void note_draw();
    // Each takes the place of every screen, as `situation_` has it.
    void show_war();
    void show_lone_round(Setup setup);

    Context& context_;
    std::unique_ptr<Session> session_;
    std::shared_ptr<const Tuning> rules_;
    std::shared_ptr<const Cargo> cargo_;
    Situation situation_;
    SharedCampaign campaign_;
    SharedSeries series_; // Of a quick match, and then `campaign_` is its.
    ArenaPick pointed_;

private:
    void sort_letter(Letter letter);

    OnRecorded on_recorded_;
    int recorded_round_ = 0;
    Mismatches mismatches_{context_, *session_};
    std::vector<std::pair<Pc, WarDeed>> early_deeds_; // From PCs that have finished the round sooner.
    std::optional<Pc> awaited_;
    Ticks waited_ = 0;
    Ticks received_for_ = 0;
    bool is_attended_ = false;
    bool was_holding_ = false;
    bool has_left_ = false;
};

// For the screens that are the same online and off.

// Null unless this PC is hosting.
Leader* leader_of(const Context& context);
bool is_guest(const Context& context);
bool has_stand_in(const Context& context, Participant who);
const std::shared_ptr<const Tuning>& rules_in_force(const Context& context);
// As this PC has them. Anybody elsewhere is `Recorded`.
Controllers controllers_here(const Context& context, const War& war);
// Applies it, and if it may be done tells any other PCs.
bool act(Context& context, Campaign& campaign, const WarAction& action);
// Where a game that has been won or given up leads: to the title, or to an online game's lobby.
void go_home(Context& context);
std::string name_of_home(const Context& context);

bool is_picked_by(const ArenaPick& pick, const CatalogueEntry& arena);
ArenaPick pick_of(const SharedEntry& arena, bool is_final);

} // namespace two_swords
