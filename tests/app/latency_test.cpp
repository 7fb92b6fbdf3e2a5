// How soon a press is seen. The whole game runs under the real loop, on a machine with a pretend clock, and every frame
// is compared with that of a run in which nothing is pressed.
#include "support/catch.hpp"
#include "support/game/sofa.hpp"
#include "support/maps.hpp"
#include "support/rounds.hpp"

#include <two_swords/app/loop.hpp>
#include <two_swords/screens/round_screen.hpp>
#include <two_swords/screens/title_screen.hpp>
#include <two_swords/screens/war_flow.hpp>

#include <functional>
#include <utility>

namespace two_swords {
namespace {

using namespace std::chrono_literals;

// Its clock moves only while it waits for the display, and that is when the button goes down.
class PressedMachine final : public LoopHost {
public:
    PressedMachine(Game& game, int rate, Nanoseconds press_at, std::function<void()> press)
        : game_{game}, rate_{rate}, press_at_{press_at}, press_{std::move(press)} {}

    Nanoseconds now() override { return clock_; }
    void sleep(Nanoseconds duration) override { pass(duration); }
    int refresh_rate() override { return rate_; }
    int speed_percent() override { return game_.speed_percent(); }
    bool running() override { return !due_frame || frames.size() <= *due_frame; }
    void poll() override { game_.poll(); }
    void report(const LoopFigures& /*figures*/) override {}

    void tick() override {
        if (!press_ && !due_frame) due_frame = frames.size();
        game_.tick();
    }

    void draw(float blend) override {
        game_.draw(blend);
        frames.push_back(game_.context().gfx.picture());
        pass(Nanoseconds{1s} / rate_);
    }

    std::vector<Image> frames;
    std::optional<std::size_t> due_frame; // The first after the tick that follows the press, and the last to be drawn.

private:
    void pass(Nanoseconds duration) {
        clock_ += duration;
        if (press_ && clock_ >= press_at_) std::exchange(press_, nullptr)();
    }

    Game& game_;
    int rate_;
    Nanoseconds press_at_;
    std::function<void()> press_;
    Nanoseconds clock_{};
};

struct Stopwatch : Sofa {
    std::optional<VirtualPad> pad;
    Person player = take_seat(GENERATE(false, true));

    Person take_seat(bool on_pad) {
        Person person = on_pad ? Person::on_pad(couch, pad.emplace()) : Person::on_keys(couch, Seat::one);
        person.press(PlayerAction::shield); // From now on the hints name this device, so no press changes them.
        while (!context.notices.waiting().empty())
            couch.tick();
        return person;
    }

    void show(std::unique_ptr<Screen> screen, Ticks settling = Wipe::length) {
        context.screens.clear();
        game.open(std::move(screen));
        let_settle(settling);
    }

    void let_settle(Ticks ticks) {
        for (; ticks > 0; --ticks)
            couch.tick();
    }

    void check_each_shows_at_once(const std::function<void()>& set_scene, std::initializer_list<PlayerAction> actions) {
        // At 144 Hz the first press falls just before a tick, and the second waits out two frames that have none.
        for (const auto& [rate, press_at] : {std::pair{60, 5ms}, std::pair{144, 12ms}, std::pair{144, 15ms}}) {
            set_scene();
            PressedMachine untouched{game, rate, press_at, [] {}};
            run_loop(untouched);
            for (PlayerAction action : actions) {
                INFO(name_of(action) << (pad ? " on a pad" : " by key") << ", at " << rate << " Hz and "
                                     << press_at.count() << " ms");
                set_scene();
                PressedMachine pressed{game, rate, press_at, [&] { player.set(action, true); }};
                run_loop(pressed);
                player.hold(action, false);
                const auto first_changed = std::ranges::mismatch(pressed.frames, untouched.frames).in1;
                CHECK(static_cast<std::size_t>(first_changed - pressed.frames.begin()) == pressed.due_frame.value());
                // A picture that merely stood still would differ too.
                CHECK((pressed.frames.back() != pressed.frames.at(pressed.frames.size() - 2)));
            }
        }
    }
};

TEST_CASE_METHOD(Stopwatch, "in a round, every button shows in the first frame after the next tick") {
    const TestMap yard{{"........", "..1..2..", "........"}};
    const Setup setup = armed_setup(data.write("yard.tmx", yard.text()));
    using enum PlayerAction;
    check_each_shows_at_once([&] { show(make_round_screen(context, {setup}), setup.tuning->countdown_ticks + 40); },
                             {up, right, attack, bomb, magic, shield, pause});
}

TEST_CASE_METHOD(Stopwatch, "in a menu, a move and a change of screen show in the first frame after the next tick") {
    check_each_shows_at_once([&] { show(make_title_screen(context)); }, {PlayerAction::down, PlayerAction::attack});
}

TEST_CASE_METHOD(Stopwatch, "the shop closes in the first frame after the next tick") {
    const auto open_shop = [&] {
        go_to_war(context, make_war({}, *context.tuning, 1));
        context.screens.settle();
        let_settle(Wipe::length);
        player.choose(0);
        player.choose(2);
    };
    check_each_shows_at_once(open_shop, {PlayerAction::bomb});
}

} // namespace
} // namespace two_swords
