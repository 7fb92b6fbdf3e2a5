// Keeps a Mixer open for as long as there is a sound device, and opens another when one comes or comes back.
#pragma once

#include "mixer.hpp"

#include <SDL_events.h>

namespace two_swords {

class SoundDevice {
public:
    static constexpr Ticks retry_period = 1_seconds;

    explicit SoundDevice(Folders folders);
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    // Null while there is no device.
    Mixer* mixer() const { return mixer_.get(); }

    void handle(const SDL_AudioDeviceEvent& event);
    // Returns whether it has just opened a new mixer.
    bool tick();

private:
    void stop_listening();

    Folders folders_;
    std::unique_ptr<Mixer> mixer_;
    bool listening_ = false;        // SDL's audio is kept going, with no device yet, to tell of the first.
    std::optional<Ticks> retry_in_; // Nothing while there is no reason to try.
};

} // namespace two_swords
