// Puts off the signals that ask a program to end (Ctrl+C, kill, a closed terminal or pipe) for as long as it lives, so
// that work can be saved first.
#pragma once

#include <vector>

namespace two_swords {

class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool is_pending();

    // From now on a signal also ends standard input, so that nothing goes on waiting for it.
    static void end_input_too();

    // Lets a signal that has come have its usual effect, so that whoever started the program sees it was cut short.
    void pass_on();

private:
    struct Replaced {
        int signal;
        void (*handler)(int);
    };

    void restore_handlers();

    std::vector<Replaced> replaced_;
};

} // namespace two_swords
