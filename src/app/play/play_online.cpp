#include "play_online.hpp"

#include "round_recorder.hpp"
#include "usage_error.hpp"

#include <two_swords/content/rules_file.hpp>
#include <two_swords/match/match.hpp>
#include <two_swords/net/edition.hpp>
#include <two_swords/screens/online.hpp>
#include <two_swords/screens/war_flow.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <thread>
#include <utility>

namespace two_swords {
namespace {

// Guests take the seats after the first that have no bot, and there are as many more heroes as that needs.
HostedRound round_for_guests(RoundRequest request, int guests, const Folders& folders) {
    const Tuning rules = load_house_rules(folders).tuning;
    const std::uint64_t seed = fresh_seed();
    while (true) {
        const RequestedRound round = prepare_round(request, folders, rules, seed);
        HostedRound hosted{round.setup, round.source, round.bots};
        for (Participant who : round.setup.roster.participants().subspan(1))
            hosted.guests.set(who, !round.bots[who] && hosted.guests.size() < guests);
        if (hosted.guests.size() == guests) return hosted;

        const int heroes = round.setup.roster.size();
        if (heroes == most_participants || request.together)
            throw UsageError{fmt::format("--guests: there are seats for {}, not {}", hosted.guests.size(), guests)};
        if (round.setup.level->floor)
            request.together = true;
        else
            request.specs[all_participants.at(heroes)] = "";
    }
}

bool has_more_than_a_guest_gives(const RoundRequest& request) {
    const auto is_given = [](const std::optional<std::string>& spec) { return spec.has_value(); };
    return !request.level.empty() || !request.variants.empty() || request.together || request.seed ||
           std::any_of(request.specs.begin() + 1, request.specs.end(), is_given);
}

} // namespace

void host_play(RoundRequest request, const OnlineRequest& online, const Launch& launch) {
    RoundRecorder recorder{request.record};
    HostedRound round = round_for_guests(std::move(request), online.guests, launch.folders);
    const Invitation invitation{online.host.value(), online.code};
    std::unique_ptr<Host> host =
        listen_for_round(real_network().open(), {invitation.address, online.code, edition_of(launch.folders)}, round);
    recorder.try_with(Match{round.setup, {}}.recording());
    run_in_window(launch, [&](Context& context) {
        round.on_recorded = recorder.saver(context);
        return host_round(context, std::move(host), invitation, std::move(round));
    });
    recorder.throw_any_failure();
}

void join_play(const RoundRequest& request, const OnlineRequest& online, const Launch& launch, std::ostream& err) {
    const Applicant applicant =
        applicant_in(request.specs[Participant::one].value_or(""), load_house_rules(launch.folders).tuning);
    if (has_more_than_a_guest_gives(request))
        err << "two-swords: warning: the host decides the round; a guest gives only its --p1 hero and bot\n";

    auto guest = std::make_unique<Guest>(
        real_network().open(),
        GuestPlan{{online.join.value(), online.code}, edition_of(launch.folders), {applicant}, true});
    for (guest->receive(); !guest->has_joined(); guest->receive()) {
        if (guest->ending()) throw NetError{*guest->ending()};
        guest->send();
        std::this_thread::sleep_for(Millis{5});
    }
    RoundRecorder recorder{request.record};
    run_in_window(launch,
                  [&](Context& context) { return follow_host(context, std::move(guest), recorder.saver(context)); });
    recorder.throw_any_failure();
}

} // namespace two_swords
