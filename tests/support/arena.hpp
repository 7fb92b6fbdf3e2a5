// A small world drawn as text, and hands to work its heroes' buttons, so that a rule's test reads like the rule.
//
//   #  wall       ~  water      .  floor         b  bush     o  rock     "  tall grass
//   t  torch      T  lit torch  f  fairy spring  1, 2  the spawns, facing right and left
//   ^  plateau    =  bridge     W  bridge over water         S  stairs
//   u  tube       U  tube through a plateau      B, O  bush, rock on a plateau
//   3, 4  player 1's and player 2's spawn on a plateau                5, 6  a third and a fourth spawn
#pragma once

#include <two_swords/world/queries.hpp>

#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace two_swords {

// assets/rules.xml.
std::shared_ptr<const Tuning> shipped_rules();

// The same with nothing left to chance: there are no prizes, scenery drops nothing, and a shield always stops a blast
// from the front. The sword is plain, and takes a heart, so that a test of one rule has no other to allow for.
Tuning luckless_rules();

Level level_from_text(const std::vector<std::string_view>& rows);

// For `using namespace buttons`.
namespace buttons {
using enum Button;
}

class Arena;

// One hero's buttons. Whatever takes time runs the arena; the rest waits for the next tick.
class Hands {
public:
    Hands(Arena& arena, Participant who) : arena_{arena}, who_{who} {}

    // Starts the hero afresh at their spawn.
    Hands& is(HeroId hero);
    Hands& give(Item item);
    Hands& give(Loot loot);
    Hands& give(Status status);
    Hands& with_fairies(int count);
    Hands& with_health(int health);
    Hands& face(Button way);

    Hands& hold(Button button);
    Hands& release(Button button);
    Hands& tap(Button button);        // Two ticks: one down, one up.
    Hands& double_tap(Button button); // Four ticks.
    // Until they have gone that far, or are stopped.
    Hands& walk(Button way, int distance);

    Hero& hero();
    Hero* operator->() { return &hero(); }
    Point position() { return hero().body.place.at.rounded(); }
    Plane plane() { return hero().body.place.plane; }
    int health() { return hero().body.health; }
    int health_lost() { return hero().body.max_health - health(); }
    int fairies() { return hero().chain.size(); }

private:
    Arena& arena_;
    Participant who_;
};

// Unless a test says otherwise, the rules are luckless_rules() and both heroes are Orange, whose gift is only luck.
class Arena {
public:
    static Setup plain_setup(std::initializer_list<Team> teams = {Team::one, Team::two});

    Arena(std::initializer_list<std::string_view> rows) : Arena{level_from_text(rows)} {}
    explicit Arena(Level level, Tuning tuning = luckless_rules(), Setup setup = plain_setup());

    Hands p1() { return {*this, Participant::one}; }
    Hands p2() { return {*this, Participant::two}; }
    Hands p3() { return {*this, Participant::three}; }
    Hands p4() { return {*this, Participant::four}; }

    // For changing a number, or placing an item, before the first tick.
    Tuning& rules() { return *tuning_; }
    void place(Loot loot, Cell cell, Plane plane = Plane::lower);

    void run(Ticks ticks);
    // Returns the ticks that it took, or -1 if it has not happened within the limit.
    Ticks run_until(const std::function<bool()>& done, Ticks limit = 10_seconds);
    Ticks run_until(EventKind kind, Ticks limit = 10_seconds);

    int count(Scenery scenery) const { return count_scenery(world)[scenery]; }
    int count(EventKind kind) const;
    const Event& last(EventKind kind) const; // Throws if there has been none.

    World world;
    Commands commands;
    std::vector<Event> history;

private:
    std::shared_ptr<Level> level_;
    std::shared_ptr<Tuning> tuning_;
};

} // namespace two_swords
