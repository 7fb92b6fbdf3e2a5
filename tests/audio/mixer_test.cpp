#include "device.hpp"
#include "mixer.hpp"
#include "support/catch.hpp"

#include <two_swords/text/text.hpp>
#include <two_swords/world/world.hpp>

namespace two_swords {
namespace {

template <typename Play>
Heard output_of(const Options& options, Play play) {
    const Tape tape;
    Audio audio{shipped_folders(), options, false};
    play(audio);
    audio.tick();
    return tape.listen();
}

void ask_for_everything(Audio& audio) {
    World world;
    world.heroes.add({});
    Events events;
    events.add({.kind = EventKind::blast});
    audio.play(Music::title);
    audio.play(Sting::draw);
    audio.play(Cue::confirm);
    audio.hear(world, events, {Participants::of(Participant::one)});
    audio.tick();
}

} // namespace

TEST_CASE("every effect, piece and sting exists and loads") {
    use_audio_driver("dummy");
    const std::unique_ptr<Mixer> mixer = Mixer::open(shipped_folders());
    REQUIRE(mixer);
    const auto check_loads = [&](auto id, const auto& playable) {
        CAPTURE(name_of(id));
        CHECK(mixer->play(playable));
    };
    for (Effect effect : every<Effect>())
        check_loads(effect, Sound{effect});
    for (Music music : every<Music>())
        check_loads(music, Piece{music});
    for (Sting sting : every<Sting>())
        check_loads(sting, Piece{sting});
}

TEST_CASE("no effect is shipped that the game does not know") {
    for (const auto& file : std::filesystem::directory_iterator{shipped_folders().find("assets/sounds")}) {
        CAPTURE(file.path());
        CHECK(named<Effect>(file.path().stem().string()));
    }
}

TEST_CASE("a damaged installed file is silent, and the rest still play") {
    use_audio_driver("dummy");
    const TempFolder installed;
    installed.write("assets/sounds/swing.wav", "not a sound");
    installed.write("assets/sounds/stab.wav", read_file("assets/sounds/stab.wav"));
    installed.write("assets/music/title.ogg", "not music");
    const std::unique_ptr<Mixer> mixer = Mixer::open({.installed = installed.path()});
    REQUIRE(mixer);
    CHECK_FALSE(mixer->play(Sound{Effect::swing, 70}));
    CHECK_FALSE(mixer->play(Sound{Effect::swing}));
    CHECK_FALSE(mixer->play(Music::title));
    CHECK_FALSE(mixer->music_sounding());
    CHECK(mixer->play(Sound{Effect::stab, 70}));
}

TEST_CASE("music that is still on its way begins when it arrives, unless other music has been asked for since") {
    use_audio_driver("dummy");
    const TempFolder installed;
    const auto mark = installed.write("assets/music/title.ogg.part", "");
    installed.write("assets/music/select.ogg.part", "");
    const std::unique_ptr<Mixer> mixer = Mixer::open({.installed = installed.path()});
    REQUIRE(mixer);
    mixer->play(Music::title);
    mixer->start_awaited_music();
    CHECK_FALSE(mixer->music_sounding());

    const bool has_moved_on = GENERATE(false, true);
    if (has_moved_on) mixer->play(Music::select);
    installed.write("assets/music/title.ogg", read_file("assets/music/title.ogg"));
    remove(mark);
    mixer->start_awaited_music();
    CHECK(mixer->music_sounding() != has_moved_on);
}

TEST_CASE("an effect an octave up is over in half the time") {
    const auto total = [](int cents) {
        const Tape tape;
        const std::unique_ptr<Mixer> mixer = Mixer::open(shipped_folders());
        mixer->play(Sound{Effect::fairy, cents});
        return static_cast<double>(tape.listen().left);
    };
    CHECK_THAT(total(1200) / total(0), Catch::Matchers::WithinAbs(0.5, 0.05));
}

TEST_CASE("a cue for one player comes mostly out of that player's speaker") {
    const Heard one = output_of({}, [](Audio& audio) { audio.play(Cue::confirm, Seat::one); });
    const Heard two = output_of({}, [](Audio& audio) { audio.play(Cue::confirm, Seat::two); });
    CHECK(one.left > 2 * one.right);
    CHECK(two.right > 2 * two.left);
}

TEST_CASE("music and effects each follow their own volume, down to silence") {
    const auto music = [](Audio& audio) { audio.play(Music::boss); };
    const auto effect = [](Audio& audio) { audio.play(Cue::go); };
    CHECK(output_of({.music_volume = 0}, music).left == 0);
    CHECK(output_of({.music_volume = 5, .effects_volume = 0}, music).left > 0);
    CHECK(output_of({.effects_volume = 0}, effect).left == 0);
    CHECK(output_of({.music_volume = 0, .effects_volume = 100}, effect).left >
          2 * output_of({.effects_volume = 50}, effect).left);
}

TEST_CASE("asked to be silent, the game does not open the device") {
    const Tape tape;
    const Options options;
    Audio audio{shipped_folders(), options, true};
    ask_for_everything(audio);
    CHECK_FALSE(tape.recording());
}

TEST_CASE("with no sound device, asking for sound is harmless") {
    use_audio_driver("no-such-driver");
    const Options options;
    Audio audio{shipped_folders(), options, false};
    CHECK_NOTHROW(ask_for_everything(audio));
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

} // namespace two_swords
