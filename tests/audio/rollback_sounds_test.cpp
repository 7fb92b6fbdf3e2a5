#include "hearing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <two_swords/net/rollback.hpp>
#include <two_swords/replay/replay_file.hpp>

#include <tuple>
#include <vector>

namespace two_swords {
namespace {

using HeardSound = std::tuple<Ticks, Effect, int, float, float>;

struct Ear {
    std::vector<HeardSound> heard;
    Random random;

    void hear(const World& world, const Events& events) {
        const Audience audience{Participants::of(Participant::one), Participants::of(Participant::one)};
        for (const Sound& sound : sounds_of_tick(world, events, audience, random))
            heard.emplace_back(world.tick, sound.effect, sound.cents, sound.gain.left, sound.gain.right);
    }
};

TEST_CASE("rolling back on every tick gives the same world and the same sounds as plain play") {
    const char* name = GENERATE("glade-2", "crossing-pairs", "garden-mist", "pond-fling", "works", "tower/8-lantern");
    CAPTURE(name);
    const Recording recording = load_replay(std::string{"tests/replays/"} + name + ".replay", shipped_folders());
    Match plain{recording.setup, {}};
    Rollback rollback{recording.setup};
    rollback.roll_back_every_tick();
    Ear plain_ear;
    Ear rollbacks_ear;
    bool has_differed = false;
    for (const Commands& commands : recording.commands) {
        const Events& events = plain.advance(commands);
        plain_ear.hear(plain.world(), events);
        for (const Hero& hero : plain.world().heroes)
            rollback.add(hero.who, commands[hero.who]);
        rollback.advance();
        const Events& news = rollback.update();
        rollbacks_ear.hear(rollback.shown(), news);
        has_differed |= plain.world().tick % 7 == 0 && checksum(rollback.shown()) != checksum(plain.world());
    }
    CHECK(rollback.confirmed().world().tick == recording.length() - most_guessed);
    CHECK_FALSE(has_differed);
    CHECK(checksum(rollback.shown()) == checksum(plain.world()));
    CHECK(plain_ear.heard.size() > 10);
    CHECK((rollbacks_ear.heard == plain_ear.heard));
}

} // namespace
} // namespace two_swords
