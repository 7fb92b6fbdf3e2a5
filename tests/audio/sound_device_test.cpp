#include "device.hpp"
#include "sound_device.hpp"
#include "support/catch.hpp"

#include <two_swords/platform/overrides.hpp>
#include <two_swords/text/text.hpp>

namespace two_swords {
namespace {

struct Speakers {
    TempFolder data;
    Folders folders{data.path(), std::filesystem::current_path(), std::make_shared<RefusedOverrides>()};
    Options options;

    static void run(Audio& audio, Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick)
            audio.tick();
    }

    // The disk driver fails to open such a file, as another does with no card.
    void take_device_away() const {
        use_audio_driver("disk");
        SDL_setenv("SDL_DISKAUDIOFILE", (data.path() / "no/such/folder").string().c_str(), 1);
    }
};

} // namespace

TEST_CASE_METHOD(Speakers, "when the device goes the music starts again on the next, however long that takes") {
    use_audio_driver("disk");
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    Audio audio{folders, options, false};
    audio.play(Music::title);
    audio.tick();
    SDL_Event event{};
    while (event.type != SDL_AUDIODEVICEREMOVED)
        REQUIRE(SDL_WaitEventTimeout(&event, 60'000) == 1);
    take_device_away();
    audio.handle(event);
    run(audio, 3 * SoundDevice::retry_period);

    const Tape tape;
    run(audio, SoundDevice::retry_period);
    CHECK(tape.listen().left > 0);
}

TEST_CASE_METHOD(Speakers, "a device that is plugged in after the start is used") {
    take_device_away();
    Audio audio{folders, options, false};
    audio.play(Music::title);
    const Tape tape;
    run(audio, 2 * SoundDevice::retry_period);
    CHECK_FALSE(tape.recording());
    audio.handle({.type = SDL_AUDIODEVICEADDED});
    audio.tick();
    CHECK(tape.listen().left > 0);
}

TEST_CASE_METHOD(Speakers, "nothing is heard while the sound is hushed, and then the music goes on") {
    const Tape tape;
    Audio audio{folders, options, false};
    audio.play(Music::title);
    audio.tick();
    tape.listen();
    audio.set_hushed(true);
    const std::int64_t so_far = tape.listen().left;
    audio.play(Cue::confirm);
    audio.tick();
    CHECK(tape.listen().left == so_far);
    audio.set_hushed(false);
    CHECK(tape.listen().left > so_far);
}

TEST_CASE_METHOD(Speakers, "a player's sound or music that cannot be played gives way to the installed one") {
    data.write("assets/sounds/confirm.wav", "nonsense");
    data.write("assets/music/title.ogg", "nonsense");
    const Tape tape;
    Audio audio{folders, options, false};
    GENERATE(true, false) ? audio.play(Cue::confirm) : audio.play(Music::title);
    audio.tick();
    CHECK(tape.listen().left > 0);
}

TEST_CASE_METHOD(Speakers, "a small file that would be hours of sound is refused") {
    std::string wave = read_file("assets/sounds/confirm.wav");
    constexpr std::size_t sample_rate_at = 24;
    data.write("assets/sounds/confirm.wav", wave.replace(sample_rate_at, 4, std::string{"\1\0\0\0", 4}));
    use_audio_driver("dummy");
    Audio{folders, options, false}.play(Cue::confirm);
    CHECK_THAT(folders.refused->take_messages().at(0), Catch::Contains("over the limit of 30 seconds"));
}

TEST_CASE_METHOD(Speakers, "a player's music that fails part of the way through gives way to the installed piece") {
    const auto file = data.write("assets/music/title.ogg", read_file("assets/music/title.ogg"));
    const Tape tape;
    const std::unique_ptr<Mixer> mixer = Mixer::open(folders);
    mixer->play(Music::title);
    std::filesystem::resize_file(file, 0);
    for (int seconds = 0; seconds < 20 && mixer->music_sounding(); ++seconds)
        tape.listen();
    mixer->replace_failed_music();
    CHECK(mixer->music_sounding());
    CHECK(folders.refused->take_messages().size() == 1);
}

} // namespace two_swords
