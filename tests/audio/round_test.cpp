#include "device.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

#include <two_swords/audio/audio.hpp>

namespace two_swords {
namespace {

// Two armed heroes mash their buttons in a small room, with each tick heard by `audio`.
std::uint64_t hash_after_brawl(Audio& audio) {
    Arena arena{level_from_text({"##########", //
                                 "#b.o.bT.b#", //
                                 "#.1.f..2.#", //
                                 "#bb..~.bb#", //
                                 "##########"}),
                *shipped_rules()};
    arena.p1().with_fairies(8).give(Item::bow);
    arena.p2().with_fairies(8).give(Item::gauntlet);
    Random hands{3};
    Events events;
    audio.play(Music::glade);
    for (Ticks tick = 0; tick < 15_seconds; ++tick) {
        if (tick % 8 == 0)
            for (Command& command : arena.commands)
                command = Command::of(every<Button>()[hands.below(count_of<Button>)]);
        step(arena.world, arena.commands, events);
        audio.hear(arena.world, events, Seats::of(Seat::one, Seat::two));
        audio.tick();
    }
    return state_hash(arena.world);
}

} // namespace

TEST_CASE("a round is heard, and ends with the same hash as in silence") {
    const Tape tape;
    const Options effects_only{.music_volume = 0};
    Audio aloud{shipped_folders(), effects_only, false};
    Audio silent{shipped_folders(), effects_only, true};
    CHECK(hash_after_brawl(aloud) == hash_after_brawl(silent));
    CHECK(tape.listen().left > 0);
}

} // namespace two_swords
