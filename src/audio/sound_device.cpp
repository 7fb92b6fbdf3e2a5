#include "sound_device.hpp"

#include <SDL.h>

#include <iostream>
#include <utility>

namespace two_swords {

SoundDevice::SoundDevice(Folders folders) : folders_{std::move(folders)} {
    listening_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (listening_) mixer_ = Mixer::open(folders_);
    if (mixer_)
        stop_listening();
    else
        std::cerr << "two-swords: playing without sound: " << SDL_GetError() << '\n';
}

SoundDevice::~SoundDevice() {
    stop_listening();
}

void SoundDevice::stop_listening() {
    if (std::exchange(listening_, false)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::handle(const SDL_AudioDeviceEvent& event) {
    if (event.iscapture != 0) return;
    if (event.type == SDL_AUDIODEVICEADDED && listening_) retry_in_ = 1;
    if (event.type == SDL_AUDIODEVICEREMOVED && mixer_) {
        // While a sound server restarts, SDL would otherwise go past it and take the card for the game alone.
        SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
        mixer_.reset();
        retry_in_ = retry_period / 4;
    }
}

bool SoundDevice::tick() {
    if (!retry_in_ || --*retry_in_ > 0) return false;
    mixer_ = Mixer::open(folders_);
    // A server that has gone cannot tell of its return, so that is asked after again and again.
    retry_in_ = mixer_ || listening_ ? std::nullopt : std::optional{retry_period};
    if (mixer_) stop_listening();
    return mixer_ != nullptr;
}

} // namespace two_swords
