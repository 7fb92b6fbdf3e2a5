// The ways in which one system wants to be treated differently from another. The defaults are those of Unix.
#pragma once

namespace two_swords {

struct Habits {
    bool has_threads = true;
    // Whether listening on a port that was just closed has to be asked for. On Windows the same request takes a port
    // from the program that has it.
    bool closed_ports_linger = true;
    int sound_buffer_frames = 512; // 12 ms, so that a sound starts within a frame of its cause.
};

extern const Habits system_habits;

} // namespace two_swords
