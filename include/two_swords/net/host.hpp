#pragma once

#include <two_swords/net/session.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>

// The PC that the others join. It decides who sits where, and passes each guest's commands on to the rest.

namespace two_swords {

class Doorway;
struct Caller;

struct HostPlan {
    Address address; // With no host, every one that this PC has.
    std::string code;
    std::string edition;
    Table table; // With the host's own people and bots.
    int most_guests = static_cast<int>(count_of<Pc>) - 1;
    // Nothing if the rules have no hero of that name. If empty, any applicant has the usual one of their place.
    std::function<std::optional<HeroId>(std::string_view name)> find_hero;
    bool is_attended = false; // Somebody can say yes to a caller with no code, so it may be found by a search.
};

// Somebody with no code, who is waiting for a yes or a no.
struct Knock {
    LineId line = 0;
    std::string name;
    std::string host;
};

class Host final : public Session {
public:
    // Throws NetError if it cannot listen there.
    Host(std::unique_ptr<Network> network, HostPlan plan);
    ~Host() override;

    void receive() override;

    // The guests are told.
    void set_table(Table table);
    std::optional<Knock> knock() const;
    void answer(const Knock& knock, bool may_enter);

    // A guest who has left a game that is under way, or has been silent for too long, and who has no stand-in.
    std::optional<Pc> missing() const;
    // Bots play that guest's heroes until it is back.
    void stand_in_for(Pc guest);
    // With its chairs.
    void send_away(Pc guest);

private:
    void take(const Arrival& arrival);
    void read_from(Peer& peer);
    bool may_say(Pc guest, const Message& message) const;
    void lose_line(Peer& peer);
    void judge_callers();
    void admit(Caller caller);
    std::optional<Pc> place_kept_for(const Hello& hello) const;
    std::variant<Pc, DenialCause> seat_newcomer(const Hello& hello);
    void deny(LineId line, DenialCause cause);

    HostPlan plan_;
    std::unique_ptr<Doorway> doorway_;
    std::uint32_t mark_; // By which a search tells it from another host of the same name.
};

// No two chairs have one name, a name that is only a number follows its place, and a bot is named after its skill.
void settle_names(Table& table);

} // namespace two_swords
