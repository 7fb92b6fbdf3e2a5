#pragma once

#include <two_swords/net/session.hpp>

#include <string>

// When two PCs' worlds part, each saves its own recording and the other's among its replays, for whoever looks into it.

namespace two_swords {

struct Context;

class Mismatches {
public:
    Mismatches(Context& context, Session& session) : context_{context}, session_{session} {}

    void take(Pc from, const Mismatch& report);
    // Call once a tick. Returns whether it has just stopped the round.
    bool has_stopped_round();

private:
    void stop();
    void save(Pc whose, const Recording& recording);

    Context& context_;
    Session& session_;
    int round_ = 0; // The latest that had one.
    std::string date_;
    EnumSet<Pc> saved_;
    bool is_news_ = false;
};

} // namespace two_swords
