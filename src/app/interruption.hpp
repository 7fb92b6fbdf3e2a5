// Puts off SIGINT and SIGTERM for as long as it lives, so that work can be saved first. One that came in the meantime
// then has its usual effect.
#pragma once

#include <csignal>

namespace two_swords {

class Interruption {
public:
    Interruption() : on_interrupt_{std::signal(SIGINT, note)}, on_terminate_{std::signal(SIGTERM, note)} {}
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    ~Interruption() {
        (void)std::signal(SIGINT, on_interrupt_);
        (void)std::signal(SIGTERM, on_terminate_);
        const int signal = pending_;
        pending_ = 0;
        if (signal != 0) (void)std::raise(signal);
    }

    static bool is_pending() { return pending_ != 0; }

private:
    using Handler = void (*)(int);

    static void note(int signal) { pending_ = signal; }

    static inline volatile std::sig_atomic_t pending_ = 0;
    Handler on_interrupt_;
    Handler on_terminate_;
};

} // namespace two_swords
