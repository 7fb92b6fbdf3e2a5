#pragma once

#include <two_swords/match/recording.hpp>
#include <two_swords/net/guest.hpp>
#include <two_swords/net/host.hpp>
#include <two_swords/tiled/level_source.hpp>
#include <two_swords/ui/screen.hpp>

#include <functional>
#include <memory>

// Play between PCs, as the game's loop and the command line see it. It goes on under whatever screens are showing, for
// as long as the Context has an `online`.

namespace two_swords {

// The game calls these around each tick of its screens, and after drawing them. Only the first needs it to be online.
void receive_online(Context& context);
void send_online(Context& context);
void draw_online(Context& context);
// Says goodbye to the other PCs. The caller should replace the screens.
void leave_online(Context& context);
// Only while online. It takes the place of the game speed option.
int online_pace_percent(const Context& context);

// Called with a PC's first round, when it is over or is left. It may be called again if the PC has had to rejoin.
using OnRecorded = std::function<void(const Recording&)>;

// A round that begins by itself, as soon as its guests have come.
struct HostedRound {
    Setup setup;
    LevelSource source;
    BotSkills bots;
    Participants guests;
    OnRecorded on_recorded;
};

// `plan` needs only its address, code and edition. Throws NetError if it cannot listen.
std::unique_ptr<Host> listen_for_round(std::unique_ptr<Network> network, HostPlan plan, const HostedRound& round);
std::unique_ptr<Screen> host_round(Context& context, std::unique_ptr<Host> host, const Invitation& invitation,
                                   HostedRound round);
// The guest must have joined.
std::unique_ptr<Screen> follow_host(Context& context, std::unique_ptr<Guest> guest, OnRecorded on_recorded = {});

} // namespace two_swords
