// A scene's figures, moved by its directions. They move in a copy of the world, which is shown in place of the real one
// until they are all back where they were.
#pragma once

#include <two_swords/world/tower/speech.hpp>
#include <two_swords/world/world.hpp>

#include <deque>
#include <optional>
#include <span>

namespace two_swords {

class Staging {
public:
    // A boss that has been beaten appears where it `fell`.
    Staging(const World& world, std::optional<Place> fell);

    // They are carried out one after another, behind any that are still to do.
    void direct(std::span<const StageDirection> directions);
    // Drops those, and has everyone hurry back to their places.
    void wind_up();

    const Events& tick();

    bool is_busy() const { return !to_do_.empty(); }
    bool is_over() const { return is_ending_ && is_everyone_home_; }
    const World& world() const { return staged_; }

private:
    // Each returns whether it is done.
    bool perform(const StageDirection& direction);
    bool perform_as(Enemy& enemy, const StageDirection& direction);
    bool perform_as(Hero& hero, const StageDirection& direction);
    bool go_home();

    void bring_on(std::string_view who);
    void take_off(int id);
    Vec target_of(const StageDirection& direction) const;

    World real_;
    World staged_;
    std::optional<Place> fell_;
    std::deque<StageDirection> to_do_;
    Events events_;
    Ticks age_ = 0; // Of the direction that is being carried out.
    bool is_ending_ = false;
    bool is_everyone_home_ = false;
};

} // namespace two_swords
