#include <two_swords/net/session.hpp>

#include "peer.hpp"

#include <algorithm>
#include <utility>

namespace two_swords {
namespace {

constexpr Skill stand_in_skill = Skill::normal;
constexpr std::size_t most_letters_waiting = 2000;

// Rounded up.
Ticks ticks_in(Millis time) {
    return static_cast<Ticks>((time.count() * ticks_per_second + 999) / 1000);
}

// A short way needs one tick, which takes the edge off corrections and cannot be felt. A longer one gets a second. Only
// when more than most_guessed ticks might then be needed, with two to spare for loss, does the delay grow further.
Ticks delay_for(Millis there_and_back) {
    const Ticks one_way = ticks_in(there_and_back / 2);
    return std::clamp(one_way + 2 - most_guessed, one_way > 4 ? 2 : 1, longest_input_delay);
}

} // namespace

Session::Session(std::unique_ptr<Network> network, std::string edition)
    : network_{std::move(network)}, edition_{std::move(edition)} {}

Session::~Session() = default;

void Session::send() {
    fit_delay();
    PerPc<std::optional<PcState>> states;
    for (Pc pc : every<Pc>())
        if (is_host() || pc == me_) states[pc] = state_of(pc);

    for (const auto& peer : peers_) {
        std::optional<Datagram> datagram =
            peer ? peer->begin_datagram(network_->now(), round_ != nullptr) : std::nullopt;
        if (!datagram) continue;
        datagram->states = states;
        if (round_) {
            datagram->round = round_->number();
            peer->exchange.fill(*datagram, heroes_from(peer->pc), round_->rollback());
            peer->exchange.compare(round_->rollback());
            if (const auto checkpoint = peer->exchange.next_to_send(round_->rollback()))
                tell_only(peer->pc, RoundCheck{round_->number(), *checkpoint});
        }
        network_->post(peer->address, datagram_to_bytes(*datagram));
    }
}

void Session::leave() {
    tell(Farewell{});
    for (auto& peer : peers_)
        if (const std::unique_ptr<Peer> gone = std::move(peer)) network_->hang_up(gone->line);
}

PcState Session::own_state() const {
    const Peer* host = peers_[Pc::host].get();
    return {.has_round = round_ != nullptr,
            .is_holding = is_holding_,
            .progress = host ? host->frames.progress() : 100,
            .ping = host ? host->ping() : Millis{}};
}

std::optional<PcState> Session::state_of(Pc pc) const {
    if (pc == me_) return own_state();
    const Peer* teller = peers_[is_host() ? pc : Pc::host].get();
    if (!teller || table_.played_at(pc).empty()) return std::nullopt;
    PcState state = teller->states[pc].value_or(PcState{});
    state.has_round &= round_ && teller->round == round_->number();
    if (teller->pc != pc) return state;

    const Millis silence = teller->silence(network_->now());
    const bool is_silent = silence >= noticeable_silence || teller->line == 0;
    state.ping = is_host() ? teller->ping() : Millis{};
    state.silent_seconds = is_silent ? static_cast<int>(silence.count() / 1000) + 1 : 0;
    return state;
}

std::optional<Millis> Session::ping() const {
    std::optional<Millis> furthest;
    for (const auto& peer : peers_)
        if (peer && peer->line != 0 && peer->has_ping()) furthest = std::max(furthest.value_or(Millis{}), peer->ping());
    return furthest;
}

void Session::tell(const Message& message, std::optional<Pc> except) {
    const std::string bytes = framed(message);
    for (const auto& peer : peers_)
        if (peer && peer->line != 0 && peer->pc != except) network_->write(peer->line, bytes);
}

void Session::tell_only(Pc pc, const Message& message) {
    if (peers_[pc] && peers_[pc]->line != 0) network_->write(peers_[pc]->line, framed(message));
}

std::optional<Letter> Session::take_letter() {
    if (letters_.empty()) return std::nullopt;
    Letter letter = std::move(letters_.front());
    letters_.pop_front();
    return letter;
}

void Session::add_letter(Pc from, Message message) {
    letters_.push_back({from, std::move(message)});
}

void Session::begin_round(int number, const Setup& setup, CommandLogs so_far) {
    end_round();
    round_ = std::make_shared<SharedRound>(number, setup, controllers(), std::move(so_far));
}

void Session::end_round() {
    round_.reset();
    is_holding_ = false;
    for (const auto& peer : peers_)
        if (peer) peer->exchange = {};
}

Controllers Session::controllers() const {
    Controllers controllers;
    for (Participant who : table_.participants()) {
        const Chair& chair = table_[who];
        const std::optional<Skill> bot = chair.has_stand_in ? stand_in_skill : chair.contender.bot;
        if (chair.played_at() == me_) controllers[who] = bot ? Controller{*bot} : Controller{seat_of(who)};
    }
    return controllers;
}

void Session::follow_table() {
    for (Participant who : all_participants)
        if (round_) round_->set_controller(who, controllers()[who]);
}

Participants Session::heroes_from(Pc peer) const {
    if (is_host()) return table_.played_at(peer);
    Participants others;
    for (Participant who : table_.participants())
        others.set(who, table_[who].played_at() != me_);
    return others;
}

// A silent host comes first, since what it last said of the others is then out of date.
std::optional<Pc> Session::awaited() const {
    std::optional<Pc> busy;
    for (Pc pc : every<Pc>()) {
        const std::optional<PcState> state = pc == me_ ? std::nullopt : state_of(pc);
        if (state && state->silent_seconds > 0) return pc;
        if (!state || busy || !round_) continue;
        if (state->is_holding || (!state->has_round && !round_->rollback().confirmed().over())) busy = pc;
    }
    return busy;
}

bool Session::has_mismatch() const {
    return std::ranges::any_of(peers_, [](const auto& peer) { return peer && peer->exchange.has_mismatch(); });
}

// It follows the ping only when that has clearly moved, so that the feel of the buttons does not waver.
void Session::fit_delay() {
    Millis furthest{};
    for (Pc pc : every<Pc>())
        if (const auto state = state_of(pc); state && pc != me_) furthest = std::max(furthest, state->ping);
    const Millis way = own_state().ping + furthest;
    constexpr Millis slack{20};
    fitting_delay_ = std::clamp(fitting_delay_, delay_for(way), delay_for(way + slack));
}

int Session::pace_percent() const {
    constexpr int tolerated = Datagram::parts_of_a_tick / 2;
    int ahead = 0;
    for (const auto& peer : peers_)
        if (peer && peer->line != 0) ahead = std::max(ahead, peer->exchange.ahead_by() - tolerated);
    return 100 - std::min(ahead * 3 / Datagram::parts_of_a_tick, 10);
}

Peer* Session::peer_on(LineId line) {
    const auto found = std::ranges::find_if(peers_, [&](const auto& peer) { return peer && peer->line == line; });
    return found == peers_.end() ? nullptr : found->get();
}

void Session::take_datagram(const Arrival& arrival) {
    const std::optional<Datagram> datagram = parse_datagram(arrival.bytes);
    for (const auto& peer : peers_) {
        if (!datagram || !peer || !peer->accepts(*datagram, arrival.from, network_->now())) continue;
        if (round_ && datagram->round == round_->number())
            peer->exchange.take(*datagram, heroes_from(peer->pc), round_->rollback());
    }
}

std::optional<Message> Session::next_message(Peer& peer, std::size_t most) {
    while (const std::optional<std::string> text = peer.frames.take(most)) {
        if (!peer.may_send(text->size(), network_->now()) || letters_.size() >= most_letters_waiting)
            throw NetError{"messages are coming too fast"};
        Message message = parse_message(*text);
        const auto* check = std::get_if<RoundCheck>(&message);
        if (!check) return message;
        if (round_ && check->round == round_->number() && !peer.exchange.take(check->checkpoint))
            throw NetError{"checksums are coming for ticks that nobody has played"};
    }
    return std::nullopt;
}

} // namespace two_swords
