#pragma once

#include <two_swords/net/datagram.hpp>
#include <two_swords/net/invitation.hpp>
#include <two_swords/net/shared_round.hpp>

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Several PCs playing together, as one of them sees it: who is there, the messages between them, and the commands of
// the round under way. It knows nothing of screens, wars or levels. A Host and a Guest differ in how they meet.
//
// Each tick: receive(), deal with the letters, advance the round, and send().

namespace two_swords {

constexpr Millis noticeable_silence{750};
constexpr Millis time_to_come_back{60'000};

class Peer;

// A host also gets a Hello from each guest that it has seated.
struct Letter {
    Pc from = Pc::host;
    Message message;
};

class Session {
public:
    virtual ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    virtual void receive() = 0;
    void send();
    // Tells the others, and hangs up.
    void leave();

    Pc me() const { return me_; }
    bool is_host() const { return me_ == Pc::host; }
    const Table& table() const { return table_; }
    // Anybody at another PC is `Recorded`.
    Controllers controllers() const;
    // Nothing for a PC that is not playing.
    std::optional<PcState> state_of(Pc pc) const;
    // To the host, or for the host to its furthest guest. Nothing while there is no line to anybody.
    std::optional<Millis> ping() const;
    Network& network() { return *network_; }

    // To the host, or from it to every guest.
    void tell(const Message& message, std::optional<Pc> except = {});
    void tell_only(Pc pc, const Message& message);
    std::optional<Letter> take_letter();

    void begin_round(int number, const Setup& setup, CommandLogs so_far = {});
    void end_round();
    // It is kept after it is over, for whoever has yet to hear how.
    const std::shared_ptr<SharedRound>& round() const { return round_; }
    void set_holding(bool is_holding) { is_holding_ = is_holding; }
    // Another PC that the round must wait for: it is silent, is holding, or has yet to load the round.
    std::optional<Pc> awaited() const;
    // Whether a checksum of this round has differed from another PC's.
    bool has_mismatch() const;

    // Enough that the furthest PC's commands seldom need more guessing than is allowed.
    Ticks fitting_delay() const { return fitting_delay_; }
    // Of the usual speed. A PC that is ahead goes a little slower, until the clocks are level.
    int pace_percent() const;

protected:
    Session(std::unique_ptr<Network> network, std::string edition);

    Peer* peer_on(LineId line);
    void take_datagram(const Arrival& arrival);
    // Reads what has come from that peer. Throws NetError at anything that it should not have sent.
    std::optional<Message> next_message(Peer& peer, std::size_t most);
    void add_letter(Pc from, Message message);
    void follow_table();

    std::unique_ptr<Network> network_;
    std::string edition_;
    Pc me_ = Pc::host;
    Table table_;
    PerPc<std::unique_ptr<Peer>> peers_;

private:
    Participants heroes_from(Pc peer) const;
    PcState own_state() const;
    void fit_delay();

    std::deque<Letter> letters_;
    std::shared_ptr<SharedRound> round_;
    bool is_holding_ = false;
    Ticks fitting_delay_ = 1;
};

} // namespace two_swords
