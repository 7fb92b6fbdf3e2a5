// The game as the loop drives it, on the real clock. A window or a web page adds what is its own.
#pragma once

#include <two_swords/app/game.hpp>
#include <two_swords/app/loop.hpp>

namespace two_swords {

class GameHost : public LoopHost {
public:
    explicit GameHost(Game& game) : game_{game} {}

    Nanoseconds now() override;
    void sleep(Nanoseconds duration) override;
    int refresh_rate() override { return 0; }
    int speed_percent() override { return game_.speed_percent(); }
    bool running() override { return game_.running(); }
    void poll() override { game_.poll(); }
    void tick() override { game_.tick(); }
    void draw(float blend) override { game_.draw(blend); }
    void report(const LoopFigures& figures) override;

protected:
    Game& game_;
};

} // namespace two_swords
