#include <two_swords/net/host.hpp>

#include "doorway.hpp"
#include "peer.hpp"

#include <two_swords/net/search.hpp>
#include <two_swords/progress/war.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>
#include <utility>

namespace two_swords {
namespace {

constexpr Millis longest_silence_in_lobby{15'000};
// After this, a guest's chairs go to whoever has the code, since its own game may have been started again.
constexpr Millis silence_of_a_dead_line{3000};

std::uint64_t fresh_key() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::uint64_t>{1}(entropy);
}

} // namespace

void settle_names(Table& table) {
    std::set<std::string> taken;
    for (Participant who : table.participants()) {
        Contender& contender = table.chairs[index_of(who)].contender;
        const auto is_numbered = [&](Participant any) { return contender.name == default_name(any); };
        if (contender.bot)
            contender.name = default_name(who, contender.bot);
        else if (contender.name.empty() || std::ranges::any_of(all_participants, is_numbered))
            contender.name = default_name(who);
        const std::string wanted = contender.name;
        for (int count = 2; !taken.insert(contender.name).second; ++count)
            contender.name = fmt::format("{} {}", wanted, count);
    }
}

Host::Host(std::unique_ptr<Network> network, HostPlan plan)
    : Session{std::move(network), plan.edition}, plan_{std::move(plan)}, doorway_{std::make_unique<Doorway>(*network_)},
      mark_{static_cast<std::uint32_t>(fresh_key())} {
    network_->listen(plan_.address);
    table_ = plan_.table;
}

Host::~Host() = default;

void Host::receive() {
    for (const Arrival& arrival : network_->poll())
        take(arrival);
    doorway_->clear_out();
    judge_callers();
    for (const auto& peer : peers_)
        if (peer && table_.is_open && (peer->line == 0 || peer->silence(network_->now()) > longest_silence_in_lobby))
            send_away(peer->pc);
}

void Host::take(const Arrival& arrival) {
    if (arrival.kind == Arrival::Kind::datagram) {
        const auto answer = answer_to_search(arrival.bytes, table_.name_at(Pc::host), mark_);
        if (!answer) return take_datagram(arrival);
        if (plan_.is_attended && is_nearby(arrival.from.host) && doorway_->may_answer_search())
            network_->post(arrival.from, *answer);
        return;
    }
    Peer* peer = peer_on(arrival.line);
    if (!peer) return doorway_->take(arrival);
    if (arrival.kind == Arrival::Kind::ended) return lose_line(*peer);
    peer->frames.add(arrival.bytes);
    read_from(*peer);
}

void Host::read_from(Peer& peer) {
    try {
        while (std::optional<Message> message = next_message(peer, largest_from_guest)) {
            peer.has_left = std::holds_alternative<Farewell>(*message);
            if (peer.has_left) return lose_line(peer);
            if (may_say(peer.pc, *message)) add_letter(peer.pc, std::move(*message));
        }
    } catch (const NetError&) {
        peer.has_left = true;
        lose_line(peer);
    }
}

bool Host::may_say(Pc guest, const Message& message) const {
    if (const auto* deed = std::get_if<WarDeed>(&message)) {
        const std::optional<Participant> doer = doer_of(deed->action);
        return !doer || table_.played_at(guest).has(*doer);
    }
    return std::holds_alternative<ArenaPick>(message) || std::holds_alternative<Mismatch>(message);
}

void Host::lose_line(Peer& peer) {
    network_->hang_up(std::exchange(peer.line, 0));
    peer.frames = {};
}

void Host::set_table(Table table) {
    table_ = std::move(table);
    follow_table();
    tell(table_);
}

void Host::judge_callers() {
    std::vector<LineId> other_editions;
    std::vector<LineId> known;
    std::vector<LineId> unwanted;
    for (const Caller& caller : doorway_->callers()) {
        if (!caller.hello) continue;
        const auto has_its_ticket = [&](const auto& peer) { return peer && peer->ticket == caller.hello->ticket; };
        if (caller.hello->edition != edition_)
            other_editions.push_back(caller.line);
        else if (std::ranges::any_of(peers_, has_its_ticket))
            known.push_back(caller.line);
        else if (caller.hello->code.empty() && (!plan_.is_attended || doorway_->was_just_declined(caller.from.host)))
            unwanted.push_back(caller.line);
    }
    for (LineId line : other_editions)
        deny(doorway_->remove(line).line, DenialCause::other_edition);
    for (LineId line : unwanted)
        deny(doorway_->remove(line).line, DenialCause::declined);
    for (LineId line : known)
        if (doorway_->may_admit()) admit(doorway_->remove(line));

    while (const std::optional<LineId> line = doorway_->next_with_code()) {
        if (!doorway_->may_admit()) return;
        Caller caller = doorway_->remove(*line);
        if (is_same_code(caller.hello->code, plan_.code)) {
            admit(std::move(caller));
        } else {
            doorway_->note_wrong_code(caller.from.host);
            deny(*line, DenialCause::wrong_code);
        }
    }
}

std::optional<Knock> Host::knock() const {
    for (const Caller& caller : doorway_->callers())
        if (caller.hello && caller.hello->code.empty() && (table_.is_open || place_kept_for(*caller.hello)))
            return Knock{caller.line, caller.hello->applicants.front().name, caller.from.host};
    return std::nullopt;
}

void Host::answer(const Knock& knock, bool may_enter) {
    if (std::ranges::count(doorway_->callers(), knock.line, &Caller::line) == 0) return;
    Caller caller = doorway_->remove(knock.line);
    if (may_enter) return admit(std::move(caller));
    doorway_->note_no(caller.from.host);
    deny(caller.line, DenialCause::declined);
}

void Host::admit(Caller caller) {
    const Hello& hello = caller.hello.value();
    const std::optional<Pc> kept = place_kept_for(hello);
    const std::variant<Pc, DenialCause> verdict = kept ? *kept : seat_newcomer(hello);
    if (const auto* cause = std::get_if<DenialCause>(&verdict)) return deny(caller.line, *cause);

    // With a new key, so that nothing which was sent before can still arrive.
    const Pc pc = std::get<Pc>(verdict);
    const std::uint64_t ticket = peers_[pc] && peers_[pc]->ticket == hello.ticket ? hello.ticket : fresh_key();
    if (peers_[pc]) lose_line(*peers_[pc]);
    peers_[pc] = std::make_unique<Peer>(pc, caller.line, Address{caller.from.host, 0}, fresh_key(), network_->now());
    peers_[pc]->ticket = ticket;
    tell_only(pc, Welcome{pc, peers_[pc]->key, plan_.code, ticket});
    for (Chair& chair : table_.chairs)
        chair.has_stand_in &= chair.pc != pc;
    set_table(table_);
    add_letter(pc, hello);
}

// By its ticket, or else by its name, or else any that is empty.
std::optional<Pc> Host::place_kept_for(const Hello& hello) const {
    std::optional<Pc> place;
    for (const auto& peer : peers_) {
        if (!peer) continue;
        if (peer->ticket == hello.ticket) return peer->pc;
        const bool is_empty = peer->line == 0 || peer->silence(network_->now()) >= silence_of_a_dead_line;
        if (is_empty && !table_.is_open && (!place || table_.name_at(peer->pc) == hello.applicants.front().name))
            place = peer->pc;
    }
    return place;
}

// People go before the host's bots, and in their place if need be.
std::variant<Pc, DenialCause> Host::seat_newcomer(const Hello& hello) {
    if (!table_.is_open) return DenialCause::under_way;
    const auto free = std::find(peers_.begin() + 1, peers_.end(), nullptr);
    const auto pc = static_cast<Pc>(free - peers_.begin());
    if (free - peers_.begin() > plan_.most_guests) return DenialCause::full;

    Table table = table_;
    for (const Applicant& applicant : hello.applicants) {
        const auto place = std::ranges::find_if(table.chairs.begin() + 1, table.chairs.end(), &Chair::is_hosts_bot);
        const bool has_chosen = plan_.find_hero && !applicant.hero.empty();
        const std::optional<HeroId> hero =
            has_chosen ? plan_.find_hero(applicant.hero)
                       : first_heroes.values[(place - table.chairs.begin()) % most_participants];
        if (!hero) return DenialCause::unknown_hero;
        table.chairs.insert(place, {{applicant.name, applicant.bot, *hero}, pc});
        if (std::ssize(table.chairs) <= most_participants) continue;
        if (!table.chairs.back().is_hosts_bot()) return DenialCause::full;
        table.chairs.pop_back();
    }
    for (Chair& chair : table.chairs)
        chair.contender.team.reset();
    settle_names(table);
    table_ = std::move(table);
    return pc;
}

void Host::deny(LineId line, DenialCause cause) {
    network_->write(line, framed(Denial{cause, edition_}));
    network_->hang_up(line);
}

std::optional<Pc> Host::missing() const {
    for (const auto& peer : peers_)
        if (peer && !table_.is_open && !table_.played_at(peer->pc).empty() &&
            (peer->has_left || peer->silence(network_->now()) >= time_to_come_back))
            return peer->pc;
    return std::nullopt;
}

void Host::stand_in_for(Pc guest) {
    if (!peers_[guest]) return;
    lose_line(*peers_[guest]);
    for (Chair& chair : table_.chairs)
        chair.has_stand_in |= chair.pc == guest;
    set_table(table_);
}

void Host::send_away(Pc guest) {
    tell_only(guest, Farewell{.is_dismissal = true});
    if (const std::unique_ptr<Peer> gone = std::move(peers_[guest])) network_->hang_up(gone->line);
    std::erase_if(table_.chairs, [&](const Chair& chair) { return chair.pc == guest; });
    for (Chair& chair : table_.chairs)
        chair.contender.team.reset();
    settle_names(table_);
    set_table(table_);
}

} // namespace two_swords
