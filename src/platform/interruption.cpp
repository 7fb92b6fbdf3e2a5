#include <two_swords/platform/interruption.hpp>

#include <unistd.h>

#include <array>
#include <csignal>

namespace two_swords {
namespace {

#ifdef SIGHUP
constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
#else
constexpr std::array ending_signals{SIGINT, SIGTERM};
#endif

volatile std::sig_atomic_t pending_signal = 0;
volatile std::sig_atomic_t is_input_to_end = 0;

void note_signal(int signal) {
    // A read that the signal broke into is started again, and now fails. Only once: a file may take the number next.
    const bool is_first = pending_signal == 0;
    pending_signal = signal;
    if (is_input_to_end != 0 && is_first) close(STDIN_FILENO);
}

} // namespace

Interruption::Interruption() {
    for (const int signal : ending_signals) {
        const auto handler = std::signal(signal, note_signal);
        if (handler == SIG_IGN) (void)std::signal(signal, SIG_IGN); // As under nohup.
        replaced_.push_back({signal, handler});
    }
}

Interruption::~Interruption() {
    restore_handlers();
    pending_signal = 0;
    is_input_to_end = 0;
}

bool Interruption::is_pending() {
    return pending_signal != 0;
}

void Interruption::end_input_too() {
    is_input_to_end = 1;
}

void Interruption::pass_on() {
    restore_handlers();
    if (is_pending()) (void)std::raise(pending_signal);
}

void Interruption::restore_handlers() {
    for (const auto& [signal, handler] : replaced_)
        (void)std::signal(signal, handler);
    replaced_.clear();
}

} // namespace two_swords
