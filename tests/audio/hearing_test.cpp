#include "hearing.hpp"
#include "support/catch.hpp"

#include <two_swords/world/world.hpp>

#include <set>
#include <vector>

namespace two_swords {
namespace {

constexpr Participants both_listen = Participants::of(Participant::one, Participant::two);

Event happening(EventKind kind, int x, int amount = 0) {
    return {.kind = kind, .place = {{pixels(x), 0_px}}, .amount = amount};
}

// Two heroes on one line, player 1 at 0.
struct Earshot {
    World world;
    Audience audience{both_listen, Participants::of(Participant::one), Participants::of(Participant::two)};
    Random random;

    explicit Earshot(int rival_x = 2000) {
        world.tuning = std::make_shared<const Tuning>();
        world.heroes.add({.who = Participant::one});
        world.heroes.add({.who = Participant::two})->body.place.at.x = pixels(rival_x);
    }

    Sounds hear(const std::vector<Event>& happenings) {
        Events events;
        for (const Event& event : happenings)
            events.add(event);
        return sounds_of_tick(world, events, audience, random);
    }

    Stereo swing_at(int x) {
        const Sounds sounds = hear({happening(EventKind::swing, x)});
        return sounds.empty() ? Stereo{0, 0} : sounds[0].gain;
    }
};

} // namespace

TEST_CASE("a sound leans to the side of the player who is near it") {
    Earshot earshot;
    const Stereo by_one = earshot.swing_at(10);
    CHECK(by_one.left == 1);
    CHECK(by_one.right > 0);
    CHECK(by_one.right < 0.5F);
    CHECK(earshot.swing_at(1990) == Stereo{by_one.right, by_one.left});
}

TEST_CASE("a sound between two heroes who are close is in the middle") {
    CHECK(Earshot{40}.swing_at(20) == Stereo{1, 1});
}

TEST_CASE("everything that happens in the Tower makes a sound, but for the setting of a flag") {
    for (auto kind = index_of(EventKind::pit_fall); kind <= index_of(EventKind::boss_phase); ++kind) {
        CAPTURE(kind);
        const Event event = happening(static_cast<EventKind>(kind), 0);
        CHECK(effect_of(event).has_value() == (event.kind != EventKind::flag_set));
    }
}

TEST_CASE("an enemy's attack sounds like what it is") {
    const auto heard = [](EnemyMove move) {
        return effect_of(happening(EventKind::enemy_strike, 0, static_cast<int>(move)));
    };
    CHECK(heard(EnemyMove::hop) == Effect::hop);
    CHECK(heard(EnemyMove::shoot) == Effect::bow);
    CHECK(heard(EnemyMove::blink) == Effect::teleport);
    CHECK(heard(EnemyMove::summon) == Effect::haunt);
}

TEST_CASE("a sound fades with distance, to nothing") {
    Earshot earshot;
    for (int x = 80; x < 320; x += 20)
        CHECK(earshot.swing_at(x + 20).left < earshot.swing_at(x).left);
    CHECK(earshot.hear({happening(EventKind::swing, 500)}).empty());
}

TEST_CASE("a blast carries further than a swing, and a fall further still") {
    Earshot earshot;
    CHECK(earshot.hear({happening(EventKind::blast, 500)}).size() == 1);
    CHECK(earshot.hear({happening(EventKind::blast, 1000)}).empty());
    CHECK(earshot.hear({happening(EventKind::fall, 1000)}).size() == 1);
}

TEST_CASE("stacked views have no sides") {
    Earshot earshot;
    earshot.audience = {both_listen};
    CHECK(earshot.swing_at(0) == Stereo{1, 1});
    CHECK(earshot.swing_at(2000) == Stereo{1, 1});
}

TEST_CASE("a single view hears in the middle, and only what is near its own hero") {
    Earshot earshot;
    earshot.audience = {Participants::of(Participant::two)};
    CHECK(earshot.swing_at(2000) == Stereo{1, 1});
    CHECK(earshot.swing_at(0) == Stereo{0, 0});
}

TEST_CASE("four listeners hear from the side of their own pane, and together no louder than one") {
    using enum Participant;
    Earshot earshot;
    earshot.world.heroes.add({.who = three})->body.place.at.x = 4000_px;
    earshot.world.heroes.add({.who = four})->body.place.at.x = 6000_px;
    earshot.audience = {Participants::of(one, two, three, four), Participants::of(one, three),
                        Participants::of(two, four)};
    CHECK(earshot.swing_at(4000) == leaning_to(Seat::one));
    CHECK(earshot.swing_at(6000) == leaning_to(Seat::two));

    const float heard_by_one = earshot.swing_at(200).left;
    for (Hero& hero : earshot.world.heroes)
        hero.body.place.at = {};
    CHECK(earshot.hear({happening(EventKind::swing, 200)}).size() == 1);
    CHECK(earshot.swing_at(200) == Stereo{heard_by_one, heard_by_one});
}

TEST_CASE("the cues of seats 3 and 4 lean left and right") {
    CHECK(leaning_to(Seat::three).left > leaning_to(Seat::three).right);
    CHECK(leaning_to(Seat::four).left < leaning_to(Seat::four).right);
}

TEST_CASE("the fallen listen from their wisp") {
    Earshot earshot;
    earshot.world.hero(Participant::one).wisp = Wisp{{{1000_px, 0_px}}};
    CHECK(earshot.swing_at(1000).left == 1);
    CHECK(earshot.swing_at(0).left == 0);
}

TEST_CASE("passing a fairy and all that a wisp does have sounds of their own") {
    std::set<Effect> effects;
    for (EventKind kind : {EventKind::fairy_passed, EventKind::wisp_rose, EventKind::gust, EventKind::blown})
        effects.insert(effect_of({.kind = kind}).value());
    CHECK(effects.size() == 4);
}

TEST_CASE("many of one effect in a tick make one sound, on each side where it happened") {
    std::vector<Event> happenings(100, happening(EventKind::bush_cut, 0));
    happenings.push_back(happening(EventKind::bush_cut, 2000));
    const Sounds sounds = Earshot{}.hear(happenings);
    REQUIRE(sounds.size() == 1);
    CHECK(sounds[0].gain == Stereo{1, 1});
}

TEST_CASE("the fairy pickup climbs a major scale as the chain grows") {
    Earshot earshot;
    const auto note = [&](int length) { return earshot.hear({happening(EventKind::fairy_taken, 0, length)})[0].cents; };
    std::vector<int> steps;
    for (int length = 1; length < 15; ++length)
        steps.push_back((note(length + 1) - note(length)) / 100);
    CHECK(steps == std::vector{2, 2, 1, 2, 2, 2, 1, 2, 2, 1, 2, 2, 2, 1});
    for (int length = 16; length <= longest_chain; ++length)
        CHECK(note(length) == note(length - 8));
}

TEST_CASE("frequent effects vary a little in pitch, and tunes do not") {
    Earshot earshot;
    std::set<int> swings;
    std::set<int> hastes;
    for (int i = 0; i < 50; ++i) {
        swings.insert(earshot.hear({happening(EventKind::swing, 0)})[0].cents);
        hastes.insert(earshot.hear({happening(EventKind::haste, 0)})[0].cents);
    }
    CHECK(swings.size() >= 3);
    CHECK(*swings.rbegin() - *swings.begin() < 200);
    CHECK(hastes == std::set{0});
}

TEST_CASE("whatever can be picked up has a sound") {
    for (Loot loot : every<Loot>()) {
        CAPTURE(name_of(loot));
        CHECK(effect_of({.kind = EventKind::pickup, .loot = loot}).has_value() == (loot != Loot::nothing));
    }
}

TEST_CASE("a plain hit, a hit from behind and poison sound different") {
    CHECK(effect_of({.kind = EventKind::hit}) == Effect::hit);
    CHECK(effect_of({.kind = EventKind::hit, .severe = true}) == Effect::hit_behind);
    CHECK(effect_of({.kind = EventKind::hit, .harm = Harm::poison}) == Effect::poison);
}

TEST_CASE("a burning fuse warns three times, unless the round is over") {
    Earshot earshot;
    Bomb& bomb = *earshot.world.bombs.add({});
    const auto warnings = [&] {
        int count = 0;
        for (bomb.fuse = 240; bomb.fuse > 0; --bomb.fuse)
            count += earshot.hear({}).size();
        return count;
    };
    CHECK(warnings() == 3);
    earshot.world.phase = Phase::over;
    CHECK(warnings() == 0);
}

TEST_CASE("the last ten seconds of a duel are counted aloud") {
    Earshot earshot;
    int beats = 0;
    for (Ticks& left = earshot.world.phase_left = 30_seconds; left >= 0; --left)
        beats += earshot.hear({}).size();
    CHECK(beats == 10);
}

TEST_CASE("in a shared view a sound comes from its side of the field, whoever is near it") {
    Earshot earshot{-2000};
    earshot.audience.shared_field = Rect{0, 0, 40, 19};
    earshot.world.hero(Participant::one).body.place.at.x = 600_px;
    const Stereo east = earshot.swing_at(600);
    CHECK(east.right == 1);
    CHECK(east.left < 0.5F);
    const Stereo middle = earshot.swing_at(320);
    CHECK(middle.left == middle.right);
    const Stereo far_west = earshot.swing_at(10);
    CHECK(far_west.left > 2 * far_west.right);
    CHECK(far_west.left < east.right);
}

TEST_CASE("the mist does not sound like a blow, and a blade rings higher at each rank") {
    CHECK(effect_of({.kind = EventKind::hit, .harm = Harm::mist}) == Effect::mist);
    Earshot earshot;
    const auto pitch_at = [&](int rank) { return earshot.hear({happening(EventKind::blade_grew, 0, rank)})[0].cents; };
    CHECK(pitch_at(1) < pitch_at(2));
    CHECK(pitch_at(2) < pitch_at(3));
}

TEST_CASE("a prize is heard from anywhere, and the mist is counted in") {
    Earshot earshot;
    CHECK(earshot.hear({happening(EventKind::prize_announced, 1000)}).size() == 1);
    earshot.world.tuning = std::make_shared<const Tuning>(Tuning{.mist_ticks = 10_seconds, .mist_closing_ticks = 60});
    earshot.world.level = std::make_shared<const Level>(Level::blank(10, 10));
    int beats = 0;
    for (earshot.world.tick = 0; earshot.world.tick < 12_seconds; ++earshot.world.tick)
        beats += earshot.hear({}).size();
    CHECK(beats == 3);
}

} // namespace two_swords
