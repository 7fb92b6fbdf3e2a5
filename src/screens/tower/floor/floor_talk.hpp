// All that is said on a floor, in the order that it came up: what its objects say, and a hint that has been asked for.
// The world waits meanwhile, and a staged scene shows a copy of it.
#pragma once

#include "floor_screen.hpp"

#include <deque>

namespace two_swords {

class RoundStage;

class FloorTalk {
public:
    // It keeps all four, which must outlive it.
    FloorTalk(Context& context, const FloorPlan& plan, const World& world, RoundStage& stage)
        : context_{context}, plan_{plan}, world_{world}, stage_{stage} {}

    void follow(const Events& events);
    void say_hint(std::string words);

    // Call once a tick. Returns whether the world must stand still for it.
    bool holds();
    bool is_busy() const { return staging_ || !unsaid_.empty(); }

    const World& shown_world() const { return staging_ ? staging_->world() : world_; }

    // The tower's ending and then that screen, if the top exit has been reached; otherwise just that screen.
    std::unique_ptr<Screen> with_any_ending(std::unique_ptr<Screen> next);

private:
    void queue_speech(const Event& event);
    void queue_item(const Event& event);
    void keep_room_alive();
    void say_next();

    Context& context_;
    const FloorPlan& plan_;
    const World& world_;
    RoundStage& stage_;
    std::deque<Dialogue> unsaid_;
    std::shared_ptr<Staging> staging_;
    std::optional<Place> boss_fell_;
    std::optional<Dialogue> ending_;
};

} // namespace two_swords
