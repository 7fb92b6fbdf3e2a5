#include "link_trial.hpp"

#include <two_swords/net/guest.hpp>
#include <two_swords/net/host.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <stdexcept>

namespace two_swords::netsim {
namespace {

constexpr Millis time_in_lobby{1500};
constexpr Millis longest_trial{3'600'000};

std::string host_of(std::size_t index) {
    return fmt::format("10.0.0.{}", index + 1);
}

// What the game's screens do with a session, and no more.
struct SimulatedPc {
    std::unique_ptr<Session> session;
    int clock_per_mille = 1000;
    Micros next_tick{};
    std::optional<Bot> person;
    Command held;
    struct Change {
        int pressed_at = 0;
        Ticks takes_effect = 0;
    };
    std::deque<Change> unseen;
    PcOutcome outcome;

    bool is_done() const { return session->round() && session->round()->rollback().confirmed().over(); }

    void read_letters(const Setup& setup) {
        while (const std::optional<Letter> letter = session->take_letter()) {
            if (std::holds_alternative<Hello>(letter->message) && session->round())
                session->tell_only(letter->from, Situation{.round = 1, .so_far = session->round()->rollback().logs()});
            if (const auto* situation = std::get_if<Situation>(&letter->message)) {
                session->begin_round(1, setup, situation->so_far);
                unseen.clear();
            }
        }
    }

    void play(SharedRound& round, Micros length) {
        const Participant who = first_of(people_among(round.controllers())).value();
        if (!person) person.emplace(who, Skill::normal, round.setup());
        Commands pressed;
        pressed[who] = person->decide(round.rollback().shown());
        ++outcome.ticks_due;
        outcome.playing_time += length;
        if (std::exchange(held, pressed[who]) != pressed[who]) unseen.push_back({outcome.ticks_due, -1});
        if (!round.advance(pressed, session->fitting_delay())) return void(++outcome.ticks_waited);
        for (Change& change : unseen)
            if (change.takes_effect < 0) change.takes_effect = static_cast<Ticks>(round.rollback().logs()[who].size());
    }

    void watch(Rollback& rollback) {
        const Events& events = rollback.update();
        outcome.falls_shown += static_cast<int>(std::ranges::count(events, EventKind::fall, &Event::kind));
        for (const Hero& hero : rollback.shown().heroes)
            outcome.showed_unconfirmed_fall |= hero.fallen() && !rollback.confirmed().world().hero(hero.who).fallen();
        const auto is_seen = [&](const Change& change) {
            return change.takes_effect >= 0 && change.takes_effect <= rollback.shown().tick;
        };
        for (; !unseen.empty() && is_seen(unseen.front()); unseen.pop_front())
            outcome.press_delays.push_back(outcome.ticks_due - unseen.front().pressed_at + 1);
    }

    void tick(const Setup& setup) {
        const Micros length = tick_length * 1000 * 100 / (clock_per_mille * session->pace_percent());
        next_tick += length;
        session->receive();
        read_letters(setup);
        if (session->round() && !is_done()) {
            session->awaited() ? session->round()->catch_up() : play(*session->round(), length);
            watch(session->round()->rollback());
        }
        session->send();
        outcome.saw_mismatch |= session->has_mismatch();
    }
};

class TrialRun {
public:
    explicit TrialRun(const LinkTrial& trial) : trial_{trial}, internet_{trial.seed}, luck_{mix(trial.seed)} {
        Table table{{{default_contender(Participant::one)}}};
        table.chairs.resize(1 + trial.setup.roster.size() - trial.pcs, {{.bot = Skill::normal}});
        auto host = std::make_unique<Host>(internet_.open(host_of(0)), HostPlan{.code = "trial", .table = table});
        host_ = host.get();
        pcs_.push_back({std::move(host)});
        while (std::ssize(pcs_) < trial.pcs) {
            const std::string address = host_of(pcs_.size());
            internet_.set_quality(address, trial.link);
            pcs_.push_back({std::make_unique<Guest>(internet_.open(address),
                                                    GuestPlan{{{host_of(0)}, "trial"}, "", {{"Guest"}}})});
        }
        for (SimulatedPc& pc : pcs_) {
            pc.clock_per_mille += luck_.between(-trial.drift_per_mille, trial.drift_per_mille);
            pc.next_tick = Micros{luck_.below(static_cast<int>(tick_length.count()))};
        }
    }

    std::vector<PcOutcome> run() {
        run_until([this] { return std::ssize(host_->table().chairs) == trial_.setup.roster.size(); });
        run_for(time_in_lobby);

        const std::vector<std::int64_t> sent_before = bytes_sent();
        host_->set_table({host_->table().chairs, Pastime::one_round, false});
        host_->begin_round(1, trial_.setup);
        host_->tell(Situation{.round = 1});
        run_until([this] {
            if (luck_.below(60_seconds * trial_.pcs) < trial_.outages) cut_somebody_off();
            return std::ranges::all_of(pcs_, &SimulatedPc::is_done);
        });
        const std::vector<std::int64_t> sent = bytes_sent();
        run_for(Millis{2000}); // For the last checksums.

        std::vector<PcOutcome> outcomes;
        for (std::size_t index = 0; index < pcs_.size(); ++index) {
            run_until([&] { return pcs_[index].is_done(); }); // It may have had to call again.
            PcOutcome& outcome = outcomes.emplace_back(pcs_[index].outcome);
            const Match& confirmed = pcs_[index].session->round()->rollback().confirmed();
            outcome.recording = confirmed.recording();
            outcome.checksum = checksum(confirmed.world());
            outcome.most_bytes_to_one = sent[index] - sent_before[index];
        }
        return outcomes;
    }

private:
    template <typename Done>
    void run_until(Done is_done) {
        while (!is_done()) {
            SimulatedPc& next = *std::ranges::min_element(pcs_, {}, &SimulatedPc::next_tick);
            if (next.next_tick > longest_trial)
                throw std::runtime_error{"the round has not ended in an hour:" + standing()};
            internet_.set_time(next.next_tick);
            next.tick(trial_.setup);
        }
    }

    std::string standing() const {
        std::string words;
        for (const SimulatedPc& pc : pcs_) {
            const auto* guest = dynamic_cast<const Guest*>(pc.session.get());
            const SharedRound* round = pc.session->round().get();
            words += fmt::format("\n{} is at tick {}, and knows {}. {}", name_of(pc.session->me()),
                                 round ? round->rollback().now() : -1, round ? round->rollback().known() : -1,
                                 guest ? guest->ending().value_or("") : "");
        }
        return words;
    }

    void run_for(Millis length) {
        run_until([this, end = internet_.now() + length] { return internet_.now() >= end; });
    }

    void cut_somebody_off() {
        const std::string victim = host_of(luck_.below(trial_.pcs));
        internet_.cut_off(victim, Millis{luck_.between(50, static_cast<int>(trial_.longest_outage.count()))});
    }

    // By each PC, to whichever other it has sent most.
    std::vector<std::int64_t> bytes_sent() {
        std::vector<std::int64_t> most(pcs_.size());
        for (std::size_t from = 0; from < pcs_.size(); ++from)
            for (std::size_t to = 0; to < pcs_.size(); ++to)
                most[from] = std::max(most[from], internet_.bytes_sent(host_of(from), host_of(to)));
        return most;
    }

    const LinkTrial& trial_;
    Internet internet_;
    Random luck_;
    std::vector<SimulatedPc> pcs_;
    Host* host_ = nullptr;
};

} // namespace

std::vector<PcOutcome> play_over_link(const LinkTrial& trial) {
    return TrialRun{trial}.run();
}

} // namespace two_swords::netsim
